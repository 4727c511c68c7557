import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import type { Cell } from '../../../shared/maze/maze.ts';
import { gameOf } from '../../../shared/puzzles/games.ts';
import type { Puzzle } from '../../../shared/puzzles/puzzle.ts';
import { type Reveal, score } from '../../../shared/puzzles/score.ts';
import type { Outcome } from './verdict.tsx';

/** Judges in the page, for a puzzle whose answer it holds. The answer may be unfinished. */
export function judgeHere(
  puzzle: Puzzle,
  answer: Cell[],
): Outcome & { correct: boolean; reveal: Reveal; merit: number } {
  const maze = unpackMaze(puzzle.maze);
  const cells = answer.map((cell) => maze.indexOf(cell));
  const attempt = gameOf(puzzle.mode).judge(puzzle, maze)(cells, true);
  const { verdicts, reveal } = score(puzzle, [attempt]);
  return { cells, correct: verdicts[0].correct, reveal: { ...reveal, runs: [] }, merit: attempt.merit };
}
