import { parseRecord, withPeople } from '../../shared/race/record.ts';
import { rollOf } from '../../shared/room/gradebook.ts';
import type { LateEdit } from '../../shared/room/history.ts';
import { codesOf } from '../../shared/room/pupils.ts';
import type { Change, RoomState } from '../../shared/room/state.ts';
import type { WriteQueue } from '../log/write-queue.ts';
import type { RecordKind, RoomRecord } from '../store/store.ts';
import { marksIdOf, raceMarks, raceRecord, rescueBase } from './records.ts';
import type { Services } from './services.ts';

/** Each version that waits to be written holds a whole maze, and counts as at least `LEAST_CELLS`. */
const MOST_UNWRITTEN_CELLS = 16_000_000;
const LEAST_CELLS = 500_000;
const MOST_UNWRITTEN_EDITS = 1024;

/** Writes the records that a room's entries give rise to: versions of its maze, past races and their marks, and pupils' codes. */
export class RecordWriter {
  readonly #room: string;
  readonly #state: RoomState;
  readonly #writes: WriteQueue;
  readonly #services: Services;
  #unwrittenCells = 0;
  #codesAreDue = false;
  #oldRacesAreMarked = false;
  /** Late edits whose write has not begun, by the version that is to hold them. More may join them. */
  readonly #late = new Map<number, LateEdit[]>();

  constructor(room: string, state: RoomState, writes: WriteQueue, services: Services) {
    this.#room = room;
    this.#state = state;
    this.#writes = writes;
    this.#services = services;
  }

  /** Versions can arise faster than they are written. Commands must then wait, which bounds the memory. */
  get isBehind(): boolean {
    for (const { length } of this.#late.values()) if (length > MOST_UNWRITTEN_EDITS) return true;
    return this.#unwrittenCells > MOST_UNWRITTEN_CELLS;
  }

  note({ version, late, result, codes, removedColumn }: Change): void {
    const { store, workers } = this.#services;
    if (version)
      this.#writeVersion(version.maze, () => workers.forMaze(version.maze, this.#room).call('versionRecord', version));
    if (late) this.#rescue(late);
    if (result) this.#writeRace(result);
    if (codes) this.#writeCodes();
    if (removedColumn) this.#writes.add(() => store.eraseRecord(this.#room, 'marks', marksIdOf(removedColumn)));
  }

  /** Gives marks to the races that were stored before marks were. */
  async markOldRaces(): Promise<void> {
    if (this.#oldRacesAreMarked) return;
    const [room, { store }] = [this.#room, this.#services];
    const summaries = async (kind: RecordKind) => (await store.summaries(room, kind)).map((text) => JSON.parse(text));
    const marked = new Set((await summaries('marks')).map(({ id }) => id));
    const { people, columns } = rollOf(this.#state);
    const unlisted = people.filter(({ listed }) => !listed);
    for (const { id, setBy } of await summaries('race')) {
      const body = !setBy && !marked.has(id) && columns[id] !== 'removed' && (await store.record(room, 'race', id));
      const marks = body && raceMarks({ ...withPeople(parseRecord(body), unlisted), worth: 0 });
      if (marks) await store.putRecord(room, marks);
    }
    this.#oldRacesAreMarked = true;
  }

  /** The marks come first, since storing a race may drop an old one. */
  #writeRace(result: NonNullable<Change['result']>): void {
    const { store, limits } = this.#services;
    const [marks, record] = [raceMarks(result), raceRecord(result)];
    this.#writes.add(async () => {
      await this.markOldRaces();
      if (marks) await store.putRecord(this.#room, marks);
      await store.putRecord(this.#room, record, { count: limits.pastRaces, bytes: Infinity });
    });
  }

  /** One write covers all the changes that came before it began. */
  #writeCodes(): void {
    if (this.#codesAreDue) return;
    this.#codesAreDue = true;
    this.#writes.add(() => {
      this.#codesAreDue = false;
      return this.#services.store.putPupilCodes(this.#room, codesOf(this.#state));
    });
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
