import { MAX_COST, type Maze, OPEN } from './maze.ts';

/**
 * Costs are summed in ticks, which are whole numbers, so sums never drift. Entering a cell takes its cost times
 * `straight` or `diagonal` ticks; ticks divided by `straight` are the cost that people see.
 */
export interface Ticks {
  readonly straight: number;
  readonly diagonal: number;
}

const WHOLE: Ticks = { straight: 1, diagonal: 1 };
const FINEST: Ticks = { straight: 93_222_358, diagonal: 131_836_323 };

/**
 * With 8 moves, diagonal / straight is a convergent of sqrt(2), coarse enough to keep every sum in this maze below 2^53.
 * No fraction with a smaller denominator lies between the two, so costs a + b sqrt(2) order exactly as their ticks do
 * while their b differ by less than `straight`. Up to 2,700 a side that is always; at 8,192 it is 6.6 million.
 */
export function ticksOf(maze: Maze): Ticks {
  if (maze.moves === 4) return WHOLE;
  const dearest = MAX_COST * maze.cells.length + maze.rows + maze.cols;
  let ticks = FINEST;
  while (ticks.diagonal * dearest > Number.MAX_SAFE_INTEGER) {
    ticks = { straight: ticks.diagonal - ticks.straight, diagonal: 2 * ticks.straight - ticks.diagonal };
  }
  return ticks;
}

/** The cost of a legal path. Equal costs in one maze are the same number, so compare them with `===`. */
export function pathCost(maze: Maze, path: ArrayLike<number>, length = path.length): number {
  const { cells, cols } = maze;
  const diagonals = maze.moves === 8;
  let straightSum = 0;
  let diagonalSum = 0;
  for (let i = 1; i < length; i++) {
    const from = path[i - 1];
    const to = path[i];
    const stride = Math.abs(to - from);
    // In a maze two columns wide, a diagonal also changes the index by 1.
    if (diagonals && stride !== cols && (stride !== 1 || (cols === 2 && to >> 1 !== from >> 1)))
      diagonalSum += cells[to];
    else straightSum += cells[to];
  }
  const { straight, diagonal } = ticksOf(maze);
  return (straightSum * straight + diagonalSum * diagonal) / straight;
}

/** Whether any cell costs more than 1 to enter. */
export function hasMud({ cells }: Pick<Maze, 'cells'>): boolean {
  for (let i = 0; i < cells.length; i++) if (cells[i] > OPEN) return true;
  return false;
}
