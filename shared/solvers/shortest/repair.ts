import { ticksOf } from '../../maze/cost.ts';
import { type Maze, WALL } from '../../maze/maze.ts';
import { neighbours } from '../../maze/moves.ts';
import { Estimate } from '../estimate.ts';
import { type Found, noPath, type Task } from '../solver.ts';
import { DeadEnds } from './dead-ends.ts';
import { descend } from './descend.ts';
import { AMPLE, Labels } from './labels.ts';
import { Potential } from './potential.ts';
import { revive } from './revive.ts';
import { Route } from './route.ts';
import { Scratch } from './scratch.ts';
import { findPath } from './shortest.ts';
import { Sweep } from './sweep.ts';

/** Past this many changed cells, looking for each on the path costs more than walking the path again. */
const FEW_CELLS = 64;

/**
 * `shortest` for one maze that is being edited, while its goals and moves stay the same. In order of cost, it proves
 * that an edit leaves the path alone; or walks the disturbed stretch again; or searches with the potential of an earlier
 * solve as a nearly perfect guide; or grows a new potential.
 */
export class Repair {
  private last?: Found;
  private start = -1;
  /** Only a maze that has been edited pays for the memory. */
  private potential?: Potential;
  /** The last path, while it costs just what `potential` says and the dead ends beside it are still known. */
  private route?: Route;
  /** Cells that searches guided by a stale potential may still visit before a new one would have been cheaper. */
  private credit = 0;

  solve(task: Task, changed?: ArrayLike<number>): Found {
    const isEdit = changed !== undefined && changed.length <= FEW_CELLS + task.maze.cells.length / 64;
    this.last = (isEdit && this.repair(task, Array.from(changed))) || this.solveAfresh(task, isEdit);
    this.start = task.start;
    return this.last;
  }

  private solveAfresh(task: Task, keep: boolean): Found {
    const { maze } = task;
    const scratch = Scratch.for(maze);
    const { length } = maze.cells;
    const labels = keep ? (this.potential?.labels ?? new Labels(length, maze.moves === 4)) : scratch.labels(maze, true);
    const deadEnds = keep ? (this.potential?.deadEnds ?? new DeadEnds(length)) : scratch.deadEnds();
    labels.wipe(maze);
    deadEnds.wipe();
    const potential = new Potential(task, labels, deadEnds);
    const result = findPath(task, potential, scratch);
    this.potential = keep ? potential : undefined;
    this.route = keep && result.path ? new Route(maze, result.path) : undefined;
    this.credit = (potential.visits + deadEnds.count) / 6;
    return result;
  }

  private repair(task: Task, changed: number[]): Found | undefined {
    const { maze, start, goals } = task;
    const { last, potential } = this;
    if (!last) return;
    const opened = changed.filter((cell) => maze.cells[cell] !== WALL);
    if (start !== this.start) this.route = undefined;
    if (potential && opened.length > 0) this.takeIn(task, potential, opened);
    const mayKeep = !this.route && start === this.start && changed.length <= FEW_CELLS;
    if (mayKeep && !touches(maze, last, changed) && !this.mayRival(task, last, opened)) return last;
    if (!potential) return;

    if (potential.of(start) === Infinity) return noPath('unreachable');
    const direct = this.descendAgain(task, potential, last, changed);
    if (direct) return direct;

    const scratch = Scratch.for(maze);
    const fromStart = scratch.labels(maze, false);
    const sweep = new Sweep(maze, fromStart, false, potential, goals);
    sweep.budget = Math.ceil(this.credit);
    fromStart.set(start, 0);
    sweep.run([start]);
    if (sweep.visits >= sweep.budget) return;
    this.credit -= sweep.visits;
    if (sweep.bound === Infinity) return noPath('unreachable');
    return descend(task, potential, scratch, sweep.bound, AMPLE, fromStart);
  }

  private takeIn(task: Task, potential: Potential, opened: number[]): void {
    const affected = potential.lower(opened);
    // With no path, the dead ends may be all that the start can reach, and forgetting them is cheaper than reviving them.
    if (affected && this.last?.path) {
      revive(task, potential, affected, this.route);
    } else {
      potential.deadEnds.wipe();
      this.route = undefined;
    }
  }

  /** The path, if one is still as cheap as the potential says. */
  private descendAgain(task: Task, potential: Potential, last: Found, changed: number[]): Found | undefined {
    const { maze, start } = task;
    const { route } = this;
    const least = potential.of(start);
    const patience = Math.ceil(this.credit + maze.rows + maze.cols);
    if (route && last.path && last.cost === least / ticksOf(maze).straight) {
      for (const cell of changed) route.loosenAround(cell);
      const path = route.mend(task, potential, patience);
      if (!path) this.route = undefined;
      return path === last.path ? last : path && { path, cost: last.cost };
    }
    const found = descend(task, potential, Scratch.for(maze), least, patience);
    this.route = found?.path ? new Route(maze, found.path) : undefined;
    return found;
  }

  /** Whether a path that uses an opened cell, or cuts past its corner, might be as cheap as the last path. */
  private mayRival({ maze, start, goals }: Task, last: Found, opened: number[]): boolean {
    if (opened.length === 0) return false;
    if (!last.path) return true;
    const fromStart = new Estimate(maze, [start]);
    const toGoals = this.potential ?? new Estimate(maze, goals);
    const { straight } = ticksOf(maze);
    return opened
      .flatMap((cell) => (maze.moves === 8 ? [cell, ...neighbours(maze, cell)] : cell))
      .some((cell) => {
        const [row, col] = maze.cellAt(cell);
        return (fromStart.at(row, col) + toGoals.at(row, col)) / straight <= last.cost;
      });
  }
}

/** Whether a changed cell is on the path, or is a wall whose corner the path now cuts. */
function touches({ cells, cols, moves }: Maze, { path }: Found, changed: number[]): boolean {
  if (!path) return false;
  const turnsAround = (cell: number, beside: number) => {
    const at = path.indexOf(beside);
    return at >= 0 && (Math.abs(path[at - 1] - cell) === 1 || Math.abs(path[at + 1] - cell) === 1);
  };
  return changed.some(
    (cell) =>
      path.includes(cell) ||
      (moves === 8 && cells[cell] === WALL && (turnsAround(cell, cell - cols) || turnsAround(cell, cell + cols))),
  );
}
