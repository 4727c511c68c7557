import { WALL } from '../maze/maze.ts';
import { colStep, exitsOf, firstExit, isDiagonal, offsetOf, rowStep } from '../maze/moves.ts';
import { BestFirst } from './best-first.ts';
import { Estimate } from './estimate.ts';
import { type Found, found, goalTest, noPath, type Task } from './solver.ts';

/**
 * Jump point search: A* that slides along lines, and queues only the cells where a cheapest path may have to turn.
 * Of equal paths it keeps the one that moves diagonally first, or with 4 moves vertically first.
 */
export function jps({ maze, start, goals, listen }: Task): Found {
  const { cells, rows, cols } = maze;
  const cost = cells[start];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== cost && cells[cell] !== WALL) return noPath('needs-equal-costs');
  }
  const diagonals = maze.moves === 8;
  const isGoal = goalTest(goals);
  const isOpen = (row: number, col: number) =>
    row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col] !== WALL;

  /** Whether a wall beside a straight line ends here, on the side that `side`, 1 or -1, picks. */
  const wallEnds = (row: number, col: number, down: number, right: number, side: number) =>
    isOpen(row + right * side, col + down * side) && !isOpen(row + right * side - down, col + down * side - right);

  /** Whether a path that enters a cell on this heading may have to turn there. */
  const isJumpPoint = (row: number, col: number, down: number, right: number): boolean => {
    if (isGoal(row * cols + col)) return true;
    if (down !== 0 && right !== 0) return jump(row, col, down, 0) > 0 || jump(row, col, 0, right) > 0;
    if (down !== 0 && !diagonals) return jump(row, col, 0, -1) > 0 || jump(row, col, 0, 1) > 0;
    return wallEnds(row, col, down, right, 1) || wallEnds(row, col, down, right, -1);
  };

  // By heading and cell, what `jump` gave, or 0. Without it, sparse walls have the same lines scanned again and again.
  const jumps: Int16Array[] = [];

  /** The number of moves to the next jump point along a line, or -1 if a wall comes first. It nests at most once. */
  const jump = (fromRow: number, fromCol: number, down: number, right: number): number => {
    jumps[3 * down + right + 4] ??= new Int16Array(cells.length);
    const known = jumps[3 * down + right + 4];
    const from = fromRow * cols + fromCol;
    const stride = down * cols + right;
    let passed = 0;
    for (let row = fromRow, col = fromCol, cell = from; known[cell] === 0; row += down, col += right, cell += stride) {
      const slants = down !== 0 && right !== 0;
      if (!isOpen(row + down, col + right) || (slants && !(isOpen(row + down, col) && isOpen(row, col + right))))
        known[cell] = -1;
      else if (isJumpPoint(row + down, col + right, down, right)) known[cell] = 1;
      if (known[cell] !== 0) break;
      passed++;
    }
    const rest = known[from + passed * stride];
    for (let i = 0; i < passed; i++) known[from + i * stride] = rest < 0 ? -1 : rest + passed - i;
    return known[from];
  };

  const headingOf = (from: number, to: number) => [
    Math.sign(((to / cols) | 0) - ((from / cols) | 0)),
    Math.sign((to % cols) - (from % cols)),
  ];

  const search = new BestFirst(maze, [start], { estimate: new Estimate(maze, goals) }, listen);
  for (let cell = search.visit(); cell >= 0; cell = search.visit()) {
    if (isGoal(cell)) {
      const path = [start];
      for (const point of search.ancestry(cell).reverse()) {
        const [down, right] = headingOf(path[path.length - 1], point);
        while (path[path.length - 1] !== point) path.push(path[path.length - 1] + down * cols + right);
      }
      return found(maze, Int32Array.from(path));
    }
    const [down, right] = cell === start ? [0, 0] : headingOf(search.parents[cell], cell);
    for (let exits = exitsOf(maze, cell); exits !== 0; exits &= exits - 1) {
      const direction = firstExit(exits);
      // A cell that lies back along either axis is cheaper to reach without coming here.
      if (rowStep(direction) * down < 0 || colStep(direction) * right < 0) continue;
      const moves = jump((cell / cols) | 0, cell % cols, rowStep(direction), colStep(direction));
      if (moves < 0) continue;
      const ticks = moves * cost * (isDiagonal(direction) ? search.diagonal : search.straight);
      search.offer(cell + moves * offsetOf(direction, cols), cell, search.distances[cell] + ticks);
    }
  }
  return noPath('unreachable');
}
