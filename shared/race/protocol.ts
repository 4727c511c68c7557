// A race's part of the protocol: its commands, the facts that are logged for them, and what clients are sent.
import * as v from 'valibot';
import { limits } from '../limits.ts';
import type { Attempt, Par } from '../puzzles/game.ts';
import { type GameName, gameNames } from '../puzzles/games.ts';
import { difficulties, mazeSources, ratSolvers } from '../puzzles/options.ts';
import type { Intro, Puzzle, Question } from '../puzzles/puzzle.ts';
import type { Reveal } from '../puzzles/score.ts';
import { between, command, list, whole } from '../schema.ts';
import type { RaceStart } from './phases.ts';
import { type Race, type RacePhase, racePhases, type Seat } from './state.ts';

export const raceSettings = v.strictObject({
  mode: v.optional(v.picklist([...gameNames, 'mixed']), 'mixed'),
  rounds: v.optional(whole(1, limits.raceRounds), 5),
  /** Null for no clock. */
  seconds: v.optional(v.nullable(between(1, limits.roundSeconds)), 45),
  mazes: v.optional(v.picklist(mazeSources), 'generated'),
  difficulty: v.optional(v.picklist(difficulties), 'medium'),
  /** For rounds that ask for a solver's path. Without it the solvers take turns. */
  solver: v.optional(v.picklist(ratSolvers)),
  hostPlays: v.optional(v.boolean(), true),
});

const round = { race: whole(), round: whole() };
const answer = { ...round, cells: list(whole(), limits.raceSide ** 2) };

export const raceCommands = [
  command('startRace', { settings: raceSettings }),
  command('draft', answer),
  command('submit', answer),
  command('pauseRace', { race: whole(), paused: v.boolean() }),
  command('skip', { ...round, phase: v.picklist(racePhases) }),
  command('standAside', { race: whole() }),
  command('endRace', { race: whole() }),
  command('closeRace', { race: whole() }),
] as const;

export type RaceOptions = v.InferInput<typeof raceSettings>;
export type RaceSettings = v.InferOutput<typeof raceSettings>;

/** What follows from who is connected. */
export type Attended = Pick<Race, 'steward' | 'unattended' | 'waiting'>;

/** What the server logs in place of a command, or on its own account. Other commands are logged as they are. */
export type RaceFact =
  /** With `byPen`, whoever has the pen may start it in a locked room. Only old entries have that. */
  | ({ type: 'startRace'; seats: number[]; byPen?: true } & RaceStart)
  | { type: 'draft'; race: number; round: number; attempt: Attempt }
  | { type: 'submit'; race: number; round: number; attempt: Attempt }
  | ({ type: 'seats'; race: number; arrived: number[]; departed: number[] } & Attended)
  | { type: 'par'; race: number; round: number; par: Par }
  /** Shows that a server was there to take answers. */
  | { type: 'pulse'; race: number }
  | { type: 'abandon'; race: number }
  | { type: 'deadline'; race: number; round: number; phase: RacePhase };

export interface RaceView extends Intro, Attended {
  id: number;
  settings: RaceSettings;
  phase: RacePhase;
  /** Counted from 0. */
  round: number;
  /** This countdown is the long one, with time for an example of the solver. */
  example: boolean;
  /** The phase's beginning and end by the server's clock. It has no end while paused, waiting or with no clock. */
  startedAt: number;
  endsAt: number | null;
  paused: boolean;
  /** Null during the countdown. */
  puzzle: Question | null;
  reveal: Reveal | null;
  /**
   * Best first, as `person,points,gained,streak;...`, where `gained` is of the last revealed round and `streak` counts
   * the right answers up to it. `gained` is empty for someone who joined after that round. On the podium each row goes
   * on with `right,longestStreak,bestRound,bestPoints`. It is text so that a client can put off reading a thousand
   * scores until it shows them.
   */
  scores: string;
  /** The same for a lone racer's rivals. */
  rivals?: string;
}

export interface OwnAnswer {
  race: number;
  round: number;
  cells: number[];
  submitted: boolean;
}

/** A row of `GET /api/rooms/:id/races`. */
export interface RaceSummary {
  id: number;
  time: number;
  modes: GameName[];
  racers: number;
  /** How many came first: several after a tie, and 0 if nobody scored. */
  winners: number;
  /** Null unless there is one winner, and the reader is they or the host. */
  winner: string | null;
}

/** `GET /api/rooms/:id/races/:race`, best first. A round that someone did not play is null. */
export interface RaceResult {
  id: number;
  time: number;
  modes: GameName[];
  /**
   * All of them for the host, and for anyone else only their own, with a null `rank` if that is low. Version 0.1.0
   * stored no `person`.
   */
  racers: { person?: number; name: string; rank: number | null; points: number; rounds: Seat['rounds'] }[];
}

/** A finished race as it is stored: its result, with each puzzle and every answer. Version 0.1.0 stored the result alone. */
export interface RaceRecord extends RaceResult {
  puzzles: Puzzle[];
  racers: (RaceResult['racers'][number] & { rank: number } & Pick<Seat, 'answers'>)[];
  /** The racers who had been removed. They are ranked with the rest once they are let back in. */
  removed?: Omit<RaceRecord['racers'][number], 'rank'>[];
  /** Larger races are kept longer. It grows with each revision, so the store keeps the latest. */
  worth: number;
}
