import type { RaceSettings } from '../../shared/race/protocol.ts';
import { isRacing, type Race } from '../../shared/race/state.ts';
import type { Presence } from './presence.ts';
import type { RoomLog } from './room-log.ts';
import type { Services } from './services.ts';

/** How soon to try again when the database's clock had not quite reached a deadline. */
const RETRY_MS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function takesSeat(presence: Presence, person: number, { hostPlays }: RaceSettings): boolean {
  const role = presence.roleOf(person);
  return role === 'player' || (role === 'host' && hostPlays);
}

/**
 * Logs what a race cannot learn from commands: that a deadline has passed, and who has come or gone. Every server with
 * the room in memory does so, and only the first entry has an effect.
 */
export class Referee {
  readonly #log: RoomLog;
  readonly #presence: Presence;
  readonly #services: Services;
  /** When each seated racer was first missed. */
  readonly #missed = new Map<number, number>();
  #timer?: NodeJS.Timeout;
  #due = Infinity;
  #appending = false;

  constructor(log: RoomLog, presence: Presence, services: Services) {
    this.#log = log;
    this.#presence = presence;
    this.#services = services;
    const look = () => this.#lookIn(0);
    log.on('applied', ({ race }, { fact }) => (race === 'phase' || fact.type === 'seats') && look());
    log.on('ended', () => clearTimeout(this.#timer));
    presence.on('changed', look);
    look();
  }

  #lookIn(ms: number): void {
    const due = performance.now() + ms;
    if (!this.#log.state.race || this.#log.ended || due >= this.#due) return;
    clearTimeout(this.#timer);
    this.#due = due;
    this.#timer = setTimeout(() => this.#look(), Math.min(ms, LONGEST_TIMER_MS));
  }

  async #look(): Promise<void> {
    this.#due = Infinity;
    const { race } = this.#log.state;
    // With nobody in the room the race waits, and its rounds are not used up.
    if (!race || this.#presence.size === 0) this.#missed.clear();
    if (!race || this.#presence.size === 0 || this.#appending) return;
    const now = this.#services.now();
    const grace = this.#services.limits.graceSeconds * 1000;
    const { arrived, departed } = this.#comingsAndGoings(race, now, grace);

    const appends: Promise<void>[] = [];
    if (arrived.length + departed.length > 0) {
      appends.push(this.#log.append({ fact: { type: 'seats', race: race.id, arrived, departed } }));
    }
    if (race.endsAt !== null && now >= race.endsAt) {
      appends.push(
        this.#log.append({ fact: { type: 'deadline', race: race.id, round: race.round, phase: race.phase } }),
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
    const { people } = this.#log.state;
    const seated = new Set(isRacing(race) ? race.seats.filter((seat) => seat.present).map((seat) => seat.person) : []);
    const isThere = (person: number) => isRacing(race) && takesSeat(this.#presence, person, race.settings);
    for (const person of this.#missed.keys()) {
      if (!seated.has(person) || isThere(person)) this.#missed.delete(person);
    }
    for (const person of seated) {
      if (!isThere(person) && !this.#missed.has(person)) this.#missed.set(person, now);
    }
    return {
      arrived: this.#presence
        .peopleHere()
        .filter((id) => !seated.has(id) && isThere(id) && people[id]?.removed === false),
      departed: [...this.#missed].filter(([, since]) => now >= since + grace).map(([person]) => person),
    };
  }
}
