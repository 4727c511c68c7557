import { EASY_PACE_MS } from '../../shared/wire/pace.ts';

/** Until the first receipt. A newcomer to a full link must not add to the queue that its least round trip is taken in. */
const FIRST_MS = 100;
const SLOWEST_MS = 400;
/** Frames closer together than this share of the round trip add packets, and save no time that anyone could feel. */
const ROUND_TRIP_SHARE = 1 / 6;
/** The least round trip is forgotten after one to two of these, in case the route has changed. */
const MEMORY_MS = 30_000;
/** After a quiet spell, this many more frames may follow the first at once. */
const BURST = 2;

/**
 * How often one connection is sent a frame. A round trip that is longer than the connection's least has waited in a
 * queue, so the link is full: the pace slows. While there is no queue, it quickens again. Clients that share a link
 * see the same queue, so they all settle near the same pace without knowing of each other. The constants
 * were fitted on the simulated class of test/server/pace.test.ts, and checked with `npm run bench -- network`.
 */
export class Pace {
  /** Milliseconds between frames. */
  ms = FIRST_MS;
  /** When the next frame may go. */
  readyAt = 0;
  /** The least round trip of this period of `MEMORY_MS` and the one before, and of this period alone. */
  leastRoundTrip = Infinity;
  #leastLately = Infinity;
  #periodEnds = 0;
  #lastQueue = 0;
  #clearInARow = 0;

  /** How much queueing is taken for noise. It grows with the pace, so a link that only jitters is not slowed for ever. */
  get tolerance(): number {
    return 7 + this.ms / 6;
  }

  /** `slack` is delay that the server or the transport adds, which says nothing of the link. */
  measured(roundTrip: number, now: number, slack = 0): void {
    if (this.#periodEnds === 0) this.ms = Math.min(this.ms, roundTrip / 2);
    if (now >= this.#periodEnds) {
      [this.leastRoundTrip, this.#leastLately, this.#periodEnds] = [this.#leastLately, Infinity, now + MEMORY_MS];
    }
    this.#leastLately = Math.min(this.#leastLately, roundTrip);
    this.leastRoundTrip = Math.min(this.leastRoundTrip, roundTrip);
    const queue = roundTrip - this.leastRoundTrip - slack;
    const excess = queue - this.tolerance;
    this.#clearInARow = queue < this.tolerance / 2 ? this.#clearInARow + 1 : 0;
    // The longer the link stays clear, the faster the pace quickens, so a link that has widened is soon used.
    if (excess <= 0) this.ms *= 1 - Math.min(0.25, 0.01 + 0.01 * this.#clearInARow);
    // A queue that is already draining needs no more help.
    else if (queue > this.#lastQueue) this.ms += Math.min(40, 1 + excess / 6);
    this.#lastQueue = queue;
    const quickest = Math.min(EASY_PACE_MS, this.leastRoundTrip * ROUND_TRIP_SHARE);
    this.ms = Math.max(quickest, Math.min(SLOWEST_MS, this.ms));
  }

  /** `spread` is from 0 to 1, at random, so that clients on one link are not all sent their frames at one moment. */
  sent(now: number, spread: number): void {
    this.readyAt = Math.max(this.readyAt, now - BURST * this.ms) + this.ms * (0.9 + spread / 5);
  }
}
