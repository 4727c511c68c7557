// Names what a wrong path shows that its author misunderstood.
import { packPath, unpackPath } from '../encoding/packed-path.ts';
import type { Maze } from '../maze/maze.ts';
import { walkPath } from '../maze/walk.ts';
import { type SolveOptions, search } from '../solvers/index.ts';
import type { LegalAnswer, Route } from './game.ts';

export type Mistake = 'unfinished' | 'other-solver' | 'other-order' | 'fewest-steps' | 'straight-for-goal' | 'other';

/** Names the mistake of a legal answer that is not right. */
export type Diagnose = (attempt: LegalAnswer) => Mistake;

const routeBy = (maze: Maze, options: SolveOptions) => search(maze, options) as Route;
const keyOf = (maze: Maze, options: SolveOptions) => `${packPath(routeBy(maze, options).path, maze.cols)}`;

/** `name` is asked only about a path that reaches a goal. Its `key` is equal for equal paths. */
function pathMistakes(maze: Maze, name: (path: { key: string; cells: number; cost: number }) => Mistake): Diagnose {
  return ({ path: packed }) => {
    const path = [...unpackPath(packed, maze.cols)];
    const { arrives, cost } = walkPath(maze, path);
    return arrives ? name({ key: `${packed}`, cells: path.length, cost }) : 'unfinished';
  };
}

/** For a game that asks for a cheapest path. */
export function costMistakes(maze: Maze): Diagnose {
  const [straight, fewest] = [keyOf(maze, { algorithm: 'greedy' }), routeBy(maze, { algorithm: 'bfs' })];
  const cheapest = routeBy(maze, {});
  return pathMistakes(maze, ({ key, cells, cost }) => {
    if (cost <= cheapest.cost) return 'other';
    if (cells === fewest.path.length) return 'fewest-steps';
    return key === straight ? 'straight-for-goal' : 'other';
  });
}

/**
 * For a game that asks for one solver's path, where a path's cost is no mistake. Each of `known` gives exactly some
 * other path. Of several that fit, the first is named.
 */
export function solverMistakes(maze: Maze, known: [Mistake, SolveOptions][]): Diagnose {
  const named = new Map(known.map(([mistake, options]) => [keyOf(maze, options), mistake] as const).reverse());
  return pathMistakes(maze, ({ key }) => named.get(key) ?? 'other');
}
