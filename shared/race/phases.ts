// A race's clock. Each round is a countdown, the running phase and the reveal; the podium follows the last.
import { introOf } from '../puzzles/puzzle.ts';
import { scoreRound } from './scoring.ts';
import type { Race, RacePhase } from './state.ts';

/** After a pause, the reveal stays this long at most. */
const RESUME_MS = 2000;

function enter(race: Race, phase: RacePhase, time: number, lasts: number | null): void {
  race.phase = phase;
  race.startedAt = time;
  race.endsAt = lasts === null ? null : time + lasts;
}

export function newRace(start: Pick<Race, 'id' | 'time' | 'settings' | 'pace' | 'puzzles'>): Race {
  const clock = { round: 0, phase: 'countdown', startedAt: start.time, endsAt: null, paused: false } as const;
  const race: Race = { ...start, ...clock, seats: [], reveal: null };
  countDown(race, 0, start.time);
  return race;
}

function countDown(race: Race, round: number, time: number): void {
  race.round = round;
  race.reveal = null;
  for (const seat of race.seats) {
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

export function nextPhase(race: Race, time: number): void {
  const { phase, round, settings } = race;
  if (phase === 'countdown') enter(race, 'running', time, settings.seconds === null ? null : settings.seconds * 1000);
  else if (phase === 'running') {
    scoreRound(race);
    enter(race, 'reveal', time, race.paused ? null : race.pace.reveal);
  } else if (round + 1 < race.puzzles.length) countDown(race, round + 1, time);
  else finish(race, time);
}

/** A paused race waits at its next reveal. */
export function pause(race: Race, paused: boolean, time: number): void {
  race.paused = paused;
  if (race.phase === 'reveal') race.endsAt = paused ? null : time + Math.min(RESUME_MS, race.pace.reveal);
}

export function finish(race: Race, time: number): void {
  race.paused = false;
  enter(race, 'finished', time, race.pace.podium);
}
