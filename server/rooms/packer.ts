import type { Edit } from '../../shared/encoding/spans.ts';
import type { Change } from '../../shared/room/state.ts';
import type { RoomLog } from './room-log.ts';
import { isLarge, type Workers } from './workers.ts';

const sizeOf = ([, spans]: Edit) => spans.length + 2;

/**
 * Keeps the packed copy of a room's maze short, and packs a large one off the main thread. That changes what the state
 * costs to send, and never what it means.
 */
export class Packer {
  /** While a large maze has no packed copy, as after a resize. What would need one should wait for this. */
  awaited: Promise<void> | null = null;
  readonly #log: RoomLog;
  readonly #workers: Workers;
  /** The size of the edits that trail the packed cells. */
  #trailing = 0;
  /** The edits since the worker was handed the cells. Null when it has none. */
  #since: Edit[] | null = null;

  constructor(log: RoomLog, workers: Workers) {
    this.#log = log;
    this.#workers = workers;
    for (const edit of log.state.drawing.packed?.edits ?? []) this.#trailing += sizeOf(edit);
    log.on('applied', (change) => this.#note(change));
  }

  #note({ edit, maze }: Change): void {
    const { drawing } = this.#log.state;
    const { length } = drawing.maze.cells;
    if (maze === 'replaced') [this.#trailing, this.#since, this.awaited] = [0, null, null];
    if (edit) {
      this.#trailing += sizeOf(edit);
      this.#since?.push(edit);
    }
    if (this.#since || (drawing.packed && this.#trailing <= 256 + length / 64)) return;
    this.#trailing = 0;
    if (!isLarge(drawing.maze)) drawing.packed = null;
    else {
      const packing = this.#pack();
      if (!drawing.packed) this.awaited = packing;
    }
  }

  async #pack(): Promise<void> {
    const { drawing } = this.#log.state;
    const edits: Edit[] = [];
    this.#since = edits;
    const packed = await this.#workers
      .for(drawing.maze)
      .call('packCells', drawing.maze.cells)
      .catch(() => null);
    if (this.#since !== edits) return;
    if (packed) drawing.packed = { ...packed, edits };
    [this.#since, this.awaited] = [null, null];
  }
}
