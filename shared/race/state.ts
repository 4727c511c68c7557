import type { Attempt } from '../puzzles/game.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { Reveal, Verdict } from '../puzzles/score.ts';
import type { RaceSettings } from './protocol.ts';

export const racePhases = ['countdown', 'running', 'reveal', 'finished'] as const;
export type RacePhase = (typeof racePhases)[number];

export interface Seat {
  person: number;
  /** False once they have been gone for the grace period. */
  present: boolean;
  attempt: Attempt | null;
  /** When this round's attempt was submitted. Until then it is a draft. */
  submittedAt: number | null;
  /** One for each revealed round; null for rounds before they joined. */
  rounds: (Verdict | null)[];
}

/** How long each phase lasts, in milliseconds. `example` is a countdown that shows an example. */
export interface Pace {
  countdown: number;
  example: number;
  reveal: number;
  podium: number;
}

export interface Race {
  /** The seq of the entry that started it. */
  id: number;
  time: number;
  settings: RaceSettings;
  pace: Pace;
  puzzles: Puzzle[];
  round: number;
  phase: RacePhase;
  startedAt: number;
  endsAt: number | null;
  paused: boolean;
  seats: Seat[];
  /** This round's, once it is revealed. */
  reveal: Reveal | null;
}

export function isRacing(race: { phase: RacePhase } | null): boolean {
  return race !== null && race.phase !== 'finished';
}

export const roundsRevealed = (race: Race): number => race.round + (race.reveal ? 1 : 0);
