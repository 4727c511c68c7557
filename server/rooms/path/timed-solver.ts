import { countCells, type Edit, indicesOf } from '../../../shared/encoding/spans.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Found, SolveOptions } from '../../../shared/solvers/index.ts';
import { LiveSolver } from '../../../shared/solvers/live.ts';

/** `found` is absent when the path is as it was. */
export interface TimedSolve {
  found?: Found;
  ms: number;
}

/** A search asks whether it was dropped once in this many of its steps. */
const STEPS_PER_CHECK = 4096;
const DROPPED = Symbol('dropped');

/** Times a live solver on a maze that someone else edits. It runs on the main thread or, for a large maze, in a worker. */
export class TimedSolver {
  readonly maze: Maze;
  readonly #solver: LiveSolver;
  readonly #listen?: () => void;
  #found?: Found;

  constructor(maze: Maze, options: SolveOptions, isDropped?: () => boolean) {
    this.maze = maze;
    this.#solver = new LiveSolver(maze, options);
    if (!isDropped) return;
    let steps = 0;
    this.#listen = () => {
      steps = (steps + 1) % STEPS_PER_CHECK;
      if (steps === 0 && isDropped()) throw DROPPED;
    };
  }

  /** The maze already has `edits`. Null if the search was dropped. */
  solve(edits: Edit[]): TimedSolve | null {
    const began = performance.now();
    let found: Found;
    try {
      found = this.#solver.solve(this.#changed(edits), this.#listen);
    } catch (error) {
      if (error === DROPPED) return null;
      throw error;
    }
    const ms = Math.ceil((performance.now() - began) * 1000) / 1000;
    if (found === this.#found) return { ms };
    this.#found = found;
    return { found, ms };
  }

  /** Undefined when so much changed that listing it would cost more than starting again. */
  #changed(edits: Edit[]): number[] | undefined {
    if (edits.reduce((sum, [, spans]) => sum + countCells(spans), 0) > 64 + this.maze.cells.length / 16)
      return undefined;
    return edits.flatMap(([, spans]) => indicesOf(spans));
  }
}
