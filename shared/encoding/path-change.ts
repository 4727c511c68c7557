import { appendRuns, runsOf } from './packed-path.ts';

/**
 * Passes over `skip` moves of the old path, repeats its next `keep` moves, and then makes new ones. `runs` is pairs of
 * a direction and a number of steps.
 */
export interface Stretch {
  skip: number;
  keep: number;
  runs: number[];
}

/** A new path as its first cell and its moves. Two small detours far apart cost no more than each does alone. */
export type PathChange = [first: number, stretches: Stretch[]];

/** Fewer shared moves than this are cheaper to send again. */
const FEWEST_KEPT = 8;

/** Where a cell is in the old path, by a hash of the cell. A slot may be stale, so each use checks it. */
let places: Int32Array | undefined;
const slotOf = (cell: number) => Math.imul(cell, 0x9e3779b1) >>> 16;

export function diffPaths(before: Int32Array, after: Int32Array, cols: number): PathChange {
  places ??= new Int32Array(2 ** 16);
  for (let i = before.length - 1; i >= 0; i--) places[slotOf(before[i])] = i;
  const stretches: Stretch[] = [];
  // The last stretch keeps moves up to `read` in the old path, which is `written` in the new.
  let [skip, keep, read, written] = [0, 0, 0, 0];
  for (let at = 0; at < after.length - 1; at++) {
    const from = at === 0 && before[0] === after[0] ? 0 : places[slotOf(after[at])];
    if (from < read || before[from] !== after[at]) continue;
    let same = 0;
    while (at + same + 1 < after.length && before[from + same + 1] === after[at + same + 1]) same++;
    if (same < FEWEST_KEPT) continue;
    if (at > 0) stretches.push({ skip, keep, runs: runsOf(after.subarray(written, at + 1), cols) });
    at += same;
    [skip, keep, read, written] = [from - read, same, from + same, at];
  }
  stretches.push({ skip, keep, runs: runsOf(after.subarray(written), cols) });
  return [after[0], stretches];
}

export function patchPath(before: Int32Array, [first, stretches]: PathChange, cols: number): Int32Array {
  let length = 1;
  for (const { keep, runs } of stretches) length += runs.reduce((sum, steps, i) => sum + (i % 2) * steps, keep);
  const after = new Int32Array(length);
  after[0] = first;
  let [read, at] = [0, 0];
  for (const { skip, keep, runs } of stretches) {
    read += skip;
    after.set(before.subarray(read + 1, read + 1 + keep), at + 1);
    read += keep;
    at = appendRuns(after, at + keep, runs, cols);
  }
  return after;
}
