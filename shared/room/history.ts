// When a version of the maze is kept, and what becomes of an edit to a maze that the room no longer has.
import { type PlainMaze, plainMaze } from '../encoding/packed-maze.ts';
import type { Maze } from '../maze/maze.ts';
import type { VersionCause, VersionSummary } from '../protocol.ts';
import type { EditCommand } from './edits.ts';
import type { Issuer } from './entry.ts';
import type { Change, RoomState } from './state.ts';

/** What a version's record says of it. When History is full, the versions of least worth go first. */
export type VersionFacts = Omit<VersionSummary, 'rows' | 'cols' | 'thumbnail'> & { worth: number };

/** A maze as it was before `cause`. */
export interface Version extends VersionFacts {
  maze: PlainMaze;
}

/** A maze that the room had, or that a refused command would have brought. Edits may still be on their way to it. */
export interface FormerMaze {
  id: number;
  rows: number;
  cols: number;
  /** The version that holds it. Null if it would have been blank. */
  version: number | null;
  /** The present maze is this one, resized, so its edits still land. */
  lives: boolean;
  /**
   * The version that holds it with the edits that came too late, and how many times that has changed. `all` is those
   * edits, for as long as they can be undone.
   */
  rescue?: { id: number; edits: number; all?: Rescued[] };
}

/** One edit that came too late. */
export interface Rescued {
  person: number;
  command: EditCommand;
  undone?: boolean;
}

/** The version with this id is to hold `all` on top of what `former` was or, failing that, to gain `added`. */
export interface LateEdit extends VersionFacts {
  former: Pick<FormerMaze, 'rows' | 'cols' | 'version'>;
  all?: Rescued[];
  added?: Rescued;
}

/** Late edits are in every snapshot while they can be undone, so that lasts only up to this size, for this many mazes. */
const MOST_RESCUED_SIZE = 20_000;
const MOST_RESCUES = 4;
const MOST_FORMER = 256;
/** The worth of one edit. A maze that nobody edited is worth less than nothing, and more the longer it stood. */
const EDIT_WORTH = 1000;
const UNEDITED_WORTH = -(2 ** 42);

/**
 * A version taken on the way is worth the edits since the last, and one that ends a maze is worth all of its edits. So
 * no number of quick commands can outweigh a maze that a class has drawn.
 */
export function keepVersion(state: RoomState, cause: VersionCause, by: Issuer, maze: Maze): Version {
  const { drawing, seq, time } = state;
  const edits = cause === 'periodic' || cause === 'undoPerson' ? drawing.edits - drawing.kept.edits : drawing.edits;
  const worth = edits > 0 ? edits * EDIT_WORTH : UNEDITED_WORTH + time - drawing.editedAt;
  drawing.kept = { time, edits: drawing.edits };
  return { id: seq, time, cause, by: state.people[by.person]?.name ?? null, worth, maze: plainMaze(maze) };
}

export function addFormer(state: RoomState, former: FormerMaze): void {
  state.former = [former, ...state.former.filter(({ id }) => id !== former.id)].slice(0, MOST_FORMER);
}

const sizeOf = ({ command }: Rescued) => 10 + (command.type === 'paint' ? command.spans.length : 0);

/** Keeps an edit that cannot land in History, and tells its author where. */
export function rescue(state: RoomState, former: FormerMaze, command: EditCommand, by: Issuer): Change {
  const { id, edits, all: earlier } = former.rescue ?? { id: state.seq, edits: 0, all: [] };
  const added = { person: by.person, command };
  const all = earlier && [...earlier, added];
  const fits = all && all.reduce((size, one) => size + sizeOf(one), 0) <= MOST_RESCUED_SIZE;
  former.rescue = { id, edits: edits + 1, all: fits ? all : undefined };
  for (const old of state.former.filter((one) => one.rescue?.all).slice(MOST_RESCUES)) delete old.rescue?.all;
  state.people[by.person].rescued = id;
  return { late: { ...lateEdit(state, former, former.rescue, by), added }, own: by.person };
}

/** Takes a stroke that came too late out of its version, or puts it back. Undefined if there is no such stroke. */
export function undoRescued(state: RoomState, stroke: number, undone: boolean, by: Issuer): Change | undefined {
  const isChosen = ({ person, command }: Rescued) => person === by.person && command.stroke === stroke;
  const former = state.former.find(({ rescue }) => rescue?.all?.some(isChosen));
  if (!former?.rescue) return;
  const { id, edits, all } = former.rescue;
  former.rescue = { id, edits: edits + 1, all: all?.map((one) => (isChosen(one) ? { ...one, undone } : one)) };
  return { late: lateEdit(state, former, former.rescue, by) };
}

function lateEdit(state: RoomState, former: FormerMaze, rescue: Required<FormerMaze>['rescue'], by: Issuer): LateEdit {
  const { rows, cols, version } = former;
  const { id, edits, all } = rescue;
  const { name } = state.people[by.person];
  return {
    id,
    time: state.time,
    cause: 'late',
    by: name,
    worth: edits * EDIT_WORTH,
    former: { rows, cols, version },
    all,
  };
}
