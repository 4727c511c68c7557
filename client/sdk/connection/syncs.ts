import type { RoomError } from '../../../shared/errors.ts';
import type { Settle } from '../outbox/outbox.ts';
import type { Wire } from './connection.ts';

/** Pending `synced()` calls, oldest first. The first `#asked` are answered by the request in flight; the rest need another. */
export class Syncs {
  readonly #waiting: Settle[] = [];
  #asked = 0;

  get size(): number {
    return this.#waiting.length;
  }

  add(settle: Settle): void {
    this.#waiting.push(settle);
  }

  ask(socket: Wire): void {
    if (this.#asked > 0 || this.#waiting.length === 0) return;
    this.#asked = this.#waiting.length;
    socket.emit('sync', () => {
      for (const settle of this.#waiting.splice(0, this.#asked)) settle(null);
      this.#asked = 0;
      this.ask(socket);
    });
  }

  dropped(): void {
    this.#asked = 0;
  }

  abandon(error: RoomError): void {
    for (const settle of this.#waiting.splice(0)) settle(error);
  }
}
