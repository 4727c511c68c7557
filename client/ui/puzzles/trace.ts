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
/** A move of this many cells between two sightings of the finger is a leap. */
const LEAP = { least: 1.2, most: 7 };
/** A leap's walk may be this many steps longer than 1.5 times its line, and may begin this many cells back. */
const [LEAP_SPARE, LEAP_BACK] = [3, 2];
/** What counts against a leap's walk, beside its ends' squared distances from the finger: each step, and its mean distance from the line. */
const [PER_STEP, PER_STRAY] = [0.25, 0.5];

export const tipOf = (path: number[]): number => path[path.length - 1];

export const isGoal = (maze: Maze, cell: number): boolean =>
  maze.goals.some(([row, col]) => row * maze.cols + col === cell);

const waysOn = (maze: Maze, cell: number) => (isGoal(maze, cell) ? [] : neighbours(maze, cell));

function distance({ cols }: Maze, cell: number, [row, col]: Point): number {
  return Math.hypot(Math.floor(cell / cols) + 0.5 - row, (cell % cols) + 0.5 - col);
}

function distanceToLine(maze: Maze, cell: number, from: Point, to: Point): number {
  const [[row, col], down, across] = [maze.cellAt(cell), to[0] - from[0], to[1] - from[1]];
  return Math.abs((row + 0.5 - from[0]) * across - (col + 0.5 - from[1]) * down) / Math.hypot(down, across);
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
  const onward = waysOn(maze, path[last]).filter((cell) => !path.includes(cell));
  const pressed = onward.find((cell) => maze.cellAt(cell).every((along, axis) => along === Math.floor(point[axis])));
  if (pressed !== undefined) return { path: runOn(maze, [...path, pressed]), grip: last + 1 };
  // The tip is the likeliest aim, so it wins over a cell that is only a little nearer.
  let [grip, nearest] = [last, away(path[last]) - 0.5];
  for (const [place, cell] of path.entries()) {
    if (away(cell) < nearest) [grip, nearest] = [place, away(cell)];
  }
  if (nearest > 0.5) {
    for (const next of onward) {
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
  return leap(maze, trace, from, to) ?? slide(maze, trace, from, to);
}

/**
 * A fast finger is seen only every few cells, and the straight line between two sightings may run through a wall into
 * another corridor. So this takes the onward walk that best explains the jump. Null for a short move, or if none does.
 */
function leap(maze: Maze, { path, grip }: Trace, from: Point, to: Point): Trace | null {
  const gap = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (maze.moves === 8 || gap < LEAP.least || gap > LEAP.most) return null;
  const longest = gap * 1.5 + LEAP_SPARE;
  let best = { kept: 0, walk: [] as number[], score: Infinity };
  // The last sighting may have been put a cell or two too far, into a side passage.
  for (let kept = grip + 1; kept > Math.max(0, grip - LEAP_BACK); kept--) {
    const [first, taken] = [path[kept - 1], new Set(path.slice(0, kept))];
    // The shortest walk to each cell, and of those the one nearest the line.
    const walks = new Map([[first, { walk: [] as number[], stray: 0 }]]);
    for (const [cell, { walk, stray }] of walks) {
      const away = distance(maze, cell, to);
      const ends = distance(maze, first, from) ** 2 + away ** 2;
      const score = ends + PER_STEP * walk.length + (PER_STRAY * stray) / Math.max(1, walk.length);
      if (away <= 1 && score < best.score) best = { kept, walk, score };
      for (const next of walk.length + 1 <= longest ? waysOn(maze, cell) : []) {
        const [known, further] = [walks.get(next), stray + distanceToLine(maze, next, from, to)];
        const isBetter = !known || (known.walk.length > walk.length && known.stray > further);
        if (isBetter && !taken.has(next)) walks.set(next, { walk: [...walk, next], stray: further });
      }
    }
  }
  if (best.walk.length === 0) return null;
  const reached = distance(maze, tipOf(best.walk), to);
  const goesBack = path.slice(0, best.kept - 1).some((cell) => distance(maze, cell, to) < reached);
  const held = [...path.slice(0, best.kept), ...best.walk];
  return goesBack ? null : { path: runOn(maze, held), grip: held.length - 1 };
}

/** Reads a drag at every point along the straight line. */
function slide(maze: Maze, trace: Trace, from: Point, to: Point): Trace {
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
