import '../opening/polyfills.ts';
import { type Cell, Maze } from '../../../shared/maze/maze.ts';
import { reachable } from '../../../shared/maze/reach.ts';

export interface Question {
  rows: number;
  cols: number;
  start: Cell;
  cells: Uint8Array;
}

addEventListener('message', ({ data: { rows, cols, start, cells } }: MessageEvent<Question>) => {
  const reached = reachable(new Maze(rows, cols, { start, cells }));
  postMessage({ cells, reached }, { transfer: [cells.buffer, reached.buffer] });
});
