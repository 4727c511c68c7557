// Applies a race's entries to the room that holds it.
import type { RoomErrorCode } from '../errors.ts';
import { finish, newRace, nextPhase, pause } from '../race/phases.ts';
import { resultOf } from '../race/scoring.ts';
import { allAnswered, seatFor, whyNotAnswer } from '../race/seats.ts';
import { isRacing, type Race } from '../race/state.ts';
import type { FactOf, Handlers, Issuer } from './entry.ts';
import type { Change, RoomState } from './state.ts';

function seatAll(state: RoomState, race: Race, people: number[]): void {
  for (const person of people) {
    if (state.people[person]?.removed === false) seatFor(race, person).present = true;
  }
}

/** The race that an answer is for, if the round is open to this person at `time`. */
export function openRound(
  { race }: RoomState,
  answer: { race: number; round: number },
  by: Issuer,
  time: number,
): Race | RoomErrorCode {
  if (race?.id !== answer.race) return 'no-race';
  const refusal = whyNotAnswer(race, answer.round, by.person, time);
  if (refusal !== 'round-not-open' && by.role === 'host' && !race.settings.hostPlays) return 'not-seated';
  return refusal ?? race;
}

function newPhase({ race, people }: RoomState): Change {
  const result = race?.phase === 'finished' && resultOf(race, (person) => people[person].name);
  return result ? { race: 'phase', result } : { race: 'phase' };
}

/** After the podium, the room has no race. */
function advance(state: RoomState, race: Race): Change {
  if (isRacing(race)) nextPhase(race, state.time);
  else state.race = null;
  return newPhase(state);
}

function afterProgress(state: RoomState, race: Race): Change {
  return allAnswered(race) ? advance(state, race) : { race: 'progress' };
}

function answer(state: RoomState, fact: FactOf<'draft' | 'submit'>, by: Issuer): Change | RoomErrorCode {
  const race = openRound(state, fact, by, state.time);
  if (typeof race === 'string') return race;
  const seats = race.seats.length;
  const seat = seatFor(race, by.person);
  seat.attempt = fact.attempt;
  if (fact.type === 'draft') return race.seats.length > seats ? { race: 'progress' } : {};
  seat.submittedAt = state.time;
  return { ...afterProgress(state, race), own: by.person };
}

/** The race, if it is still in the phase that the entry names. So a second entry to end that phase does nothing. */
function raceAt({ race }: RoomState, at: FactOf<'deadline' | 'skip'>): Race | null {
  return race?.id === at.race && race.round === at.round && race.phase === at.phase ? race : null;
}

export const raceHandlers = {
  startRace(state, { settings, pace, puzzles, seats }) {
    const race = newRace({ id: state.seq, time: state.time, settings, pace, puzzles });
    state.race = race;
    state.settings.presenting = null;
    seatAll(state, race, seats);
    return { race: 'phase', settings: true };
  },

  draft: answer,
  submit: answer,

  seats(state, { race: id, arrived, departed }) {
    const { race } = state;
    if (race?.id !== id || !isRacing(race)) return {};
    seatAll(state, race, arrived);
    for (const seat of race.seats) {
      if (departed.includes(seat.person)) seat.present = false;
    }
    return afterProgress(state, race);
  },

  deadline(state, at) {
    const race = raceAt(state, at);
    return race && race.endsAt !== null && state.time >= race.endsAt ? advance(state, race) : {};
  },

  skip(state, at) {
    const race = raceAt(state, at);
    return race ? advance(state, race) : {};
  },

  pauseRace({ race, time }, { race: id, paused }) {
    if (race?.id !== id || !isRacing(race)) return 'no-race';
    if (race.paused === paused) return {};
    pause(race, paused, time);
    return { race: 'phase' };
  },

  endRace(state, { race: id }) {
    if (state.race?.id !== id) return 'no-race';
    if (!isRacing(state.race)) return {};
    finish(state.race, state.time);
    return newPhase(state);
  },

  closeRace(state, { race: id }) {
    if (state.race?.id !== id) return {};
    return isRacing(state.race) ? 'race-running' : advance(state, state.race);
  },
} satisfies Partial<Handlers>;

export function removeSeat(state: RoomState, person: number): Change {
  const { race } = state;
  if (!race) return {};
  race.seats = race.seats.filter((seat) => seat.person !== person);
  return { ...afterProgress(state, race), race: 'phase' };
}
