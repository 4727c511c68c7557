import { ticksOf } from '../../maze/cost.ts';
import { colStep, exitsAt, firstExit, isDiagonal, opposite, rowStep } from '../../maze/moves.ts';
import { type Found, goalTest, type Task } from '../solver.ts';
import type { Labels } from './labels.ts';
import type { Potential } from './potential.ts';
import type { Route } from './route.ts';
import type { Scratch } from './scratch.ts';

/**
 * The earliest path that costs `total` ticks, where no path costs less. It walks depth first, in the order of the
 * directions, and takes any move that the potential cannot rule out. Where the potential is exact it never backs up;
 * elsewhere it backs out of a cell at most once. Gives nothing if there is no such path, or after `patience` retreats.
 *
 * `total` is the start's potential, or else the result of a sweep from the start, whose labels are `fromStart`.
 */
export function descend(
  task: Task,
  potential: Potential,
  scratch: Scratch,
  total: number,
  patience: number,
  fromStart?: Labels,
): Found | undefined {
  const length = walk(task, potential, scratch, task.start, total, patience, fromStart);
  return length > 0 ? { path: scratch.path.slice(0, length), cost: total / ticksOf(task.maze).straight } : undefined;
}

/** Descends from any cell, to a goal or to a cell of `route`. Gives how many cells it left in `scratch.path`, or 0. */
export function walk(
  { maze, goals, listen }: Task,
  potential: Potential,
  scratch: Scratch,
  start: number,
  total: number,
  patience: number,
  fromStart?: Labels,
  route?: Route,
): number {
  const { cells } = maze;
  const cols = maze.cols | 0;
  const diagonals = maze.moves === 8;
  const { straight, diagonal } = ticksOf(maze);
  const { path, entries, untried } = scratch;
  const { toAnchor, toGoals } = potential;
  const labels = potential.labels.ticks;
  const reach = +potential.reach;
  const cheapest = fromStart?.ticks;
  // Dead ends hold for as long as the potential does, but only for walks that cost exactly what it says.
  const deadEnds = fromStart ? scratch.deadEnds() : potential.deadEnds;
  const { stamps, stamp } = deadEnds;
  const isGoal = goalTest(goals);
  const widest = (maze.rows + cols) * straight;

  let cell = start | 0;
  let row = (cell / cols) | 0;
  let col = cell - row * cols;
  /** The exits that `cell` has left to try, or -1 if they have not been listed yet. */
  let exits = -1;
  let left = +total;
  let depth = 0;
  let retreats = 0;
  let wayBack = 0;
  path[0] = start;
  listen?.('advance', start, -1, left / straight);

  while (left > 0 || !isGoal(cell)) {
    if (exits < 0) {
      if (route?.has(cell)) break;
      exits = exitsAt(cells, cols, diagonals, cell, col) & ~wayBack;
      if (diagonals && left <= widest) exits &= toGoals.exitsWithin(row, col, left);
    }
    if (exits === 0) {
      stamps[cell] = stamp;
      if (retreats++ >= patience || depth === 0) break;
      listen?.('back', cell, path[depth - 1], left / straight);
      const direction = entries[depth];
      left += cells[cell] * (isDiagonal(direction) ? diagonal : straight);
      row -= rowStep(direction);
      col -= colStep(direction);
      cell = path[--depth];
      exits = untried[depth];
      continue;
    }
    const direction = firstExit(exits);
    exits &= exits - 1;
    const nextRow = row + rowStep(direction);
    const nextCol = col + colStep(direction);
    const next = nextRow * cols + nextCol;
    if (stamps[next] === stamp) continue;
    const after = left - cells[next] * (isDiagonal(direction) ? diagonal : straight);
    // The potential of `next`, as in `Potential.at`, must be within `after`. Its cheapest term is tested first.
    if (reach === 0 || labels[next] > after) {
      if (reach > after && reach - toAnchor.at(nextRow, nextCol) > after) continue;
      if (toGoals.at(nextRow, nextCol) > after) continue;
    }
    if (cheapest !== undefined && total - after > cheapest[next]) continue;
    listen?.('advance', next, cell, after / straight);
    untried[depth++] = exits;
    path[depth] = cell = next;
    entries[depth] = direction;
    row = nextRow;
    col = nextCol;
    left = after;
    wayBack = 1 << opposite(direction);
    exits = -1;
  }
  deadEnds.count += retreats;
  // A walk that arrived has not listed the exits of its last cell.
  return exits < 0 ? depth + 1 : 0;
}
