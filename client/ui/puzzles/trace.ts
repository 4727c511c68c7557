// How a finger or a key changes a traced path. A path is always legal: it begins at the start, makes only the maze's
// moves, never crosses itself, and ends at the first goal it meets.
import type { Maze } from '../../../shared/maze/maze.ts';
import { exitsOf, neighbours, offsetsOf } from '../../../shared/maze/moves.ts';
import type { Point } from '../../board/camera.ts';

export interface Trace {
  path: number[];
  /** The position in the path under the finger. The cells after it were added by `runOn`. */
  grip: number;
}

/** A finger still counts as on a cell when it is this many cells from its middle. */
const SLACK = 1.35;
/** A drag may skip this many steps at a corner. More would solve the maze for the player. */
const REACH = 4;
/** A drag is read at points this many cells apart, however fast it was. */
const SAMPLE = 0.3;
/**
 * How much nearer to the finger each step must bring the line, so that it does not flicker between two cells. With
 * diagonals it is more, so that a finger on its way past a corner does not catch the cells beside it.
 */
const RELUCTANCE = { 4: 0.15, 8: 0.45 };

export const tipOf = (path: number[]): number => path[path.length - 1];

export const isGoal = (maze: Maze, cell: number): boolean =>
  maze.goals.some(([row, col]) => row * maze.cols + col === cell);

const waysOn = (maze: Maze, cell: number) => (isGoal(maze, cell) ? [] : neighbours(maze, cell));

function distance({ cols }: Maze, cell: number, [row, col]: Point): number {
  return Math.hypot(Math.floor(cell / cols) + 0.5 - row, (cell % cols) + 0.5 - col);
}

/** Extends the path to `cell`, or cuts it back to `cell` if it is already on the path. */
function stepTo(path: number[], cell: number): number[] {
  const place = path.lastIndexOf(cell);
  return place < 0 ? [...path, cell] : path.slice(0, place + 1);
}

/** Follows a corridor to the next junction, dead end or goal. */
function runOn(maze: Maze, path: number[]): number[] {
  const longer = [...path];
  for (const taken = new Set(path); ; ) {
    const ways = waysOn(maze, tipOf(longer)).filter((cell) => cell !== longer[longer.length - 2]);
    if (ways.length !== 1 || taken.has(ways[0])) return longer;
    longer.push(ways[0]);
    taken.add(ways[0]);
  }
}

/** Back to the last junction. */
export function backUp(maze: Maze, path: number[]): number[] {
  let place = Math.max(0, path.length - 2);
  while (place > 0 && neighbours(maze, path[place]).length === 2) place--;
  return path.slice(0, place + 1);
}

/** What a direction key does. If a wall is in the way, it returns the same array. */
export function steer(maze: Maze, path: number[], direction: number): number[] {
  const tip = tipOf(path);
  if (!(exitsOf(maze, tip) & (1 << direction))) return path;
  const next = tip + offsetsOf(maze)[direction];
  if (next === path[path.length - 2]) return backUp(maze, path);
  if (path.includes(next)) return stepTo(path, next);
  return isGoal(maze, tip) ? path : runOn(maze, [...path, next]);
}

/** A press on the path cuts it there; a press in a corridor from its tip extends it. Null if near neither. */
export function grab(maze: Maze, path: number[], point: Point): Trace | null {
  const away = (cell: number) => distance(maze, cell, point);
  const last = path.length - 1;
  // The tip is the likeliest aim, so it wins over a cell that is only a little nearer.
  let [grip, nearest] = [last, away(path[last]) - 0.5];
  for (const [place, cell] of path.entries()) {
    if (away(cell) < nearest) [grip, nearest] = [place, away(cell)];
  }
  if (nearest > 0.5) {
    for (const next of waysOn(maze, path[last]).filter((cell) => !path.includes(cell))) {
      const corridor = runOn(maze, [...path, next]);
      const place = corridor.findIndex((cell, at) => at > last && away(cell) < 0.71);
      if (place >= 0) return { path: corridor, grip: place };
    }
  }
  if (nearest > SLACK) return null;
  const held = { path: path.slice(0, grip + 1), grip };
  return nearest > 0.5 ? follow(maze, held, point) : held;
}

export function drag(maze: Maze, trace: Trace, from: Point, to: Point): Trace {
  const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / SAMPLE);
  let result = trace;
  for (let i = 1; i <= samples; i++) {
    const between = (axis: number) => from[axis] + ((to[axis] - from[axis]) * i) / samples;
    result = follow(maze, result, [between(0), between(1)]);
  }
  return result;
}

/** Moves the grip to the cell nearest the finger, among those a short walk away and those that `runOn` added. */
function follow(maze: Maze, trace: Trace, point: Point): Trace {
  const { path, grip } = trace;
  const away = (cell: number) => distance(maze, cell, point);
  const reluctance = RELUCTANCE[maze.moves];
  let best = { from: grip, walk: [] as number[], score: away(path[grip]) };

  const weighWalks = (from: number, handicap: number, reach: number) => {
    // Brushing past an early part of the path must not wipe out all that came after it.
    const isFarBehind = (cell: number) => from > reach + 2 && path.lastIndexOf(cell, from - reach - 3) >= 0;
    const walks = new Map<number, number[]>([[path[from], []]]);
    for (const [cell, walk] of walks) {
      const score = away(cell) + reluctance * (walk.length + handicap);
      if (away(cell) <= SLACK && score < best.score) best = { from, walk, score };
      if (walk.length === reach) continue;
      const ways = isGoal(maze, cell) ? (walk.length === 0 ? path.slice(-2, -1) : []) : neighbours(maze, cell);
      for (const next of ways) {
        if (!walks.has(next) && !isFarBehind(next)) walks.set(next, [...walk, next]);
      }
    }
  };
  weighWalks(grip, 0, REACH);
  for (let place = grip + 1; place < path.length; place++) {
    if (away(path[place]) <= SLACK + 2) weighWalks(place, REACH, place === path.length - 1 ? 2 : 0);
  }

  if (best.from === grip && best.walk.length === 0) return trace;
  const held = best.walk.reduce(stepTo, path.slice(0, best.from + 1));
  const backwards = held.length <= grip && tipOf(held) === path[held.length - 1];
  return { path: backwards ? held : runOn(maze, held), grip: held.length - 1 };
}
