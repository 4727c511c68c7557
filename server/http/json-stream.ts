// Replies that can be as large as a maze.
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import type { Response } from 'express';
import type { Found } from '../../shared/solvers/index.ts';

const CELLS_PER_PIECE = 4096;
/** A client that reads nothing for this long is cut off, so that it cannot hold its reply in memory for ever. */
const STALLED_MS = 60_000;

/** Takes the next piece only when the client has room for it, and lets other work run between pieces. */
export async function streamJson(response: Response, pieces: Iterable<string>): Promise<void> {
  async function* paced() {
    for (const piece of pieces) {
      yield piece;
      await setImmediate();
    }
  }
  await pipeline(paced, response.type('json').setTimeout(STALLED_MS)).catch((error) => {
    const clientLeft = error.code === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!clientLeft) throw error;
  });
}

/** The fields of `maze` and then its path, as `ratrace solve --json` prints them. A hidden path is null. */
export function* pathJson(maze: { cols: number }, found: Found | null): Generator<string> {
  if (!found?.path) {
    yield JSON.stringify({ ...maze, path: null, steps: null, cost: null, reason: found?.reason ?? 'hidden' });
    return;
  }
  const { path, cost } = found;
  let piece = `${JSON.stringify(maze).slice(0, -1)},"path":[`;
  for (let i = 0; i < path.length; i++) {
    piece += `${i > 0 ? ',' : ''}[${Math.floor(path[i] / maze.cols)},${path[i] % maze.cols}]`;
    if ((i + 1) % CELLS_PER_PIECE > 0) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}],"steps":${path.length - 1},"cost":${cost}}`;
}
