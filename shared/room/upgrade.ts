// Brings a room's snapshot and entries up to date as they are read. A step only reshapes the data: the code that
// keeps an old meaning is in `apply`'s handlers. Records of versions and races do not come through here.
import { type Old, type Step, upgraded } from '../versions.ts';
import type { EntryBody, Fact, FactOf } from './entry.ts';
import { newTracks, numbered } from './goals.ts';
import type { Snapshot } from './snapshot.ts';
import { newDrawing } from './state.ts';

/** Version 1 had no strokes, and refused an edit to a maze that had been resized. */
const toStroke = (fact: Old) => ({ ...fact, stroke: 0, exact: true });
/** Goals had no ids, so after an undo an edit or a resize acted on whichever goals were then in the list. */
const unnamedGoals = (fact: Old) => ({ ...fact, unnamedGoals: true });
/** An old entry needs no change, but an old server would ignore a new one's guard. */
const mayHaveGuard = (fact: Old) => fact;
/** In version 1 two people could have one name. */
const mayShareName = (fact: Old) => ({ ...fact, mayShareName: true });
/** A race of version 1 had no grace, par or rivals, and its clock ran on through an outage. */
const toPlainRace = (race: Old) => ({
  ...race,
  pace: { ...race.pace, grace: 0, outage: null },
  parsDue: [],
  rivals: [],
});

/** No round waited for racers who were cut off, and only a host could end a pause. */
const neverHeld = (old: Old) => ({ ...old, waiting: false, unattended: false });

/**
 * For each kind of entry, the steps from its first version to its present one. A stored entry's meaning never changes:
 * to change what a kind does, add a step that gives an old entry the fields that keep its old meaning. Only rooms in
 * which that kind is then logged are closed to older servers.
 */
const entrySteps: { [Type in Fact['type']]: ((fact: Old) => Old | FactOf<Type>)[] } = {
  paint: [toStroke],
  moveStart: [toStroke],
  moveGoal: [toStroke, unnamedGoals],
  addGoal: [toStroke, unnamedGoals],
  removeGoal: [toStroke, unnamedGoals],
  setMoves: [toStroke],
  // Version 1 did not reach a stroke that had come too late, and was in History.
  undo: [(fact) => ({ ...fact, exact: true })],
  undoPerson: [],
  clear: [mayHaveGuard],
  resize: [(fact) => ({ ...fact, mayOverlap: true }), unnamedGoals],
  replace: [mayHaveGuard],
  configure: [],
  refuse: [],
  join: [mayShareName],
  seen: [],
  rename: [mayShareName],
  renamePerson: [mayShareName],
  removePerson: [],
  restorePerson: [],
  nameRoom: [],
  present: [],
  guess: [],
  setAccess: [],
  offerCode: [],
  replaceLinks: [],
  deleteRoom: [mayHaveGuard],

  startRace: [(fact) => ({ ...toPlainRace(fact), byPen: true })],
  draft: [],
  submit: [],
  seats: [(fact) => ({ ...fact, steward: null }), neverHeld],
  standAside: [],
  par: [],
  pulse: [],
  abandon: [],
  deadline: [],
  skip: [],
  pauseRace: [],
  endRace: [],
  closeRace: [],

  addToSet: [],
  editInSet: [],
  moveInSet: [],
  removeFromSet: [],

  startGroups: [],
  placeInGroups: [],
  moveToGroup: [],
  steerGroups: [],
  endGroups: [],
  followClass: [],
};

/** The steps from a snapshot's first format to its present one. */
const snapshotSteps: Step[] = [
  // Format 1 had the maze alone, with no layers, set or groups. It did not count edits, so its maze counts as drawn on.
  ({ drawing: { id, maze, editedAt, keptAt }, ...rest }) => {
    const drawing = { ...newDrawing(id, maze, editedAt), edits: 1, kept: { time: keptAt, edits: 0 } };
    const settings = { ...rest.settings, grouping: null, group: null };
    const groups = { groups: null, formerGroups: [], group: null };
    return { ...rest, drawing, settings, former: [], set: { items: [], revision: 0 }, ...groups };
  },
  // Format 2 kept no answers of past rounds, and its reveal had a heat map where there are now runs.
  ({ race, ...rest }) => {
    if (!race) return { ...rest, race };
    const seats = race.seats.map((seat: Old) => ({ ...seat, answers: seat.rounds.map(() => null) }));
    const reveal = race.reveal && { ...race.reveal, heat: undefined, runs: [] };
    const added = { heardAt: rest.time, awaitsPar: false, benched: [], aside: [], steward: null, revisions: 0 };
    return { ...rest, race: { ...toPlainRace(race), ...added, seats, reveal } };
  },
  // Format 3 had no ids for goals. It did not say who was removed before the links were replaced, so any may have been.
  ({ drawing, race, ...rest }) => {
    for (const person of Object.values<Old>(rest.people)) {
      if (person.removed && !person.pass && rest.links > 0) person.needsLink = true;
    }
    const baseGoals = numbered(drawing.base.goals);
    const tracks = newTracks(baseGoals.length);
    const layers = drawing.layers.map((layer: Old) =>
      layer.mark?.type === 'addGoal' ? { ...layer, adds: tracks.next++ } : layer,
    );
    return { ...rest, drawing: { ...drawing, baseGoals, tracks, layers }, race: race && neverHeld(race) };
  },
];

export const SNAPSHOT_FORMAT = snapshotSteps.length + 1;

/** The version that a new entry of this kind is stored with. */
export function rulesOf(type: Fact['type']): number {
  return entrySteps[type].length + 1;
}

export function readEntry(text: string): EntryBody {
  const body: EntryBody = JSON.parse(text);
  const { type } = body.fact;
  const fact = upgraded(body.fact, body.rules, entrySteps[type]);
  return { ...body, rules: rulesOf(type), fact };
}

export function readSnapshot(text: string): Snapshot {
  const snapshot = JSON.parse(text);
  return { ...upgraded(snapshot, snapshot.format, snapshotSteps), format: SNAPSHOT_FORMAT };
}
