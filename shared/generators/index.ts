import { Maze } from '../maze/maze.ts';
import type { Difficulty } from '../puzzles/options.ts';
import { type Random, seededRandom } from '../random.ts';
import { backtracker } from './backtracker.ts';
import { caves } from './caves.ts';
import { pickSeed } from './difficulty.ts';
import { division } from './division.ts';
import { kruskal } from './kruskal.ts';
import { onLattice } from './lattice.ts';
import { type GeneratorName, generatorNames } from './names.ts';
import { prim } from './prim.ts';
import { randomWalls } from './random-walls.ts';
import { wilson } from './wilson.ts';

export { type GeneratorName, generatorNames };

export interface GenerateOptions {
  rows: number;
  cols: number;
  /** `backtracker` unless given. */
  algorithm?: GeneratorName;
  /** A whole number. The same options always give the same maze. */
  seed: number;
  /** From 0, the default, to 1: the share of dead ends that are opened. It thins the walls of `caves` and `random`. */
  loops?: number;
  /** Makes several mazes from the seed, and gives the one that `measureDifficulty` finds easiest, middling or hardest. */
  difficulty?: Difficulty;
}

const generators: Record<GeneratorName, (maze: Maze, random: Random, loops: number) => void> = {
  backtracker: onLattice(backtracker),
  prim: onLattice(prim),
  kruskal: onLattice(kruskal),
  wilson: onLattice(wilson),
  division: onLattice(division),
  caves,
  random: randomWalls,
};

/** A maze with a path from its start, at the top left, to its goal, at the bottom right. */
export function generate(options: GenerateOptions): Maze {
  return make({ ...options, seed: plainSeed(options) });
}

/** The seed that gives the same maze with no `difficulty`. */
export function plainSeed(options: GenerateOptions): number {
  const { rows, cols, algorithm = 'backtracker', seed, loops = 0, difficulty } = options;
  if (!generatorNames.includes(algorithm)) {
    throw new RangeError(`there is no generator "${algorithm}"; pick one of ${generatorNames.join(', ')}`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError(`a seed is a whole number, not ${seed}`);
  if (!(loops >= 0 && loops <= 1)) throw new RangeError(`loops is from 0 to 1, not ${loops}`);
  return difficulty === undefined
    ? seed
    : pickSeed(difficulty, seed, rows * cols, (seed) => make({ ...options, seed }));
}

function make({ rows, cols, algorithm = 'backtracker', seed, loops = 0 }: GenerateOptions): Maze {
  const maze = new Maze(rows, cols);
  generators[algorithm](maze, seededRandom(seed), loops);
  return maze;
}
