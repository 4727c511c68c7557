import { plainMaze, unpackMaze } from '../encoding/packed-maze.ts';
import { countCells, writeEdit } from '../encoding/spans.ts';
import type { RoomErrorCode } from '../errors.ts';
import { Maze } from '../maze/maze.ts';
import type { VersionCause } from '../protocol.ts';
import { cleared, type MarkCommand, mark, planPaint, resized } from './edits.ts';
import type { Handlers, Issuer } from './entry.ts';
import { type Change, newDrawing, type RoomState, type Version } from './state.ts';

/** An edit keeps a version of the maze as it was, if none has been kept for this long. */
const VERSION_EVERY_MS = 2 * 60_000;
/** So does one paint that changes this share of the maze. */
const SWEEPING_SHARE = 0.25;

function keepVersion(state: RoomState, cause: VersionCause, by: Issuer): Version {
  const { drawing, seq, time } = state;
  drawing.keptAt = time;
  const name = state.people[by.person]?.name ?? null;
  const maze = plainMaze(drawing.maze.clone());
  return { id: seq, time, cause, by: name, stood: time - drawing.editedAt, maze };
}

function replace(state: RoomState, id: number, maze: Maze, version: Version): Change {
  state.drawing = newDrawing(id, maze, state.time);
  return { maze: 'replaced', version };
}

function markMaze(state: RoomState, command: MarkCommand): Change | RoomErrorCode {
  return mark(state.drawing.maze, command) ?? { maze: 'marks' };
}

/** `apply` has already checked that each is aimed at the room's present maze. */
export const drawingCommands = {
  paint(state, paint, by) {
    const { drawing, time } = state;
    const edit = planPaint(drawing.maze, paint);
    if (typeof edit === 'string') return edit;
    const count = countCells(edit[1]);
    if (count === 0) return {};
    const due = time - drawing.keptAt >= VERSION_EVERY_MS || count >= drawing.maze.cells.length * SWEEPING_SHARE;
    const version = due ? keepVersion(state, 'periodic', by) : undefined;
    writeEdit(drawing.maze.cells, edit);
    drawing.editedAt = time;
    return { edit, version };
  },

  moveStart: markMaze,
  moveGoal: markMaze,
  addGoal: markMaze,
  removeGoal: markMaze,
  setMoves: markMaze,

  clear: (state, { id }, by) => replace(state, id, cleared(state.drawing.maze), keepVersion(state, 'clear', by)),

  resize: (state, { id, rows, cols }, by) =>
    replace(state, id, resized(state.drawing.maze, rows, cols), keepVersion(state, 'resize', by)),

  replace(state, { id, packed, cause, cells }, by) {
    const maze = cells ? new Maze(packed.rows, packed.cols, { ...packed, cells }) : unpackMaze(packed);
    return replace(state, id, maze, keepVersion(state, cause, by));
  },

  configure({ settings }, { solver = settings.solver, order = settings.order, showPath = settings.showPath }) {
    Object.assign(settings, { solver, order, showPath });
    return { settings: true };
  },
} satisfies Partial<Handlers>;
