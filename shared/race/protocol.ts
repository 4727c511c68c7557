// A race's part of the protocol: its commands, the facts that are logged for them, and what clients are sent.
import * as v from 'valibot';
import { limits } from '../limits.ts';
import type { Attempt } from '../puzzles/game.ts';
import { type GameName, gameNames } from '../puzzles/games.ts';
import { difficulties, mazeSources, ratSolvers } from '../puzzles/options.ts';
import type { Intro, Question } from '../puzzles/puzzle.ts';
import type { Reveal } from '../puzzles/score.ts';
import { between, command, list, whole } from '../schema.ts';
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
  command('endRace', { race: whole() }),
  command('closeRace', { race: whole() }),
] as const;

export type RaceOptions = v.InferInput<typeof raceSettings>;
export type RaceSettings = v.InferOutput<typeof raceSettings>;

/** What the server logs in place of a command, or on its own account. Other commands are logged as they are. */
export type RaceFact =
  | ({ type: 'startRace'; seats: number[] } & Pick<Race, 'settings' | 'pace' | 'puzzles'>)
  | { type: 'draft'; race: number; round: number; attempt: Attempt }
  | { type: 'submit'; race: number; round: number; attempt: Attempt }
  | { type: 'seats'; race: number; arrived: number[]; departed: number[] }
  | { type: 'deadline'; race: number; round: number; phase: RacePhase };

export interface RaceView extends Intro {
  id: number;
  settings: RaceSettings;
  phase: RacePhase;
  /** Counted from 0. */
  round: number;
  /** This countdown is the long one, with time for an example of the solver. */
  example: boolean;
  /** The phase's beginning and end by the server's clock. It has no end while paused or with no clock. */
  startedAt: number;
  endsAt: number | null;
  paused: boolean;
  /** Null during the countdown. */
  puzzle: Question | null;
  reveal: Reveal | null;
  /**
   * Best first, as `person,points,gained,correct;...`, where the last two are of the last revealed round. It is text
   * so that a client can put off reading a thousand scores until it shows them.
   */
  scores: string;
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
  /** Null but for the host and the winner. */
  winner: string | null;
}

/** `GET /api/rooms/:id/races/:race`, best first. A round that someone did not play is null. */
export interface RaceResult {
  id: number;
  time: number;
  modes: GameName[];
  /** All of them for the host, and for anyone else only their own. Version 0.1.0 stored no `person`. */
  racers: { person?: number; name: string; rank: number; points: number; rounds: Seat['rounds'] }[];
}
