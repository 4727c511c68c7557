// A connection's pace is the milliseconds between its frames. The server sets it by how full the link is, and both
// sides space everything else by it.

/** Up to this pace, cursors are sent at their full rate. */
export const EASY_PACE_MS = 25;
export const SLOWEST_PACE_MS = 400;
const CURSOR_MS = 50;
const SLOWEST_CURSOR_MS = 3000;

/** Cursors are shed first: at twice the easy pace they come an eighth as often. */
export function cursorInterval(pace: number): number {
  return Math.min(SLOWEST_CURSOR_MS, CURSOR_MS * Math.max(1, (pace * pace * pace) / EASY_PACE_MS ** 3));
}

export function commandInterval(pace: number): number {
  return pace / 3;
}
