import { score } from '../puzzles/score.ts';
import type { RaceResult } from './protocol.ts';
import { type Race, roundsRevealed, type Seat } from './state.ts';

const SPEED = 200;
/** With no clock, the points for speed run out after this long. */
const UNTIMED_MS = 60_000;

/** Gives every seat its points for the round, and the race its reveal. */
export function scoreRound(race: Race): void {
  const attempts = race.seats.map((seat) => seat.attempt);
  const { verdicts, reveal } = score(race.puzzles[race.round], attempts);
  for (const [i, seat] of race.seats.entries()) {
    const { correct, points } = verdicts[i];
    seat.rounds.push({ correct, points: correct ? points + speedPoints(race, seat) : points });
  }
  race.reveal = reveal;
}

function speedPoints(race: Race, { submittedAt }: Seat): number {
  if (submittedAt === null) return 0;
  const allowed = race.settings.seconds === null ? UNTIMED_MS : race.settings.seconds * 1000;
  return Math.round(SPEED * Math.max(0, 1 - (submittedAt - race.startedAt) / allowed));
}

/** Best first. Ties keep the order of joining. */
export function standings(race: Race): { seat: Seat; points: number }[] {
  return race.seats
    .map((seat) => ({ seat, points: seat.rounds.reduce((sum, round) => sum + (round?.points ?? 0), 0) }))
    .sort((a, b) => b.points - a.points);
}

/** What is kept of a finished race, unless it had no racer or no revealed round. */
export function resultOf(race: Race, nameOf: (person: number) => string): RaceResult | undefined {
  const played = roundsRevealed(race);
  if (played === 0 || race.seats.length === 0) return;
  const ranked = standings(race);
  return {
    id: race.id,
    time: race.time,
    modes: race.puzzles.slice(0, played).map((puzzle) => puzzle.mode),
    racers: ranked.map(({ seat, points }) => ({
      person: seat.person,
      name: nameOf(seat.person),
      rank: ranked.findIndex((other) => other.points === points) + 1,
      points,
      rounds: seat.rounds,
    })),
  };
}
