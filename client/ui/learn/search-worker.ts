import '../opening/polyfills.ts';
import { Maze } from '../../../shared/maze/maze.ts';
import { jobs } from './jobs.ts';

/** The memory of every typed array in a result, so that it is moved to the page and not copied. */
function buffersOf(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === 'object' && !Array.isArray(value) ? Object.values(value).flatMap(buffersOf) : [];
}

addEventListener('message', ({ data: { name, maze, args } }) => {
  const job = jobs[name as keyof typeof jobs] as (maze: Maze, ...args: unknown[]) => unknown;
  const result = job(new Maze(maze.rows, maze.cols, maze), ...args);
  postMessage(result, { transfer: [...new Set(buffersOf(result))] });
});
