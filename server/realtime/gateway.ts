import type { Server as HttpServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { Server } from 'socket.io';
import { RoomError } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import { PROTOCOL_VERSION } from '../../shared/links.ts';
import { type ClientMessages, check, helloSchema } from '../../shared/protocol.ts';
import { viewSet } from '../../shared/room/view.ts';
import { heldMazesSchema } from '../../shared/set/protocol.ts';
import { decodeBatch } from '../../shared/wire/batch.ts';
import { parserFor } from '../../shared/wire/parser.ts';
import type { Addresses } from '../addresses.ts';
import { HERE } from '../rooms/presence.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { CpuBudget } from './cpu-budget.ts';
import { Feed } from './feed.ts';
import { Inbox } from './inbox.ts';
import { Links } from './links.ts';
import type { Member } from './member.ts';
import { type Client, dismiss, type Io } from './socket.ts';

/**
 * A connection past any of these is closed, since just reading it would slow other rooms. No real client comes near
 * them.
 */
const FLOOD = { messagesPerSecond: 3000, bytesPerSecond: 16 * 1024 * 1024, unanswered: 1024 };
/** A join that the database holds up for this long is turned away, and the client tries again. */
const JOIN_MS = 10_000;

/** Accepts sockets, checks who they are, and passes their messages to their room. */
export class Gateway {
  readonly #io: Io;
  readonly #rooms: Rooms;
  readonly #addresses: Addresses;
  readonly #feeds = new Map<Room, Feed>();
  readonly #budget = new CpuBudget();
  readonly #links = new Links();
  #closing = false;

  constructor(http: HttpServer, rooms: Rooms, addresses: Addresses) {
    this.#rooms = rooms;
    this.#addresses = addresses;
    this.#io = new Server(http, {
      serveClient: false,
      parser: parserFor({ sends: 'delivery', receives: 'batch' }),
      // Polling sends several messages in one request, as base64, and all of that counts here. See `Uplink`.
      maxHttpBufferSize: 2 * limits.messageBytes,
      // Well inside the 55 s of silence after which some hosts drop a connection.
      pingInterval: 15_000,
      pingTimeout: 15_000,
      connectTimeout: JOIN_MS,
    });
    this.#io.on('connection', (socket) => this.#accept(socket).catch((error) => this.#refuse(socket, error)));
    rooms.services.committer.onStall = (id) => {
      for (const [room, feed] of this.#feeds) {
        if (room.id === id) feed.noteStall();
      }
    };
  }

  get connections(): number {
    return this.#io.engine.clientsCount;
  }

  /** From here on commands are left unanswered. Their clients resend them to the next server. */
  stopTakingCommands(): void {
    this.#closing = true;
  }

  /** Sends the last confirmations, then closes every connection, so that clients reconnect to another server. */
  close(): void {
    for (const feed of this.#feeds.values()) feed.finish();
    for (const socket of [...this.#io.sockets.sockets.values()]) dismiss(socket, 'unavailable');
  }

  /** Closes at once the connections that are still open. */
  destroy(): void {
    this.#io.engine.close();
  }

  async #accept(socket: Client): Promise<void> {
    if (this.#closing) throw new RoomError('unavailable');
    const address = this.#addresses.of(socket.request);
    const disconnect = this.#addresses.connect(address);
    if (!disconnect) throw new RoomError('too-fast');
    socket.once('disconnect', disconnect);
    guardAgainstFlood(socket);
    const { auth } = socket.handshake;
    if (typeof auth.protocol === 'number' && auth.protocol !== PROTOCOL_VERSION) throw new RoomError('old-client');
    const hello = check(helloSchema, auth);
    await this.#addresses.requests.spend(address);

    const patience = setTimeout(() => dismiss(socket, 'unavailable'), JOIN_MS);
    try {
      const { room, release } = await this.#rooms.hold(hello.room);
      if (!socket.connected) return release();
      socket.once('disconnect', release);
      await room.register(hello);
      if (!socket.connected) return;
      // Nothing is awaited from here on, so the host cannot remove this person between the check and joining the feed.
      const who = room.identify(hello.key, hello.token);
      const feed = this.#feedOf(room);
      const { link, leave } = this.#links.join(room.state.group?.parent ?? room.id, address);
      socket.once('disconnect', leave);
      this.#listen(feed.add(socket, link, who, hello.instance), room, feed);
    } finally {
      clearTimeout(patience);
    }
  }

  #feedOf(room: Room): Feed {
    let feed = this.#feeds.get(room);
    if (!feed) {
      feed = new Feed(room, this.#budget, () => this.#feeds.delete(room));
      room.audience = feed;
      this.#feeds.set(room, feed);
    }
    return feed;
  }

  #listen(member: Member, room: Room, feed: Feed): void {
    const { socket } = member;
    const inbox = new Inbox(member, room, this.#rooms);
    let [syncs, syncedAt] = [0, 0];
    const handlers: Record<keyof ClientMessages, (...args: unknown[]) => void> = {
      batch: (bytes) => {
        if (!(bytes instanceof Uint8Array)) throw new RoomError('bad-message', 'a batch is binary');
        if (bytes.length > limits.messageBytes)
          throw new RoomError('bad-message', `a batch is at most ${limits.messageBytes} bytes`);
        const { receipts, cursor, numbered } = decodeBatch(bytes);
        if (receipts) feed.receive(member, receipts);
        if (cursor?.some((eighths) => eighths > limits.roomSide * 8)) throw new RoomError('bad-message', 'cursor');
        if (cursor !== undefined) room.presence.emit('cursor', member.who.person, cursor, HERE);
        if (numbered && !this.#closing) inbox.receive(numbered);
      },
      clock: (reply) => callback(reply)(room.services.now()),
      set: (held, reply) => callback(reply)(viewSet(room.state, member.who, check(heldMazesSchema, held))),
      sync: (reply) => {
        const done = callback(reply);
        if (++syncs > FLOOD.unanswered) throw new RoomError('too-fast');
        // A program that syncs in a tight loop is slowed, so that it is never taken for a flood.
        const pause = performance.now() - syncedAt < 1 ? delay(1) : Promise.resolve();
        syncedAt = performance.now();
        pause
          .then(() => room.log.catchUp())
          .then(() => room.path.caughtUp())
          .then(() =>
            feed.afterFrame(member, () => {
              syncs--;
              done();
            }),
          )
          .catch((error) => this.#refuse(socket, error));
      },
    };
    socket.onAny((type: unknown, ...args) => {
      try {
        if (typeof type !== 'string' || !Object.hasOwn(handlers, type))
          throw new RoomError('bad-message', 'unknown message');
        handlers[type as keyof ClientMessages](...args);
      } catch (error) {
        this.#refuse(socket, error);
      }
    });
  }

  #refuse(socket: Client, error: unknown): void {
    if (error instanceof RoomError) {
      dismiss(socket, error.code, error.detail);
      return;
    }
    this.#rooms.services.logger.warn({ err: error }, 'cannot serve a connection');
    dismiss(socket, 'unavailable');
  }
}

function callback(reply: unknown): (...args: unknown[]) => void {
  if (typeof reply !== 'function') throw new RoomError('bad-message', 'this message needs an acknowledgement');
  return reply as (...args: unknown[]) => void;
}

function guardAgainstFlood(socket: Client): void {
  let [since, messages, bytes, unsent] = [0, 0, 0, 0];
  // A client's message named "error" would otherwise be thrown, as on any emitter with no listener for it.
  socket.on('error', () => {});
  // Replies pile up behind a client that asks and does not read.
  socket.conn.on('packetCreate', () => unsent++);
  socket.conn.on('drain', () => {
    unsent = 0;
  });
  socket.conn.on('data', (data: string | Buffer) => {
    const now = performance.now();
    if (now - since > 1000) [since, messages, bytes] = [now, 0, 0];
    bytes += data.length;
    if (++messages > FLOOD.messagesPerSecond || bytes > FLOOD.bytesPerSecond || unsent > FLOOD.unanswered) {
      dismiss(socket, 'too-fast');
    }
  });
}
