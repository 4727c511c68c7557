// A class in groups. Each group draws in a room of its own, which belongs to the class's room and has the same keys.
// The class's room is the authority on who is in which group, and each group's room copies its part from there.
import type { RoomErrorCode } from '../errors.ts';
import { isRacing } from '../race/state.ts';
import type { FactOf, Handlers } from './entry.ts';
import type { Group, GroupTerms } from './groups-protocol.ts';
import { addItem, chosenSet } from './set.ts';
import type { RoomState } from './state.ts';

/** The terms in a group's room before its class has begun, and after it has been called back. */
export const CLOSED: GroupTerms = { instructions: '', walls: null, frozen: true, endsAt: null };

export const groupOf = ({ groups }: RoomState, person: number) =>
  groups?.find(({ members }) => members.includes(person));

/** Each goes to the smallest group. */
function place(state: RoomState, groups: Group[], people: number[]): void {
  for (const person of people) {
    if (state.people[person]?.removed !== false || groupOf(state, person)) continue;
    groups.reduce((least, group) => (group.members.length < least.members.length ? group : least)).members.push(person);
  }
}

export function leaveGroups({ groups }: RoomState, leaves: (person: number) => boolean): void {
  for (const group of groups ?? []) group.members = group.members.filter((person) => !leaves(person));
}

/** What a group's room should hold, by the class's room. Once the groups have ended, it has no members. */
export function followerFacts(parent: RoomState, room: string): Omit<FactOf<'followClass'>, 'type' | 'seq'> {
  const group = parent.groups?.find((one) => one.room === room);
  const people = (group?.members ?? []).flatMap((person) => parent.people[person] ?? []);
  const terms = (group && parent.settings.grouping) ?? CLOSED;
  return { keys: parent.keys, terms, members: Object.fromEntries(people.map(({ secret, name }) => [secret, name])) };
}

export function whyNotSplit({ groups, race }: RoomState): RoomErrorCode | null {
  return groups ? 'groups-running' : isRacing(race) ? 'race-running' : null;
}

export const groupHandlers = {
  startGroups(state, { rooms, people, instructions, walls }) {
    const refusal = whyNotSplit(state);
    if (refusal) return refusal;
    state.formerGroups = [];
    state.groups = rooms.map((room) => ({ ...room, members: [] }));
    place(state, state.groups, people);
    Object.assign(state.settings, { presenting: null, grouping: { instructions, walls, frozen: false, endsAt: null } });
    return { access: true, settings: true };
  },

  placeInGroups(state, { people }) {
    if (!state.groups) return {};
    place(state, state.groups, people);
    return { access: true };
  },

  moveToGroup(state, { person, group }) {
    const to = state.groups?.[group];
    if (!to) return 'no-groups';
    if (state.people[person]?.removed !== false) return 'no-person';
    leaveGroups(state, (member) => member === person);
    to.members.push(person);
    return { access: true };
  },

  steerGroups({ settings, time }, fact) {
    const terms = settings.grouping;
    if (!terms) return 'no-groups';
    const { instructions = terms.instructions, walls = terms.walls, frozen = terms.frozen, seconds } = fact;
    const endsAt = seconds === undefined ? terms.endsAt : seconds && time + seconds * 1000;
    settings.grouping = { instructions, walls, frozen, endsAt };
    return { settings: true };
  },

  endGroups(state, { first, items }) {
    if (state.groups?.[0].room !== first) return 'no-groups';
    for (const item of items) addItem(state, chosenSet(state), item);
    state.formerGroups = state.groups.map(({ room }) => room);
    state.groups = null;
    state.settings.grouping = null;
    return { access: true, settings: true, set: true };
  },

  /** In a group's room. Servers may log these in any order, so one from an earlier moment of the class is ignored. */
  followClass(state, { seq, keys, terms, members }) {
    const { group, settings, people } = state;
    if (!group || seq <= group.seq) return {};
    if (keys.host !== state.keys.host) Object.assign(state, { keys, links: state.links + 1 });
    Object.assign(group, { seq, members });
    Object.assign(settings, { group: terms, locked: terms.frozen });
    const renamed = Object.entries(people).filter(([, { secret, name }]) => (members[secret] ?? name) !== name);
    for (const [, person] of renamed) person.name = members[person.secret];
    return { access: true, settings: true, people: renamed.map(([id]) => Number(id)) };
  },
} satisfies Partial<Handlers>;
