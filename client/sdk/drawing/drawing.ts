import { type Marks, marksOf, unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { patchPath } from '../../../shared/encoding/path-change.ts';
import { type Edit, endOf, forEachSpan, type Spans, writeEdit } from '../../../shared/encoding/spans.ts';
import { Maze } from '../../../shared/maze/maze.ts';
import type { Frame, MazeOrigin, RoomSettings, SolutionView } from '../../../shared/protocol.ts';
import { type MarkCommand, mark } from '../../../shared/room/edits.ts';
import { Predictor } from './predictor.ts';
import { type Solution, solutionOf } from './solution.ts';

/** What a pending command is expected to do to the maze with id `maze`, or the maze that it will bring. */
export type Guess = { maze: number; edit?: Edit; mark?: MarkCommand; marks?: Marks; whole?: Maze; resizes?: boolean };

const NO_CELLS = new Int32Array(0);

/** The room's maze as the server has confirmed it, this client's pending edits laid over that, and the path. */
export class Drawing {
  /** What to show. It is changed in place, and is another object only when it was replaced as a whole. */
  maze = new Maze(1, 2);
  id = 0;
  origin: MazeOrigin | null = null;
  /** The cells that may have changed in place since these were last taken. */
  #touched: Spans[] = [];
  readonly #predictor = new Predictor();
  #confirmed = { id: 0, earlier: [] as number[], maze: this.maze };
  /** What `maze` was copied from: the confirmed maze, or one that a pending command will bring. */
  #base = this.maze;
  /** The pending guesses in order, each with the range of cell indices that it writes. */
  readonly #guesses = new Map<Guess, [from: number, to: number]>();
  /** Those of the guesses that bring a whole maze. */
  readonly #wholes = new Set<Guess>();
  #solution: Solution | null = null;
  /** The server's path lags the server's maze. */
  #lagging = false;

  /** The server's. Null while the path is hidden, and until a new maze has been solved. The same object until it changes. */
  get solution(): Solution | null {
    if (!this.#solution || this.#base !== this.#confirmed.maze) return null;
    const lagging = this.#guesses.size > 0 || this.#lagging;
    if (this.#solution.lagging !== lagging) this.#solution = { ...this.#solution, lagging };
    return this.#solution;
  }

  /** The solution for `maze` as it is shown. It is the server's own unless that lags. */
  predict(settings: RoomSettings): Solution | null {
    return this.solution?.lagging === false
      ? this.solution
      : (this.#predictor.solve(this.maze, settings) ?? this.solution);
  }

  /** Whether `maze` is the maze with this id, or that one resized. */
  descendsFrom(id: number): boolean {
    let ids = [this.#confirmed.id, ...this.#confirmed.earlier];
    for (const { maze, resizes } of this.#wholes) ids = resizes ? [maze, ...ids] : [maze];
    return ids.includes(id);
  }

  takeTouched(): Spans[] {
    return this.#touched.splice(0);
  }

  guess(guess: Guess): void {
    this.#guesses.set(guess, guess.edit ? [guess.edit[1][0] ?? 0, endOf(guess.edit[1])] : [0, 0]);
    if (guess.whole) this.#wholes.add(guess);
    if (guess.whole) this.#overlay([]);
    else this.#lay(guess);
    if (guess.edit) this.#touch(guess.edit[1]);
  }

  /** Takes in a frame, and drops the guesses whose commands it confirms or refuses. */
  update(frame: Frame, settled: Guess[]): void {
    if (frame.maze) {
      this.#confirmed = { id: frame.maze.id, earlier: frame.maze.earlier, maze: unpackMaze(frame.maze) };
      if (frame.maze.origin?.version !== this.origin?.version) this.origin = frame.maze.origin;
      this.#solution = null;
    }
    const { maze } = this.#confirmed;
    const stale: Spans[] = [];
    for (const [value, spans] of frame.edits ?? []) {
      writeEdit(maze.cells, [value, spans]);
      if (this.#base === maze) stale.push(spans);
    }
    if (frame.marks) Object.assign(maze, frame.marks);
    for (const guess of settled) {
      this.#guesses.delete(guess);
      this.#wholes.delete(guess);
      if (guess.edit && guess.maze === this.id) stale.push(guess.edit[1]);
    }
    const edited = frame.maze || frame.edits || frame.marks;
    if (edited || settled.length > 0) this.#overlay(stale);
    this.#lagging = frame.lagging;
    if (frame.solution !== undefined) this.#solution = frame.solution && this.#read(frame.solution);
  }

  #read(view: SolutionView): Solution {
    if (!view.path) return solutionOf(view, view.ms);
    const path = patchPath(this.#solution?.cells ?? NO_CELLS, view.path, this.#confirmed.maze.cols);
    return solutionOf({ path, cost: view.cost }, view.ms);
  }

  #touch(spans: Spans): void {
    this.#touched.push(spans);
    this.#predictor.noteChanged(spans);
  }

  /** Rebuilds `maze` as the base with every guess on it. Only the `stale` cells need writing again. */
  #overlay(stale: Spans[]): void {
    let { id, maze: base } = this.#confirmed;
    for (const guess of this.#wholes) [id, base] = [guess.maze, guess.whole as Maze];
    // The range of cells that has been rewritten. Guesses outside it are skipped, which for a large fill is most of them.
    let [low, high] = [Infinity, 0];
    if (base !== this.#base) {
      [low, high] = [0, Infinity];
      [this.id, this.#base, this.maze, this.#touched] = [id, base, base.clone(), []];
    } else {
      const { cells } = this.maze;
      for (const spans of stale) {
        forEachSpan(spans, (from, to) => {
          for (let index = from; index < to; index++) cells[index] = base.cells[index];
        });
        this.#touch(spans);
        [low, high] = [Math.min(low, spans[0] ?? low), Math.max(high, endOf(spans))];
      }
      Object.assign(this.maze, marksOf(base));
    }
    for (const [guess, [from, to]] of this.#guesses) {
      if (guess.edit && (to <= low || from >= high)) continue;
      this.#lay(guess);
      if (guess.edit) [low, high] = [Math.min(low, from), Math.max(high, to)];
    }
  }

  #lay(guess: Guess): void {
    if (guess.maze !== this.id) return;
    if (guess.edit) writeEdit(this.maze.cells, guess.edit);
    if (guess.mark) mark(this.maze, guess.mark);
    if (guess.marks) Object.assign(this.maze, guess.marks);
  }
}
