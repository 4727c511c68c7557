import { type Attempt, RIGHT_POINTS, type Solved } from './game.ts';
import { gameOf } from './games.ts';
import { cellsOf, type Puzzle } from './puzzle.ts';

export interface Verdict {
  correct: boolean;
  points: number;
}

/** `heat` is pairs of a cell and how many answers held it. */
export type Reveal = Omit<Solved, 'maze'> & { walls?: number[]; heat: number[] };

/** Scores all the attempts at a puzzle together, since a game may rank them against each other. */
export function score(puzzle: Puzzle, attempts: (Attempt | null)[]): { verdicts: Verdict[]; reveal: Reveal } {
  const game = gameOf(puzzle.mode);
  const given = attempts.flatMap((attempt) => attempt ?? []);
  const { merit: best, ...answer } = game.best(puzzle, given);
  const verdicts = attempts.map((attempt) => {
    if (!attempt || attempt.merit <= 0) return { correct: false, points: 0 };
    const correct = attempt.merit === best;
    return { correct, points: correct ? RIGHT_POINTS : Math.floor((attempt.merit / best) * game.partialPoints) };
  });
  const heat = new Map<number, number>();
  for (const attempt of given) {
    for (const cell of new Set(cellsOf(attempt, puzzle))) heat.set(cell, (heat.get(cell) ?? 0) + 1);
  }
  return { verdicts, reveal: { ...answer, heat: [...heat].flat() } };
}
