import { Throttle } from '../connection/throttle.ts';

/** On a stalled link, more requests than this would use up the browser's connections, and hold up the answer. */
const MOST_IN_FLIGHT = 2;

/** Sends an attempt's latest draft, at a bounded rate, until it is stored or another takes its place. */
export class DraftSender {
  readonly #throttle = new Throttle();
  readonly #intervalMs: () => number;
  #latest?: () => Promise<unknown>;
  #inFlight = 0;

  constructor(intervalMs: () => number) {
    this.#intervalMs = intervalMs;
  }

  /** `put` makes one request, and is called again if that rejects. */
  send(put: () => Promise<unknown>): void {
    this.#latest = put;
    this.#throttle.run(() => this.#start(put), this.#intervalMs());
  }

  stop(): void {
    this.#latest = undefined;
    this.#throttle.cancel();
  }

  async #start(put: () => Promise<unknown>): Promise<void> {
    if (this.#inFlight >= MOST_IN_FLIGHT) return this.send(put);
    this.#inFlight++;
    await put().catch(() => this.#latest === put && this.send(put));
    this.#inFlight--;
  }
}
