import { EASY_PACE_MS, SLOWEST_PACE_MS } from '../../shared/wire/pace.ts';
import type { Link } from './link.ts';

/** Frames closer together than this share of the round trip add packets, and save no time that anyone could feel. */
const ROUND_TRIP_SHARE = 1 / 6;
/** Each packet that noise delays holds up those behind it, so on a noisy link fewer frames arrive sooner. */
const NOISE_SHARE = 1 / 3;
/** A connection whose receipts are this much later than the link's has a queue of its own, such as a weak signal's. */
const OWN_QUEUE_MS = 100;
/** Frames stop when a receipt is this late, even if the rest of the link is clear. A resent packet is sooner. */
const OVERDUE_MS = 300;
/** Until the first receipt. A newcomer to a full link must not add to the queue that its least round trip is taken in. */
const FIRST_MS = 100;
/** After a quiet spell, this many more frames may follow the first at once. */
const BURST = 2;

/** How often one connection is sent a frame: as often as is worth it, unless its link or its own queue says less. */
export class FramePace {
  /** When the next frame may go. */
  readyAt = 0;
  leastRoundTrip = Infinity;
  readonly #link: Link;
  /** How long the last receipt waited, and the shorter wait of the last two, which one unlucky packet does not raise. */
  #lastWait = 0;
  #ownWait = 0;

  constructor(link: Link) {
    this.#link = link;
  }

  /** Milliseconds between frames. */
  get ms(): number {
    const { noise, delay, usualWait } = this.#link;
    if (this.leastRoundTrip === Infinity) return Math.max(FIRST_MS, delay);
    const quickest = Math.min(EASY_PACE_MS, Math.max(this.leastRoundTrip * ROUND_TRIP_SHARE, noise * NOISE_SHARE));
    const own = (this.#ownWait - usualWait - OWN_QUEUE_MS) / 4;
    return Math.min(SLOWEST_PACE_MS, quickest + Math.max(delay, own));
  }

  /** `slack` is delay that the server or the transport adds, which says nothing of the link. */
  measured(sentAt: number, now: number, slack = 0): void {
    this.leastRoundTrip = Math.min(this.leastRoundTrip, now - sentAt);
    const waited = Math.max(0, now - sentAt - this.leastRoundTrip - slack);
    [this.#ownWait, this.#lastWait] = [Math.min(waited, this.#lastWait), waited];
    this.#link.measured(waited, sentAt, now);
  }

  /** Whether frames must stop until the receipt that was asked for then has come. */
  isOverdue(sentAt: number, now: number, slack = 0): boolean {
    const roundTrip = this.leastRoundTrip < Infinity ? this.leastRoundTrip : SLOWEST_PACE_MS;
    const waited = now - sentAt - roundTrip - slack;
    return waited > this.#link.usualWait + OVERDUE_MS || this.#link.holdsUp(sentAt, waited);
  }

  /** `spread` is from 0 to 1, at random, so that clients on one link are not all sent their frames at one moment. */
  sent(now: number, spread: number): void {
    const { ms } = this;
    this.readyAt = Math.max(this.readyAt, now - BURST * ms) + ms * (0.9 + spread / 5);
  }
}
