import { unpackPath } from '../encoding/packed-path.ts';
import { type SolveOptions, search } from '../solvers/index.ts';
import { solverFacts } from '../solvers/names.ts';
import { allOrders } from '../solvers/order.ts';
import type { Game, Route } from './game.ts';
import { type Mistake, solverMistakes } from './mistakes.ts';
import { type RatSolver, ratSolvers } from './options.ts';
import { pathJudge, tracing } from './tracing.ts';

/** Predict the exact path that a solver returns. */
export const rat: Game<{ solver: RatSolver; order?: string }> = {
  ...tracing,

  /** Worthy if `dfs` backs out of a dead end and misses the cheapest path, or `bfs` has a tie to break. */
  make({ maze, best, settings, turn }) {
    const solver = settings.solver ?? ratSolvers[turn % ratSolvers.length];
    const order = settings.order ?? undefined;
    const reversed = [...(order ?? (solverFacts[solver].defaultOrder as string))].reverse().join('');
    let backs = 0;
    const answer = search(maze, { algorithm: solver, order }, (event) => {
      if (event === 'back') backs++;
    }) as Route;
    const worthy =
      solver === 'dfs'
        ? backs > 0 && backs <= answer.path.length && answer.cost > best.cost && answer.cost <= 2 * best.cost
        : (search(maze, { algorithm: 'bfs', order: reversed }) as Route).path.some(
            (cell, i) => cell !== answer.path[i],
          );
    return { answer, shown: { solver, ...(order && { order }) }, worthy };
  },

  rival: ({ order }, maze, algorithm) => [...(search(maze, { algorithm, order }) as Route).path],

  diagnose: ({ solver, order: asked }, maze) =>
    solverMistakes(maze, [
      // Where the teacher has set an order, keeping to the solver's usual one is the likeliest mistake.
      ['other-order', { algorithm: solver }],
      ['other-solver', { algorithm: solver === 'dfs' ? 'bfs' : 'dfs', order: asked }],
      ...allOrders.map((order): [Mistake, SolveOptions] => ['other-order', { algorithm: solver, order }]),
    ]),

  /** Merit is the share of the solver's steps that the path follows before it first differs. */
  judge(puzzle, maze) {
    const answer = unpackPath(puzzle.answer, maze.cols);
    return pathJudge(maze, (path) => {
      let same = 0;
      while (same < path.length && path[same] === answer[same]) same++;
      return (same - 1) / (answer.length - 1);
    });
  },
};
