import type { Maze } from '../maze/maze.ts';
import { readOptions, runSolver, type SolveOptions, solvers } from './index.ts';
import { Repair } from './shortest/repair.ts';
import type { Found, Listener, Solver } from './solver.ts';

/** Keeps the path of a maze that is being edited. The path is always the one that a fresh search would give. */
export class LiveSolver {
  private readonly maze: Maze;
  private readonly options: ReturnType<typeof readOptions>;
  private last?: Found;
  private repair?: Repair;
  /** The moves and open goals that `repair` was made for. */
  private setting = '';

  constructor(maze: Maze, options: SolveOptions = {}) {
    this.maze = maze;
    this.options = readOptions(options);
  }

  /**
   * `changed` lists the cells written since the last call; leave it out if any may have been. A new start, goals or
   * moves need no mention. While path and cost stay the same, so does the object returned. `listen` hears every
   * solver but `shortest`, which repairs instead of searching, and may throw to stop the search.
   */
  solve(changed?: ArrayLike<number>, listen?: Listener): Found {
    const { algorithm, directions } = this.options;
    const { repair } = this;
    // A repair must see every edit, so it is dropped unless it runs: it does not while the start is a wall.
    this.repair = undefined;
    const repairing: Solver = (task) => {
      const setting = `${task.maze.moves} ${task.goals}`;
      this.repair = repair && setting === this.setting ? repair : new Repair();
      this.setting = setting;
      return this.repair.solve(task, this.repair === repair ? changed : undefined);
    };
    const next =
      algorithm === 'shortest'
        ? runSolver(repairing, this.maze, directions)
        : runSolver(solvers[algorithm], this.maze, directions, listen);
    if (!this.last || !isSame(this.last, next)) this.last = next;
    return this.last;
  }
}

function isSame(a: Found, b: Found): boolean {
  if (a === b) return true;
  if (!a.path || !b.path) return !a.path && !b.path && a.reason === b.reason;
  if (a.cost !== b.cost || a.path.length !== b.path.length) return false;
  for (let i = 0; i < a.path.length; i++) if (a.path[i] !== b.path[i]) return false;
  return true;
}
