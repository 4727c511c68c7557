import { marksOf, plainMaze } from '../../../shared/encoding/packed-maze.ts';
import type { Edit } from '../../../shared/encoding/spans.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { SolveOptions } from '../../../shared/solvers/index.ts';
import type { MazeThread } from '../../workers/pool.ts';
import type { TimedSolve } from './timed-solver.ts';

/** A quicker solve is never dropped, since its path is still fresh enough to show. */
const SLOW_MS = 100;

let lastId = 0;

/** A `TimedSolver` in a worker thread, with its own copy of the maze. It runs one solve at a time. */
export class ThreadedSolver {
  readonly #id = ++lastId;
  readonly #thread: MazeThread;
  readonly #release: () => void;
  readonly #options: SolveOptions;
  readonly #now: () => number;
  /** Shared with the worker, which gives up its search when this is 1. */
  readonly #dropped = new Int32Array(new SharedArrayBuffer(4));
  #hasMaze = false;
  /** How long the last finished solve took. */
  #solveMs = 0;
  /** When the first solve after that one began. */
  #waitingSince?: number;

  constructor(thread: MazeThread, options: SolveOptions, now: () => number) {
    this.#thread = thread;
    this.#release = thread.hold();
    this.#options = options;
    this.#now = now;
  }

  /** The maze already has `edits`. Null if the solve was dropped; the worker keeps the edits even so. */
  async solve(maze: Maze, edits: Edit[]): Promise<TimedSolve | null> {
    Atomics.store(this.#dropped, 0, 0);
    this.#waitingSince ??= this.#now();
    const solving = this.#hasMaze
      ? this.#thread.call('solveAgain', this.#id, edits, marksOf(maze))
      : this.#thread.call('openSolver', this.#id, plainMaze(maze), this.#options, this.#dropped);
    this.#hasMaze = true;
    const result = await solving;
    if (result) [this.#solveMs, this.#waitingSince] = [result.ms, undefined];
    return result;
  }

  /**
   * Drops the running solve, which a newer edit has outdated. After the room has waited as long as a solve takes, it
   * is left to finish, so someone who draws without pause still gets a path in every two solves' time.
   */
  outdate(): void {
    if (this.#waitingSince === undefined || this.#solveMs < SLOW_MS) return;
    if (this.#now() - this.#waitingSince < this.#solveMs) Atomics.store(this.#dropped, 0, 1);
  }

  close(): void {
    Atomics.store(this.#dropped, 0, 1);
    this.#thread.call('closeSolver', this.#id).then(this.#release, this.#release);
  }
}
