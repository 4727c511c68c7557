// A day's puzzles depend on the date alone. Every step is seeded and exact, and a search's budget counts work, not time.

import { parOf } from '../../../shared/play/grade.ts';
import { type GameName, gameNames } from '../../../shared/puzzles/games.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { type Difficulty, ratSolvers } from '../../../shared/puzzles/options.ts';
import type { Puzzle } from '../../../shared/puzzles/puzzle.ts';
import { seededRandom } from '../../../shared/random.ts';
import { dayNumber, weekdayOf } from './days.ts';

const WEEK: Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
/** Seeds kept for each day, so that a new game at the end of the table leaves the other games' puzzles as they were. */
const SEEDS_A_DAY = 64;
/** A board whose par this does not prove is passed over, so a change to it, or to the search's budget, changes some days. */
const PAR_EFFORT = 7.5;

export const difficultyOn = (day: string): Difficulty => WEEK[weekdayOf(day)];

/** If its game has a par, that is proven. */
export function dailyPuzzle(day: string, mode: GameName): Puzzle {
  const number = dayNumber(day);
  const random = seededRandom(number * SEEDS_A_DAY + gameNames.indexOf(mode));
  const solver = ratSolvers[number % ratSolvers.length];
  for (;;) {
    const [puzzle] = makePuzzles(
      { mode, rounds: 1, mazes: 'generated', difficulty: difficultyOn(day), solver },
      null,
      random,
    );
    const par = parOf(puzzle, PAR_EFFORT);
    if (!par) return puzzle;
    if (par.proven) return { ...puzzle, par };
  }
}
