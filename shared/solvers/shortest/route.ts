import type { Maze } from '../../maze/maze.ts';
import { colStep, rowStep } from '../../maze/moves.ts';

/**
 * The cells of a path at which a walk would still turn as the path does, one bit each. An edit loosens the cells around
 * it, and only the stretch from the first loose cell to the last must be walked again.
 */
export class Route {
  private readonly bits: Int32Array;
  private readonly maze: Maze;
  private readonly loose: number[] = [];

  constructor(maze: Maze, path: Int32Array) {
    this.maze = maze;
    this.bits = new Int32Array((maze.cells.length + 31) >> 5);
    this.add(path, 0, path.length);
  }

  has(cell: number): boolean {
    return (this.bits[cell >> 5] & (1 << cell)) !== 0;
  }

  add(path: Int32Array, from: number, to: number): void {
    for (let i = from; i < to; i++) this.bits[path[i] >> 5] |= 1 << path[i];
  }

  delete(path: Int32Array, from: number, to: number): void {
    for (let i = from; i < to; i++) this.bits[path[i] >> 5] &= ~(1 << path[i]);
  }

  loosen(cell: number): void {
    if (cell < 0 || cell >= this.maze.cells.length || !this.has(cell)) return;
    this.bits[cell >> 5] &= ~(1 << cell);
    this.loose.push(cell);
  }

  /** Loosens a cell and those that touch it. At the maze's side this wraps, which only lengthens the stretch. */
  loosenAround(cell: number): void {
    const { cols, moves } = this.maze;
    this.loosen(cell);
    for (let direction = 0; direction < moves; direction++) {
      this.loosen(cell + rowStep(direction) * cols + colStep(direction));
    }
  }

  /** The places in `path` of the first and last cells loosened since the last call, if any were. */
  takeLoose(path: Int32Array): [first: number, last: number] | undefined {
    if (this.loose.length === 0) return;
    const at = path.indexOf(this.loose[0]);
    let first = at;
    let last = at;
    for (let away = 1, missing = this.loose.length - 1; missing > 0; away++) {
      if (at - away >= 0 && !this.has(path[at - away])) {
        first = at - away;
        missing--;
      }
      if (at + away < path.length && !this.has(path[at + away])) {
        last = at + away;
        missing--;
      }
    }
    this.loose.length = 0;
    return [first, last];
  }
}
