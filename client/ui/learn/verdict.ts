import { MazeFormatError } from '../../../shared/formats/errors.ts';
import { legalReading, type PathConvention, parsePath } from '../../../shared/formats/path.ts';
import type { Cell, Maze } from '../../../shared/maze/maze.ts';
import { checkPath, type PathCheck } from '../../../shared/solvers/check.ts';
import { search } from '../../../shared/solvers/index.ts';
import { type SolverName, solverFacts } from '../../../shared/solvers/names.ts';
import { allOrders } from '../../../shared/solvers/order.ts';

/** Past this many cells, trying every direction order would hold up the page. */
const MOST_CELLS_TO_GUESS = 100 * 100;

export interface Verdict {
  solver: SolverName;
  path: Cell[];
  check: PathCheck;
  /** How it was read, if as written it is not legal. */
  convention?: PathConvention;
  /** A solver and order that give exactly this path, if the chosen ones do not. */
  twin?: { solver: SolverName; order: string };
}

/** What to tell someone of their program's output. Null if there is none. */
export function judge(
  maze: Maze,
  text: string,
  solver: SolverName,
  order: string | null,
): Verdict | MazeFormatError | null {
  if (text.trim() === '') return null;
  let written: Cell[];
  try {
    written = parsePath(text, { start: maze.start });
  } catch (error) {
    if (error instanceof MazeFormatError) return error;
    throw error;
  }
  const options = { algorithm: solver, order: order ?? undefined };
  const asWritten = checkPath(maze, written, options);
  const convention = asWritten.legal ? undefined : legalReading(maze, written);
  const path = convention?.path ?? written;
  const check = convention ? checkPath(maze, path, options) : asWritten;
  const twin = check.legal && !check.matches ? findTwin(maze, path, solver) : undefined;
  return { solver, path, check, convention, twin };
}

function findTwin(maze: Maze, path: Cell[], chosen: SolverName): Verdict['twin'] {
  if (maze.cells.length > MOST_CELLS_TO_GUESS) return;
  const cells = path.map((cell) => maze.indexOf(cell));
  for (const solver of chosen === 'dfs' ? (['dfs', 'bfs'] as const) : (['bfs', 'dfs'] as const)) {
    // Several allOrders may give one path, so the textbooks' own come first.
    for (const order of new Set([solverFacts[solver].defaultOrder as string, 'RDLU', 'URDL', ...allOrders])) {
      const found = search(maze, { algorithm: solver, order }).path;
      if (found?.length === cells.length && found.every((cell, place) => cell === cells[place]))
        return { solver, order };
    }
  }
}
