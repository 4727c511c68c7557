import { limits } from '../../../shared/limits.ts';
import type { Batch, CommandInput, Cursor } from '../../../shared/protocol.ts';
import { encodeBatch } from '../../../shared/wire/batch.ts';
import { commandInterval, cursorInterval } from '../../../shared/wire/pace.ts';
import type { Outbox } from '../outbox/outbox.ts';
import type { Wire } from './connection.ts';

/** The larger the room, the less often each cursor is sent, so that together they stay within 500 a second. */
const CURSOR_MS_PER_PERSON = 2;
/**
 * Commands wait while this many bytes of them are unconfirmed. Polling puts all that is sent into one request, as base64,
 * and a request over the server's limit would close the connection, and be sent again for ever.
 */
const UNCONFIRMED_BYTES = limits.messageBytes / 4;

/** Sends one connection's batches at the pace that the server asks for. Whatever is waiting goes along with each. */
export class Uplink {
  pace = 0;
  readonly #socket: Wire;
  readonly #outbox: Outbox;
  /** The size of each batch with an unconfirmed command, and the number of its last. */
  #unconfirmed: { last: number; bytes: number }[] = [];
  #cursor?: Cursor;
  #commandsAt = -Infinity;
  #cursorAt = -Infinity;
  #cursorMs = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(socket: Wire, outbox: Outbox) {
    this.#socket = socket;
    this.#outbox = outbox;
  }

  moveCursor(cursor: Cursor, people: number): void {
    this.#cursor = cursor;
    this.#cursorMs = Math.max(cursorInterval(this.pace), people * CURSOR_MS_PER_PERSON);
    this.sendDue();
  }

  /** A receipt never waits, because the server times it. */
  sendReceipt(): void {
    this.#send(1);
  }

  /** Sends now if anything is due, and otherwise when it is. */
  sendDue(): void {
    const commandsDue = this.#hasCommands ? this.#commandsAt + commandInterval(this.pace) : Infinity;
    const cursorDue = this.#cursor === undefined ? Infinity : this.#cursorAt + this.#cursorMs;
    const wait = Math.min(commandsDue, cursorDue) - performance.now();
    clearTimeout(this.#timer);
    if (wait < 1) this.#send(0);
    else if (wait < Infinity) this.#timer = setTimeout(() => this.sendDue(), wait);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #send(receipts: number): void {
    const now = performance.now();
    const cursor = now >= this.#cursorAt + this.#cursorMs / 2 ? this.#cursor : undefined;
    if (cursor !== undefined) [this.#cursor, this.#cursorAt] = [undefined, now];
    if (this.#hasCommands) this.#commandsAt = now;
    this.#emit({ receipts, cursor });
    while (this.#hasCommands) this.#emit({});
    this.sendDue();
  }

  get #hasCommands(): boolean {
    this.#unconfirmed = this.#unconfirmed.filter(({ last }) => last > this.#outbox.done);
    return this.#outbox.hasUnsent && this.#unconfirmed.reduce((sum, { bytes }) => sum + bytes, 0) < UNCONFIRMED_BYTES;
  }

  /** The next commands go along, if they may. */
  #emit(batch: Batch<CommandInput>): void {
    const numbered = this.#hasCommands ? this.#outbox.takeUnsent() : undefined;
    const bytes = encodeBatch({ ...batch, numbered });
    if (numbered) this.#unconfirmed.push({ last: numbered.first + numbered.commands.length - 1, bytes: bytes.length });
    this.#socket.emit('batch', bytes);
  }
}
