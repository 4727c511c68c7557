import type { PackedMaze } from '../../shared/encoding/packed-maze.ts';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Keys } from '../../shared/protocol.ts';
import { firstSnapshot, sizeOf } from '../../shared/room/snapshot.ts';
import { readSnapshot } from '../../shared/room/upgrade.ts';
import { Gossip } from './gossip.ts';
import { Room } from './room.ts';
import { isRoomId, newKeys, newRoomId } from './secrets.ts';
import type { Services } from './services.ts';
import { isLarge } from './workers.ts';

interface Slot {
  loading: Promise<Room>;
  room?: Room;
  holders: number;
  idleSince: number;
}

/** A room that stays in memory until it is released. */
export interface Held {
  room: Room;
  release(): void;
}

interface Size {
  rows: number;
  cols: number;
}

const TEND_MS = 1000;
const LARGE_SHARE = 0.75;

/** The rooms in this server's memory. It loads them, keeps them up with other servers, and unloads the idle ones. */
export class Rooms {
  readonly services: Services;
  readonly #slots = new Map<string, Slot>();
  readonly #unloading = new Set<Promise<void>>();
  readonly #gossip?: Gossip;
  readonly #timer = setInterval(() => this.#tend(), TEND_MS);
  #polling = false;
  #closed = false;

  constructor(services: Services) {
    this.services = services;
    const { channel } = services.store.db;
    this.#gossip = channel && new Gossip((text) => channel.publish(text));
  }

  async listen(): Promise<void> {
    await this.services.store.db.channel?.listen({
      appended: (id, head) => {
        // A room that is still loading may have been read before this entry was stored, so it too must catch up.
        this.#slots.get(id)?.loading.then(
          (room) => (head > room.state.seq ? room.log.catchUp() : undefined),
          () => {},
        );
      },
      message: (server, text) => this.#gossip?.hear(server, text),
      resumed: () => this.#pollHeads(),
    });
  }

  loaded(): Room[] {
    return [...this.#slots.values()].flatMap(({ room }) => room ?? []);
  }

  async create(maze: PackedMaze, name: string): Promise<{ id: string; keys: Keys }> {
    const { store, now } = this.services;
    this.assertAllowed(maze);
    if ((await store.db.usedBytes()) > this.services.limits.storageBytes) throw new RoomError('storage-full');
    const [id, keys, time] = [newRoomId(), newKeys(), now()];
    await store.put(id, { seq: 0, time, snapshot: firstSnapshot({ maze, keys, name, time }) });
    return { id, keys };
  }

  /** The room, with all that was stored when this was called. */
  async hold(id: string): Promise<Held> {
    if (this.#closed) throw new RoomError('unavailable');
    if (!isRoomId(id)) throw new RoomError('no-room');
    const known = this.#slots.get(id);
    const slot = known ?? this.#load(id);
    const release = () => {
      slot.holders--;
      slot.idleSince = performance.now();
    };
    slot.holders++;
    const room = await slot.loading;
    if (known) await room.log.catchUp();
    if (!room.log.ended && !room.state.deleted) return { room, release };
    release();
    if (known && room.log.ended === 'unavailable') return this.hold(id);
    throw new RoomError(room.log.ended === 'room-deleted' ? 'no-room' : (room.log.ended ?? 'no-room'));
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
    this.#closed = true;
    clearInterval(this.#timer);
    for (const room of this.loaded()) this.#unload(room);
    this.#gossip?.close();
    await Promise.all(this.#unloading);
  }

  #load(id: string): Slot {
    const load = async () => {
      const stored = await this.services.store.load(id);
      if (this.#closed) throw new RoomError('unavailable');
      if (!stored) throw new RoomError('no-room');
      const snapshot = readSnapshot(stored.snapshot);
      this.#makeSpace(sizeOf(snapshot));
      const room = new Room(id, stored.seq, snapshot, this.services, () => this.#forget(id, slot));
      slot.room = room;
      this.#gossip?.follow(id, room.presence);
      await room.log.replay(stored.entries);
      return room;
    };
    const slot: Slot = { loading: load(), holders: 0, idleSince: performance.now() };
    slot.loading.catch(() => this.#forget(id, slot));
    this.#slots.set(id, slot);
    return slot;
  }

  #forget(id: string, slot: Slot): void {
    if (this.#slots.get(id) !== slot) return;
    this.#slots.delete(id);
    this.#gossip?.forget(id);
  }

  /** Unloads idle rooms, the longest idle first, until a maze of this size fits the budget. */
  #makeSpace({ rows, cols }: Size, replacing?: Room): void {
    const cells = rows * cols;
    const budget = this.services.limits.loadedCells * (isLarge({ rows, cols }) ? LARGE_SHARE : 1);
    let excess = this.loaded().reduce((sum, room) => sum + (room === replacing ? 0 : room.cells), cells) - budget;
    if (excess <= 0) return;
    const idle = [...this.#slots.values()]
      .filter((slot) => slot.holders === 0)
      .sort((a, b) => a.idleSince - b.idleSince);
    for (const { room } of idle) {
      if (!room || room === replacing || excess <= 0) continue;
      excess -= room.cells;
      this.#unload(room);
    }
    if (excess > 0) throw new RoomError('server-full');
  }

  #unload(room: Room): void {
    const unloading = room.log.close().finally(() => this.#unloading.delete(unloading));
    this.#unloading.add(unloading);
  }

  #tend(): void {
    const idleBefore = performance.now() - this.services.limits.idleSeconds * 1000;
    for (const { room, holders, idleSince } of this.#slots.values()) {
      if (room && holders === 0 && (idleSince < idleBefore || room.state.deleted)) this.#unload(room);
    }
    this.#pollHeads();
  }

  /** Finds what a lost notification or a restore has added to the logs. */
  async #pollHeads(): Promise<void> {
    const rooms = this.loaded();
    if (this.#polling || rooms.length === 0) return;
    this.#polling = true;
    const heads = await this.services.store.heads(rooms.map((room) => room.id)).catch(() => null);
    this.#polling = false;
    for (const room of heads ? rooms : []) {
      if ((heads?.get(room.id) ?? Infinity) > room.state.seq) room.log.catchUp();
    }
  }
}
