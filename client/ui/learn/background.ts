// Runs Learn's searches of a large maze in a worker, one at a time, so that the page never freezes.
import type { Maze } from '../../../shared/maze/maze.ts';
import { type Jobs, jobs } from './jobs.ts';

type Args<Name extends keyof Jobs> = Parameters<Jobs[Name]> extends [Maze, ...infer Rest] ? Rest : never;
type Request = { name: keyof Jobs; maze: Maze; args: unknown[]; done?: (result: never) => void };

/** The first is running. */
const queue: Request[] = [];
let worker: Worker | undefined;

/** Gives a function that cancels the job: it does not start, or its result is ignored. */
export function inBackground<Name extends keyof Jobs>(
  name: Name,
  maze: Maze,
  args: Args<Name>,
  done: (result: ReturnType<Jobs[Name]>) => void,
): () => void {
  const request: Request = { name, maze, args, done };
  if (queue.push(request) === 1) start(request);
  return () => {
    request.done = undefined;
  };
}

function start({ name, maze, args }: Request): void {
  worker ??= new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => finish(() => data);
  // Its script did not load, as when offline. A short freeze is better than no search, and the next job tries again.
  worker.onerror = () => {
    worker?.terminate();
    worker = undefined;
    finish(() => (jobs[name] as (...args: unknown[]) => unknown)(maze, ...args));
  };
  const { rows, cols, cells, start, goals, moves } = maze;
  worker.postMessage({ name, args, maze: { rows, cols, cells, start, goals, moves } });
}

function finish(result: () => unknown): void {
  const finished = queue.shift();
  while (queue.length > 0 && !queue[0].done) queue.shift();
  if (queue.length > 0) start(queue[0]);
  finished?.done?.(result() as never);
}
