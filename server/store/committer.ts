import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Database, isLasting, type Stamp } from './database.ts';

interface Waiting {
  body: string;
  /** Null if the room no longer exists. */
  done(stamp: Stamp | null): void;
  /** The database will never store `body`. Gives what to store in its place, or null to drop the entry. */
  rejected(): string | null;
}

/** How a room's commits are spread out. Committing faster than it sends frames only adds disk writes. */
export interface CommitPace {
  /** The least milliseconds from one commit to the next. */
  spacingMs: number;
  /** How long an entry waits for others to share its commit. For the same longest wait, this needs fewer commits. */
  holdMs: number;
}

export const AT_ONCE: CommitPace = { spacingMs: 0, holdMs: 0 };

/** One room's entries that are not yet known to be stored, in order. */
interface Backlog {
  room: string;
  waiting: Waiting[];
  spacingMs: number;
  /** When the hold of the first entry since the last commit began is over. */
  heldUntil?: number;
}

const SHORTEST_TIMER_MS = 2;
/** Rooms whose holds end within this long of each other share a commit. */
const GRAIN_MS = 5;
const RETRY_MS = [0, 50, 100, 250, 500];
/** A room's share of one commit, so that a backlog of large edits does not hold up the other rooms. */
const ROOM_BYTES = 256 * 1024;

function after(ms: number, action: () => void): void {
  if (ms > SHORTEST_TIMER_MS) setTimeout(action, Math.round(ms));
  else action();
}

/**
 * Commits every room's waiting entries together, one group at a time. When a group fails, each of its rooms retries on
 * its own, in order, until it is through. Only an entry that can never be stored is given up. A retry after an unknown
 * outcome may log an entry twice, which `apply` makes harmless.
 */
export class Committer {
  /** Called when a room's commits start to fail, and when they succeed again. */
  onStall: (room: string) => void = () => {};
  onCommit: (entries: number, ms: number) => void = () => {};
  readonly stalledRooms = new Set<string>();
  readonly #db: Database;
  readonly #logger: Logger;
  readonly #backlogs = new Map<string, Backlog>();
  readonly #ready = new Set<Backlog>();
  #committing = false;
  #closed = false;
  #onDrained?: () => void;

  constructor(db: Database, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
  }

  append(room: string, entry: Waiting, { spacingMs, holdMs }: CommitPace): void {
    const backlog = this.#backlogs.get(room) ?? { room, waiting: [], spacingMs };
    backlog.waiting.push(entry);
    backlog.spacingMs = spacingMs;
    backlog.heldUntil ??= Math.floor((performance.now() + holdMs) / GRAIN_MS) * GRAIN_MS;
    if (!this.#backlogs.has(room)) this.#queue(backlog);
  }

  /** Waits until all is stored, or for `patience` milliseconds. What is left was never confirmed, so clients resend it. */
  async close(patience: number): Promise<void> {
    if (this.#backlogs.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onDrained = resolve;
        setTimeout(resolve, patience).unref();
      });
    }
    this.#closed = true;
  }

  #queue(backlog: Backlog): void {
    if (backlog.waiting.length === 0) {
      this.#backlogs.delete(backlog.room);
      if (this.#backlogs.size === 0) this.#onDrained?.();
      return;
    }
    this.#backlogs.set(backlog.room, backlog);
    after((backlog.heldUntil ?? 0) - performance.now(), () => this.#start(backlog));
  }

  #start(backlog: Backlog): void {
    this.#ready.add(backlog);
    if (this.#committing) return;
    this.#committing = true;
    // setImmediate runs after the messages that have already arrived are read, so their entries share this commit.
    setImmediate(() => this.#commitGroups());
  }

  async #commitGroups(): Promise<void> {
    while (this.#ready.size > 0 && !this.#closed) {
      const group = [...this.#ready];
      this.#ready.clear();
      for (const backlog of group) backlog.heldUntil = undefined;
      const began = performance.now();
      const failure = await this.#commit(group);
      const took = performance.now() - began;
      for (const backlog of group) {
        if (failure) this.#retry(backlog);
        else after(backlog.spacingMs - took, () => this.#queue(backlog));
      }
    }
    this.#committing = false;
  }

  async #retry(backlog: Backlog): Promise<void> {
    for (let tries = 0; !this.#closed; tries++) {
      await delay(RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]);
      let failure = await this.#commit([backlog]);
      if (isLasting(failure)) failure = await this.#commitSingly(backlog);
      if (!failure) break;
      if (tries !== 1) continue;
      if (this.stalledRooms.size === 0) this.#logger.error({ err: failure }, 'the database refuses writes; retrying');
      this.stalledRooms.add(backlog.room);
      this.onStall(backlog.room);
    }
    if (this.stalledRooms.delete(backlog.room)) {
      if (this.stalledRooms.size === 0) this.#logger.info('the database takes writes again');
      this.onStall(backlog.room);
    }
    this.#queue(backlog);
  }

  /** Commits one entry at a time, up to the first that can never be stored, and gives that one up. */
  async #commitSingly(backlog: Backlog): Promise<unknown> {
    while (backlog.waiting.length > 0) {
      const failure = await this.#commit([backlog], 1);
      if (!failure) continue;
      if (!isLasting(failure)) return failure;
      this.#logger.error({ err: failure, room: backlog.room }, 'the database will not store an entry');
      const body = backlog.waiting[0].rejected();
      if (body === null) backlog.waiting.shift();
      else backlog.waiting[0].body = body;
      return;
    }
  }

  /** Gives the error if the commit failed or its outcome is unknown, and otherwise undefined. */
  async #commit(backlogs: Backlog[], roomBytes = ROOM_BYTES): Promise<unknown> {
    const batch = backlogs.map(({ room, waiting }) => {
      const bodies: string[] = [];
      let bytes = 0;
      for (const { body } of waiting) {
        if (bytes >= roomBytes) break;
        bodies.push(body);
        bytes += body.length;
      }
      return { room, bodies };
    });
    const began = performance.now();
    let stamps: (Stamp | null)[];
    try {
      stamps = await this.#db.append(batch);
    } catch (error) {
      return error;
    }
    const entries = batch.reduce((sum, { bodies }) => sum + bodies.length, 0);
    this.onCommit(entries, performance.now() - began);
    for (const [i, stamp] of stamps.entries()) {
      for (const [offset, { done }] of backlogs[i].waiting.splice(0, batch[i].bodies.length).entries()) {
        done(stamp && { seq: stamp.seq + offset, time: stamp.time });
      }
    }
  }
}
