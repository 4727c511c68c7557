import { catchFormatError, type MazeFormatError } from '../../../shared/formats/errors.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import { type Diagnosis, diagnose } from '../../../shared/solvers/diagnose.ts';
import type { SolverName } from '../../../shared/solvers/names.ts';

export interface PathVerdict extends Diagnosis {
  solver: SolverName;
}

/** What to tell someone of their program's output. Null if there is none. */
export function judge(
  maze: Maze,
  text: string,
  solver: SolverName,
  order: string | null,
): PathVerdict | MazeFormatError | null {
  if (text.trim() === '') return null;
  const options = { algorithm: solver, order: order ?? undefined, reread: 'legal' } as const;
  return catchFormatError(() => ({ solver, ...diagnose(maze, text, options) }));
}
