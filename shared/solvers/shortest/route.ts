import type { Maze } from '../../maze/maze.ts';
import { offsetOf } from '../../maze/moves.ts';
import type { Task } from '../solver.ts';
import { walk } from './descend.ts';
import type { Potential } from './potential.ts';
import { Scratch } from './scratch.ts';

/**
 * A path that was walked down a potential. At each of its cells, every earlier direction is ruled out by the potential
 * or leads to a dead end. An edit loosens the cells where that may no longer hold, and only those are walked again.
 */
export class Route {
  private readonly maze: Maze;
  private path: Int32Array;
  /** A bit for each cell of the maze, set if the cell is on the path and not loose. */
  private readonly bits: Int32Array;
  private loose: number[] = [];

  constructor(maze: Maze, path: Int32Array) {
    this.maze = maze;
    this.path = path;
    this.bits = new Int32Array((maze.cells.length + 31) >> 5);
    this.mark(0, path.length, true);
  }

  has(cell: number): boolean {
    return (this.bits[cell >> 5] & (1 << cell)) !== 0;
  }

  /** Loosens a cell and those that touch it. At the maze's side this wraps, which only makes for a longer walk. */
  loosenAround(cell: number): void {
    const { cells, cols, moves } = this.maze;
    for (let direction = -1; direction < moves; direction++) {
      const near = direction < 0 ? cell : cell + offsetOf(direction, cols);
      if (near < 0 || near >= cells.length || !this.has(near)) continue;
      this.bits[near >> 5] ^= 1 << near;
      this.loose.push(near);
    }
  }

  /**
   * Walks from the first loose cell until it rejoins the path after the last. Gives the path, as a new array only if it
   * changed. Gives nothing if the walk fails, and the route is then of no more use.
   */
  mend(task: Task, potential: Potential, patience: number): Int32Array | undefined {
    const { path } = this;
    if (this.loose.length === 0) return path;
    const scratch = Scratch.for(this.maze);
    let [from, to] = this.takeLoose();
    let length = 0;
    // The way round may leave the path earlier. Each try starts further back, and keeps the dead ends of the last.
    for (let back = 4; ; back *= 2) {
      this.mark(from, to, false);
      length = walk(task, potential, scratch, path[from], potential.of(path[from]), patience, undefined, this);
      if (length > 0) break;
      const gaveUp = !potential.deadEnds.has(path[from]);
      if (gaveUp || from === 0) return;
      [from, to] = [Math.max(0, from - back), from];
    }

    const stretch = scratch.path.subarray(0, length);
    to = this.has(stretch[length - 1]) ? path.indexOf(stretch[length - 1], from) + 1 : path.length;
    this.mark(from, to, false);
    if (length !== to - from || stretch.some((cell, i) => cell !== path[from + i])) {
      this.path = new Int32Array(from + length + path.length - to);
      this.path.set(path.subarray(0, from));
      this.path.set(stretch, from);
      this.path.set(path.subarray(to), from + length);
    }
    this.mark(from, from + length, true);
    return this.path;
  }

  /** The shortest range of the path that holds every loose cell. It looks outwards from one, to stay near the edit. */
  private takeLoose(): [from: number, to: number] {
    const { path, loose } = this;
    const at = path.indexOf(loose[0]);
    const places = [at];
    for (let away = 1; places.length < loose.length; away++) {
      if (at - away >= 0 && !this.has(path[at - away])) places.push(at - away);
      if (at + away < path.length && !this.has(path[at + away])) places.push(at + away);
    }
    this.loose = [];
    return [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b)) + 1];
  }

  private mark(from: number, to: number, isOn: boolean): void {
    const { bits, path } = this;
    for (let i = from; i < to; i++) {
      if (isOn) bits[path[i] >> 5] |= 1 << path[i];
      else bits[path[i] >> 5] &= ~(1 << path[i]);
    }
  }
}
