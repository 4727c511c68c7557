import type { Room } from '../rooms/room.ts';
import type { Member } from './member.ts';

const EVERY_MS = 1500;

/**
 * A phone that locks, or walks out of the Wi-Fi, leaves its connection open for half a minute. So while a round runs,
 * this asks each racer if they are there. One who does not answer is away until they do, and stays connected.
 */
export class RollCall {
  readonly #room: Room;
  readonly #members: () => Iterable<Member>;
  readonly #asked = new WeakSet<Member>();
  #timer?: NodeJS.Timeout;

  constructor(room: Room, members: () => Iterable<Member>) {
    this.#room = room;
    this.#members = members;
    this.arm();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Call it whenever a round may have begun. */
  arm(): void {
    if (this.#room.state.race?.phase === 'running') this.#timer ??= setTimeout(() => this.#call(), EVERY_MS);
  }

  #call(): void {
    const { race } = this.#room.state;
    const seats = race?.phase === 'running' ? race.seats : [];
    const racers = new Set(seats.map((seat) => seat.person));
    for (const member of this.#members()) {
      if (!racers.has(member.who.person)) continue;
      if (this.#asked.has(member)) member.setAway(true);
      else {
        this.#asked.add(member);
        member.socket.emit('probe', () => {
          this.#asked.delete(member);
          member.setAway(false);
        });
      }
    }
    this.#timer = undefined;
    this.arm();
  }
}
