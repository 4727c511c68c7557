import type { RaceSettings } from '../../shared/race/protocol.ts';
import { isRacing, type Race } from '../../shared/race/state.ts';
import type { Fact } from '../../shared/room/entry.ts';
import type { Change } from '../../shared/room/state.ts';
import { Alarm } from '../alarm.ts';
import type { Presence } from './presence.ts';
import type { Room } from './room.ts';

/** How soon to try again when the database's clock had not quite reached a deadline. */
const RETRY_MS = 10;

export function takesSeat(presence: Presence, person: number, { hostPlays }: RaceSettings): boolean {
  const role = presence.roleOf(person);
  return role === 'player' || (role === 'host' && hostPlays);
}

/**
 * Logs what a race cannot learn from commands: that a deadline has passed, and who has come or gone. Every server with
 * the room in memory does so, and only the first entry has an effect.
 */
export class Referee {
  readonly #room: Room;
  /** When each seated racer was first missed. */
  readonly #missed = new Map<number, number>();
  readonly #alarm = new Alarm(() => this.#look());
  #appending = false;

  constructor(room: Room) {
    this.#room = room;
    room.presence.on('changed', () => this.#lookIn(0));
  }

  note({ race }: Change, fact: Fact): void {
    if (race === 'phase' || fact.type === 'seats') this.#lookIn(0);
  }

  stop(): void {
    this.#alarm.cancel();
  }

  #lookIn(ms: number): void {
    if (this.#room.state.race && !this.#room.log.ended) this.#alarm.by(performance.now() + Math.max(2, ms));
  }

  async #look(): Promise<void> {
    const { race } = this.#room.state;
    // With nobody in the room the race waits, and its rounds are not used up.
    if (!race || this.#room.presence.size === 0) this.#missed.clear();
    if (!race || this.#room.presence.size === 0 || this.#appending) return;
    const now = this.#room.services.now();
    const grace = this.#room.services.limits.graceSeconds * 1000;
    const { arrived, departed } = this.#comingsAndGoings(race, now, grace);

    const appends: Promise<unknown>[] = [];
    if (arrived.length + departed.length > 0) {
      appends.push(this.#room.append({ fact: { type: 'seats', race: race.id, arrived, departed } }));
    }
    if (race.endsAt !== null && now >= race.endsAt) {
      appends.push(
        this.#room.append({ fact: { type: 'deadline', race: race.id, round: race.round, phase: race.phase } }),
      );
    }
    if (appends.length > 0) {
      this.#appending = true;
      await Promise.all(appends);
      this.#appending = false;
      this.#lookIn(RETRY_MS);
      return;
    }
    const next = Math.min(race.endsAt ?? Infinity, ...[...this.#missed.values()].map((since) => since + grace));
    if (next < Infinity) this.#lookIn(next - now);
  }

  #comingsAndGoings(race: Race, now: number, grace: number): { arrived: number[]; departed: number[] } {
    const { people } = this.#room.state;
    const seated = new Set(isRacing(race) ? race.seats.filter((seat) => seat.present).map((seat) => seat.person) : []);
    const isThere = (person: number) => isRacing(race) && takesSeat(this.#room.presence, person, race.settings);
    for (const person of this.#missed.keys()) {
      if (!seated.has(person) || isThere(person)) this.#missed.delete(person);
    }
    for (const person of seated) {
      if (!isThere(person) && !this.#missed.has(person)) this.#missed.set(person, now);
    }
    return {
      arrived: this.#room.presence
        .peopleHere()
        .filter((id) => !seated.has(id) && isThere(id) && people[id]?.removed === false),
      departed: [...this.#missed].filter(([, since]) => now >= since + grace).map(([person]) => person),
    };
  }
}
