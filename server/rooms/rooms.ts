import type { PackedMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Keys } from '../../shared/protocol.ts';
import { firstSnapshot, sizeOf } from '../../shared/room/snapshot.ts';
import { readSnapshot } from '../../shared/room/upgrade.ts';
import { collectGarbage } from '../garbage.ts';
import { OpenLogs } from '../log/open-logs.ts';
import { logKinds } from '../log-kinds.ts';
import { CELL_BYTES } from '../memory.ts';
import { isLarge, type Size } from '../workers/lanes.ts';
import { ClassLink } from './groups/class-link.ts';
import { PresenceSync } from './presence-sync.ts';
import { Room } from './room.ts';
import { newId, newKeys } from './secrets.ts';
import type { Services } from './services.ts';

/** Large mazes may fill only this share of the budget of cells, so that small rooms still open. */
const LARGE_SHARE = 0.75;

/** Makes rooms, and keeps those in use in memory, within a budget of cells. */
export class Rooms {
  readonly services: Services;
  readonly #open: OpenLogs<Room>;
  readonly #presenceSync?: PresenceSync;

  constructor(services: Services) {
    this.services = services;
    const { channel } = services.store.db;
    this.#presenceSync = channel && new PresenceSync((text) => channel.publish(text));
    this.#open = new OpenLogs(logKinds.room, services, (id, seq, text, onEnded) => {
      const snapshot = readSnapshot(text);
      this.#makeSpace(sizeOf(snapshot));
      const room = new Room(id, seq, snapshot, services, () => {
        onEnded();
        this.#presenceSync?.forget(id);
      });
      this.#presenceSync?.follow(id, room.presence);
      return room;
    });
    // With no room open, the pause holds up nobody.
    this.#open.onEmpty = collectGarbage;
  }

  async listen(): Promise<void> {
    await this.services.store.db.channel?.listen({
      appended: (id, head) => this.#open.appended(id, head),
      message: (server, text) => this.#presenceSync?.hear(server, text),
      resumed: () => this.#open.poll(),
    });
  }

  loaded(): Room[] {
    return this.#open.all();
  }

  /** A group's room has the keys of its class's room, `parent`, and is erased with it. */
  async create(maze: PackedMaze, name: string, parent?: Room): Promise<{ id: string; keys: Keys }> {
    const { store, now } = this.services;
    this.assertAllowed(maze);
    const [id, keys, time] = [newId(logKinds.room), parent?.state.keys ?? newKeys(), now()];
    const snapshot = firstSnapshot({ maze, keys, name, time, parent: parent?.id });
    await store.within(this.services.limits.storageBytes, snapshot.length, () =>
      store.put(id, { seq: 0, time, parent: parent?.id, snapshot }),
    );
    return { id, keys };
  }

  /** The room, with all that was stored when this was called. */
  async hold(id: string): Promise<{ room: Room; release(): void }> {
    const { item: room, release } = await this.#open.hold(id);
    if (!room.state.group) return { room, release };
    room.classLink ??= new ClassLink(room, this.hold(room.state.group.parent));
    await room.classLink.catchUp().catch((error) => {
      release();
      throw error;
    });
    return { room, release };
  }

  /** Calls `use` with the room, which stays in memory meanwhile. */
  async use<Result>(id: string, use: (room: Room) => Result | Promise<Result>): Promise<Result> {
    const { room, release } = await this.hold(id);
    try {
      return await use(room);
    } finally {
      release();
    }
  }

  /** Throws unless a room may have this maze. */
  assertAllowed({ rows, cols, goals = [] }: Size & { goals?: unknown[] }): void {
    const side = this.services.limits.roomSide;
    if (rows > side || cols > side || rows * cols < 2) {
      throw new RoomError('maze-size', `${rows} x ${cols} is not between 1 x 2 and ${side} x ${side}`);
    }
    if (goals.length > limits.goals) throw new RoomError('too-many-goals', `${goals.length} is over ${limits.goals}`);
  }

  /** Sets memory aside for a maze that is to replace this room's, or throws. */
  reserve(room: Room, size: Size & { goals?: unknown[] }): void {
    this.assertAllowed(size);
    if (size.rows * size.cols <= room.cells) return;
    this.#makeSpace(size, room);
    room.reservedCells = size.rows * size.cols;
  }

  async close(): Promise<void> {
    const closing = this.#open.close();
    this.#presenceSync?.close();
    await closing;
  }

  /** Unloads idle rooms, the longest idle first, until a maze of this size fits the budget. */
  #makeSpace({ rows, cols }: Size, replacing?: Room): void {
    const cells = rows * cols;
    const budget = this.services.limits.loadedCells * (isLarge({ rows, cols }) ? LARGE_SHARE : 1);
    let excess = this.loaded().reduce((sum, room) => sum + (room === replacing ? 0 : room.cells), cells) - budget;
    for (const room of excess > 0 ? this.#open.idle() : []) {
      if (room === replacing || excess <= 0) continue;
      excess -= room.cells;
      this.#open.unload(room);
    }
    if (excess > 0) throw new RoomError('server-full');
    this.services.memory.assertSpace(cells * CELL_BYTES);
  }
}
