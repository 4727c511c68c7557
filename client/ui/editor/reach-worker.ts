import '../browser/polyfills.ts';
import { type Cell, Maze } from '../../../shared/maze/maze.ts';
import { reachable } from '../../../shared/maze/reach.ts';
import { serveCalls } from '../kit/worker.ts';

const functions = {
  reach(rows: number, cols: number, start: Cell, buffer: ArrayBuffer) {
    const cells = new Uint8Array(buffer);
    return { cells, reached: reachable(new Maze(rows, cols, { start, cells })) };
  },
};

export type ReachFunctions = typeof functions;
serveCalls(functions);
