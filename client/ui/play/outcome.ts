import type { Cell } from '../../../shared/maze/maze.ts';
import { gradeAlone } from '../../../shared/play/grade.ts';
import { revealOf } from '../../../shared/play/reveal.ts';
import type { Puzzle } from '../../../shared/puzzles/puzzle.ts';

/** The outcome of an answer to a puzzle that the page holds whole. It has no points, since nothing adds them up. */
export function outcomeHere(puzzle: Puzzle, answer: Cell[]) {
  const cells = answer.map(([row, col]) => row * puzzle.maze.cols + col);
  const { attempt, correct, mistake } = gradeAlone(puzzle, cells);
  const reveal = { ...revealOf(puzzle, [{ person: 0, attempt }]), runs: [] };
  return { cells, correct, mistake, reveal, merit: attempt?.merit ?? 0 };
}
