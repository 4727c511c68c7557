import type { RoomErrorCode } from '../errors.ts';
import type { Attempt } from '../puzzles/game.ts';
import type { Mistake } from '../puzzles/mistakes.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { GRACE_MS, type Verdict } from '../puzzles/score.ts';

export interface Answer extends Verdict {
  /** Null if the round ended with no answer and no draft. */
  attempt: Attempt | null;
  mistake: Mistake | null;
  /** Only an answer that was submitted has one. */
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
  /**
   * What that round counts as if it ends before an answer is submitted, and when that was drawn. It is null in a round
   * that version 0.1.0 began and that has no draft yet. A closing does not end such a round, and reopening resumes it.
   */
  draft: { answer: Answer; at: number } | null;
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

const clockEndsAt = ({ seconds }: Challenge, begunAt: number) => begunAt + (seconds ?? Infinity) * 1000;

/** The deadline that is shown for a round that began then: the end of its own time, or the closing if that is sooner. */
export function endsAt(challenge: Challenge, begunAt: number): number | null {
  const end = Math.min(clockEndsAt(challenge, begunAt), challenge.closesAt ?? Infinity);
  return end === Infinity ? null : end;
}

/**
 * Nothing is logged when a round ends by its clock or by the closing. This says whether it has. The closing gives no
 * grace, because it shows the answers that were held back.
 */
export function hasRunOut(challenge: Challenge, { begunAt, draft }: Player, time: number): boolean {
  if (begunAt === null) return false;
  return time > clockEndsAt(challenge, begunAt) + GRACE_MS || (draft !== null && isClosed(challenge, time));
}

/** A player's answers to the rounds that are over at this time. Whatever shows or adds up answers reads them here. */
export function answersOf(challenge: Challenge, player: Player, time: number): Answer[] {
  return hasRunOut(challenge, player, time) ? [...player.answers, player.draft?.answer ?? MISSED] : player.answers;
}

/** Why this round takes no answer or draft from the player at this time, if it does not. */
export function whyNotAnswer(
  challenge: Challenge,
  player: Player,
  round: number,
  time: number,
): RoomErrorCode | undefined {
  const given = answersOf(challenge, player, time)[round];
  if (given?.nonce !== undefined) return 'already-answered';
  if (!given && (round !== player.answers.length || player.begunAt === null)) return 'round-not-open';
  if (isClosed(challenge, time)) return 'challenge-closed';
  if (given) return 'late';
}
