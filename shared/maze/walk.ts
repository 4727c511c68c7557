import { pathCost } from './cost.ts';
import { type Cell, type Maze, WALL } from './maze.ts';
import { canMove, directionBetween } from './moves.ts';

export type FaultCode = 'not-at-start' | 'outside' | 'jump' | 'wall' | 'cuts-corner' | 'passes-goal';

export interface Walk {
  /** The first thing wrong with the path, where `at` is the position in it of the cell that cannot be entered. */
  fault: { code: FaultCode; at: number } | null;
  /** The path has no fault and ends at a goal. */
  arrives: boolean;
  /** Of the path up to its fault. It is `===` to a solver's cost exactly when the two are equal. */
  cost: number;
}

/** -1 for a cell outside the maze. */
export const indicesOf = (maze: Maze, path: Cell[]): number[] =>
  path.map((cell) => (maze.contains(cell) ? maze.indexOf(cell) : -1));

/** Follows a path of cell indices from the start. It may cross itself, but must stop at the first goal it meets. */
export function walkPath(maze: Maze, path: ArrayLike<number>): Walk {
  const goals = new Set(maze.goals.map((goal) => maze.indexOf(goal)));
  const faultAt = (at: number): FaultCode | undefined => {
    const cell = path[at];
    if (at === 0 && cell !== maze.indexOf(maze.start)) return 'not-at-start';
    if (at > 0 && goals.has(path[at - 1])) return 'passes-goal';
    if (!Number.isInteger(cell) || cell < 0 || cell >= maze.cells.length) return 'outside';
    if (at > 0 && directionBetween(maze, path[at - 1], cell) < 0) return 'jump';
    if (maze.cells[cell] === WALL) return 'wall';
    if (at > 0 && !canMove(maze, path[at - 1], cell)) return 'cuts-corner';
  };
  for (let at = 0; at < Math.max(path.length, 1); at++) {
    const code = faultAt(at);
    if (code) return { fault: { code, at }, arrives: false, cost: pathCost(maze, path, at) };
  }
  return { fault: null, arrives: goals.has(path[path.length - 1]), cost: pathCost(maze, path) };
}
