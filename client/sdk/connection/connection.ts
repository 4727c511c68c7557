import type { Socket } from 'socket.io-client';
import { RoomError, type RoomErrorCode } from '../../../shared/errors.ts';
import type { ClientMessages, Frame, Head, Hello, ServerMessages } from '../../../shared/protocol.ts';
import { encodeBatch } from '../../../shared/wire/batch.ts';
import type { Outbox } from '../outbox/outbox.ts';
import { readDeliveries } from './deliveries.ts';
import { dial } from './dial.ts';
import { Uplink } from './uplink.ts';

export type Wire = Socket<ServerMessages, ClientMessages>;

export interface Listener {
  hello(): Hello;
  /** The share of a large frame that has arrived. */
  progress(share: number): void;
  frame(head: Head, frame: Frame): void;
  /** `error` is the server's reason, if it gave one. The connection tries again unless it is closed. */
  dropped(error: RoomError | null): void;
}

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
/**
 * If a reply is due and nothing has come for this long, the server is pinged. After as long again, the socket is
 * dropped.
 */
const SILENCE_MS = 4000;

/** Keeps one working socket to a room. Each attempt is a new socket, so nothing left in an old one is ever sent. */
export class Connection {
  /** The socket, from its snapshot until it drops. Only receipts are sent at any other time. */
  live: Wire | null = null;
  uplink: Uplink | null = null;
  readonly #origin: string;
  readonly #outbox: Outbox;
  readonly #listener: Listener;
  #socket: Wire | null = null;
  /**
   * Some proxies neither pass a WebSocket nor refuse it. But polling may not work either, so it goes first only
   * after a timeout, and for as long as it works.
   */
  #pollsFirst = false;
  #failures = 0;
  #heard = 0;
  #clockOffset = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #watch?: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(origin: string, outbox: Outbox, listener: Listener) {
    this.#origin = origin;
    this.#outbox = outbox;
    this.#listener = listener;
    this.#connect();
  }

  /** The server's clock. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Finds out now whether the connection still works, or tries again at once if it is down. */
  check(): void {
    const socket = this.live;
    if (!this.#socket && !this.#closed) this.#connect();
    if (!socket) return;
    const [heard, askedAt] = [this.#heard, Date.now()];
    socket.timeout(SILENCE_MS).emit('clock', (error, now) => {
      if (!error) this.#clockOffset = now - (askedAt + Date.now()) / 2;
      else if (this.#heard === heard) this.#drop(socket, null);
    });
  }

  /** While `isOwed` says that a reply is due, pings the server after each `SILENCE_MS` of silence. */
  expectAnswer(isOwed: () => boolean): void {
    if (this.#watch || !this.live) return;
    const heard = this.#heard;
    this.#watch = setTimeout(() => {
      this.#watch = undefined;
      if (!isOwed()) return;
      if (this.#heard === heard) this.check();
      this.expectAnswer(isOwed);
    }, SILENCE_MS);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  #connect(): void {
    clearTimeout(this.#retry);
    const socket: Wire = dial(this.#origin, this.#pollsFirst).socket('/', { auth: this.#listener.hello() });
    const listener = this.#listener;
    this.#socket = socket;
    const deliveries = readDeliveries({
      receipt: () => (this.uplink ? this.uplink.sendReceipt() : socket.emit('batch', encodeBatch({ receipts: 1 }))),
      progress: listener.progress,
      frame: (head, frame, arrivedAt) => {
        if (head.now !== undefined) this.#clockOffset = head.now - arrivedAt;
        [this.live, this.#failures] = [socket, 0];
        this.uplink ??= new Uplink(socket, this.#outbox);
        this.uplink.pace = head.pace ?? this.uplink.pace;
        listener.frame(head, frame);
      },
    });
    socket.on('delivery', (bytes) => {
      this.#heard++;
      deliveries(bytes);
    });
    socket.on('probe', (here) => here());
    socket.on('closing', (code: RoomErrorCode, detail) => this.#drop(socket, new RoomError(code, detail)));
    socket.on('disconnect', () => this.#drop(socket, null));
    // A transport that closes during the handshake is no error to socket.io, which would wait out its timeout.
    socket.io.engine.on('close', () => queueMicrotask(() => this.#drop(socket, null)));
    socket.on('connect_error', ({ message }) => this.#drop(socket, null, message === 'timeout'));
  }

  #drop(socket: Wire, error: RoomError | null, timedOut = false): void {
    if (socket !== this.#socket) return;
    const answered = this.live !== null || error !== null;
    if (!answered) this.#pollsFirst = timedOut && !this.#pollsFirst;
    this.#hangUp();
    if (error?.code === 'too-fast') this.#failures += 4;
    // Exponential backoff, with jitter so that clients that were cut off together do not all return together.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.#listener.dropped(error);
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = null;
    this.uplink?.close();
    this.live = this.uplink = null;
    clearTimeout(this.#watch);
    this.#watch = undefined;
    socket?.off().disconnect();
  }
}
