import { closesAt, isRacing, isTicking } from '../../../shared/race/state.ts';
import type { Fact } from '../../../shared/room/entry.ts';
import type { Change } from '../../../shared/room/state.ts';
import { Alarm } from '../../alarm.ts';
import type { Room } from '../room.ts';
import { Attendance } from './attendance.ts';
import { ParFinder } from './par-finder.ts';

/** How soon to try again when the database's clock had not quite reached a deadline. */
const RETRY_MS = 10;
/** A timed round logs an entry at least this often, so that a gap in its log shows an outage. */
export const PULSE_MS = 1000;

/**
 * Logs what a race cannot learn from commands: that time has passed, who has come or gone, and each par. Every server
 * with the room in memory does so, and only the first entry has an effect.
 */
export class Referee {
  readonly #room: Room;
  readonly #pars: ParFinder;
  #attendance?: Attendance;
  readonly #alarm = new Alarm(() => this.#look());
  #appending = false;

  constructor(room: Room) {
    this.#room = room;
    this.#pars = new ParFinder(room);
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
    const { state, presence, services } = this.#room;
    const { race } = state;
    void this.#pars.wake();
    // With nobody in the room the race waits, and its rounds are not used up.
    if (!race || presence.size === 0) this.#attendance = undefined;
    if (!race || presence.size === 0 || this.#appending) return;
    if (this.#attendance?.race !== race) this.#attendance = new Attendance(this.#room, race);
    const now = services.now();
    const roll = isRacing(race) ? this.#attendance.take(now) : { next: Infinity };
    const deadline = race.awaitsPar ? Infinity : (closesAt(race) ?? Infinity);
    const pulse = isTicking(race) ? race.heardAt + PULSE_MS : Infinity;

    const facts: Fact[] = roll.fact ? [roll.fact] : [];
    if (now >= deadline) facts.push({ type: 'deadline', race: race.id, round: race.round, phase: race.phase });
    else if (now >= pulse) facts.push({ type: 'pulse', race: race.id });
    if (facts.length > 0) {
      this.#appending = true;
      await Promise.all(facts.map((fact) => this.#room.append({ fact })));
      this.#appending = false;
      this.#lookIn(RETRY_MS);
      return;
    }
    const next = Math.min(deadline, pulse, roll.next);
    if (next < Infinity) this.#lookIn(next - now);
  }
}
