import { limits } from '../limits.ts';

/** `[row, col]`, counted from 0 at the top left. */
export type Cell = [row: number, col: number];
export type Moves = 4 | 8;

export const WALL = 0;
export const OPEN = 1;
export const MAX_COST = 9;

export const sameCell = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export interface MazeOptions {
  start?: Cell;
  goals?: Cell[];
  moves?: Moves;
  /** Row by row. The maze takes this array over; it is neither copied nor scanned. */
  cells?: Uint8Array;
}

/** A grid in which each cell is a wall or costs 1 to 9 to enter. Inside the library a cell is its index in `cells`. */
export class Maze {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint8Array;
  #start: Cell = [0, 0];
  #goals: Cell[] = [];
  #moves: Moves = 4;

  constructor(rows: number, cols: number, options: MazeOptions = {}) {
    if (![rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= limits.librarySide)) {
      throw new RangeError(`a maze has 1 to ${limits.librarySide} rows and columns, not ${rows} x ${cols}`);
    }
    if (options.cells && options.cells.length !== rows * cols) {
      throw new RangeError(`a ${rows} x ${cols} maze has ${rows * cols} cells, not ${options.cells.length}`);
    }
    this.rows = rows;
    this.cols = cols;
    this.cells = options.cells ?? new Uint8Array(rows * cols).fill(OPEN);
    this.start = options.start ?? [0, 0];
    this.goals = options.goals ?? [[rows - 1, cols - 1]];
    this.moves = options.moves ?? 4;
  }

  /** Reads a matrix of 0 and 1. Both conventions are common, so the caller says which value is a wall. */
  static fromMatrix(matrix: ArrayLike<ArrayLike<number>>, options: { wall: 0 | 1 } & Omit<MazeOptions, 'cells'>): Maze {
    if (options?.wall !== 0 && options?.wall !== 1) {
      throw new TypeError('say which value is a wall: { wall: 1 } or { wall: 0 }');
    }
    const maze = new Maze(matrix.length, matrix[0]?.length ?? 0, options);
    for (let row = 0; row < maze.rows; row++) {
      const values = matrix[row];
      if (values.length !== maze.cols) {
        throw new RangeError(`row ${row} has ${values.length} cells, but row 0 has ${maze.cols}`);
      }
      for (let col = 0; col < maze.cols; col++) {
        const value = values[col];
        if (value !== 0 && value !== 1) throw new RangeError(`cell (${row},${col}) is ${value}, not 0 or 1`);
        maze.cells[row * maze.cols + col] = value === options.wall ? WALL : OPEN;
      }
    }
    return maze;
  }

  get start(): Cell {
    return this.#start;
  }

  set start(cell: Cell) {
    this.#start = this.cellAt(this.indexOf(cell));
  }

  /** One or more, each listed once. A path ends at the first goal it meets. */
  get goals(): Cell[] {
    return this.#goals;
  }

  set goals(cells: Cell[]) {
    if (cells.length === 0) throw new RangeError('a maze needs at least one goal');
    this.#goals = [...new Set(cells.map((cell) => this.indexOf(cell)))].map((index) => this.cellAt(index));
  }

  get moves(): Moves {
    return this.#moves;
  }

  set moves(moves: Moves) {
    if (moves !== 4 && moves !== 8) throw new RangeError(`moves are 4 or 8, not ${moves}`);
    this.#moves = moves;
  }

  contains([row, col]: Cell): boolean {
    return Number.isInteger(row) && Number.isInteger(col) && row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  indexOf(cell: Cell): number {
    if (!this.contains(cell)) throw new RangeError(`cell (${cell}) is outside the ${this.rows} x ${this.cols} maze`);
    return cell[0] * this.cols + cell[1];
  }

  cellAt(index: number): Cell {
    return [(index / this.cols) | 0, index % this.cols];
  }

  get(row: number, col: number): number {
    return this.cells[this.indexOf([row, col])];
  }

  set(row: number, col: number, value: number): void {
    if (!Number.isInteger(value) || value < WALL || value > MAX_COST) {
      throw new RangeError(`a cell is ${WALL} (a wall) or costs ${OPEN} to ${MAX_COST}, not ${value}`);
    }
    this.cells[this.indexOf([row, col])] = value;
  }

  equals(other: Maze): boolean {
    const outline = ({ rows, cols, moves, start, goals }: Maze) => `${rows} ${cols} ${moves} ${start} ${goals}`;
    return outline(this) === outline(other) && this.cells.every((value, cell) => value === other.cells[cell]);
  }

  clone(): Maze {
    const { start, goals, moves } = this;
    return new Maze(this.rows, this.cols, { start, goals, moves, cells: this.cells.slice() });
  }
}
