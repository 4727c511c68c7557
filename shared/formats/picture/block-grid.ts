// Pictures whose cells are squares. Where dark meets light, each axis splits into bands, whose widths give the grid.

import { assertFits } from '../parsed-maze.ts';
import { type Bitmap, mean, narrowestKind, type Sampled } from './bitmap.ts';

/** For rows and then columns: where each cell begins, and where the last one ends. */
type Grid = number[][];

export function readBlocks(bitmap: Bitmap, smooth: boolean, framed: boolean, maxSide: number): Sampled | undefined {
  const edges = longestEdges(bitmap);
  // Anti-aliasing rounds corners, which leaves edges of a pixel or two that are no part of the grid.
  const [bands, coarse] = (smooth ? [2, 3] : [1, 1]).map((shortest) =>
    edges.map((axis) => bandsBetween(axis, shortest)),
  );
  const lattice = framed ? [bands, coarse].find((axes) => axes.every(alternates)) : undefined;
  const size = cellSize(bands.flat());
  const grid =
    lattice?.map((axis) => cutsOf(axis, () => 1)) ??
    (size && bands.map((axis) => cutsOf(axis, (band) => Math.round(band / size))));
  if (!grid) return undefined;
  assertFits(grid[0].length - 1, grid[1].length - 1, maxSide);
  return sample(bitmap, grid);
}

function cutsOf(bands: number[], cellsIn: (band: number) => number): number[] {
  const cuts = [0];
  for (const band of bands) {
    const count = cellsIn(band);
    for (let i = 1, from = cuts[cuts.length - 1]; i <= count; i++) cuts.push(from + (i * band) / count);
  }
  return cuts;
}

/** Walls of one width and passages of another, in turn, so that each band is a cell. Rounding may add a pixel to each. */
function alternates(bands: number[]): boolean {
  const isEven = (kind: number[]) => Math.min(...kind) >= Math.max(2, Math.max(...kind) - 1);
  const kindOf = (turn: number) => bands.slice(1, -1).filter((_, index) => index % 2 === turn);
  const [walls, passages] = [kindOf(1), kindOf(0)];
  const ratio = mean(walls) / mean(passages);
  return (
    bands.length >= 7 && bands.length % 2 === 1 && isEven(walls) && isEven(passages) && ratio > 0.52 && ratio < 1.9
  );
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** In pixels, if it is more than one. Resizing may have left each cell a pixel wider or narrower. */
function cellSize(bands: number[]): number | undefined {
  const single = narrowestKind(bands);
  const size = mean(single);
  const fits = (band: number) => Math.abs(band - Math.round(band / size) * size) <= 1.5;
  if (size >= 2 && single.length >= Math.max(6, bands.length / 2) && bands.every(fits)) return size;
  const exact = bands.reduce(gcd);
  return exact > 1 && bands.length > 2 ? exact : undefined;
}

/** For each pixel row, and then each column, the longest unbroken edge between it and the one before. */
function longestEdges({ width, height, pixels }: Bitmap): Int32Array[] {
  const rows = new Int32Array(height);
  const cols = new Int32Array(width);
  const runsDown = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    const up = y > 0 ? width : 0;
    let run = 0;
    let most = 0;
    for (let x = 0, at = y * width, before = pixels[at]; x < width; x++, at++) {
      const pixel = pixels[at];
      // Pixels are 0 or 1, so each product counts on along an edge and drops to 0 off it.
      run = (run + 1) * (pixel ^ pixels[at - up]);
      runsDown[x] = (runsDown[x] + 1) * (pixel ^ before);
      if (run > most) most = run;
      if (runsDown[x] > cols[x]) cols[x] = runsDown[x];
      before = pixel;
    }
    rows[y] = most;
  }
  return [rows, cols];
}

function bandsBetween(edges: Int32Array, shortest: number): number[] {
  const bands = [0];
  for (const length of edges) {
    if (length >= shortest) bands.push(0);
    bands[bands.length - 1]++;
  }
  return bands;
}

/** Each cell's value, if the middle of every cell is of one colour. */
function sample({ width, pixels }: Bitmap, grid: Grid): Sampled | undefined {
  const [ys, xs] = grid.map((cuts) =>
    cuts.slice(1).map((end, i) => [0.25, 0.5, 0.75].map((part) => Math.floor(cuts[i] + part * (end - cuts[i])))),
  );
  const cells = new Uint8Array(ys.length * xs.length);
  let index = 0;
  for (const y of ys) {
    const [above, middle, below] = y.map((row) => row * width);
    for (const x of xs) {
      const value = pixels[middle + x[1]];
      const around = pixels[above + x[1]] + pixels[below + x[1]] + pixels[middle + x[0]] + pixels[middle + x[2]];
      if (Math.abs(around - 4 * value) > 1) return undefined;
      cells[index++] = value;
    }
  }
  const [middleYs, middleXs] = grid.map((cuts) => cuts.slice(1).map((end, i) => (cuts[i] + end) / 2));
  return { rows: ys.length, cols: xs.length, cells, ys: middleYs, xs: middleXs };
}
