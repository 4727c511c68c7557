import { ticksOf } from '../../maze/cost.ts';
import { colStep, exitsAt, firstExit, isDiagonal, rowStep } from '../../maze/moves.ts';
import type { Task } from '../solver.ts';
import { walk } from './descend.ts';
import type { Potential } from './potential.ts';
import type { Route } from './route.ts';
import { Scratch } from './scratch.ts';

/**
 * Restores the rule of dead ends, that every move which the potential allows from one leads to another, after the moves
 * or bounds of the `affected` cells have changed. Loosens `route` wherever a walk now has a new choice.
 */
export function revive(task: Task, potential: Potential, affected: number[], route?: Route): void {
  const { maze } = task;
  const { deadEnds } = potential;
  for (const cell of affected) {
    deadEnds.delete(cell);
    route?.loosenAround(cell);
  }
  const revived: number[] = [];
  for (const cell of affected) {
    if (deadEnds.has(cell) || deadEntrances(task, potential, cell) === 0) continue;
    // Most cells that open among dead ends lead nowhere themselves, and a short walk spares all that lie behind them.
    walk(task, potential, Scratch.for(maze), cell, potential.of(cell), maze.rows + maze.cols, undefined, route);
    if (deadEnds.has(cell)) continue;
    for (let next: number | undefined = cell; next !== undefined; next = revived.pop()) {
      route?.loosenAround(next);
      for (let ways = deadEntrances(task, potential, next); ways !== 0; ways &= ways - 1) {
        const direction = firstExit(ways);
        const behind = next + rowStep(direction) * maze.cols + colStep(direction);
        deadEnds.delete(behind);
        revived.push(behind);
      }
    }
  }
}

/** The directions of the dead ends from which the potential allows a move to `cell`. */
function deadEntrances({ maze }: Task, potential: Potential, cell: number): number {
  const { cells, cols } = maze;
  const { straight, diagonal } = ticksOf(maze);
  const row = (cell / cols) | 0;
  const col = cell - row * cols;
  const bound = potential.at(row, col);
  let entrances = 0;
  for (let exits = exitsAt(cells, cols, maze.moves === 8, cell, col); exits !== 0; exits &= exits - 1) {
    const direction = firstExit(exits);
    const fromRow = row + rowStep(direction);
    const fromCol = col + colStep(direction);
    if (!potential.deadEnds.has(fromRow * cols + fromCol)) continue;
    const ticks = cells[cell] * (isDiagonal(direction) ? diagonal : straight);
    if (bound + ticks <= potential.at(fromRow, fromCol)) entrances |= 1 << direction;
  }
  return entrances;
}
