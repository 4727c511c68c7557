// A race's clock. Each round is a countdown, the running phase and the reveal; the podium follows the last.
import { playableBy } from '../play/points.ts';
import type { Par } from '../puzzles/game.ts';
import { introOf } from '../puzzles/puzzle.ts';
import { scoreRound } from './scoring.ts';
import { isTicking, type Race, type RacePhase, takesAnswers } from './state.ts';

/** After a pause, the reveal stays this long at most. */
const RESUME_MS = 2000;
/** After an outage, a round has this long at least, for everyone to connect again. */
const RECONNECT_MS = 5000;

function enter(race: Race, phase: RacePhase, time: number, lasts: number | null): void {
  race.phase = phase;
  race.awaitsPar = false;
  race.waiting = false;
  race.startedAt = time;
  race.endsAt = lasts === null ? null : time + lasts;
}

export type RaceStart = Pick<Race, 'setBy' | 'settings' | 'pace' | 'puzzles' | 'parsDue' | 'rivals'>;

export function newRace(id: number, time: number, start: RaceStart): Race {
  const clock = { round: 0, phase: 'countdown', startedAt: time, endsAt: null, paused: false, heardAt: time } as const;
  const people = { seats: [], benched: [], aside: [], steward: null };
  const waits = { awaitsPar: false, waiting: false, unattended: false };
  const race: Race = { id, time, ...start, ...clock, ...people, ...waits, reveal: null, revisions: 0 };
  countDown(race, 0, time);
  return race;
}

function countDown(race: Race, round: number, time: number): void {
  race.round = round;
  race.reveal = null;
  for (const seat of [...race.seats, ...race.benched]) {
    seat.attempt = null;
    seat.submittedAt = null;
  }
  enter(race, 'countdown', time, showsExample(race) ? race.pace.example : race.pace.countdown);
}

/** The first round on each solver comes with an example. */
export function showsExample({ puzzles, round }: Race): boolean {
  const solvers = puzzles.map((puzzle) => introOf(puzzle).solver);
  return solvers[round] !== null && solvers.indexOf(solvers[round]) === round;
}

function run(race: Race, time: number): void {
  const { puzzles, round, seats, settings } = race;
  const present = seats.filter((seat) => seat.present).map(({ person }) => person);
  if (!race.authorsAlwaysOut) puzzles[round] = playableBy(puzzles[round], present);
  enter(race, 'running', time, settings.seconds === null ? null : settings.seconds * 1000);
}

export function nextPhase(race: Race, time: number): void {
  const { phase, round } = race;
  if (phase === 'countdown') run(race, time);
  else if (phase === 'running' && race.parsDue.includes(round))
    Object.assign(race, { awaitsPar: true, waiting: false });
  else if (phase === 'running') {
    scoreRound(race);
    enter(race, 'reveal', time, race.paused ? null : race.pace.reveal);
  } else if (round + 1 < race.puzzles.length) countDown(race, round + 1, time);
  else finish(race, time);
}

/** Returns whether a round was waiting for this par, and has now been revealed. */
export function setPar(race: Race, round: number, par: Par, time: number): boolean {
  if (!race.parsDue.includes(round)) return false;
  race.parsDue = race.parsDue.filter((due) => due !== round);
  race.puzzles[round].par = par;
  const awaited = race.awaitsPar && race.round === round;
  if (awaited) nextPhase(race, time);
  return awaited;
}

/**
 * Call it before each of the race's entries. A timed round logs one every second, so a longer silence means that the
 * server or its database was down, or nobody could reach it. The round then goes on with the time that it had left, and
 * this returns true.
 */
export function hear(race: Race, time: number): boolean {
  const silence = time - race.heardAt;
  race.heardAt = time;
  const wasDown = isTicking(race) && silence > (race.pace.outage as number);
  if (wasDown || race.waiting) giveBack(race, silence);
  if (wasDown) leaveTimeToReconnect(race, time);
  return wasDown;
}

/** Moves the round later, as if this time had not passed. */
function giveBack(race: Race, ms: number): void {
  race.startedAt += ms;
  if (race.endsAt !== null) race.endsAt += ms;
  for (const seat of [...race.seats, ...race.benched]) {
    if (seat.submittedAt !== null) seat.submittedAt += ms;
  }
}

function leaveTimeToReconnect(race: Race, time: number): void {
  const { startedAt, endsAt } = race;
  if (endsAt !== null) giveBack(race, Math.max(0, Math.min(RECONNECT_MS, endsAt - startedAt) - (endsAt - time)));
}

/** Stops the round's clock, or starts it again. Everyone is waited for, so each has their grace anew afterwards. */
export function setWaiting(race: Race, waiting: boolean, time: number): void {
  if (race.waiting === waiting || !takesAnswers(race)) return;
  race.waiting = waiting;
  if (!waiting) return;
  leaveTimeToReconnect(race, time);
  for (const seat of race.seats) seat.present = !race.aside.includes(seat.person);
}

/** A paused race waits at its next reveal. */
export function pause(race: Race, paused: boolean, time: number): void {
  race.paused = paused;
  race.unattended = false;
  if (race.phase === 'reveal') race.endsAt = paused ? null : time + Math.min(RESUME_MS, race.pace.reveal);
}

export function finish(race: Race, time: number): void {
  race.paused = race.unattended = false;
  enter(race, 'finished', time, race.pace.podium);
}
