// Rats that play by a solver, for someone who has nobody else to race.
import { unpackMaze } from '../encoding/packed-maze.ts';
import type { LegalAnswer } from './game.ts';
import { gameOf } from './games.ts';
import { rivalSolvers } from './options.ts';
import type { Puzzle } from './puzzle.ts';

/** Each rival's answer, in the order of `rivalSolvers`. */
export function rivalAnswers(puzzle: Puzzle): LegalAnswer[] {
  const game = gameOf(puzzle.mode);
  const maze = unpackMaze(puzzle.maze);
  const judge = game.judge(puzzle, maze);
  return rivalSolvers.map((solver) => judge(game.rival(puzzle, maze, solver)));
}
