import { score, speedPoints } from '../puzzles/score.ts';
import type { RaceRecord } from './protocol.ts';
import { isAuthor } from './seats.ts';
import { type Race, type Racer, rivalsIn, roundsRevealed, type Seat } from './state.ts';

/** With no clock, the points for speed run out after this long. */
const UNTIMED_MS = 60_000;

/** Gives every racer their points for the round, and the race its reveal. */
export function scoreRound(race: Race): void {
  // The leaders come first, so that a sample of a large race has their rats in it.
  const seats = standings(race).map(({ seat }) => seat);
  const attempts = [...seats.map((seat) => seat.attempt), ...rivalsIn(race).map(({ answers }) => answers[race.round])];
  const ids = [...seats, ...rivalsIn(race)].map(({ person }) => person);
  const { verdicts, reveal } = score(race.puzzles[race.round], attempts, ids);
  for (const [i, seat] of seats.entries()) {
    const { correct, points } = verdicts[i];
    if (isAuthor(race, seat.person)) seat.rounds.push({ correct: false, points: 0, own: true });
    else seat.rounds.push({ correct, points: correct ? points + bonusOf(race, seat) : points });
    payForOwnRounds(seat);
    seat.answers.push(seat.attempt);
  }
  for (const [i, rival] of race.rivals.entries()) rival.rounds.push(verdicts[seats.length + i] ?? null);
  race.reveal = reveal;
}

/** It is worked out again after every round, so that it does not matter whose maze came first. */
function payForOwnRounds({ rounds }: Seat): void {
  const played = rounds.flatMap((round) => (round && !round.own ? round.points : []));
  const average = Math.round(played.reduce((sum, points) => sum + points, 0) / Math.max(1, played.length));
  for (const round of rounds) if (round?.own) round.points = average;
}

export const pointsOf = ({ rounds }: Racer): number => rounds.reduce((sum, round) => sum + (round?.points ?? 0), 0);

function bonusOf(race: Race, { submittedAt }: Seat): number {
  if (submittedAt === null) return 0;
  const allowed = race.settings.seconds === null ? UNTIMED_MS : race.settings.seconds * 1000;
  return speedPoints(submittedAt - race.startedAt, allowed);
}

/** Best first. Ties keep the order of joining. */
export function standings(race: Race): { seat: Seat; points: number }[] {
  return race.seats.map((seat) => ({ seat, points: pointsOf(seat) })).sort((a, b) => b.points - a.points);
}

/** What is kept of a finished race, unless it had no racer or no revealed round. */
export function recordOf(race: Race, nameOf: (person: number) => string): RaceRecord | undefined {
  const played = roundsRevealed(race);
  if (played === 0 || race.seats.length + race.benched.length === 0) return;
  const upToPlayed = <Item>(items: Item[]) => Array.from({ length: played }, (_, round) => items[round] ?? null);
  const rowOf = (seat: Seat) => ({
    person: seat.person,
    name: nameOf(seat.person),
    points: pointsOf(seat),
    rounds: upToPlayed(seat.rounds),
    answers: upToPlayed(seat.answers),
  });
  return {
    id: race.id,
    time: race.time,
    modes: race.puzzles.slice(0, played).map((puzzle) => puzzle.mode),
    puzzles: race.puzzles.slice(0, played),
    worth: (race.seats.length + race.benched.length) * played + race.revisions,
    racers: ranked(race.seats.map(rowOf)),
    ...(race.benched.length > 0 && { removed: race.benched.map(rowOf) }),
  };
}

function ranked<Row extends { points: number }>(rows: Row[]): (Row & { rank: number })[] {
  const sorted = [...rows].sort((a, b) => b.points - a.points);
  return sorted.map((row) => ({ ...row, rank: sorted.findIndex(({ points }) => points === row.points) + 1 }));
}

/** A stored race as it is to be shown: with those of its removed racers who are back. */
export function withReturned({ removed, ...record }: RaceRecord, isBack: (person?: number) => boolean): RaceRecord {
  if (!removed) return record;
  return { ...record, racers: ranked([...record.racers, ...removed.filter(({ person }) => isBack(person))]) };
}

/** Who came first. There are several after a tie, and none if nobody scored. */
export function winnersOf<Row extends { rank: number; points: number }>(racers: Row[]): Row[] {
  return racers.filter(({ rank, points }) => rank === 1 && points > 0);
}
