import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { RoomError, type RoomErrorCode } from '../../shared/errors.ts';
import { apply } from '../../shared/room/apply.ts';
import { type Entry, type EntryBody, RULES } from '../../shared/room/entry.ts';
import type { Change, RoomState } from '../../shared/room/state.ts';
import type { Stamp } from '../store/database.ts';
import type { StoredEntry } from '../store/store.ts';
import type { Services } from './services.ts';
import { isLarge } from './workers.ts';

const RETRY_MS = 250;

export const parseEntry = ({ seq, time, body }: StoredEntry): Entry => ({ ...JSON.parse(body), seq, time });

/** A room's state, kept equal to its log in the database. Nothing is applied before it is committed. */
export class RoomLog extends EventEmitter<{
  applied: [change: Change, entry: Entry, bytes: number];
  ended: [why: RoomErrorCode];
}> {
  readonly id: string;
  readonly state: RoomState;
  ended: RoomErrorCode | null = null;
  /** How far apart the room's frames are, and so its commits need be. */
  spacingMs = 0;
  readonly #services: Services;
  /** Callers of `append` whose entry is stored behind others that this server has yet to read. */
  #behind: { seq: number; resolve(): void }[] = [];
  #reading: Promise<void> = Promise.resolve();
  #nextRead?: Promise<void>;

  constructor(id: string, state: RoomState, services: Services) {
    super();
    this.id = id;
    this.state = state;
    this.#services = services;
  }

  /** Resolves when the entry is stored and applied, or the room has ended. Entries are stored in the order of the calls. */
  append(content: Omit<EntryBody, 'rules'>): Promise<void> {
    const body = JSON.stringify({ rules: RULES, ...content });
    return new Promise((resolve) => {
      if (this.ended) return resolve();
      const stored = (stamp: Stamp | null) => {
        if (!stamp) this.end('room-deleted');
        else if (stamp.seq === this.state.seq + 1) this.#apply({ rules: RULES, ...content, ...stamp }, body.length);
        if (!stamp || this.ended || stamp.seq <= this.state.seq) return resolve();
        this.#behind.push({ seq: stamp.seq, resolve });
        this.catchUp();
      };
      this.#services.committer.append(this.id, body, stored, this.spacingMs);
    });
  }

  /** Resolves when the state has all that was stored at the time of the call. Callers share one read. */
  catchUp(): Promise<void> {
    this.#nextRead ??= this.#reading.then(() => {
      this.#nextRead = undefined;
      this.#reading = this.#read();
      return this.#reading;
    });
    return this.#nextRead;
  }

  /** A large new maze is unpacked by a worker, so that other rooms go on meanwhile. If that fails, `apply` does it. */
  async replay(entries: StoredEntry[]): Promise<void> {
    const isNext = ({ seq }: StoredEntry) => seq === this.state.seq + 1;
    for (const stored of entries) {
      if (!isNext(stored)) continue;
      const entry = parseEntry(stored);
      const { rules, fact } = entry;
      if (rules === RULES && fact.type === 'replace' && isLarge(fact.packed)) {
        fact.cells = await this.#services.workers
          .for(fact.packed)
          .call('unpack', fact.packed)
          .catch(() => undefined);
      }
      if (isNext(stored)) this.#apply(entry, stored.body.length);
    }
  }

  end(why: RoomErrorCode): void {
    if (this.ended) return;
    this.ended = why;
    for (const { resolve } of this.#behind.splice(0)) resolve();
    this.emit('ended', why);
  }

  async #read(): Promise<void> {
    while (!this.ended) {
      const tail = await this.#services.store.entriesAfter(this.id, this.state.seq).catch(() => null);
      if (tail === null) await delay(RETRY_MS);
      // After a gap the room starts again from its snapshot: its clients reconnect, and that loads it.
      else if (typeof tail === 'string') this.end(tail === 'gap' ? 'unavailable' : 'room-deleted');
      else {
        await this.replay(tail);
        break;
      }
    }
    const reached = this.#behind.filter(({ seq }) => seq <= this.state.seq);
    this.#behind = this.#behind.filter(({ seq }) => seq > this.state.seq);
    for (const { resolve } of reached) resolve();
  }

  #apply(entry: Entry, bytes: number): void {
    if (this.ended) return;
    try {
      this.emit('applied', apply(this.state, entry), entry, bytes);
    } catch (error) {
      // An entry is never skipped: a server that cannot apply one stops serving the room.
      this.#services.log.error({ err: error, room: this.id, seq: entry.seq }, 'cannot apply an entry');
      this.end(error instanceof RoomError ? error.code : 'unavailable');
    }
  }
}
