import { expect } from 'vitest';

/** Waits until the server has a draft of this many cells for the attempt's open round. */
export function draftReaches(attempt, length) {
  const stored = () => attempt.refresh().then(() => attempt.view.attempt.open?.draft?.cells.length);
  return expect.poll(stored).toBe(length);
}
