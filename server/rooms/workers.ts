import { availableParallelism } from 'node:os';
import type { SolverName } from '../../shared/solvers/names.ts';
import { Thread } from '../thread.ts';
import type { MazeFunctions } from './maze-worker.ts';

export type MazeThread = Thread<MazeFunctions>;
type Size = { rows: number; cols: number };

const SMALL_CELLS = 100_000;
const LARGEST_CLASS = 4;
/** How much lower each size class runs than the one before, as a Unix nice value. */
const NICENESS_PER_CLASS = 6;
const IDLE_MS = 60_000;
const THREADS_PER_SOLVER_LANE = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Work on the whole of a large maze would hold up the main thread. */
export const isLarge = ({ rows, cols }: Size): boolean => rows * cols > SMALL_CELLS;

/** Class 0 is up to `SMALL_CELLS`, and each later class takes four times as many. */
function sizeClassOf(cells: number): number {
  return Math.min(LARGEST_CLASS, Math.max(0, Math.ceil(Math.log2(cells / SMALL_CELLS) / 2)));
}

/**
 * The threads for work on whole mazes. Jobs queue in lanes, by kind and size, and each lane has threads of its own. So
 * a small job never waits behind a large one, even on one core: the operating system interrupts the large one.
 */
export class Workers {
  readonly #lanes = new Map<string, MazeThread[]>();
  #closed = false;

  /** The thread for one pass over a maze of this size. */
  for({ rows, cols }: Size): MazeThread {
    return this.forCells(rows * cols);
  }

  /** The thread for a job that takes about as long as one pass over this many cells. */
  forCells(cells: number): MazeThread {
    return this.#leastHeld('jobs', cells, 1);
  }

  /** A thread to keep a room's solver in. `shortest` only repairs its path, so it queues apart from whole searches. */
  forSolver({ rows, cols }: Size, solver: SolverName): MazeThread {
    return this.#leastHeld(solver === 'shortest' ? 'repairs' : 'searches', rows * cols, THREADS_PER_SOLVER_LANE);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#lanes.values()].flat().map((thread) => thread.close()));
  }

  #leastHeld(kind: string, cells: number, threads: number): MazeThread {
    const sizeClass = sizeClassOf(cells);
    const name = `${kind} ${sizeClass}`;
    // Small jobs are frequent, and take less time than starting a thread, so theirs never stops.
    const idleMs = sizeClass > 0 ? IDLE_MS : undefined;
    const data = { niceness: sizeClass * NICENESS_PER_CLASS };
    const lane: MazeThread[] =
      this.#lanes.get(name) ?? Array.from({ length: threads }, () => new Thread('maze-worker', data, idleMs));
    this.#lanes.set(name, lane);
    if (this.#closed) void this.close();
    return lane.reduce((least, thread) => (thread.holders < least.holders ? thread : least));
  }
}
