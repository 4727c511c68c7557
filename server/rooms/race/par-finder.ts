import { setTimeout as delay } from 'node:timers/promises';
import { isRacing } from '../../../shared/race/state.ts';
import { parOfRound } from '../../workers/puzzles.ts';
import type { Room } from '../room.ts';

const RETRY_MS = 1000;

/**
 * Finds a race's pars in the background, one round after another, and logs them. Every server with the room in memory
 * does so, finds the same, and only the first entry has an effect.
 */
export class ParFinder {
  readonly #room: Room;
  #busy = false;

  constructor(room: Room) {
    this.#room = room;
  }

  /** Call it whenever a race may have begun. */
  async wake(): Promise<void> {
    const { state, log, services } = this.#room;
    const { race } = state;
    if (this.#busy || log.ended || !race?.parsDue.length || !isRacing(race)) return;
    this.#busy = true;
    try {
      const [round] = race.parsDue;
      const par = await parOfRound(this.#room, race, round);
      await this.#room.append({ fact: { type: 'par', race: race.id, round, par } });
    } catch (error) {
      if (!log.ended) services.logger.error({ err: error, room: this.#room.id }, 'cannot find par');
      await delay(RETRY_MS, null, { ref: false });
    }
    this.#busy = false;
    void this.wake();
  }
}
