// The searches that Learn runs, in a form that can be sent to a worker and back.
import { MazeFormatError } from '../../../shared/formats/errors.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { SolverName } from '../../../shared/solvers/names.ts';
import { Run } from './run.ts';
import { judge } from './verdict.ts';

export const jobs = {
  record: (maze: Maze, solver: SolverName, order: string | null, compared: boolean) =>
    new Run(maze, solver, order).pack(compared),

  /** Null if the text is no path. The page reads it again for the error, which would lose its class in a message. */
  judge(...args: Parameters<typeof judge>) {
    const verdict = judge(...args);
    return verdict instanceof MazeFormatError ? null : verdict;
  },
};

export type Jobs = typeof jobs;
