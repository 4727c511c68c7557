import { setTimeout as delay } from 'node:timers/promises';
import { RoomError } from '../../../shared/errors.ts';
import type { EntryBody, Fact, Issuer } from '../../../shared/room/entry.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { needsSettling, type Request, settle } from './settle.ts';
import { weightOf } from './weights.ts';

/** A sender may run this far ahead of its rate. */
const BURST_MS = 4000;

/**
 * The one way in for a sender's commands, by socket or by HTTP: each is checked, settled and appended, in order. Its
 * rate limit delays commands, and never drops one.
 */
export class Intake {
  readonly #room: Room;
  readonly #rooms: Rooms;
  #last: Promise<RoomError | null> = Promise.resolve(null);
  /** When the commands so far would be through, at the allowed rate. */
  #paidUntil = 0;

  constructor(room: Room, rooms: Rooms) {
    this.#room = room;
    this.#rooms = rooms;
  }

  /** Resolves when the last command has been applied: with its refusal, or with null. */
  get outcome(): Promise<RoomError | null> {
    return this.#last;
  }

  /**
   * Resolves when the next command may be taken, which is before this one is stored. `check` gives the command, or
   * throws a RoomError to refuse it. This throws if the database or a worker failed, which is no reason to refuse.
   */
  async take(check: () => Request, by: Issuer, sent?: EntryBody['sent']): Promise<void> {
    let fact: Fact;
    let weight = 1;
    await this.#room.hasCapacity();
    try {
      const request = check();
      weight = weightOf(request, this.#room.cells);
      fact = needsSettling(request)
        ? await this.#last.then(() => settle(request, { rooms: this.#rooms, room: this.#room, by }))
        : request;
    } catch (error) {
      if (!(error instanceof RoomError) || error.code === 'unavailable') throw error;
      fact = { type: 'refuse', code: error.code, detail: error.detail };
    }
    // A refusal is logged only to use up its command's number.
    if (fact.type === 'refuse' && !sent) this.#last = Promise.resolve(new RoomError(fact.code, fact.detail));
    else this.#last = this.#room.append({ fact, by, sent });
    const now = performance.now();
    this.#paidUntil = Math.max(this.#paidUntil, now) + (weight * 1000) / this.#room.services.limits.commandsPerSecond;
    if (this.#paidUntil > now + BURST_MS) await delay(this.#paidUntil - now - BURST_MS);
  }
}
