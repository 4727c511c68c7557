// The one place where what an older version stored is brought up to date, as it is read.
import { RoomError } from '../errors.ts';
import type { EntryBody, Fact, FactOf } from './entry.ts';
import type { Snapshot } from './snapshot.ts';

/** Stored JSON in a shape that no type describes any more. */
// biome-ignore lint/suspicious/noExplicitAny: each step knows the old shape that it is given.
type Old = any;

/**
 * For each kind of entry, the steps from its first version to its present one. A stored entry's meaning never changes:
 * to change what a kind does, add a step that gives an old entry the fields that keep its old meaning. Only rooms in
 * which that kind is then logged are closed to older servers.
 */
const entrySteps: { [Type in Fact['type']]: ((fact: Old) => Old | FactOf<Type>)[] } = {
  paint: [],
  moveStart: [],
  moveGoal: [],
  addGoal: [],
  removeGoal: [],
  setMoves: [],
  clear: [],
  resize: [],
  replace: [],
  configure: [],
  refuse: [],
  join: [],
  rename: [],
  renamePerson: [],
  removePerson: [],
  nameRoom: [],
  present: [],
  setAccess: [],
  offerCode: [],
  replaceLinks: [],
  deleteRoom: [],

  startRace: [],
  draft: [],
  submit: [],
  seats: [],
  deadline: [],
  skip: [],
  pauseRace: [],
  endRace: [],
  closeRace: [],
};

/** The steps from a snapshot's first format to its present one. */
const snapshotSteps: ((snapshot: Old) => Old)[] = [];

export const SNAPSHOT_FORMAT = snapshotSteps.length + 1;

/** The version that a new entry of this kind is stored with. */
export function rulesOf(type: Fact['type']): number {
  return entrySteps[type].length + 1;
}

export function readEntry(text: string): EntryBody {
  const body: EntryBody = JSON.parse(text);
  const { type } = body.fact;
  if (!(type in entrySteps)) throw new RoomError('newer-format');
  return { ...body, rules: rulesOf(type), fact: upgraded(body.fact, body.rules, entrySteps[type]) };
}

export function readSnapshot(text: string): Snapshot {
  const snapshot = JSON.parse(text);
  return { ...upgraded(snapshot, snapshot.format, snapshotSteps), format: SNAPSHOT_FORMAT };
}

function upgraded(stored: Old, version: number, steps: ((old: Old) => Old)[]): Old {
  if (version > steps.length + 1) throw new RoomError('newer-format');
  return steps.slice(version - 1).reduce((old, step) => step(old), stored);
}
