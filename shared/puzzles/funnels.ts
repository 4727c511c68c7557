// On open ground the cheapest paths are countless, and walls add nothing until they cut them all. Where those paths
// leave the start or reach a goal they are few, so a handful of walls there can force a step backwards.
import type { Maze } from '../maze/maze.ts';
import { neighbours } from '../maze/moves.ts';
import { distanceField } from '../solvers/field.ts';

/** The most walks that are tried from one side. */
const MOST_WALKS = 20_000;

interface Walk {
  cell: number;
  /** Every cell that is a step forwards from an earlier cell of the walk, and is not on it. */
  sides: number[];
  before?: number;
}

/**
 * Sets of at most `most` walls, the nearest to an end first. Each lines a walk from that end, and closes every step
 * forwards from it, so a path must step backwards to get out. A set may seal the maze.
 */
export function* funnels(maze: Maze, most: number): Generator<number[]> {
  const [start, ...goals] = [maze.start, ...maze.goals].map((end) => maze.indexOf(end));
  const ends = new Set([start, ...goals]);
  const fromStart = distanceField(maze, 'start');
  const nearestGoal = goals.reduce((a, b) => (fromStart[b] < fromStart[a] ? b : a));
  for (const [end, ahead] of [
    [start, distanceField(maze, 'goals')],
    [nearestGoal, fromStart],
  ] as const) {
    const walks: Walk[] = [{ cell: end, sides: [] }];
    for (let i = 0; i < Math.min(walks.length, MOST_WALKS); i++) {
      const { cell, sides, before } = walks[i];
      const exits = neighbours(maze, cell).filter((next) => next !== before);
      const forwards = exits.filter((next) => ahead[next] < ahead[cell]);
      const walls = [...new Set([...sides, ...forwards])];
      if (walls.length > most + 1 || forwards.some((next) => ends.has(next))) continue;
      if (walls.length <= most && exits.some((next) => !walls.includes(next))) yield walls;
      for (const next of forwards)
        walks.push({ cell: next, sides: walls.filter((wall) => wall !== next), before: cell });
    }
  }
}
