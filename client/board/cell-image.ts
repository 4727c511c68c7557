import { forEachSpan, type Spans } from '../../shared/encoding/spans.ts';
import { pixelsOf } from './palette.ts';
import type { Scene } from './scene.ts';
import { fillCorners } from './walls.ts';

const TILE = 256;

interface Tile {
  context: CanvasRenderingContext2D;
  row: number;
  col: number;
  rows: number;
  cols: number;
  /** The `version` that it was last compared at. */
  checked: number;
  painted: boolean;
  /** Cells to a side of one pixel: a power of two, or 0 before the first painting. */
  shrink: number;
}

let scratch: ImageData | undefined;

/**
 * Colours every cell by a byte, at any size of maze. It keeps a picture in tiles, and repaints
 * only the tiles in view whose bytes differ from those it last painted, as many as fit in the frame.
 */
export class CellImage {
  #tiles: (Tile | undefined)[] = [];
  #painted = new Uint8Array(0);
  #cols = 0;
  #values: Uint8Array | undefined;
  #colours: readonly string[] = [];
  #pixels: Uint32Array = new Uint32Array(0);
  #version = 0;

  /** Call this after changing the bytes in place. Unless `spans` says which, the tiles are compared to find out. */
  changed(spans?: Spans): void {
    if (!spans) this.#version++;
    const [cols, across] = [this.#cols, Math.ceil(this.#cols / TILE)];
    forEachSpan(cols > 0 && spans ? spans : [], (from, to) => {
      for (let cell = from; cell < to; cell += Math.min(TILE - ((cell % cols) % TILE), cols - (cell % cols))) {
        const tile = this.#tiles[Math.floor(cell / cols / TILE) * across + Math.floor((cell % cols) / TILE)];
        if (tile?.painted) Object.assign(tile, { painted: false, checked: -1 });
      }
    });
  }

  /** `colours[values[cell]]` is the colour of a cell. It may be translucent or `transparent`. */
  draw(scene: Scene, values: Uint8Array, colours: readonly string[]): void {
    const { context, maze } = scene;
    this.#adopt(values, maze.cols, colours);
    context.imageSmoothingEnabled = scene.size * scene.density < 2;
    // Zoomed out, tiles are kept at about their size on screen, since shrinking them on each frame is slow.
    const shrink = 2 ** Math.max(0, Math.min(4, Math.ceil(-Math.log2(scene.size * scene.density))));
    const tiles = this.#inView(scene);
    const stale = tiles.filter((tile) => tile.checked !== this.#version || tile.shrink !== shrink);
    // The longest unchecked go first, and one is done even when time is up, so that no tile waits for ever.
    for (const [i, tile] of stale.sort((a, b) => a.checked - b.checked).entries()) {
      if (i > 0 && performance.now() > scene.deadline) {
        scene.again = true;
        break;
      }
      if (!tile.painted || tile.shrink !== shrink || this.#differs(tile, values)) this.#paint(tile, values, shrink);
      tile.checked = this.#version;
    }
    for (const tile of tiles) if (tile.shrink > 0) drawTile(scene, tile);
    fillCorners(scene, values, colours);
  }

  #inView({ maze, firstRow, endRow, firstCol, endCol }: Scene): Tile[] {
    const across = Math.ceil(maze.cols / TILE);
    const tiles: Tile[] = [];
    for (let row = firstRow - (firstRow % TILE); row < endRow; row += TILE) {
      for (let col = firstCol - (firstCol % TILE); col < endCol; col += TILE) {
        const slot = (row / TILE) * across + col / TILE;
        this.#tiles[slot] ??= newTile(row, col, Math.min(TILE, maze.rows - row), Math.min(TILE, maze.cols - col));
        tiles.push(this.#tiles[slot]);
      }
    }
    return tiles;
  }

  #adopt(values: Uint8Array, cols: number, colours: readonly string[]): void {
    if (values !== this.#values) this.changed();
    this.#values = values;
    if (values.length !== this.#painted.length || cols !== this.#cols) {
      this.#painted = new Uint8Array(values.length);
      this.#cols = cols;
      this.#tiles = [];
    }
    if (colours.length !== this.#colours.length || colours.some((colour, i) => colour !== this.#colours[i])) {
      this.#colours = colours;
      const pixels = pixelsOf(colours);
      // Averaging with transparent black would darken a colour, so transparency takes the last colour's hue.
      this.#pixels = pixels.map((pixel) => pixel || pixels[pixels.length - 1] & 0xffffff);
      for (const tile of this.#tiles) if (tile) tile.painted = false;
      this.changed();
    }
  }

  /** Compares four bytes at a time. */
  #differs({ row, col, rows, cols }: Tile, values: Uint8Array): boolean {
    const painted = this.#painted;
    const wideValues = new DataView(values.buffer, values.byteOffset, values.length);
    const widePainted = new DataView(painted.buffer);
    for (let y = 0; y < rows; y++) {
      let cell = (row + y) * this.#cols + col;
      const end = cell + cols;
      for (; cell + 4 <= end; cell += 4) {
        if (wideValues.getInt32(cell, true) !== widePainted.getInt32(cell, true)) return true;
      }
      for (; cell < end; cell++) if (values[cell] !== painted[cell]) return true;
    }
    return false;
  }

  #paint(tile: Tile, values: Uint8Array, shrink: number): void {
    scratch ??= new ImageData(TILE, TILE);
    const out = new Uint32Array(scratch.data.buffer);
    const pixels = this.#pixels;
    const { row, col, rows, cols } = tile;
    for (let y = 0; y < rows; y++) {
      const first = (row + y) * this.#cols + col;
      for (let x = 0; x < cols; x++) out[y * TILE + x] = pixels[values[first + x]];
      this.#painted.set(values.subarray(first, first + cols), first);
    }
    for (let by = 1; by < shrink; by *= 2) halve(out, Math.ceil(rows / by), Math.ceil(cols / by));
    const size = { width: Math.ceil(cols / shrink), height: Math.ceil(rows / shrink) };
    if (tile.shrink !== shrink) Object.assign(tile.context.canvas, size);
    tile.context.putImageData(scratch, 0, 0, 0, 0, size.width, size.height);
    Object.assign(tile, { painted: true, shrink });
  }
}

/** Makes each 2 x 2 block of pixels one, in place. The four channels are averaged at once. */
function halve(pixels: Uint32Array, rows: number, cols: number): void {
  const mean = (a: number, b: number) => ((a & b) + (((a ^ b) & 0xfefefefe) >>> 1)) | 0;
  for (let y = 0; y < rows; y += 2) {
    const below = y + 1 < rows ? TILE : 0;
    for (let x = 0; x < cols; x += 2) {
      const left = y * TILE + x;
      const right = x + 1 < cols ? left + 1 : left;
      pixels[left >> 1] = mean(mean(pixels[left], pixels[right]), mean(pixels[left + below], pixels[right + below]));
    }
  }
}

function newTile(row: number, col: number, rows: number, cols: number): Tile {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const blank = { checked: -1, painted: false };
  const tile = { context, row, col, rows, cols, shrink: 0, ...blank };
  // A phone may take a canvas's memory away while the page is in the background.
  canvas.addEventListener('contextrestored', () => Object.assign(tile, blank));
  return tile;
}

/** Only the part in view is drawn: zoomed in, a whole tile would be tens of thousands of pixels wide. */
function drawTile(scene: Scene, tile: Tile): void {
  const row = Math.max(tile.row, scene.firstRow);
  const col = Math.max(tile.col, scene.firstCol);
  const rows = Math.min(tile.row + tile.rows, scene.endRow) - row;
  const cols = Math.min(tile.col + tile.cols, scene.endCol) - col;
  const box = scene.box(row, col, rows, cols);
  const [x, y, width, height] = [col - tile.col, row - tile.row, cols, rows].map((cells) => cells / tile.shrink);
  scene.context.drawImage(tile.context.canvas, x, y, width, height, ...box);
}
