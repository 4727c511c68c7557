import type { RoomErrorCode } from '../errors.ts';
import { closesAt, type Race, roundsRevealed, type Seat, takesAnswers } from './state.ts';

/** Adds a seat if the person has none. */
export function seatFor(race: Race, person: number): Seat {
  let seat = race.seats.find((taken) => taken.person === person);
  if (!seat) {
    seat = { person, present: true, attempt: null, submittedAt: null, rounds: [] };
    join(race, seat);
  }
  return seat;
}

function join(race: Race, seat: Seat): void {
  while (seat.rounds.length < roundsRevealed(race)) seat.rounds.push(null);
  race.seats.push(seat);
}

/** Takes a person's seat out of the race. `unbench` puts it back, with its points. */
export function bench(race: Race, person: number): void {
  race.benched.push(...race.seats.filter((seat) => seat.person === person));
  race.seats = race.seats.filter((seat) => seat.person !== person);
}

export function unbench(race: Race, person: number): void {
  const seat = race.benched.find((kept) => kept.person === person);
  race.benched = race.benched.filter((kept) => kept !== seat);
  if (seat) join(race, { ...seat, present: false });
}

/** No round waits for someone who stands aside. They keep their seat only if they have played. */
export function standAside(race: Race, person: number): void {
  if (!race.aside.includes(person)) race.aside.push(person);
  const hasPlayed = (seat: Seat) => seat.attempt || seat.rounds.some((round) => round?.attempt);
  race.seats = race.seats.filter((seat) => seat.person !== person || hasPlayed(seat));
  for (const seat of race.seats) seat.present &&= seat.person !== person;
}

/** Whether this person sits the present round out, since they drew its maze. */
export const isAuthor = ({ puzzles, round }: Race, person: number) => puzzles[round].authors?.includes(person) ?? false;

export const isAwaited = (race: Race, { present, person }: Seat) => present && !isAuthor(race, person);

/** Why this person may not answer `round` at `time`, or null if they may. */
export function whyNotAnswer(race: Race, round: number, person: number, time: number): RoomErrorCode | null {
  if (round > race.round || (round === race.round && race.phase === 'countdown')) return 'round-not-open';
  if (round < race.round) return 'late';
  if (isAuthor(race, person)) return 'own-maze';
  if (race.seats.some((seat) => seat.person === person && seat.submittedAt !== null)) return 'already-answered';
  return !takesAnswers(race) || time > (closesAt(race) ?? time) ? 'late' : null;
}

/** Whether the round can end early: someone has answered, and so has everyone who is still here. */
export function allAnswered(race: Race): boolean {
  const { phase, seats } = race;
  const answered = (seat: Seat) => seat.submittedAt !== null;
  return phase === 'running' && seats.some(answered) && seats.every((seat) => answered(seat) || !isAwaited(race, seat));
}
