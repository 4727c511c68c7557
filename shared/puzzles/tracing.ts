// The rules of games whose answer is a traced path. Merit runs from 0 to 1, and only a right path has 1.
import { packPath } from '../encoding/packed-path.ts';
import { RoomError } from '../errors.ts';
import type { Maze } from '../maze/maze.ts';
import { walkPath } from '../maze/walk.ts';
import { distanceField } from '../solvers/field.ts';
import { search } from '../solvers/index.ts';
import type { Game, Judge, Route } from './game.ts';
import { costMistakes } from './mistakes.ts';

export function pathJudge(maze: Maze, meritOf: (path: number[], cost: number, arrives: boolean) => number): Judge {
  return (path, draft) => {
    if (path.length > 2 * maze.cells.length) throw new RoomError('path-illegal', 'it is longer than twice the maze');
    const { fault, arrives, cost } = walkPath(maze, path);
    if (fault) throw new RoomError('path-illegal', `${fault.code} at step ${fault.at}`);
    if (!arrives && !draft) throw new RoomError('path-unfinished');
    return { path: packPath(path, maze.cols), merit: meritOf(path, cost, arrives) };
  };
}

export const tracing: Omit<Game, 'make'> = {
  /** Any cheapest path is right. An unfinished one counts as its cheapest ending, times the share of the way done. */
  judge({ cost: best }, maze) {
    let toGoal: Float64Array | undefined;
    return pathJudge(maze, (path, cost, arrives) => {
      if (arrives) return (best / cost) ** 2;
      toGoal ??= distanceField(maze, 'goals');
      const left = toGoal[path[path.length - 1]];
      return Math.max(0, 1 - left / best) * (best / (cost + left)) ** 2;
    });
  },
  best: ({ answer, cost }) => ({ answer, cost, merit: 1 }),
  rival(_, maze, algorithm) {
    return [...(search(maze, { algorithm }) as Route).path];
  },
  diagnose: (_puzzle, maze) => costMistakes(maze),
  partialPoints: 500,
};
