// What this browser remembers of the daily puzzles.

import type { Cell } from '../../../shared/maze/maze.ts';
import { type GameName, gameNames } from '../../../shared/puzzles/games.ts';
import { stored } from '../../storage.ts';
import { streaksOf } from './days.ts';
import { today } from './today.ts';

export interface Play {
  /** The answer so far, or the last one. */
  cells: Cell[];
  tries: number;
  /** Set once the answer has been shown. */
  result?: 'solved' | 'missed';
  /** The day on which the page had been opened at the first move. */
  begunOn?: string;
  /** It was solved in time to count for the streak. */
  onTheDay?: boolean;
}

export const plays = stored<Record<string, Partial<Record<GameName, Play>>>>('daily', {});

export const playOf = (day: string, mode: GameName): Play | undefined => plays.value[day]?.[mode];

export function notePlay(day: string, mode: GameName, changes: Pick<Play, 'cells'> & Partial<Play>): void {
  const play = { tries: 0, ...playOf(day, mode), ...changes };
  plays.value = { ...plays.value, [day]: { ...plays.value[day], [mode]: play } };
}

export const firstOpenGame = (day: string): GameName | undefined =>
  gameNames.find((mode) => !playOf(day, mode)?.result);

export function streaks() {
  const counts = (day: string) => gameNames.some((mode) => playOf(day, mode)?.onTheDay);
  return streaksOf(Object.keys(plays.value).filter(counts), today.value);
}
