import type { RoomErrorCode } from '../errors.ts';
import { limits } from '../limits.ts';
import { MISSED, withSpeed } from '../play/points.ts';
import type { ChallengeCommand } from './protocol.ts';
import {
  type Challenge,
  type Given,
  hasRunOut,
  isClosed,
  type Player,
  playersOf,
  playerWith,
  roundsOver,
  whyNotAnswer,
} from './state.ts';

/** An answer or a draft is judged before it is logged, so that a replay needs no solver. Each is harmless when logged twice. */
export type Fact =
  /** Only an old `rename` has `movesRow`. */
  | (ChallengeCommand & { movesRow?: true })
  | ({ type: 'join' } & Pick<Player, 'name' | 'secret' | 'roomSecret' | 'person'>)
  /** Only old entries have `outlastsClosing`. */
  | { type: 'begin'; player: number; round: number; outlastsClosing?: true }
  | { type: 'draft'; player: number; round: number; answer: Given; at: number }
  | { type: 'answer'; player: number; round: number; answer: Given };

export interface EntryBody {
  rules: number;
  fact: Fact;
}

export interface Change {
  refused?: RoomErrorCode;
}

type Handlers = {
  [Type in Fact['type']]: (challenge: Challenge, fact: Extract<Fact, { type: Type }>) => RoomErrorCode | undefined;
};

const set = (target: object, fields: object) => void Object.assign(target, fields);

const NO_ROUND = { begunAt: null, draft: null };

/**
 * Stores the end of a round that has run out, and the rounds that the player then sits out. Those stay over if the host
 * changes who the player is, since a round that is over shows its answer.
 */
function settle(challenge: Challenge, player: Player): void {
  const { time } = challenge;
  player.answers = roundsOver(challenge, player, time);
  if (hasRunOut(challenge, player, time)) set(player, NO_ROUND);
}

/** Runs `change` on a player who is still in the challenge. */
function withPlayer(challenge: Challenge, id: number, change: (player: Player) => RoomErrorCode | undefined) {
  const player = challenge.players[id - 1];
  if (!player || player.removed) return 'no-person';
  settle(challenge, player);
  return change(player);
}

/** Why a newcomer cannot start. Those who were removed leave space for others, up to as many again. */
export function whyNotJoin(challenge: Challenge, time: number): RoomErrorCode | undefined {
  if (isClosed(challenge, time)) return 'challenge-closed';
  const most = limits.challengePlayers;
  if (playersOf(challenge).length >= most || challenge.players.length >= 2 * most) return 'challenge-full';
}

const handlers: Handlers = {
  join(challenge, { name, secret, roomSecret, person }) {
    if (playerWith(challenge, secret)) return;
    const id = challenge.players.length + 1;
    const refusal = whyNotJoin(challenge, challenge.time);
    if (!refusal)
      challenge.players.push({ id, name: name || `Rat ${id}`, secret, roomSecret, person, answers: [], ...NO_ROUND });
    return refusal;
  },

  begin: (challenge, { player: id, round, outlastsClosing }) =>
    withPlayer(challenge, id, (player) => {
      if (isClosed(challenge, challenge.time)) return 'challenge-closed';
      if (round !== player.answers.length || round >= challenge.puzzles.length || player.begunAt !== null) return;
      player.begunAt = challenge.time;
      player.draft = outlastsClosing ? null : { answer: MISSED, at: 0 };
    }),

  /** Requests can overtake each other, so the draft that was drawn last is kept, whichever came last. */
  draft: (challenge, { player: id, round, answer, at }) =>
    withPlayer(challenge, id, (player) => {
      const refusal = whyNotAnswer(challenge, player, round, challenge.time);
      if (!refusal && at >= (player.draft?.at ?? 0)) player.draft = { answer, at };
      return refusal;
    }),

  answer: (challenge, { player: id, round, answer }) =>
    withPlayer(challenge, id, (player) => {
      const { time, seconds } = challenge;
      if (player.answers[round]?.nonce === answer.nonce) return;
      const refusal = whyNotAnswer(challenge, player, round, time);
      if (refusal) return refusal;
      const tookMs = time - (player.begunAt as number);
      player.answers.push(seconds === null ? answer : withSpeed(answer, tookMs, seconds * 1000));
      set(player, NO_ROUND);
    }),

  close: (challenge) => set(challenge, { closesAt: Math.min(challenge.time, challenge.closesAt ?? Infinity) }),
  /** A round that the closing ended stays over, since its player may have seen the answer. */
  reopen(challenge, { closesAt }) {
    for (const player of challenge.players) settle(challenge, player);
    return set(challenge, { closesAt, reopened: challenge.reopened || isClosed(challenge, challenge.time) });
  },
  rename: (challenge, { player, name, movesRow }) =>
    withPlayer(challenge, player, (found) =>
      set(found, { name, joinedAs: movesRow ? undefined : (found.joinedAs ?? found.name) }),
    ),
  link: (challenge, { player, person }) => withPlayer(challenge, player, (found) => set(found, { person })),
  remove: (challenge, { player }) =>
    withPlayer(challenge, player, (found) =>
      set(found, { removed: true, name: '', joinedAs: undefined, answers: [], ...NO_ROUND }),
    ),
};

/** Applies the next entry of a challenge's log in place. It depends on nothing but its arguments. */
export function apply(challenge: Challenge, { fact, time }: EntryBody & { seq: number; time: number }): Change {
  challenge.time = time;
  return {
    refused: (handlers[fact.type] as (challenge: Challenge, fact: Fact) => RoomErrorCode | undefined)(challenge, fact),
  };
}
