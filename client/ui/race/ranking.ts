// What the standings say about each racer. Nothing here tells anyone that they are last.
import { placedAmong } from '../../../shared/report/rank.ts';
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
export function rank({ standings, rivals, round }: Pick<Race, 'standings' | 'rivals' | 'round'>): Ranked[] {
  const now = [...standings, ...rivals].sort((a, b) => b.points - a.points);
  const earlier = ({ points, gained }: Standing) => points - gained;
  const before = [...now].sort((a, b) => earlier(b) - earlier(a));
  const [ranks, earlierRanks] = [ranksBy(now, ({ points }) => points), ranksBy(before, earlier)];
  const positions = new Map(before.map((racer, position) => [racer, position]));
  const isPlaced = placedAmong(now);
  return now.map((racer, position) => {
    const [was, place] = [positions.get(racer) as number, ranks[position]];
    const climb = round > 0 ? Math.max(0, earlierRanks[was] - place) : 0;
    return { ...racer, rank: place, was, climb, placed: isPlaced({ rank: place, points: racer.points }) };
  });
}

/** Equal points share a rank. */
function ranksBy(sorted: Standing[], pointsOf: (racer: Standing) => number): number[] {
  const ranks: number[] = [];
  for (const [i, racer] of sorted.entries()) {
    ranks.push(i > 0 && pointsOf(sorted[i - 1]) === pointsOf(racer) ? ranks[i - 1] : i + 1);
  }
  return ranks;
}

/** The people with the most of something, if that is at least `least`. */
export function leadersIn(ranked: Ranked[], measure: (racer: Ranked) => number, least: number) {
  const people = ranked.filter(({ person }) => person > 0);
  const most = Math.max(least, ...people.map(measure));
  return { most, names: people.filter((racer) => measure(racer) === most).map(({ name }) => name) };
}
