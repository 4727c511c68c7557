// When a version of the maze is kept, and what becomes of an edit to a maze that the room no longer has.
import { type PlainMaze, plainMaze } from '../encoding/packed-maze.ts';
import type { Maze } from '../maze/maze.ts';
import type { VersionCause } from '../protocol.ts';
import type { EditCommand } from './edits.ts';
import type { Issuer } from './entry.ts';
import type { Change, RoomState } from './state.ts';

/** What a version's record says of it. When History is full, the versions of least worth go first. */
export interface VersionFacts {
  id: number;
  time: number;
  cause: VersionCause;
  by: string | null;
  worth: number;
}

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
  /** The version that holds it with the edits that came too late, and how many those are. */
  rescue?: { id: number; edits: number };
}

/** An edit that came too late. The version with this id is to hold it, on top of what `former` was. */
export interface LateEdit extends VersionFacts {
  former: Pick<FormerMaze, 'rows' | 'cols' | 'version'>;
  command: EditCommand;
}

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

/** Keeps an edit that cannot land in History, and tells its author where. */
export function rescue(state: RoomState, former: FormerMaze, command: EditCommand, by: Issuer): Change {
  const { id, edits } = former.rescue ?? { id: state.seq, edits: 0 };
  const person = state.people[by.person];
  former.rescue = { id, edits: edits + 1 };
  person.rescued = id;
  const facts = { id, time: state.time, cause: 'late', by: person.name, worth: (edits + 1) * EDIT_WORTH } as const;
  const { rows, cols, version } = former;
  return { late: { ...facts, former: { rows, cols, version }, command }, own: by.person };
}
