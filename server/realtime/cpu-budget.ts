import { performance } from 'node:perf_hooks';

/** A room may spend this share of the time sending. A quiet one is ready again before its next edit arrives. */
const SENDING_SHARE = 0.3;
const LONGEST_PAUSE_MS = 200;
const SAMPLE_MS = 100;
/** As the event loop's load rises from `BUSY_LOAD` to 1, every room's pause rises from 0 to `BUSY_PAUSE_MS`. */
const BUSY_LOAD = 0.6;
const BUSY_PAUSE_MS = 30;

/** How long a room rests after sending, so that it leaves CPU time for the others. Its edits merge meanwhile. */
export function pauseAfter(costMs: number): number {
  return Math.min(LONGEST_PAUSE_MS, costMs / SENDING_SHARE - costMs);
}

/** Watches how busy the server is. */
export class CpuBudget {
  #sampledAt = performance.now();
  #sample = performance.eventLoopUtilization();
  #load = 0;

  /** How long every room's edits wait for each other, so that a busy server sends fewer frames. */
  busyPause(now: number): number {
    if (now - this.#sampledAt >= SAMPLE_MS) {
      const sample = performance.eventLoopUtilization();
      this.#load = (this.#load + performance.eventLoopUtilization(sample, this.#sample).utilization) / 2;
      this.#sample = sample;
      this.#sampledAt = now;
    }
    return Math.max(0, (BUSY_PAUSE_MS * (this.#load - BUSY_LOAD)) / (1 - BUSY_LOAD));
  }
}
