import { packCells, packMaze } from '../../shared/encoding/pack.ts';
import type { PackedCells, PackedMaze } from '../../shared/encoding/packed-maze.ts';
import type { Edit } from '../../shared/encoding/spans.ts';
import type { Change, RoomState } from '../../shared/room/state.ts';
import { isLarge } from '../workers/lanes.ts';
import type { Workers } from '../workers/pool.ts';

const sizeOf = ([, spans]: Edit) => spans.length + 2;

/**
 * A cache of the room's maze in packed form, for newcomers and workers. Edits are added to its end, and from time to
 * time the cells are packed again: a large maze's in a worker, so that other rooms go on meanwhile.
 */
export class PackedMazeCache {
  readonly #room: string;
  readonly #state: RoomState;
  readonly #workers: Workers;
  #cells: PackedCells | null = null;
  /** The size of the edits at the end of `#cells`. */
  #trailing = 0;
  /** The worker's job, with the edits that have been made since it began. */
  #job: { done: Promise<void>; edits: Edit[] } | null = null;

  constructor(room: string, state: RoomState, workers: Workers) {
    this.#room = room;
    this.#state = state;
    this.#workers = workers;
    this.note({ maze: 'replaced' });
  }

  note({ edits = [], maze }: Change): void {
    const { drawing } = this.#state;
    if (maze === 'replaced') this.#reset(drawing.layers.length === 0 ? drawing.base : null);
    for (const edit of edits) {
      this.#cells?.edits.push(edit);
      this.#job?.edits.push(edit);
      this.#trailing += sizeOf(edit);
    }
    if (edits.length > 0 && this.#trailing > 256 + drawing.maze.cells.length / 64) this.#cells = null;
  }

  /** Null if `get` can answer at once. Otherwise it resolves when a worker has packed the maze. */
  get wait(): Promise<void> | null {
    if (this.#cells || !isLarge(this.#state.drawing.maze)) return null;
    this.#job ??= this.#startJob();
    return this.#job.done;
  }

  get(): PackedMaze {
    const { maze } = this.#state.drawing;
    return packMaze(maze, this.#cells ?? this.#reset(packCells(maze.cells)));
  }

  #reset<Cells extends PackedCells | null>(cells: Cells): Cells {
    this.#cells = cells && { data: cells.data, bits: cells.bits, edits: [...cells.edits] };
    this.#trailing = cells?.edits.reduce((sum, edit) => sum + sizeOf(edit), 0) ?? 0;
    this.#job = null;
    return cells;
  }

  #startJob(): { done: Promise<void>; edits: Edit[] } {
    const { maze } = this.#state.drawing;
    const edits: Edit[] = [];
    const finish = (cells: PackedCells | null) => {
      if (this.#job?.edits === edits) this.#reset(cells ? { ...cells, edits } : packCells(maze.cells));
    };
    const packing = this.#workers.forMaze(maze, this.#room).call('packCells', maze.cells);
    return { edits, done: packing.then(finish, () => finish(null)) };
  }
}
