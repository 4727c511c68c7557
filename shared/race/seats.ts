import type { RoomErrorCode } from '../errors.ts';
import { type Race, roundsRevealed, type Seat } from './state.ts';

/** Adds a seat if the person has none. */
export function seatFor(race: Race, person: number): Seat {
  let seat = race.seats.find((taken) => taken.person === person);
  if (!seat) {
    seat = { person, present: true, attempt: null, submittedAt: null, rounds: Array(roundsRevealed(race)).fill(null) };
    race.seats.push(seat);
  }
  return seat;
}

/** Why this person may not answer `round` at `time`, or null if they may. */
export function whyNotAnswer(race: Race, round: number, person: number, time: number): RoomErrorCode | null {
  if (round > race.round || (round === race.round && race.phase === 'countdown')) return 'round-not-open';
  if (round < race.round) return 'late';
  if (race.seats.some((seat) => seat.person === person && seat.submittedAt !== null)) return 'already-answered';
  return race.phase !== 'running' || time > (race.endsAt ?? time) ? 'late' : null;
}

/** Whether the round can end early: someone has answered, and so has everyone who is still here. */
export function allAnswered({ phase, seats }: Race): boolean {
  const answered = (seat: Seat) => seat.submittedAt !== null;
  return phase === 'running' && seats.some(answered) && seats.every((seat) => answered(seat) || !seat.present);
}
