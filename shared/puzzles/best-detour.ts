// The walls that make a maze's cheapest path dearest. In general this is NP-hard, so the search has a budget.
import { type Cell, type Maze, WALL } from '../maze/maze.ts';
import { exitsOf } from '../maze/moves.ts';
import { below, seededRandom } from '../random.ts';
import { search } from '../solvers/index.ts';
import type { Route } from './game.ts';

export interface BestDetour {
  /** Each one is needed. There are none if no walls were found that add to the cost. */
  walls: Cell[];
  /** Of the cheapest path round them. */
  cost: number;
  /** No choice of walls does better. False if the budget ran out first. */
  proven: boolean;
}

export interface DetourOptions {
  /** Multiplies the budget, which is about a second. It counts work and not time, so every machine gives one result. */
  effort?: number;
}

/** The budget, in cells. Each solve is charged the whole maze, and `SOLVE_CELLS` for starting. */
const BUDGET_CELLS = 150_000_000;
const SOLVE_CELLS = 300;
/** The exact search may use this share of the budget. If it does not finish, a local search gets the rest. */
const EXACT_SHARE = 0.6;

/** At most `most` new walls that leave a path, and make the cheapest one as dear as possible. */
export function bestDetour(maze: Maze, most: number, { effort = 1 }: DetourOptions = {}): BestDetour {
  if (!Number.isInteger(most) || most < 0) throw new RangeError(`the number of walls is 0 or more, not ${most}`);
  if (!(effort > 0)) throw new RangeError(`effort is a number above 0, not ${effort}`);
  const plain = search(maze);
  if (!plain.path) throw new RangeError(`the maze has no path to lengthen (${plain.reason})`);
  const solves = (BUDGET_CELLS * effort) / (maze.cells.length + SOLVE_CELLS);
  const trial = new Trial(maze, plain);
  const limit = Math.min(most, maze.cells.length);

  // One more wall each time, so that the best is found with the fewest walls.
  let proven = true;
  trial.solvesLeft = solves * EXACT_SHARE;
  for (let walls = 1; walls <= limit && proven; walls++) proven = branch(trial, plain, walls);
  if (!proven) {
    trial.solvesLeft = solves * (1 - EXACT_SHARE);
    climb(trial, limit);
  }
  const { walls, cost } = trial.best;
  return { walls: walls.sort((a, b) => a - b).map((cell) => maze.cellAt(cell)), cost, proven };
}

/** A copy of the maze to try walls in. It remembers the best that it has solved. */
class Trial {
  readonly maze: Maze;
  readonly walls: number[] = [];
  /** 1 where no wall is to be tried: the start, the goals, and cells that an earlier branch has covered. */
  readonly barred: Uint8Array;
  best: { walls: number[]; cost: number };
  solvesLeft = 0;
  readonly #plain: Uint8Array;

  constructor(maze: Maze, { cost }: Route) {
    this.maze = maze.clone();
    this.#plain = maze.cells;
    this.best = { walls: [], cost };
    this.barred = new Uint8Array(maze.cells.length);
    for (const end of [maze.start, ...maze.goals]) this.barred[maze.indexOf(end)] = 1;
  }

  add(wall: number): void {
    this.walls.push(wall);
    this.maze.cells[wall] = WALL;
  }

  remove(wall: number): void {
    this.walls.splice(this.walls.indexOf(wall), 1);
    this.maze.cells[wall] = this.#plain[wall];
  }

  /** Null if the walls seal the maze. */
  solve(): Route | null {
    this.solvesLeft--;
    const found = search(this.maze);
    if (!found.path) return null;
    if (found.cost > this.best.cost) this.best = { walls: [...this.walls], cost: found.cost };
    return found;
  }

  /** The cells where a wall would break this path. A diagonal step also needs the two cells beside it. */
  breakers(path: Int32Array): number[] {
    const { cols, moves } = this.maze;
    const cells: number[] = [];
    for (let at = 1; at < path.length; at++) {
      const across = moves === 8 ? (path[at] % cols) - (path[at - 1] % cols) : 0;
      if (across !== 0 && path[at - 1] + across !== path[at]) cells.push(path[at - 1] + across, path[at] - across);
      cells.push(path[at]);
    }
    return cells;
  }

  /** The `breakers` that are worth a try. Every wall in one corridor has the same effect, so its first stands for all. */
  choices(path: Int32Array): number[] {
    const { maze, barred } = this;
    const cells = this.breakers(path);
    if (maze.moves === 8) return [...new Set(cells)].filter((cell) => !barred[cell]);
    const inCorridor = cells.map((cell) => TWO_EXITS.includes(exitsOf(maze, cell)));
    return cells.filter((cell, at) => !barred[cell] && !(inCorridor[at] && inCorridor[at - 1]));
  }
}

const TWO_EXITS = [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100];

/**
 * Tries every way to add up to `left` walls. To do better they must break the present path, so it branches on that
 * path's cells, and bars each cell from the branches after its own. Returns false if the budget ran out.
 */
function branch(trial: Trial, { path }: Route, left: number): boolean {
  const tried: number[] = [];
  let choices = trial.choices(path);
  let finished = true;
  while (finished && choices.length > 0) {
    // From the middle, a last wall's new path rules out more of the other choices.
    const [wall] = choices.splice(left === 1 ? choices.length >> 1 : 0, 1);
    trial.add(wall);
    const around = trial.solve();
    finished = trial.solvesLeft > 0 && (!around || left === 1 || branch(trial, around, left - 1));
    trial.remove(wall);
    trial.barred[wall] = 1;
    tried.push(wall);
    if (around && left === 1) {
      // The new path is no dearer than the best, so a last wall that beats the best must break it too.
      const breakers = new Set(trial.breakers(around.path));
      choices = choices.filter((cell) => breakers.has(cell));
    }
  }
  for (const wall of tried) trial.barred[wall] = 0;
  return finished;
}

/** From the best so far, moves one wall at a time onto the path, and keeps each move that loses nothing. */
function climb(trial: Trial, most: number): void {
  const random = seededRandom(1);
  for (const wall of trial.best.walls) trial.add(wall);
  let held = trial.solve() as Route;
  while (trial.solvesLeft > 0) {
    const lifted = trial.walls.length < most ? undefined : trial.walls[below(random, most)];
    if (lifted !== undefined) trial.remove(lifted);
    const choices = trial.choices((lifted === undefined ? held : (trial.solve() as Route)).path);
    if (choices.length === 0) break;
    const wall = choices[below(random, choices.length)];
    trial.add(wall);
    const around = trial.solve();
    if (around && around.cost >= held.cost) held = around;
    else {
      trial.remove(wall);
      if (lifted !== undefined) trial.add(lifted);
    }
  }
  dropIdleWalls(trial);
}

function dropIdleWalls(trial: Trial): void {
  const { walls, cost } = trial.best;
  for (const wall of [...trial.walls]) trial.remove(wall);
  for (const wall of walls) trial.add(wall);
  for (const wall of walls) {
    trial.remove(wall);
    if (trial.solve()?.cost !== cost) trial.add(wall);
  }
  trial.best = { walls: trial.walls, cost };
}
