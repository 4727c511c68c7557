import type { Cell, Maze } from '../../../shared/maze/maze.ts';
import type { Found } from '../../../shared/solvers/index.ts';
import type { NoPathReason } from '../../../shared/solvers/names.ts';

/** A path with its cost, or why there is none. */
export interface Solution {
  /** Indices into `maze.cells`. Null when there is no path; then `reason` says why. */
  cells: Int32Array | null;
  steps: number | null;
  cost: number | null;
  reason: NoPathReason | null;
  /** How long the solve that found it took. */
  ms: number;
  /** The maze has edits that this path does not know of yet. */
  lagging: boolean;
}

export function solutionOf(found: Found, ms: number): Solution {
  if (!found.path) return { cells: null, steps: null, cost: null, reason: found.reason, ms, lagging: false };
  return { cells: found.path, steps: found.path.length - 1, cost: found.cost, reason: null, ms, lagging: false };
}

const paths = new WeakMap<Int32Array, Cell[]>();

/** The same array for as long as the solution has the same cells. */
export function pathOf(solution: Solution | null, maze: Maze): Cell[] | null {
  if (!solution?.cells) return null;
  const path = paths.get(solution.cells) ?? Array.from(solution.cells, (cell) => maze.cellAt(cell));
  paths.set(solution.cells, path);
  return path;
}
