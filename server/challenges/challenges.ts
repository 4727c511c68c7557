import { writeSnapshot } from '../../shared/challenge/apply.ts';
import type { ChallengeSettings } from '../../shared/challenge/protocol.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Issuer } from '../../shared/room/entry.ts';
import { authorize } from '../../shared/room/permissions.ts';
import { OpenLogs } from '../log/open-logs.ts';
import { puzzlesFor, withPar } from '../rooms/puzzles.ts';
import type { Room } from '../rooms/room.ts';
import { isChallengeId, newChallengeId, newKeys } from '../rooms/secrets.ts';
import type { Services } from '../rooms/services.ts';
import { ChallengeLog } from './challenge-log.ts';

/** Past this many in memory, idle ones make way. The largest takes about 10 MB. */
const MOST_LOADED = 20;

/** Makes challenges, and keeps those in use in memory. */
export class Challenges {
  readonly #services: Services;
  readonly #open: OpenLogs<ChallengeLog>;

  constructor(services: Services) {
    this.#services = services;
    this.#open = new OpenLogs(services.store, services.limits.idleSeconds * 1000, (id, seq, snapshot, onEnded) => {
      for (const idle of this.#open.idle().slice(0, -MOST_LOADED)) this.#open.unload(idle);
      return new ChallengeLog(id, seq, snapshot, services, onEnded);
    });
  }

  /** Whoever may draw may make one, since they may see the maze's path anyway. Only the host may use the set. */
  async create(room: Room, by: Issuer, settings: ChallengeSettings): Promise<{ id: string; key: string }> {
    const { store, now } = this.#services;
    const { seconds, closesAt, holdBack, title = room.state.settings.name } = settings;
    const who = authorize(room.state, 'configure', by);
    if (typeof who === 'string') throw new RoomError(who);
    if (closesAt !== null && closesAt <= now()) throw new RoomError('closes-too-soon');
    if ((await store.db.usedBytes()) > this.#services.limits.storageBytes) throw new RoomError('storage-full');
    // Players get half, so that they cannot use up the host's.
    const most = who.role === 'host' ? limits.challenges : limits.challenges / 2;
    if ((await this.idsOf(room)).length >= most) throw new RoomError('too-many-challenges', `the limit is ${most}`);
    const puzzles = await withPar(room, (await puzzlesFor(room, who, settings)).puzzles);
    const [id, key, time] = [newChallengeId(), newKeys().play, Math.round(now())];
    const terms = { title, puzzles, seconds, closesAt, holdBack, reopened: false };
    const snapshot = writeSnapshot({
      time,
      room: room.id,
      maker: who.person,
      madeAt: time,
      key,
      ...terms,
      players: [],
    });
    await store.put(id, { seq: 0, time, snapshot, parent: room.id });
    return { id, key };
  }

  async idsOf(room: Room): Promise<string[]> {
    return (await this.#services.store.children(room.id)).filter(isChallengeId);
  }

  /** Calls `use` with the challenge, which has all that was stored when this was called. */
  async use<Result>(id: string, use: (challenge: ChallengeLog) => Result | Promise<Result>): Promise<Result> {
    if (!isChallengeId(id)) throw new RoomError('no-challenge');
    const { item, release } = await this.#open.hold(id).catch((error) => {
      throw error.code === 'no-room' ? new RoomError('no-challenge') : error;
    });
    try {
      return await use(item);
    } finally {
      release();
    }
  }

  /** As `use`, for someone in the challenge's room who may manage it: the host, or the person who made it. */
  manage<Result>(
    room: Room,
    who: Issuer,
    id: string,
    use: (challenge: ChallengeLog) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.use(id, (challenge) => {
      if (challenge.state.room !== room.id) throw new RoomError('no-challenge');
      if (who.role !== 'host' && (who.person === 0 || who.person !== challenge.state.maker))
        throw new RoomError('not-allowed');
      return use(challenge);
    });
  }

  /** Calls `use` on each of a room's challenges that this person may manage, one at a time. */
  async each<Result>(room: Room, who: Issuer, use: (challenge: ChallengeLog) => Result): Promise<Result[]> {
    const results: Result[] = [];
    for (const id of await this.idsOf(room)) {
      await this.manage(room, who, id, (challenge) => results.push(use(challenge))).catch((error) => {
        if (error.code !== 'not-allowed' && error.code !== 'no-challenge') throw error;
      });
    }
    return results;
  }

  close(): Promise<void> {
    return this.#open.close();
  }
}
