// What to tell someone of their program's output. The page, `ratrace check` and `ratrace judge` all ask here.

import { allReadings, furthestReading, type PathConvention, walkCells } from '../formats/path/conventions.ts';
import { parseAnswer } from '../formats/path/path.ts';
import type { Cell, Maze } from '../maze/maze.ts';
import { checkPath, type PathCheck } from './check.ts';
import { type SolveOptions, search } from './index.ts';
import { type SolverName, solverFacts } from './names.ts';
import { allOrders } from './order.ts';

/** Past this many cells, trying every direction order takes too long. */
const MOST_CELLS_TO_GUESS = 100 * 100;

export interface DiagnoseOptions extends SolveOptions {
  /**
   * When a path that is illegal as written may be read another way: never, if its ends show the convention (the
   * default), or also if that merely makes it legal.
   */
  reread?: 'never' | 'evident' | 'legal';
}

export interface Diagnosis {
  /** As it was read, in cells from 0. Null if the output says that there is no path. */
  path: Cell[] | null;
  /** For "no path" it is that of an empty path, and `cheapestCost` tells whether there is one. */
  check: PathCheck;
  /** How it was read, if not as written. */
  convention?: PathConvention;
  /** The cell at fault as the output has it, if it was read another way. */
  faultAsWritten?: Cell;
  /** A convention that was not applied, and under which the path is legal. */
  legalIf?: PathConvention;
  /** A solver and order that give exactly this path, if the chosen ones do not. */
  twin?: { solver: SolverName; order: string };
}

const conventionOf = ({ reversed, fromOne, swapped, rooms }: PathConvention) => ({ reversed, fromOne, swapped, rooms });

/** Reads a program's output and judges it. Throws a `MazeFormatError` if it holds no answer. */
export function diagnose(maze: Maze, output: string | Uint8Array, options: DiagnoseOptions = {}): Diagnosis {
  const { path: written, walked } = parseAnswer(output, maze);
  if (!written) return { path: null, check: checkPath(maze, [], options) };

  const { reread = 'evident' } = options;
  const isLegal = (path: Cell[]) => walkCells(maze, path).arrives;
  const readings = isLegal(written) ? [] : allReadings(maze, written, walked);
  const legal = readings.find(({ path }) => isLegal(path));
  const furthest = readings.length > 0 && reread !== 'never' ? furthestReading(maze, readings) : undefined;
  const chosen = (reread === 'legal' && legal) || furthest;
  const other = chosen === readings[0] ? undefined : chosen;

  const path = other?.path ?? written;
  const check = checkPath(maze, path, options);
  return {
    path,
    check,
    convention: other && conventionOf(other),
    faultAsWritten: check.fault ? other?.written[check.fault.at] : undefined,
    legalIf: legal && !check.legal ? conventionOf(legal) : undefined,
    twin: check.legal && !check.matches ? findTwin(maze, path, options.algorithm) : undefined,
  };
}

export const expectations = ['legal', 'cheapest', 'solver'] as const;
export type Expectation = (typeof expectations)[number];

/** Whether the answer is right. "No path" is right exactly when there is none. */
export function meets({ path, check }: Diagnosis, expectation: Expectation): boolean {
  if (!path) return check.cheapestCost === null;
  return { legal: check.legal, cheapest: check.cheapest, solver: check.matches }[expectation];
}

function findTwin(maze: Maze, path: Cell[], chosen?: SolverName): Diagnosis['twin'] {
  if (maze.cells.length > MOST_CELLS_TO_GUESS) return;
  const cells = path.map((cell) => maze.indexOf(cell));
  for (const solver of chosen === 'dfs' ? (['dfs', 'bfs'] as const) : (['bfs', 'dfs'] as const)) {
    // Several orders may give one path, so the textbooks' own come first.
    for (const order of new Set([solverFacts[solver].defaultOrder as string, 'RDLU', 'URDL', ...allOrders])) {
      const found = search(maze, { algorithm: solver, order }).path;
      if (found?.length === cells.length && found.every((cell, place) => cell === cells[place]))
        return { solver, order };
    }
  }
}
