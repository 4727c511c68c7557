import { countCells, indicesOf, type Spans } from '../../../shared/encoding/spans.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import type { RoomSettings } from '../../../shared/protocol.ts';
import type { Found } from '../../../shared/solvers/index.ts';
import type { LiveSolver } from '../../../shared/solvers/live.ts';
import { type Solution, solutionOf } from './solution.ts';

/** Past this many changed cells it is quicker to solve afresh than to repair. */
const MOST_CHANGED = 4096;

let Solver: typeof LiveSolver | undefined;

/** The solvers are a tenth of the page, so it loads them once the room is open. Until then nothing is predicted. */
export async function loadSolvers(): Promise<void> {
  Solver = (await import('../../../shared/solvers/live.ts')).LiveSolver;
}

/** Solves the maze as this client shows it, with the server's own solver, so that a stroke's path need not wait. */
export class Predictor {
  #last?: { maze: Maze; setting: string; solver: LiveSolver; found?: Found; solution?: Solution };
  /** The cells written since the last solve. Undefined if any may have been. */
  #changed?: number[];

  noteChanged(spans: Spans): void {
    if (this.#changed && this.#changed.length + countCells(spans) <= MOST_CHANGED)
      this.#changed.push(...indicesOf(spans));
    else this.#changed = undefined;
  }

  /** The same object while the path stays the same. */
  solve(maze: Maze, { solver: algorithm, order }: RoomSettings): Solution | null {
    if (!Solver) return null;
    const setting = `${algorithm} ${order}`;
    if (this.#last?.maze !== maze || this.#last.setting !== setting) {
      this.#last = { maze, setting, solver: new Solver(maze, { algorithm, order: order ?? undefined }) };
    }
    const began = performance.now();
    const found = this.#last.solver.solve(this.#changed);
    this.#changed = [];
    if (found !== this.#last.found)
      Object.assign(this.#last, { found, solution: solutionOf(found, performance.now() - began) });
    return this.#last.solution as Solution;
  }
}
