// What a game's module must provide.
import type { PackedMaze } from '../encoding/packed-maze.ts';
import type { PackedPath } from '../encoding/packed-path.ts';
import type { Maze } from '../maze/maze.ts';
import type { Random } from '../random.ts';
import type { SolverName } from '../solvers/names.ts';
import type { Diagnose } from './mistakes.ts';
import type { Difficulty, RatSolver } from './options.ts';

export const RIGHT_POINTS = 800;

export interface Route {
  path: Int32Array;
  cost: number;
}

/** A maze that the game may change, and its cheapest path. */
export interface Candidate {
  maze: Maze;
  best: Route;
  settings: { difficulty: Difficulty; solver?: RatSolver; order?: string | null };
  /** How many puzzles of this game come before this one. */
  turn: number;
  random: Random;
}

export interface Solved {
  /** Players see it with the round. */
  title?: string;
  maze: PackedMaze;
  answer: PackedPath;
  cost: number;
  /** For a game that has `findPar`, once that has run. */
  par?: Par;
}

/** The best answer that a search found. If it is `proven`, none is better. */
export interface Par extends LegalAnswer {
  proven: boolean;
}

/** The answer to reveal. `merit` is the least that counts as right. */
export interface Best {
  answer: PackedPath;
  cost: number;
  walls?: number[];
  /** Where the best answer took a search: that none is better. */
  proven?: boolean;
  merit: number;
}

/** A legal answer: a traced path, or new walls and the cheapest path round them. */
export interface LegalAnswer {
  path: PackedPath;
  walls?: number[];
  /** How good it is, in the game's own unit. 0 earns nothing. */
  merit: number;
}

/** Throws a RoomError for an illegal answer. A draft may be unfinished. */
export type Judge = (cells: number[], draft?: boolean) => LegalAnswer;

/** `Shown` is the game's own fields of a puzzle. Players see them with the maze. */
export interface Game<Shown = object> {
  /** Null if the game cannot be played on this maze. A dull puzzle is not `worthy`. */
  make(candidate: Candidate): { answer: Route; shown: Shown; worthy: boolean } | null;
  judge(puzzle: Solved & Shown, maze: Maze): Judge;
  /** For a game whose best answer is too slow to find in `make`. It may take `effort` seconds. */
  findPar?(puzzle: Solved & Shown, maze: Maze, effort: number): Par;
  best(puzzle: Solved & Shown, attempts: LegalAnswer[]): Best;
  /** The answer of a rat that plays by this solver. */
  rival(puzzle: Solved & Shown, maze: Maze, solver: SolverName): number[];
  /** Names what a wrong answer shows that its author misunderstood. */
  diagnose(puzzle: Solved & Shown, maze: Maze): Diagnose;
  /** An answer that is not right earns its share of these points. */
  partialPoints: number;
}
