// Finds the maze in a picture's pixels. Dark is wall.
import { type Cell, OPEN } from '../../maze/maze.ts';
import { MazeFormatError } from '../errors.ts';
import { assertFits, type ParsedMaze } from '../parsed-maze.ts';
import { type Bitmap, cropToFrame, type Sampled, splitDarkFromLight } from './bitmap.ts';
import { readBlocks } from './block-grid.ts';
import { readLines } from './line-grid.ts';
import { liftMarks, type Patch } from './marks.ts';
import type { Pixels } from './pixels.ts';

/** Changes `pixels`. */
export function readPicture(pixels: Pixels, maxSide: number): ParsedMaze {
  const { green, red, area = 0 } = liftMarks(pixels);
  const greys = splitDarkFromLight(pixels.brightness);
  // Lifting a JPEG's colours may wipe out its greys, and leaves its edges as ragged as they were.
  const smooth = greys.length > 0 || pixels.lossy === true;
  const { bitmap, framed, left = 0, top = 0 } = cropToFrame({ ...pixels, pixels: pixels.brightness });
  const lines = framed ? readLines(bitmap, smooth, maxSide) : undefined;
  const grid = lines
    ? withoutRuling(lines)
    : (readBlocks(bitmap, smooth, framed, maxSide) ?? pixelPerCell(bitmap, greys));
  assertFits(grid.rows, grid.cols, maxSide);
  // Beside a colour, compression leaves specks of the opposite one.
  const speck = pixels.lossy ? 0.12 * pitchOf(grid) ** 2 : 0;
  const [start, goal] = [green, red].map((mark) =>
    mark && mark.area > speck ? cellUnder(mark, grid, left, top) : undefined,
  );
  if (pixels.lossy && area > 0 && !keepsColours(grid, area, Boolean(start && goal)))
    throw new MazeFormatError('blurredColours', {});
  return { ...grid, start, goals: goal && [goal] };
}

/** The width of a cell, in pixels. */
const pitchOf = ({ rows, cols, ys, xs }: Sampled) =>
  Math.max(ys[rows - 1] - ys[0], xs[cols - 1] - xs[0]) / Math.max(1, rows - 1, cols - 1);

/** A JPEG smears colour over several pixels. In small cells, only two marks with nothing else in colour can be trusted. */
function keepsColours(grid: Sampled, colouredPixels: number, hasBothMarks: boolean): boolean {
  const pitch = pitchOf(grid);
  const hasLine = colouredPixels > 4 * pitch ** 2;
  return pitch > (hasBothMarks && !hasLine ? 3.5 : 6.5);
}

function pixelPerCell({ width, height, pixels }: Bitmap, greys: number[]): Sampled {
  // Such a picture may have a few coloured cells, but it is never anti-aliased.
  const greyPixels = greys.reduce((sum, count) => sum + count, 0);
  if (greys.length > 4 || greyPixels > Math.max(16, 0.03 * pixels.length)) throw new MazeFormatError('noGrid', {});
  const [ys, xs] = [height, width].map((length) => Array.from({ length }, (_, at) => at + 0.5));
  return { rows: height, cols: width, cells: pixels, ys, xs };
}

/** On squared paper every line is unbroken, and the squares between the lines are the cells. */
function withoutRuling(grid: Sampled): Sampled {
  const { rows, cols, cells } = grid;
  if (Math.min(rows, cols) < 5 || rows % 2 === 0 || cols % 2 === 0) return grid;
  const isSquare = (index: number) => (index % cols) % 2 === 1 && Math.floor(index / cols) % 2 === 1;
  if (cells.some((value, index) => value === OPEN && !isSquare(index))) return grid;
  const [ys, xs] = [grid.ys, grid.xs].map((middles) => middles.filter((_, index) => index % 2 === 1));
  return { rows: rows >> 1, cols: cols >> 1, cells: cells.filter((_, index) => isSquare(index)), ys, xs };
}

/** The open cell nearest to a mark, unless the mark is too long to mean one cell. It may be just outside the frame. */
function cellUnder(mark: Patch, grid: Sampled, left: number, top: number): Cell | undefined {
  const { cols, cells, ys, xs, inRooms } = grid;
  const pitch = pitchOf(grid);
  const extent = Math.max(mark.right - mark.left, mark.bottom - mark.top);
  if (extent > (inRooms ? 2.6 : 1.8) * pitch || extent < 0.2 * pitch) return undefined;
  const [y, x] = [(mark.top + mark.bottom) / 2 - top, (mark.left + mark.right) / 2 - left];
  const within = (middles: number[], at: number) =>
    [...middles.keys()].filter((i) => Math.abs(middles[i] - at) <= 3 * pitch);
  const distance = ([row, col]: Cell) => Math.hypot(ys[row] - y, xs[col] - x);
  return within(ys, y)
    .flatMap((row) => within(xs, x).map((col): Cell => [row, col]))
    .filter(([row, col]) => cells[row * cols + col] === OPEN)
    .sort((a, b) => distance(a) - distance(b))[0];
}
