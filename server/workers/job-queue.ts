import type { MazeFunctions } from './maze-worker.ts';
import { movedOf, type Thread } from './thread.ts';

/** Whose job it is. */
export interface Turn {
  /** A room's id or, for an upload that has no room yet, its sender's address. */
  owner: string;
  /** Whether people in a round are waiting for it. It is asked each time that a job is picked. */
  isUrgent?(): boolean;
}

interface Job extends Turn {
  run(): Promise<void>;
}

/**
 * A queue of jobs for one thread, which keeps no state between them. An urgent job goes first. Otherwise owners take
 * turns, so one with many jobs holds up another by one job at most.
 */
export class JobQueue {
  readonly #thread: Thread<MazeFunctions>;
  /** Each owner's waiting jobs. The owner whose turn is next comes first. */
  readonly #waiting = new Map<string, Job[]>();
  #busy = false;

  constructor(thread: Thread<MazeFunctions>) {
    this.#thread = thread;
  }

  /** The job gets its arguments as they are now, even if it has to wait. */
  call<Name extends keyof MazeFunctions>(
    turn: Turn,
    name: Name,
    args: Parameters<MazeFunctions[Name]>,
  ): Promise<ReturnType<MazeFunctions[Name]>> {
    return new Promise((resolve) => {
      const kept = this.#busy ? structuredClone(args, { transfer: movedOf(args) }) : args;
      const run = async () => {
        const result = this.#thread.call(name, ...kept);
        await result.catch(() => {});
        // The caller hears only once the memory is back, since it may have set that memory aside.
        if (this.#thread.swollen) await this.#thread.stop();
        resolve(result);
      };
      const jobs = this.#waiting.get(turn.owner) ?? [];
      this.#waiting.set(turn.owner, jobs);
      jobs.push({ ...turn, run });
      if (!this.#busy) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.size > 0) {
      const queues = [...this.#waiting.values()];
      const job = queues.flat().find(({ isUrgent }) => isUrgent?.()) ?? queues[0][0];
      await job.run();
      // The owner goes to the back only now, behind those who came while its job ran.
      const left = this.#waiting.get(job.owner)?.filter((other) => other !== job) ?? [];
      this.#waiting.delete(job.owner);
      if (left.length > 0) this.#waiting.set(job.owner, left);
    }
    this.#busy = false;
  }
}
