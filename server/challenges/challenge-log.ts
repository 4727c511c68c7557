import { apply, type Change, type EntryBody, type Fact, whyNotJoin } from '../../shared/challenge/apply.ts';
import {
  type Challenge,
  type Given,
  hasRunOut,
  type Player,
  roundsOver,
  whyNotAnswer,
} from '../../shared/challenge/state.ts';
import { entryOf, readEntry, readSnapshot, writeSnapshot } from '../../shared/challenge/upgrade.ts';
import { RoomError } from '../../shared/errors.ts';
import { gradeAlone } from '../../shared/play/grade.ts';
import { Allowance } from '../addresses.ts';
import { Log } from '../log/log.ts';
import { logKinds } from '../log-kinds.ts';
import { secretOf } from '../rooms/secrets.ts';
import type { Services } from '../rooms/services.ts';
import { AT_ONCE } from '../store/committer.ts';
import type { Stamp } from '../store/database.ts';

/** A challenge in this server's memory, and what its players can do. */
export class ChallengeLog {
  readonly state: Challenge;
  readonly log: Log<EntryBody, Change>;
  readonly #services: Services;
  /** Each player may send 20 drafts in 5 seconds. A page sends one a second, and four just before a deadline. */
  readonly #drafts = new Allowance(20, 5);

  constructor(id: string, seq: number, snapshot: string, services: Services, onEnded: () => void) {
    this.state = readSnapshot(snapshot);
    this.#services = services;
    const subject = {
      kind: logKinds.challenge,
      read: readEntry,
      apply: (entry: EntryBody & Stamp) => apply(this.state, entry),
      replayCost: () => 0,
      snapshot: () => writeSnapshot(this.state),
      commitPace: () => AT_ONCE,
      ended: onEnded,
    };
    this.log = new Log(id, seq, subject, services);
  }

  /** Never before the last entry, so that a challenge that has just been closed is seen to be. */
  now(): number {
    return Math.max(this.#services.now(), this.state.time);
  }

  /** Logs a fact, and throws if it is refused. */
  async send(fact: Fact): Promise<void> {
    if (this.#services.committer.stalledRooms.has(this.log.id)) throw new RoomError('unavailable');
    const failure = await this.log.append(entryOf({ fact }));
    if (failure) throw failure;
  }

  /** Throws for a player who was removed. */
  playerWith(token: string | undefined): Player | undefined {
    const secret = token && secretOf(this.state.room, token);
    const player = this.state.players.find((one) => one.secret === secret);
    if (player?.removed) throw new RoomError('removed-from-challenge');
    return player;
  }

  async join(token: string, name: string, roomToken = token): Promise<void> {
    if (this.playerWith(token)) return;
    const refusal = whyNotJoin(this.state, this.now());
    if (refusal) throw new RoomError(refusal);
    const [secret, roomSecret] = [token, roomToken].map((one) => secretOf(this.state.room, one));
    await this.send({ type: 'join', name, secret, roomSecret });
  }

  /** Starts the clock of the player's first round that is not over, unless it runs already. */
  async begin(player: Player): Promise<void> {
    const now = this.now();
    const round = roundsOver(this.state, player, now).length;
    const isOpen = player.begunAt !== null && !hasRunOut(this.state, player, now);
    if (!isOpen && round < this.state.puzzles.length) await this.send({ type: 'begin', player: player.id, round });
  }

  /** An illegal answer is refused, and does not use up the round. An unfinished one is taken. */
  async answer(player: Player, round: number, cells: number[], nonce: number): Promise<void> {
    if (player.answers[round]?.nonce === nonce) return;
    const answer = { ...this.#grade(player, round, cells), nonce };
    await this.send({ type: 'answer', player: player.id, round, answer });
  }

  /** Stores the answer so far, which counts if the round ends before another comes. */
  async draft(player: Player, round: number, cells: number[], drawnAt = Infinity): Promise<void> {
    await this.#drafts.spend(`${player.id}`);
    // A time in the future would shut out every later draft.
    const at = Math.min(drawnAt, Math.round(this.now()));
    await this.send({ type: 'draft', player: player.id, round, answer: this.#grade(player, round, cells), at });
  }

  #grade(player: Player, round: number, cells: number[]): Given {
    // A judge's refusal says something of the maze, so it waits until the maze has been shown.
    const refusal = whyNotAnswer(this.state, player, round, this.now());
    if (refusal) throw new RoomError(refusal);
    return gradeAlone(this.state.puzzles[round], cells);
  }
}
