// JPEG pictures. The decoder is large, so only the library and those who meet a JPEG load this file.
import { decode } from 'jpeg-js';
import { limits } from '../limits.ts';
import type { Maze } from '../maze/maze.ts';
import { MazeFormatError } from './errors.ts';
import { pictureSize } from './file-kind.ts';
import { type Pixels, setShade, shadeOf } from './pixels.ts';
import { type Reading, type ReadOptions, readMaze as readWith } from './read.ts';

/** Each scan of a progressive JPEG is a pass over the whole picture. Encoders write about ten. */
const MOST_SCANS = 40;

function countScans(bytes: Uint8Array): number {
  let scans = 0;
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    // The marker, and the length of a header for up to four channels.
    if (bytes[at + 1] === 0xda && bytes[at + 2] === 0 && bytes[at + 3] <= 14) scans++;
  }
  return scans;
}

function decodeJpeg(bytes: Uint8Array): Pixels {
  const size = pictureSize(bytes);
  const maxPixels = limits.jpegPixels;
  if (size && size.width * size.height > maxPixels)
    throw new MazeFormatError('pictureTooLarge', { ...size, maxPixels });
  if (!size || size.width * size.height === 0 || countScans(bytes) > MOST_SCANS)
    throw new MazeFormatError('damagedPicture', {});
  let image: ReturnType<typeof decode> | { width: number; height: number; data: Uint8Array };
  try {
    image = decode(bytes, {
      useTArray: true,
      formatAsRGBA: false,
      tolerantDecoding: false,
      maxResolutionInMP: maxPixels / 1e6,
    });
  } catch {
    throw new MazeFormatError('damagedPicture', {});
  }
  const { width, height, data } = image;
  const pixels = { width, height, brightness: new Uint8Array(width * height), lossy: true };
  for (let i = 0; i < width * height; i++) setShade(pixels, i, shadeOf(data[3 * i], data[3 * i + 1], data[3 * i + 2]));
  return pixels;
}

/** Reads a maze in any format, told by its content. Throws a `MazeFormatError` that names the line and the cause. */
export function parseMaze(input: string | Uint8Array, options?: ReadOptions): Maze {
  return readMaze(input, options).maze;
}

/** `parseMaze`, and how it came to its result. */
export function readMaze(input: string | Uint8Array, options?: ReadOptions): Reading {
  return readWith(input, options, decodeJpeg);
}
