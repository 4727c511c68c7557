// Where a traced path went wrong.
import { pathCost } from '../../../shared/maze/cost.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Route } from '../../../shared/puzzles/game.ts';
import { distanceField } from '../../../shared/solvers/field.ts';
import { search } from '../../../shared/solvers/index.ts';

export interface Parting {
  /** The first wrong step, counted from 1, which is also its position in the path. */
  step: number;
  /** What the path costs above the best, if it were finished in the cheapest way. */
  extra: number;
  /** A cheapest path that shares all the steps before the wrong one. */
  best: number[];
}

/** Costs with diagonals are sums of square roots, so they match only this closely. */
const TOLERANCE = 1e-6;

/** The first step after which no cheapest path is left, or null if there is none. Any cheapest path is right. */
export function partingOf(maze: Maze, path: number[]): Parting | null {
  const toGoal = distanceField(maze, 'goals');
  const extraAt = (at: number) => pathCost(maze, path, at + 1) + toGoal[path[at]] - toGoal[path[0]];
  const extra = extraAt(path.length - 1);
  if (extra < TOLERANCE) return null;
  // The extra cost never falls, so the first wrong step can be found by halving.
  let [right, step] = [0, path.length - 1];
  while (step - right > 1) {
    const middle = (right + step) >> 1;
    if (extraAt(middle) < TOLERANCE) right = middle;
    else step = middle;
  }
  const onward = maze.clone();
  onward.start = maze.cellAt(path[right]);
  return { step, extra, best: [...path.slice(0, right), ...(search(onward) as Route).path] };
}
