import type { Maze } from '../../../shared/maze/maze.ts';
import { reachable } from '../../../shared/maze/reach.ts';
import { CellImage } from '../../board/cell-image.ts';
import type { Scene } from '../../board/scene.ts';
import type { LazyWorker } from '../kit/worker.ts';
import type { ReachFunctions } from './reach-worker.ts';

/** A larger maze takes more than a frame's share to flood, so a worker does it. */
const MOST_CELLS_HERE = 300 * 300;

/** Few mazes need the worker, so the code that calls it is no part of opening a room. */
async function loadWorker() {
  const { LazyWorker } = await import('../kit/worker.ts');
  return new LazyWorker<ReachFunctions>(
    () => new Worker(new URL('./reach-worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** Shades the cells that the start can reach. In a large maze the shade follows the edits a moment behind. */
export class ReachShade {
  readonly #image = new CellImage();
  readonly #redraw: () => void;
  #shown: { maze: Maze; reached: Uint8Array } | undefined;
  #version: string | undefined;
  #worker: Promise<LazyWorker<ReachFunctions>> | undefined;
  #busy = false;
  /** Goes to the worker and comes back, so that no edit has to allocate a maze. */
  #spare: Uint8Array<ArrayBuffer> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** `version` differs whenever the maze does. */
  draw(scene: Scene, version: string): void {
    const { maze } = scene;
    if (version !== this.#version && !this.#busy) {
      this.#version = version;
      if (maze.cells.length > MOST_CELLS_HERE) void this.#ask(maze);
      else this.#shown = { maze, reached: reachable(maze) };
    }
    if (this.#shown?.maze === maze) {
      this.#image.draw(scene, this.#shown.reached, ['transparent', scene.palette.colour('reach')]);
    }
  }

  /** There is a path again, so the last shade must not flash up when there is next none. */
  forget(): void {
    this.#shown = this.#version = undefined;
  }

  close(): void {
    void this.#worker?.then((worker) => worker.stop()).catch(() => {});
  }

  async #ask(maze: Maze): Promise<void> {
    const cells = this.#spare?.length === maze.cells.length ? this.#spare : new Uint8Array(maze.cells.length);
    cells.set(maze.cells);
    this.#busy = true;
    this.#worker ??= loadWorker();
    const { rows, cols, start } = maze;
    const reply = await this.#worker
      .then((worker) => worker.call('reach', rows, cols, start, cells.buffer))
      .catch(() => null);
    [this.#busy, this.#spare] = [false, reply?.cells];
    // A script did not load. The next edit tries again.
    if (!reply) {
      this.#worker = undefined;
      return;
    }
    if (this.#version !== undefined) this.#shown = { maze, reached: reply.reached };
    this.#redraw();
  }
}
