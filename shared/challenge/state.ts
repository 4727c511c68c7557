import type { Attempt } from '../puzzles/game.ts';
import type { Mistake } from '../puzzles/mistakes.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { GRACE_MS, type Verdict } from '../puzzles/score.ts';

export interface Answer extends Verdict {
  /** Null if the time ran out, or the challenge closed, first. */
  attempt: Attempt | null;
  mistake: Mistake | null;
  nonce?: number;
}

export interface Player {
  id: number;
  name: string;
  /** A hash of the attempt's token. */
  secret: string;
  /** A hash of the token that they have in the room, as the room would store it. */
  roomSecret: string;
  /** The room's person that the host has said this is, or null for nobody. It overrides `roomSecret`. */
  person?: number | null;
  removed?: true;
  answers: Answer[];
  /** When the round after those began. Null until it has. */
  begunAt: number | null;
}

/** A race that each person runs at their own pace. It holds its own copy of all that it needs from its room. */
export interface Challenge {
  time: number;
  room: string;
  /** The room's person who made it, and when. */
  maker: number;
  madeAt: number;
  key: string;
  title: string;
  puzzles: Puzzle[];
  seconds: number | null;
  closesAt: number | null;
  holdBack: boolean;
  /** It was closed and opened again, so answers that were held back have been shown. */
  reopened: boolean;
  /** Player `id` is at `id - 1`. */
  players: Player[];
}

export const MISSED: Answer = { attempt: null, correct: false, points: 0, mistake: 'unfinished' };

export const isClosed = ({ closesAt }: Challenge, time: number) => closesAt !== null && time >= closesAt;
export const holdsBack = (challenge: Challenge, time: number) => challenge.holdBack && !isClosed(challenge, time);
export const playersOf = ({ players }: Challenge) => players.filter(({ removed }) => !removed);

/** The deadline that is shown for a round that began then. */
export function endsAt({ seconds }: Challenge, begunAt: number): number | null {
  return seconds === null ? null : begunAt + seconds * 1000;
}

/** Nothing is logged when a round's time runs out. This says whether it has. */
export function hasMissed(challenge: Challenge, { begunAt }: Player, time: number): boolean {
  return begunAt !== null && time > (endsAt(challenge, begunAt) ?? Infinity) + GRACE_MS;
}

/** A player's answers to the rounds that are over at this time. */
export function answersOf(challenge: Challenge, player: Player, time: number): Answer[] {
  return hasMissed(challenge, player, time) ? [...player.answers, MISSED] : player.answers;
}

export const pointsOf = ({ answers }: Player) => answers.reduce((sum, { points }) => sum + points, 0);
