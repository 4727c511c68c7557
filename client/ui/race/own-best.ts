// A lone racer's best score for each choice of settings, kept in this browser.
import { useEffect } from 'preact/hooks';
import type { Race, RaceSettings } from '../../sdk/index.ts';
import { personal } from '../browser/person.ts';

/** `race` is the one that set it, and `before` the best until then, so that a reload of its podium says the same. */
const bests = personal<Record<string, { points: number; race: string; before: number }>>('ownBests', {});

const keyOf = ({ mode, rounds, seconds, mazes, difficulty, solver }: RaceSettings) =>
  [mode, mazes === 'room' ? 1 : rounds, seconds, mazes, difficulty, solver].join(' ');

/** 0 if there is none yet. */
export const ownBest = (settings: RaceSettings): number => bests.value[keyOf(settings)]?.points ?? 0;

/** Keeps `points` if they are a new best, and gives the best from before this race. */
export function useOwnBest(room: string, { id, settings }: Race, points: number): number {
  const [key, race] = [keyOf(settings), `${room} ${id}`];
  const kept = bests.value[key];
  const before = kept?.race === race ? kept.before : ownBest(settings);
  useEffect(() => {
    if (points > ownBest(settings)) bests.value = { ...bests.value, [key]: { points, race, before } };
  }, [points]);
  return before;
}
