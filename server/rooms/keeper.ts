import type { Change } from '../../shared/room/state.ts';
import type { WriteQueue } from '../log/write-queue.ts';
import { raceRecord } from './records.ts';
import type { Services } from './services.ts';

/** Each version that waits to be written holds a whole maze, and counts as at least `LEAST_CELLS`. */
const MOST_UNWRITTEN_CELLS = 16_000_000;
const LEAST_CELLS = 500_000;

/** Writes the records that a room's entries give rise to: versions of its maze, and past races. */
export class Keeper {
  readonly #room: string;
  readonly #writes: WriteQueue;
  readonly #services: Services;
  #unwrittenCells = 0;

  constructor(room: string, writes: WriteQueue, services: Services) {
    this.#room = room;
    this.#writes = writes;
    this.#services = services;
  }

  /** Versions can arise faster than they are written. Commands must then wait, which bounds the memory. */
  get isBehind(): boolean {
    return this.#unwrittenCells > MOST_UNWRITTEN_CELLS;
  }

  note({ version, result }: Change): void {
    const { store, workers, limits } = this.#services;
    if (version) {
      const cells = Math.max(LEAST_CELLS, version.maze.cells.length);
      this.#unwrittenCells += cells;
      this.#writes.add(async () => {
        const record = await workers.for(version.maze).call('versionRecord', version);
        if (record) await store.putRecord(this.#room, record, { count: limits.versions, bytes: limits.versionBytes });
        this.#unwrittenCells -= cells;
      });
    }
    if (result) {
      const record = raceRecord(result);
      this.#writes.add(() => store.putRecord(this.#room, record, { count: limits.pastRaces, bytes: Infinity }));
    }
  }
}
