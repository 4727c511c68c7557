import type { LateEdit } from '../../shared/room/history.ts';
import type { Change } from '../../shared/room/state.ts';
import type { WriteQueue } from '../log/write-queue.ts';
import type { RoomRecord } from '../store/store.ts';
import { raceRecord, rescueBase } from './records.ts';
import type { Services } from './services.ts';

/** Each version that waits to be written holds a whole maze, and counts as at least `LEAST_CELLS`. */
const MOST_UNWRITTEN_CELLS = 16_000_000;
const LEAST_CELLS = 500_000;
const MOST_UNWRITTEN_EDITS = 1024;

/** Writes the records that a room's entries give rise to: versions of its maze, and past races. */
export class RecordWriter {
  readonly #room: string;
  readonly #writes: WriteQueue;
  readonly #services: Services;
  #unwrittenCells = 0;
  /** Late edits whose write has not begun, by the version that is to hold them. More may join them. */
  readonly #late = new Map<number, LateEdit[]>();

  constructor(room: string, writes: WriteQueue, services: Services) {
    this.#room = room;
    this.#writes = writes;
    this.#services = services;
  }

  /** Versions can arise faster than they are written. Commands must then wait, which bounds the memory. */
  get isBehind(): boolean {
    for (const { length } of this.#late.values()) if (length > MOST_UNWRITTEN_EDITS) return true;
    return this.#unwrittenCells > MOST_UNWRITTEN_CELLS;
  }

  note({ version, late, result }: Change): void {
    const { store, workers, limits } = this.#services;
    if (version)
      this.#writeVersion(version.maze, () => workers.forMaze(version.maze, this.#room).call('versionRecord', version));
    if (late) this.#rescue(late);
    if (result) {
      const record = raceRecord(result);
      this.#writes.add(() => store.putRecord(this.#room, record, { count: limits.pastRaces, bytes: Infinity }));
    }
  }

  #rescue(late: LateEdit): void {
    const { store, workers } = this.#services;
    const waiting = this.#late.get(late.id);
    // A write either lays all the late edits afresh or adds to the last write, so the two kinds do not share one.
    const edits = waiting && Boolean(waiting[0].all) === Boolean(late.all) ? waiting : [];
    if (edits.push(late) > 1) return;
    this.#late.set(late.id, edits);
    this.#writeVersion(late.former, async () => {
      if (this.#late.get(late.id) === edits) this.#late.delete(late.id);
      const base = await rescueBase(late, (id) => store.record(this.#room, 'version', id));
      return workers.forMaze(late.former, this.#room).call('rescueRecord', base, edits);
    });
  }

  #writeVersion(size: { rows: number; cols: number }, make: () => Promise<RoomRecord | null>): void {
    const { store, limits } = this.#services;
    const cells = Math.max(LEAST_CELLS, size.rows * size.cols);
    this.#unwrittenCells += cells;
    this.#writes.add(async () => {
      const record = await make();
      if (record) await store.putRecord(this.#room, record, { count: limits.versions, bytes: limits.versionBytes });
      this.#unwrittenCells -= cells;
    });
  }
}
