import type { Head } from '../../shared/protocol.ts';
import type { Random } from '../../shared/random.ts';
import { encodeDelivery } from '../../shared/wire/delivery.ts';
import type { Link } from './link.ts';
import { FramePace } from './pace.ts';
import type { Client } from './socket.ts';

/** A frame of more bytes than this goes in pieces. It is also the most that is on its way before the first receipt. */
const WHOLE_BYTES = 16 * 1024;
const SMALLEST_WINDOW = 4 * 1024;
/** Pieces wait in the link's queue for about this long at most, and so do the heartbeats behind them. */
const PIECE_QUEUE_MS = 700;

/** A Buffer, since ws would otherwise make one itself, by a slower way, on every send. */
const deliveryOf = (head: Head, body: Uint8Array) => Buffer.from(encodeDelivery(head, body));

/** A frame's bytes, which any number of outlets can send. */
export class Parcel {
  readonly body: Uint8Array;
  #plain?: Uint8Array;

  constructor(body: Uint8Array) {
    this.body = body;
  }

  /** With an empty head, as most clients get it. */
  get plain(): Uint8Array {
    this.#plain ??= deliveryOf({}, this.body);
    return this.#plain;
  }
}

/** Sends frames to one client, no faster than its link carries them. */
export class Outlet {
  readonly pace: FramePace;
  /** What goes with the next frame for this client alone. */
  head: Head | null = null;
  readonly #client: Client;
  readonly #random: Random;
  /** Deliveries whose receipts have not come, oldest first. `piece` is a piece's bytes, and 0 for a whole frame. */
  readonly #awaited: { sentAt: number; piece: number }[] = [];
  #askedAt = -Infinity;
  /** `readyAt` last said that the next frame waits for a receipt. */
  #isHeld = false;
  #toldPace = 0;
  /** What is left of a large frame, and how many of its bytes may be on their way at once. */
  #large: { rest: Uint8Array; window: number } | null = null;

  constructor(client: Client, link: Link, random: Random = Math.random) {
    this.pace = new FramePace(link);
    this.#random = random;
    this.#client = client;
  }

  get isSendingPieces(): boolean {
    return this.#large !== null;
  }

  /** When the next frame may go. Infinity while that depends on a receipt. The server reads receipts `busyMs` late at most. */
  readyAt(now: number, busyMs = 0): number {
    const { pace } = this;
    const isOverdue = this.#awaited.length > 0 && pace.isOverdue(this.#awaited[0].sentAt, now, busyMs + this.#slack());
    this.#isHeld = this.#large !== null || isOverdue;
    return this.#isHeld ? Infinity : pace.readyAt;
  }

  tell(news: Head): void {
    const refusals = news.refusals && [...(this.head?.refusals ?? []), ...news.refusals];
    this.head = { ...this.head, ...news, ...(refusals && { refusals }) };
  }

  /** A receipt is asked for at most once in `receiptMs`. */
  send(parcel: Parcel, now: number, receiptMs: number): void {
    const { pace } = this;
    pace.sent(now, this.#random());
    if (Math.abs(pace.ms - this.#toldPace) > 2 + this.#toldPace / 8) {
      this.#toldPace = Math.round(pace.ms);
      this.tell({ pace: this.#toldPace });
    }
    const { head } = this;
    this.head = null;
    if (parcel.body.length > WHOLE_BYTES) {
      this.#large = { rest: parcel.body, window: WHOLE_BYTES };
      this.#sendPieces(now, head);
    } else if (this.#awaited.length === 0 && now - this.#askedAt >= receiptMs) this.#sendAsking(head, parcel.body, now);
    else this.#client.emit('delivery', head ? deliveryOf(head, parcel.body) : parcel.plain);
  }

  /**
   * Returns whether a frame was waiting for this. That is remembered and not worked out again, since a receipt that was
   * overdue may no longer look it once the link's other receipts have come.
   */
  receive(receipts: number, now: number, busyMs = 0): boolean {
    const { pace } = this;
    const wasHeld = this.#isHeld || this.#large !== null;
    for (const { sentAt, piece } of this.#awaited.splice(0, receipts)) {
      const roundTrip = now - sentAt;
      if (piece === 0) pace.measured(sentAt, now, busyMs + this.#slack());
      else if (this.#large) {
        const isQuick = roundTrip < PIECE_QUEUE_MS + (pace.leastRoundTrip < Infinity ? pace.leastRoundTrip : 500);
        this.#large.window = Math.max(SMALLEST_WINDOW, this.#large.window + (isQuick ? piece : -piece / 4));
      }
    }
    this.#sendPieces(now);
    return wasHeld;
  }

  /** With polling, a frame waits for the next poll and its receipt for the request before it. */
  #slack(): number {
    const { leastRoundTrip } = this.pace;
    return this.#client.conn.transport.name === 'polling' && leastRoundTrip < Infinity ? 2 * leastRoundTrip : 0;
  }

  /** The frame's head goes with its first piece. */
  #sendPieces(now: number, head: Head | null = null): void {
    let onTheWay = head ? 0 : this.#awaited.reduce((sum, { piece }) => sum + piece, 0);
    for (; this.#large && onTheWay < this.#large.window; head = null) {
      const piece = this.#large.rest.subarray(0, Math.ceil(this.#large.window / 4));
      const rest = this.#large.rest.subarray(piece.length);
      this.#large = rest.length > 0 ? { ...this.#large, rest } : null;
      this.#sendAsking({ ...head, more: rest.length }, piece, now);
      onTheWay += piece.length;
    }
  }

  #sendAsking(head: Head | null, body: Uint8Array, now: number): void {
    this.#askedAt = now;
    this.#awaited.push({ sentAt: now, piece: head?.more === undefined ? 0 : body.length });
    this.#client.emit('delivery', deliveryOf({ ...head, wantsReceipt: true }, body));
  }
}
