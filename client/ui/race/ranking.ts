// What the standings say about each racer. Nothing here tells anyone that they are last.
import { placedAmong, ranked } from '../../../shared/play/rank.ts';
import type { Race, Standing } from '../../sdk/index.ts';

export interface Ranked extends Standing {
  /** Their position in the list before the last round, from 0. */
  was: number;
  /** Ranks gained in the last round. */
  climb: number;
  /** Their rank may be shown. */
  placed: boolean;
}

/** The racers best first, with a lone racer's rivals among them. */
export function rank({ standings, rivals, round }: Race): Ranked[] {
  const now = ranked([...standings, ...rivals].map((racer) => ({ ...racer })));
  const before = ranked(now.map(({ person, points, gained }) => ({ person, points: points - gained, rank: 0 })));
  const earlier = new Map(before.map(({ person, rank }, was) => [person, { rank, was }]));
  const isPlaced = placedAmong(now);
  return now.map((racer) => {
    const { rank, was } = earlier.get(racer.person) as { rank: number; was: number };
    return { ...racer, was, climb: round > 0 ? Math.max(0, rank - racer.rank) : 0, placed: isPlaced(racer) };
  });
}

/** The people with the most of something, if that is at least `least`. */
export function leadersIn(ranked: Ranked[], measure: (racer: Ranked) => number, least: number) {
  const people = ranked.filter(({ person }) => person > 0);
  const most = Math.max(least, ...people.map(measure));
  return { most, names: people.filter((racer) => measure(racer) === most).map(({ name }) => name) };
}
