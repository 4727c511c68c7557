import { type Maze, WALL } from '../../maze/maze.ts';
import type { Estimate } from '../estimate.ts';
import type { Labels } from './labels.ts';

/** What one row adds to a place, which is `row << 16 | col`. */
const ROW = 1 << 16;

/**
 * `Sweep` for the commonest case, at nearly twice its speed: 4 moves, empty labels, and one goal. Every move out of a
 * cell leads to one of two priorities, at most 10 higher, so a ring of 16 stacks is the queue and a cell needs no label
 * until it is visited. Gives the ticks from `aim` to the goal.
 */
export function straightSweep(maze: Maze, labels: Labels, goal: number, aim: Estimate): number {
  const { cells } = maze;
  const { ticks, far } = labels;
  const cols = maze.cols | 0;
  const lastRow = (maze.rows - 1) | 0;
  const aimRow = aim.row | 0;
  const aimCol = aim.col | 0;
  const isNew = (cell: number) => cells[cell] !== WALL && ticks[cell] === far;
  const ring: number[][] = [];
  while (ring.length < 16) ring.push([]);
  const [goalRow, goalCol] = maze.cellAt(goal);
  let priority = aim.at(goalRow, goalCol) | 0;
  ring[priority & 15].push(goalRow * ROW + goalCol);

  for (let highest = priority; priority <= highest; priority++) {
    const stack = ring[priority & 15];
    while (stack.length > 0) {
      const place = stack.pop() as number;
      const row = place >> 16;
      const col = place & 0xffff;
      const cell = row * cols + col;
      if (ticks[cell] !== far) continue;
      const ahead = Math.abs(row - aimRow) + Math.abs(col - aimCol);
      labels.set(cell, priority - ahead);
      if (ahead === 0) return priority;
      const level = priority + cells[cell];
      const nearer = ring[(level - 1) & 15];
      const further = ring[(level + 1) & 15];
      highest = Math.max(highest, level + 1);
      if (row > 0 && isNew(cell - cols)) (row > aimRow ? nearer : further).push(place - ROW);
      if (row < lastRow && isNew(cell + cols)) (row < aimRow ? nearer : further).push(place + ROW);
      if (col > 0 && isNew(cell - 1)) (col > aimCol ? nearer : further).push(place - 1);
      if (col + 1 < cols && isNew(cell + 1)) (col < aimCol ? nearer : further).push(place + 1);
    }
  }
  return Infinity;
}
