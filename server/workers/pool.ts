import { availableParallelism } from 'node:os';
import type { SolverName } from '../../shared/solvers/names.ts';
import { JobQueue, type Turn } from './job-queue.ts';
import { type LaneName, type Size, threadFor } from './lanes.ts';
import type { MazeFunctions } from './maze-worker.ts';
import { Thread } from './thread.ts';

export type MazeThread = Thread<MazeFunctions>;
type Jobs = Pick<MazeThread, 'call'>;

const IDLE_MS = 60_000;
const SOLVER_THREADS_PER_SIZE = Math.min(4, Math.max(1, availableParallelism() - 1));

/** The threads of every lane in `lanes.ts`. Each starts when it is first called. */
export class Workers {
  readonly #queues = new Map<string, JobQueue>();
  readonly #solvers = new Map<string, MazeThread[]>();
  readonly #threads: MazeThread[] = [];
  #closed = false;

  /** Takes a job on this many cells. */
  lane(lane: LaneName, cells: number, turn: Turn): Jobs {
    const { name, niceness } = threadFor(lane, cells);
    const queue = this.#queues.get(name) ?? new JobQueue(this.#newThread(niceness));
    this.#queues.set(name, queue);
    return { call: (job, ...args) => queue.call(turn, job, args) };
  }

  /** Takes a job that is one pass over a maze of this size. */
  forMaze({ rows, cols }: Size, owner: string): Jobs {
    return this.lane('mazes', rows * cols, { owner });
  }

  /** A thread to keep a room's solver in. */
  forSolver({ rows, cols }: Size, solver: SolverName): MazeThread {
    const { name, niceness } = threadFor(solver === 'shortest' ? 'repairs' : 'searches', rows * cols);
    const threads =
      this.#solvers.get(name) ?? Array.from({ length: SOLVER_THREADS_PER_SIZE }, () => this.#newThread(niceness));
    this.#solvers.set(name, threads);
    return threads.reduce((least, thread) => (thread.holders < least.holders ? thread : least));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }

  #newThread(niceness: number): MazeThread {
    // The jobs at full priority are frequent, and take less time than starting a thread, so theirs never stops.
    const thread: MazeThread = new Thread('maze-worker', { niceness }, niceness > 0 ? IDLE_MS : undefined);
    this.#threads.push(thread);
    if (this.#closed) void thread.close();
    return thread;
  }
}
