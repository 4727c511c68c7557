import { type Maze, WALL } from '../maze/maze.ts';
import { neighbours } from '../maze/moves.ts';
import { below } from '../random.ts';
import { search } from '../solvers/index.ts';
import type { Candidate, Route } from './game.ts';

/** Limits the solves spent looking for a wall in one large maze. */
const CELLS_TO_SEARCH = 4_000_000;

/** Tries a wall at each position on the path that has a way round, in random order. Removes it after each yield. */
export function* blockings({ maze, best, random }: Candidate): Generator<{ at: number; around: Route }> {
  const left = bypassed(maze, best.path);
  for (let tries = CELLS_TO_SEARCH / maze.cells.length; tries > 0 && left.length > 0; tries--) {
    const [at] = left.splice(below(random, left.length), 1);
    const value = maze.cells[best.path[at]];
    maze.cells[best.path[at]] = WALL;
    try {
      const around = search(maze);
      if (around.path) yield { at, around };
    } finally {
      maze.cells[best.path[at]] = value;
    }
  }
}

/** The inner positions of a path that some other way leads past. A wall on any of the rest seals the maze. */
function bypassed(maze: Maze, path: Int32Array): number[] {
  // Every goal counts as the path's end. A cell off the path is explored once, from the earliest cell that reaches it.
  const position = new Map([...path].map((cell, at) => [cell, at]));
  for (const goal of maze.goals) position.set(maze.indexOf(goal), path.length - 1);
  const explored = new Uint8Array(maze.cells.length);
  const result: number[] = [];
  for (let at = 0, furthest = 0; at < path.length - 1; at++) {
    if (furthest > at) result.push(at);
    for (const stack = [path[at]]; stack.length > 0; ) {
      for (const next of neighbours(maze, stack.pop() as number)) {
        if (position.has(next)) furthest = Math.max(furthest, position.get(next) as number);
        else if (explored[next] === 0) stack.push(next);
        explored[next] = 1;
      }
    }
  }
  return result;
}
