import type { Maze } from '../maze/maze.ts';
import { type Difficulty, difficulties } from '../puzzles/options.ts';
import { below, seededRandom } from '../random.ts';
import { search } from '../solvers/index.ts';

/** How a maze goes for someone who always tries the cell nearest the goal, much as a person with a pencil does. */
export interface Effort {
  /** The steps of the path that they find. */
  steps: number;
  /** The cells that they enter in vain. */
  astray: number;
  /** All that they walk: the path, and each cell astray there and back. */
  effort: number;
}

/** Null if the maze has no path. */
export function measureDifficulty(maze: Maze): Effort | null {
  let visited = 0;
  const { path } = search(maze, { algorithm: 'greedy' }, (event) => {
    if (event === 'visit') visited++;
  });
  if (!path) return null;
  const [steps, astray] = [path.length - 1, Math.max(0, visited - path.length)];
  return { steps, astray, effort: steps + 2 * astray };
}

const MOST_CANDIDATES = 25;
/** A large maze gets fewer candidates, down to one for each difficulty. */
const CELLS_IN_ALL = 600_000;

/** Of several seeds drawn from `seed`, the one whose maze takes the least, the median or the most effort. */
export function pickSeed(difficulty: Difficulty, seed: number, cells: number, make: (seed: number) => Maze): number {
  const level = difficulties.indexOf(difficulty);
  if (level < 0) throw new RangeError(`a difficulty is one of ${difficulties.join(', ')}, not "${difficulty}"`);
  const random = seededRandom(seed);
  const length = Math.max(difficulties.length, Math.min(MOST_CANDIDATES, Math.floor(CELLS_IN_ALL / cells) || 0));
  const ranked = Array.from({ length }, () => below(random, 2 ** 32))
    .map((candidate) => ({ candidate, effort: measureDifficulty(make(candidate))?.effort ?? 0 }))
    .sort((a, b) => a.effort - b.effort);
  return ranked[Math.round((level * (length - 1)) / (difficulties.length - 1))].candidate;
}
