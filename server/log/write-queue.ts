import { setTimeout as delay } from 'node:timers/promises';
import { isLasting } from '../store/database.ts';

const RETRY_MS = 500;

/** Runs writes to the database strictly in order, and retries each until it succeeds, unless it never can. */
export class WriteQueue {
  readonly #onFailure: (error: unknown) => void;
  #writes: Promise<void> = Promise.resolve();
  #failing = false;
  #retries = true;
  #abandoned = false;

  /** `onFailure` hears the first of each run of failures. */
  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  /** Resolves when the write is done or abandoned. */
  add(write: () => Promise<void>): Promise<void> {
    this.#writes = this.#writes.then(async () => {
      while (!this.#abandoned) {
        try {
          await write();
          this.#failing = false;
          return;
        } catch (error) {
          if (!this.#failing) this.#onFailure(error);
          this.#failing = !isLasting(error);
          if (!this.#failing) return;
          this.#abandoned = !this.#retries;
          if (this.#retries) await delay(RETRY_MS);
        }
      }
    });
    return this.#writes;
  }

  /** Resolves once all that has been added is written, or at once while the database refuses writes. */
  async written(): Promise<void> {
    if (!this.#failing) await this.#writes;
  }

  /** From now on, the first failure abandons that write and all after it. */
  stopRetrying(): Promise<void> {
    this.#retries = false;
    return this.#writes;
  }
}
