// How an edit changes a maze. The server applies these in log order; a client lays its pending ones over that.

import { marksOf } from '../encoding/packed-maze.ts';
import { type Edit, forEachSpan, moveSpans, type Spans, spansOf, valuesAt, withoutSpans } from '../encoding/spans.ts';
import type { RoomErrorCode } from '../errors.ts';
import { limits } from '../limits.ts';
import { type Cell, Maze, OPEN, sameCell } from '../maze/maze.ts';
import type { CommandOf } from '../protocol.ts';

export type Paint = { value: number; spans: Spans; only?: number };
/** `lone` is whether the maze had one goal when it was resized. An undo may since have changed their number. */
export type Resize = { rows: number; cols: number; keepApart?: boolean; lone?: boolean };
export type MarkCommand = CommandOf<'moveStart' | 'moveGoal' | 'addGoal' | 'removeGoal' | 'setMoves'>;
export type EditCommand = CommandOf<'paint'> | MarkCommand;

/** The cells that a paint covers, changed or not. A stroke passes over the start and the goals, but an eraser opens them. */
export function coveredCells(maze: Maze, { value, spans, only }: Paint): Edit {
  const ends = value === OPEN ? [] : [maze.start, ...maze.goals].map((cell) => maze.indexOf(cell));
  const wanted = withoutSpans(spans, spansOf(ends));
  return [value, only === undefined ? wanted : (valuesAt(maze.cells, wanted, only)[0]?.[1] ?? [])];
}

export function countChanged({ cells }: Maze, [value, spans]: Edit): number {
  let count = 0;
  forEachSpan(spans, (from, to) => {
    for (let index = from; index < to; index++) if (cells[index] !== value) count++;
  });
  return count;
}

/** A paint that was made on a maze of `cols` columns, on the same rows and columns of this maze. */
export function paintOn<Some extends Paint>(maze: Maze, paint: Some, cols: number): Some {
  return { ...paint, spans: moveSpans(paint.spans, cols, maze) };
}

export function mark(maze: Maze, command: MarkCommand): RoomErrorCode | null {
  if (command.type === 'setMoves') {
    maze.moves = command.moves;
    return null;
  }
  const { cell } = command;
  if (!maze.contains(cell)) return 'outside-maze';
  const others = maze.goals.filter((goal) => !sameCell(goal, cell));
  const isGoal = others.length < maze.goals.length;
  switch (command.type) {
    case 'moveStart':
      maze.start = cell;
      break;
    case 'moveGoal': {
      const { from, index = 0 } = command;
      const isMoved = (goal: Cell, i: number) => (from ? sameCell(goal, from) : i === index);
      // A goal that is dragged onto another stays where it was, so that the two do not merge.
      if (!isGoal) maze.goals = maze.goals.map((goal, i) => (isMoved(goal, i) ? cell : goal));
      break;
    }
    case 'addGoal':
      if (others.length >= limits.goals) return 'too-many-goals';
      maze.goals = [...maze.goals, cell];
      break;
    case 'removeGoal':
      if (others.length === 0) return 'last-goal';
      maze.goals = others;
  }
  return null;
}

export function cleared(maze: Maze): Maze {
  return new Maze(maze.rows, maze.cols, { moves: maze.moves });
}

const within = ([row, col]: Cell, { rows, cols }: Resize): Cell => [Math.min(row, rows - 1), Math.min(col, cols - 1)];

/** Where a resize takes a goal. A lone goal in the last corner follows the corner, as in a new maze. */
export function cellAfterResize(maze: Maze, goal: Cell, resize: Resize): Cell {
  const { rows, cols, lone = maze.goals.length === 1 } = resize;
  return lone && sameCell(goal, [maze.rows - 1, maze.cols - 1]) ? [rows - 1, cols - 1] : within(goal, resize);
}

/**
 * Keeps the top left of the drawing. A start or goal that is cut off moves to the nearest cell, which opens. With
 * `keepApart`, that is never a cell that the start and a goal would share.
 */
export function resized(maze: Maze, rows: number, cols: number, options: Omit<Resize, 'rows' | 'cols'> = {}): Maze {
  const resize = { ...options, rows, cols };
  const goals = maze.goals.map((goal) => cellAfterResize(maze, goal, resize));
  const next = new Maze(rows, cols, { ...marksOf(maze), start: within(maze.start, resize), goals });
  if (options.keepApart) separate(next, !next.contains(maze.start));
  const width = Math.min(cols, maze.cols);
  for (let row = 0; row < Math.min(rows, maze.rows); row++) {
    next.cells.set(maze.cells.subarray(row * maze.cols, row * maze.cols + width), row * cols);
  }
  const before = [maze.start, ...maze.goals];
  for (const cell of [next.start, ...next.goals]) {
    if (!before.some((old) => sameCell(old, cell))) next.set(...cell, OPEN);
  }
  return next;
}

/** If the start is on a goal, moves one of the two to the nearest free cell. With no free cell, that goal is dropped. */
function separate(maze: Maze, movesStart: boolean): void {
  const { start, goals } = maze;
  const others = goals.filter((goal) => !sameCell(goal, start));
  if (others.length === goals.length) return;
  const isFree = (cell: Cell) => maze.contains(cell) && !goals.some((goal) => sameCell(goal, cell));
  // Only goals are in the way, so a free cell is at most that many steps off.
  for (let steps = 1; steps <= goals.length; steps++) {
    for (let down = -steps; down <= steps; down++) {
      const across = steps - Math.abs(down);
      const free = [-across, across].map((right): Cell => [start[0] + down, start[1] + right]).find(isFree);
      if (!free) continue;
      if (movesStart) maze.start = free;
      else maze.goals = goals.map((goal) => (sameCell(goal, start) ? free : goal));
      return;
    }
  }
  if (others.length > 0) maze.goals = others;
}
