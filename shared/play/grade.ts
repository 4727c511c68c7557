// Grades answers. Races, challenges and puzzles that are played alone all grade here, on the server and on the page.
import { unpackMaze } from '../encoding/packed-maze.ts';
import { type Judge, type LegalAnswer, type Par, RIGHT_POINTS } from '../puzzles/game.ts';
import { gameOf } from '../puzzles/games.ts';
import type { Diagnose, Mistake } from '../puzzles/mistakes.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { type Graded, MISSED } from './points.ts';

/** A cache, since preparing either takes solves of the maze. */
const prepared = new WeakMap<Puzzle, { judge?: Judge; diagnose?: Diagnose }>();

function preparedFor(puzzle: Puzzle) {
  const parts = prepared.get(puzzle) ?? {};
  prepared.set(puzzle, parts);
  return parts;
}

/** Throws a RoomError unless the cells are a legal answer. A draft may be unfinished. */
export function judge(puzzle: Puzzle, cells: number[], draft = false): LegalAnswer {
  const parts = preparedFor(puzzle);
  parts.judge ??= gameOf(puzzle.mode).judge(puzzle, unpackMaze(puzzle.maze));
  return parts.judge(cells, draft);
}

/** Grades all the answers to a puzzle together, since a game may rank them against each other. Speed is not counted. */
export function grade(puzzle: Puzzle, attempts: (LegalAnswer | null)[]): Graded[] {
  const game = gameOf(puzzle.mode);
  const given = attempts.filter((attempt) => attempt !== null);
  const best = game.best(puzzle, given).merit;
  return attempts.map((attempt) => {
    if (!attempt || attempt.merit <= 0) return { ...MISSED, attempt };
    const correct = attempt.merit >= best;
    const points = correct ? RIGHT_POINTS : Math.floor((attempt.merit / best) * game.partialPoints);
    return { attempt, correct, points };
  });
}

/** Grades one answer by itself, and names its mistake. It may be unfinished. */
export function gradeAlone(puzzle: Puzzle, cells: number[]): Graded & { mistake: Mistake | null } {
  const [graded] = grade(puzzle, [judge(puzzle, cells, true)]);
  return { ...graded, mistake: mistakeOf(puzzle, graded) };
}

/** What a wrong answer shows that its author misunderstood. Null for a right one, and for a round that was sat out. */
export function mistakeOf(puzzle: Puzzle, { attempt, correct, own, mistake }: Graded): Mistake | null {
  if (correct || own) return null;
  if (mistake || !attempt) return mistake ?? 'unfinished';
  const parts = preparedFor(puzzle);
  parts.diagnose ??= gameOf(puzzle.mode).diagnose(puzzle, unpackMaze(puzzle.maze));
  return parts.diagnose(attempt);
}

/** What the puzzle's `par` should be before it is graded, if its game has one. It may take `effort` seconds. */
export function parOf(puzzle: Puzzle, effort = 1): Par | undefined {
  return gameOf(puzzle.mode).findPar?.(puzzle, unpackMaze(puzzle.maze), effort);
}
