import { ticksOf } from '../../maze/cost.ts';
import type { Maze } from '../../maze/maze.ts';
import { colStep, exitsAt, firstExit, isDiagonal, rowStep } from '../../maze/moves.ts';
import { doubled } from '../doubled.ts';
import type { Guide } from '../estimate.ts';
import type { Listener } from '../solver.ts';
import { bucketWidth } from './buckets.ts';
import { AMPLE, type Labels } from './labels.ts';

// The queue is a ring of 1,024 stacks, one for each bucket of priorities. One move raises a priority by less than 26,
// so the buckets in use always fit. It is not a class, because a sweep is faster with its counters in local variables.
const tops = new Int32Array(1024);
/** An entry is a place, `row << 16 | col`, then the entry below it in its stack or in the free list. 0 is no entry. */
let pool = new Int32Array(1024);

type Root = Record<'cell' | 'place' | 'label' | 'priority' | 'bucket', number>;

/**
 * A* over buckets. Afterwards every cell whose priority, its label plus its guide, is below the bound has passed its
 * label on to its neighbours. A bucket is not sorted: a cell visited too early is simply improved and visited again.
 */
export class Sweep {
  /** The priority at which to stop. Reaching an end lowers it to that end's label. */
  bound = Infinity;
  /** The sweep is cut short at this many visits. */
  budget = AMPLE;
  visits = 0;
  listen: Listener | undefined;

  private readonly maze: Maze;
  private readonly labels: Labels;
  private readonly fromGoal: boolean;
  private readonly guide: Guide | undefined;
  private readonly ends: number[];
  private endSet: Set<number> | undefined;

  /** A sweep `fromGoal` follows moves backwards, so that its labels are costs to its roots. */
  constructor(maze: Maze, labels: Labels, fromGoal: boolean, guide?: Guide, ends: number[] = []) {
    this.maze = maze;
    this.labels = labels;
    this.fromGoal = fromGoal;
    this.guide = guide;
    this.ends = ends;
  }

  /** Spreads from cells that have labels. Their priorities may lie further apart than the ring spans, so they take turns. */
  run(cells: number[]): void {
    const { maze, guide, labels } = this;
    const perTick = 1 / bucketWidth(ticksOf(maze));
    const roots = cells.map((cell) => {
      const [row, col] = maze.cellAt(cell);
      const label = labels.ticks[cell];
      const priority = label + (guide?.at(row, col) ?? 0);
      return { cell, place: (row << 16) | col, label, priority, bucket: Math.floor(priority * perTick) };
    });
    if (roots.length > 1) roots.sort((a, b) => a.priority - b.priority);
    this.spread(roots);
  }

  private isEnd(cell: number): boolean {
    this.endSet ??= new Set(this.ends);
    return this.endSet.has(cell);
  }

  /** Whether a root whose turn has come is still to be visited. */
  private admits({ cell, label, priority }: Root, straight: number): boolean {
    if (priority >= this.bound || label !== this.labels.ticks[cell]) return false;
    this.listen?.('add', cell, -1, label / straight, priority / straight, this.fromGoal);
    if (priority === label && this.isEnd(cell)) this.bound = priority;
    return priority < this.bound;
  }

  /** One loop for every kind of maze. It calls few functions, since the compiler inlines only so many. */
  private spread(roots: Root[]): void {
    const { maze, labels, fromGoal, guide, listen } = this;
    const budget = this.budget | 0;
    const { cells } = maze;
    const { ticks, written } = labels;
    // `| 0` and `+` let the compiler keep a value in a register for the whole loop.
    const cols = maze.cols | 0;
    const lastRow = (maze.rows - 1) | 0;
    const writeMask = (written.length - 1) | 0;
    const diagonals = maze.moves === 8;
    const straight = +ticksOf(maze).straight;
    const diagonal = +ticksOf(maze).diagonal;
    const perTick = 1 / bucketWidth(ticksOf(maze));
    // Plain booleans are tested faster than values that may be anything.
    const backwards = fromGoal === true;
    const heard = listen !== undefined;
    // Backwards with 4 moves, every move out of a cell costs the same.
    const evenMoves = backwards && !diagonals;
    const ring = tops.fill(0);
    let entries = pool;
    let size = 0;
    let free = 0;
    let made = 0;
    let writes = labels.count | 0;
    let visits = 0;
    let bucket = 0;
    let slot = 0;
    let limit = this.bound * perTick;
    let turn = 0;
    let nextTurn = 0;

    while (visits < budget) {
      let place: number;
      if (size === 0 || bucket >= nextTurn) {
        if (turn === roots.length) break;
        const root = roots[turn++];
        nextTurn = turn < roots.length ? +roots[turn].bucket : Infinity;
        const admitted = this.admits(root, straight);
        limit = this.bound * perTick;
        if (!admitted) continue;
        bucket = +root.bucket;
        slot = bucket & 1023;
        place = root.place | 0;
      } else {
        if (bucket >= limit) break;
        const top = ring[slot];
        if (top === 0) {
          bucket++;
          slot = (slot + 1) & 1023;
          continue;
        }
        place = entries[top];
        ring[slot] = entries[top + 1];
        entries[top + 1] = free;
        free = top;
        size--;
      }
      const row = place >> 16;
      const col = place & 0xffff;
      const cell = row * cols + col;
      const label = ticks[cell];
      visits++;
      if (heard) listen('visit', cell, -1, label / straight, 0, fromGoal);

      // The open neighbours whose labels may fall. Which those are cannot be predicted, so this does not branch on it.
      const least = backwards ? cells[cell] : 1;
      const beside = label + least * straight;
      let exits = 0;
      if (row > 0) exits |= (-cells[cell - cols] >>> 31) & +(beside < ticks[cell - cols]);
      if (row < lastRow) exits |= ((-cells[cell + cols] >>> 31) & +(beside < ticks[cell + cols])) << 1;
      if (col > 0) exits |= ((-cells[cell - 1] >>> 31) & +(beside < ticks[cell - 1])) << 2;
      if (col + 1 < cols) exits |= ((-cells[cell + 1] >>> 31) & +(beside < ticks[cell + 1])) << 3;
      if (diagonals) {
        const across = label + least * diagonal;
        const corners =
          row === 0 || cell === cols || cell + cols + 1 >= cells.length
            ? 0xf0
            : (+(across < ticks[cell - cols - 1]) << 4) |
              (+(across < ticks[cell - cols + 1]) << 5) |
              (+(across < ticks[cell + cols - 1]) << 6) |
              (+(across < ticks[cell + cols + 1]) << 7);
        exits |= corners & exitsAt(cells, cols, true, cell, col);
      }

      for (; exits !== 0; exits &= exits - 1) {
        const direction = firstExit(exits);
        const nextRow = row + rowStep(direction);
        const nextCol = col + colStep(direction);
        const next = nextRow * cols + nextCol;
        let further = beside;
        if (!evenMoves) {
          further = label + cells[backwards ? cell : next] * (isDiagonal(direction) ? diagonal : straight);
          if (further >= ticks[next]) continue;
        }
        const ahead = guide === undefined ? 0 : guide.at(nextRow, nextCol);
        const priority = further + ahead;
        if (priority === Infinity) continue;
        ticks[next] = further;
        written[writes++ & writeMask] = next;

        let entry = free;
        if (entry !== 0) free = entries[entry + 1];
        else entry = made += 2;
        if (entry === entries.length) entries = pool = doubled(entries);
        const stack = (priority * perTick) & 1023;
        entries[entry] = (nextRow << 16) | nextCol;
        entries[entry + 1] = ring[stack];
        ring[stack] = entry;
        size++;
        if (heard) listen('add', next, cell, further / straight, priority / straight, fromGoal);
        if (ahead === 0 && priority < this.bound && this.isEnd(next)) {
          this.bound = priority;
          limit = priority * perTick;
        }
      }
    }
    labels.count = writes;
    this.visits = visits;
  }
}
