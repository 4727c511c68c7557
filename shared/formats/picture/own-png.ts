// The PNG pictures that we write. They keep costs in their palette, and the rest in a text chunk.
import { encode } from 'fast-png';
import { type Cell, type Maze, OPEN, WALL } from '../../maze/maze.ts';
import { wayOut } from '../../maze/way-out.ts';
import { inPlan, type Layout, picturedCorridors, planSize } from '../corridors.ts';
import { MazeFormatError } from '../errors.ts';
import { headerOf, isCell, parseFields, readHeader } from '../header.ts';
import type { ParsedMaze } from '../parsed-maze.ts';
import type { WriteOptions } from '../writers.ts';
import { borderColour, cellColours, goalColour, pathColour, startColour } from './colours.ts';
import type { Png } from './png-decoder.ts';

/** A pixel is its cell's value, plus one of these where something is drawn over the cell. */
const [PATH, START, GOAL, BORDER] = [10, 20, 30, 40];
const palette = [
  ...cellColours,
  ...[pathColour, startColour, goalColour, borderColour].flatMap((colour) => cellColours.map(() => colour)),
];

/** With fewer pixels to a cell there is no room for a border inside the outermost cells. */
const LEAST_DETAILED = 4;

const cellSize = (rows: number, cols: number) => Math.max(1, Math.min(32, Math.floor(2048 / Math.max(rows, cols))));

/** What the text chunk of a picture with thin walls adds to the header. */
interface Thin extends Layout {
  doors: Cell[];
}

function isThin(value: unknown): value is Thin {
  const { framed, thick, doors } = Object(value);
  return typeof framed === 'boolean' && isCell(thick) && Array.isArray(doors) && doors.every(isCell);
}

/** Undefined if it is not ours. The cells come from the pixels, so a picture that was painted over reads as it looks. */
export function readOwnPng(png: Png, maxSide: number): ParsedMaze | undefined {
  const json = png.chunks.get('ratrace');
  // Pictures from 0.1.0 lack the border's colours.
  const colours = png.chunks.get('PLTE')?.subarray(0, 3 * BORDER);
  if (!json || colours?.join() !== palette.slice(0, BORDER).join()) return undefined;
  const fields = parseFields(new TextDecoder().decode(json));
  const header = readHeader(fields, maxSide);
  const { rows, cols } = header;
  const { thin } = fields;
  if (thin !== undefined && !isThin(thin)) throw new MazeFormatError('badField', { field: 'thin' });
  const [down, across] = thin ? planSize(thin, header) : [rows, cols];
  const size = cellSize(down, across);
  if (png.width !== across * size || png.height !== down * size) return undefined;

  const pixels = png.paletteIndices();
  const middle = (at: number) => at * size + (size >> 1);
  for (const [row, col] of thin?.doors ?? []) pixels[middle(row) * png.width + middle(col)] = WALL;
  const place = (cell: Cell) => (thin ? inPlan(thin, cell) : cell);
  const xs = Int32Array.from({ length: cols }, (_, col) => middle(place([0, col])[1]));
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const first = middle(place([row, 0])[0]) * png.width;
    for (let col = 0; col < cols; col++) cells[row * cols + col] = pixels[first + xs[col]] % PATH;
  }
  return { ...header, cells };
}

export function writePng(maze: Maze, { path, blocks }: WriteOptions = {}): Uint8Array {
  const corridors = blocks ? undefined : picturedCorridors(maze);
  const shown = corridors?.plan ?? maze;
  const canvas = new Canvas(shown);
  if (corridors) canvas.drawThinWalls();
  else canvas.drawBlocks();

  canvas.drawPath((corridors ? path?.map((cell) => inPlan(corridors.layout, cell)) : path) ?? []);
  const radius = corridors ? 0.5 : 0.4;
  for (const goal of shown.goals) canvas.stamp(...goal, radius, GOAL);
  canvas.stamp(...shown.start, radius, START);
  const thin: Thin | undefined = corridors && { ...corridors.layout, doors: corridors.doors };
  const text = { ratrace: JSON.stringify({ ...headerOf(maze), thin }) };
  const { width, height, data } = canvas;
  return encode({ width, height, data, channels: 1, depth: 8, palette, text });
}

/** Palette indices, with `size` by `size` of them for each cell of a maze. */
class Canvas {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly #maze: Maze;

  constructor(maze: Maze) {
    this.#maze = maze;
    this.size = cellSize(maze.rows, maze.cols);
    this.width = maze.cols * this.size;
    this.height = maze.rows * this.size;
    this.data = new Uint8Array(this.width * this.height);
  }

  drawBlocks(): void {
    this.#fillCells(this.#maze.cells);
    if (this.size >= LEAST_DETAILED) this.#drawBorder();
  }

  /** Each wall is a line between the middles of two posts. */
  drawThinWalls(): void {
    const { size, width, data } = this;
    const { rows, cols, cells } = this.#maze;
    this.#fillCells(cells.map((value) => (value === WALL ? OPEN : value)));
    const thickness = Math.max(2, Math.round(size / 5));
    const inset = (size >> 1) - (thickness >> 1);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        if (cells[row * cols + col] !== WALL) continue;
        const [down, across] = [(row % 2) * size, (col % 2) * size];
        const [top, left] = [row * size + inset - down, col * size + inset - across];
        for (let y = top; y < top + thickness + 2 * down; y++) {
          data.fill(WALL, y * width + left, y * width + left + thickness + 2 * across);
        }
      }
    }
  }

  drawPath(path: Cell[]): void {
    const { size } = this;
    for (const [index, [row, col]] of path.entries()) {
      const [fromRow, fromCol] = path[index - 1] ?? [row, col];
      for (let i = 1; i <= size; i++)
        this.stamp(fromRow + ((row - fromRow) * i) / size, fromCol + ((col - fromCol) * i) / size, 0.17, PATH);
    }
  }

  /** A disc around a point that is given in cells. */
  stamp(row: number, col: number, radius: number, layer: number): void {
    const { size, width, data } = this;
    const [centreY, centreX] = [(row + 0.5) * size - 0.5, (col + 0.5) * size - 0.5];
    const reach = Math.max(0.75, radius * size);
    for (let y = Math.ceil(centreY - reach); y <= centreY + reach; y++) {
      const half = Math.sqrt(reach ** 2 - (y - centreY) ** 2);
      for (let x = Math.ceil(centreX - half); x <= centreX + half; x++) {
        data[y * width + x] = (data[y * width + x] % PATH) + layer;
      }
    }
  }

  #fillCells(cells: Uint8Array): void {
    const { size, width, data } = this;
    const { rows, cols } = this.#maze;
    for (let row = 0; row < rows; row++) {
      const first = row * size * width;
      for (let x = 0; x < width; x++) data[first + x] = cells[row * cols + Math.floor(x / size)];
      for (let y = 1; y < size; y++) data.copyWithin(first + y * width, first, first + width);
    }
  }

  /** Inside the outermost open cells, so that a copy without our text chunk still has the same grid. It is open at the ends. */
  #drawBorder(): void {
    const { size, width, height, data } = this;
    const maze = this.#maze;
    const thickness = Math.ceil(size / 7);
    const doors = new Set([maze.start, ...maze.goals].map((end) => `${end} ${wayOut(maze, end)}`));
    const paint = (y: number, x: number, out: Cell) => {
      const value = data[y * width + x] % PATH;
      if (value !== WALL && !doors.has(`${Math.floor(y / size)},${Math.floor(x / size)} ${out}`))
        data[y * width + x] = value + BORDER;
    };
    for (let depth = 0; depth < thickness; depth++) {
      for (let x = 0; x < width; x++) {
        paint(depth, x, [-1, 0]);
        paint(height - 1 - depth, x, [1, 0]);
      }
      for (let y = 0; y < height; y++) {
        paint(y, depth, [0, -1]);
        paint(y, width - 1 - depth, [0, 1]);
      }
    }
  }
}
