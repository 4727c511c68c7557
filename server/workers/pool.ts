import { availableParallelism } from 'node:os';
import type { SolverName } from '../../shared/solvers/names.ts';
import { Lane, type Turn } from './lane.ts';
import type { MazeFunctions } from './maze-worker.ts';
import { Thread } from './thread.ts';

export type MazeThread = Thread<MazeFunctions>;
type Jobs = Pick<MazeThread, 'call'>;
/** A running job cannot be interrupted, so the pars that races wait for have lanes of their own. */
type JobKind = 'mazes' | 'race pars';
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
  readonly #lanes = new Map<string, Lane>();
  readonly #solvers = new Map<string, MazeThread[]>();
  readonly #threads: MazeThread[] = [];
  #closed = false;

  /** Takes a job that is one pass over a maze of this size. */
  for({ rows, cols }: Size, owner: string): Jobs {
    return this.forCells(rows * cols, { owner });
  }

  /** Takes a job that lasts about as long as one pass over this many cells. */
  forCells(cells: number, turn: Turn, kind?: JobKind): Jobs {
    return { call: (job, ...args) => this.lane(cells, kind).call(turn, job, args) };
  }

  lane(cells: number, kind: JobKind = 'mazes'): Lane {
    const name = `${kind} ${sizeClassOf(cells)}`;
    const lane = this.#lanes.get(name) ?? new Lane(this.#newThread(cells));
    this.#lanes.set(name, lane);
    return lane;
  }

  /** A thread to keep a room's solver in. `shortest` only repairs its path, so it queues apart from whole searches. */
  forSolver({ rows, cols }: Size, solver: SolverName): MazeThread {
    const name = `${solver === 'shortest' ? 'repairs' : 'searches'} ${sizeClassOf(rows * cols)}`;
    const threads =
      this.#solvers.get(name) ?? Array.from({ length: THREADS_PER_SOLVER_LANE }, () => this.#newThread(rows * cols));
    this.#solvers.set(name, threads);
    return threads.reduce((least, thread) => (thread.holders < least.holders ? thread : least));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }

  #newThread(cells: number): MazeThread {
    const sizeClass = sizeClassOf(cells);
    // Small jobs are frequent, and take less time than starting a thread, so theirs never stops.
    const idleMs = sizeClass > 0 ? IDLE_MS : undefined;
    const thread: MazeThread = new Thread('maze-worker', { niceness: sizeClass * NICENESS_PER_CLASS }, idleMs);
    this.#threads.push(thread);
    if (this.#closed) void thread.close();
    return thread;
  }
}
