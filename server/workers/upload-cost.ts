// What reading an uploaded file will take, told from its size and header alone.
import { kindOf, pictureSize } from '../../shared/formats/file-kind.ts';
import { limits } from '../../shared/limits.ts';

export interface UploadCost {
  /** The size of the job. The maze's own is not yet known, so a cell is a byte of the file or a few pixels. */
  cells: number;
  bytes: number;
  /** The file is read by a process of its own, which is held to `bytes` and gives all of them back. */
  apart: boolean;
}

/** About how many of a picture's pixels are decoded in the time that a cell of text is read. */
const PIXELS_PER_CELL = 4;
/** The memory that reading takes, for each byte of a file and each pixel of a picture. */
const BYTES_PER_BYTE = 8;
const PNG_PIXELS = { most: limits.picturePixels, bytesEach: 10, padding: 0 };
/** A JPEG is decoded in whole units of up to 32 pixels a side. */
const JPEG_PIXELS = { most: limits.jpegPixels, bytesEach: 40, padding: 32 };
/** JSON can take twenty times its size in memory. The largest maze in our own format is just under this size. */
const APART_BYTES = 5 * 1024 * 1024;
const PROCESS_BYTES = 48 * 1024 * 1024;

export function uploadCost(file: Uint8Array): UploadCost {
  const { width = 0, height = 0 } = pictureSize(file) ?? {};
  const isJpeg = kindOf(file) === 'JPEG';
  const { most, bytesEach, padding } = isJpeg ? JPEG_PIXELS : PNG_PIXELS;
  // A picture past the limit is refused before it is decoded.
  const pixels = width * height > most ? 0 : (width + padding) * (height + padding);
  // The JPEG decoder allocates small blocks, which Linux's C library keeps even after their thread has ended.
  const apart = isJpeg || file.length > APART_BYTES;
  const bytes = file.length * BYTES_PER_BYTE + pixels * bytesEach + (apart ? PROCESS_BYTES : 0);
  return { cells: Math.max(file.length, pixels / PIXELS_PER_CELL), bytes, apart };
}
