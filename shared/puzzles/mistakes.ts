// Names what a wrong path shows that its author misunderstood.
import { packPath, unpackPath } from '../encoding/packed-path.ts';
import type { Maze } from '../maze/maze.ts';
import { walkPath } from '../maze/walk.ts';
import { type SolveOptions, search } from '../solvers/index.ts';
import type { Attempt, Route } from './game.ts';

export type Mistake = 'unfinished' | 'other-solver' | 'other-order' | 'fewest-steps' | 'straight-for-goal' | 'other';

/** Names the mistake of a legal answer that is not right. */
export type Diagnose = (attempt: Attempt) => Mistake;

/** `known` is mistakes that give exactly some solver's path. Of several that fit, the first is named. */
export function pathMistakes(maze: Maze, known: [Mistake, SolveOptions][] = []): Diagnose {
  const solved = (options: SolveOptions) => search(maze, options) as Route;
  const keyOf = (options: SolveOptions) => `${packPath(solved(options).path, maze.cols)}`;
  const named = new Map(known.map(([mistake, options]) => [keyOf(options), mistake] as const).reverse());
  const [straight, fewest, cheapest] = [keyOf({ algorithm: 'greedy' }), solved({ algorithm: 'bfs' }), solved({})];
  return ({ path: packed }) => {
    const path = [...unpackPath(packed, maze.cols)];
    const { arrives, cost } = walkPath(maze, path);
    if (!arrives) return 'unfinished';
    const isDearer = cost > cheapest.cost;
    const shown =
      isDearer && path.length === fewest.path.length
        ? 'fewest-steps'
        : isDearer && `${packed}` === straight
          ? 'straight-for-goal'
          : 'other';
    return named.get(`${packed}`) ?? shown;
  };
}
