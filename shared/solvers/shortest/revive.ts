import { ticksOf } from '../../maze/cost.ts';
import type { Maze } from '../../maze/maze.ts';
import { exitsOf, firstExit, isDiagonal, offsetOf } from '../../maze/moves.ts';
import type { Task } from '../solver.ts';
import { walk } from './descend.ts';
import type { Potential } from './potential.ts';
import type { Route } from './route.ts';
import { Scratch } from './scratch.ts';

/** Each trial walk may be as long as the path, so an edit that affects many cells gets only this many. */
const MOST_TRIALS = 4;

/**
 * Every move that the potential allows from a dead end leads to another. This makes that true again after the moves or
 * bounds of the `affected` cells have changed, and loosens `route` wherever a walk has a new choice.
 */
export function revive(task: Task, potential: Potential, affected: number[], route?: Route): void {
  const { maze } = task;
  const { deadEnds } = potential;
  for (const cell of affected) {
    deadEnds.delete(cell);
    route?.loosenAround(cell);
  }
  let trials = 0;
  for (const cell of affected) {
    if (deadEnds.has(cell) || deadEntrances(maze, potential, cell) === 0) continue;
    // A cell that opens among dead ends is often one itself. A trial walk shows that, and spares those that lead to it.
    if (trials++ < MOST_TRIALS) {
      walk(task, potential, Scratch.for(maze), cell, potential.of(cell), maze.rows + maze.cols, undefined, route);
    }
    const revived = deadEnds.has(cell) ? [] : [cell];
    for (const next of revived) {
      route?.loosenAround(next);
      for (let ways = deadEntrances(maze, potential, next); ways !== 0; ways &= ways - 1) {
        const behind = next + offsetOf(firstExit(ways), maze.cols);
        deadEnds.delete(behind);
        revived.push(behind);
      }
    }
  }
}

/** One bit for each direction in which lies a dead end from which the potential allows a move to `cell`. */
function deadEntrances(maze: Maze, potential: Potential, cell: number): number {
  const { straight, diagonal } = ticksOf(maze);
  let entrances = 0;
  for (let exits = exitsOf(maze, cell); exits !== 0; exits &= exits - 1) {
    const direction = firstExit(exits);
    const behind = cell + offsetOf(direction, maze.cols);
    if (!potential.deadEnds.has(behind)) continue;
    const ticks = maze.cells[cell] * (isDiagonal(direction) ? diagonal : straight);
    if (potential.of(cell) + ticks <= potential.of(behind)) entrances |= 1 << direction;
  }
  return entrances;
}
