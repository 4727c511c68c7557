import { strFromU8 } from 'fflate';

/** A path as its first cell, then one character for each straight run of up to 8 steps. */
export type PackedPath = [first: number, runs: string];

/** The 64 characters from here on are `direction * 8 + steps - 1`. */
const FIRST_CHARACTER = 48;

/** In a maze of one or two columns some of these are equal, and then either gives the same cells. */
function offsets(cols: number): number[] {
  return [-cols, cols, -1, 1, -cols - 1, -cols + 1, cols - 1, cols + 1];
}

/** A path's straight runs, as pairs of a direction and at most `longest` steps. Each cell must touch the one before. */
export function runsOf(path: ArrayLike<number>, cols: number, longest = Infinity): number[] {
  const moves = offsets(cols);
  const runs: number[] = [];
  for (let i = 1; i < path.length; ) {
    const move = path[i] - path[i - 1];
    let steps = 1;
    while (steps < longest && i + steps < path.length && path[i + steps] - path[i + steps - 1] === move) steps++;
    runs.push(moves.indexOf(move), steps);
    i += steps;
  }
  return runs;
}

/** Continues `path` from its cell at `at`, and gives the place of the last cell written. */
export function appendRuns(path: Int32Array, at: number, runs: number[], cols: number): number {
  const moves = offsets(cols);
  for (let i = 0; i < runs.length; i += 2) {
    for (let steps = runs[i + 1]; steps > 0; steps--, at++) path[at + 1] = path[at] + moves[runs[i]];
  }
  return at;
}

export function packPath(path: ArrayLike<number>, cols: number): PackedPath {
  const runs = runsOf(path, cols, 8);
  const codes = new Uint8Array(runs.length / 2).map((_, i) => FIRST_CHARACTER + runs[2 * i] * 8 + runs[2 * i + 1] - 1);
  return [path[0], strFromU8(codes)];
}

export function unpackPath([first, text]: PackedPath, cols: number): Int32Array {
  const runs: number[] = [];
  let length = 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i) - FIRST_CHARACTER;
    runs.push(code >> 3, (code & 7) + 1);
    length += (code & 7) + 1;
  }
  const path = new Int32Array(length);
  path[0] = first;
  appendRuns(path, 0, runs, cols);
  return path;
}
