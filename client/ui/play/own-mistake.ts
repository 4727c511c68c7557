import { gameOf } from '../../../shared/puzzles/games.ts';
import { introOf } from '../../../shared/puzzles/puzzle.ts';
import { ownMistake } from '../../i18n/mistakes.ts';
import type { RevealProps } from '../puzzles/game.ts';

/** What a wrong answer shows that this person misunderstood, or '' if it shows nothing more than where it went wrong. */
export function mistakeInWords({ question, maze, reveal: { answer, cost } }: RevealProps, own: number[]): string {
  const [game, puzzle] = [gameOf(question.mode), { ...question, answer, cost }];
  const mistake = game.diagnose(puzzle, maze)(game.judge(puzzle, maze)(own, true));
  return ownMistake[mistake](introOf(question).solver);
}
