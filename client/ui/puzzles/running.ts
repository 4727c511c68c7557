// Where each rat is during a reveal. All run at one speed, measured in cost, so they arrive in order of cost.
import type { Maze } from '../../../shared/maze/maze.ts';
import { directionBetween, isDiagonal } from '../../../shared/maze/moves.ts';
import type { Path } from '../../board/path.ts';

/** The rats wait at the start this long, and the dearest answer then takes `RUN_MS` at most. */
const READY_MS = 500;
const RUN_MS = 4500;
const SLOWEST_MS_PER_COST = 200;

/** A path, with the cost of reaching each of its cells. */
export class Course {
  readonly path: Path;
  readonly #maze: Maze;
  readonly #costs: Float64Array;

  constructor(maze: Maze, path: Path) {
    this.#maze = maze;
    this.path = path;
    this.#costs = new Float64Array(path.length);
    for (let at = 1; at < path.length; at++) {
      const length = isDiagonal(directionBetween(maze, path[at - 1], path[at])) ? Math.SQRT2 : 1;
      this.#costs[at] = this.#costs[at - 1] + length * maze.cells[path[at]];
    }
  }

  get cost(): number {
    return this.#costs[this.path.length - 1];
  }

  /** How many cells of the path have been reached for this cost. */
  reached(spent: number): number {
    let [low, high] = [1, this.path.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#costs[middle] <= spent) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Where a rat is after spending this much, in cells with fractions, and the cost of the cell that it is entering. */
  placeAt(spent: number): [row: number, col: number, cost: number] {
    const next = this.reached(spent);
    const [row, col] = this.#maze.cellAt(this.path[next - 1]);
    if (next === this.path.length || spent <= 0) return [row, col, 0];
    const [toRow, toCol] = this.#maze.cellAt(this.path[next]);
    const share = (spent - this.#costs[next - 1]) / (this.#costs[next] - this.#costs[next - 1]);
    return [row + (toRow - row) * share, col + (toCol - col) * share, this.#maze.cells[this.path[next]]];
  }
}

/** The cost that every rat has spent, this many milliseconds into the reveal. */
export function spentAfter(ms: number, dearest: number): number {
  return Math.max(0, ms - READY_MS) / Math.min(SLOWEST_MS_PER_COST, RUN_MS / Math.max(1, dearest));
}
