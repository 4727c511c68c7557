// Decodes a PNG row by row into one byte per pixel (https://www.w3.org/TR/png-3/). fast-png, which writes our pictures,
// cannot read an upload: it inflates without bound, whatever size the header states, and holds every channel thrice.
import { Unzlib } from 'fflate';
import { limits } from '../../limits.ts';
import { MazeFormatError } from '../errors.ts';
import { pictureSize } from '../file-kind.ts';
import { type Pixels, setShade, shadeOf } from './pixels.ts';

export type Png = ReturnType<typeof openPng>;

const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const LONGEST_SIDE = 65_536;
/** Deflate expands its input at most this many times. */
const MOST_EXPANSION = 1032;
/** First column, first row, column step and row step of each pass. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const damaged = () => new MazeFormatError('damagedPicture', {});

export function openPng(bytes: Uint8Array, maxSide: number) {
  const size = pictureSize(bytes);
  if (!size || bytes.length < 33) throw damaged();
  const { width, height } = size;
  const maxPixels = Math.max(limits.picturePixels, maxSide ** 2);
  if (width * height > maxPixels || Math.max(width, height) > LONGEST_SIDE) {
    throw new MazeFormatError('pictureTooLarge', { width, height, maxPixels });
  }
  const [depth, colourType, , , interlaced] = bytes.subarray(24, 29);
  const channels = CHANNELS[colourType];
  if (width * height === 0 || !channels || ![8, 16, ...(channels === 1 ? [1, 2, 4] : [])].includes(depth))
    throw damaged();
  const { chunks, compressed } = readChunks(bytes);
  if ((width * height * channels * depth) / 8 > compressed.length * MOST_EXPANSION) throw damaged();

  /** `shade` gives the pixel whose first sample is at `at`. Without it, the samples are kept as they are. */
  function decode(shade?: Shader): Pixels {
    const pixels = { width, height, brightness: new Uint8Array(width * height) };
    const nextBytes = inflater(compressed);
    for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
      const count = Math.ceil((width - left) / across);
      if (count <= 0) continue;
      // Byte 0 names the row's filter.
      let row = new Uint8Array(1 + Math.ceil((count * channels * depth) / 8));
      let above = new Uint8Array(row.length);
      const samples = new (depth === 16 ? Uint16Array : Uint8Array)(count * channels);
      for (let y = top; y < height; y += down) {
        nextBytes(row);
        unfilter(row[0], row.subarray(1), above.subarray(1), Math.ceil((channels * depth) / 8));
        unpack(row.subarray(1), depth, samples);
        if (!shade && across === 1) pixels.brightness.set(samples.subarray(0, count), y * width);
        else shadeRow(pixels, y * width + left, across, samples, channels, shade ?? firstSample);
        [row, above] = [above, row];
      }
    }
    return pixels;
  }

  return {
    width,
    height,
    /** PLTE and tRNS, and under `ratrace` our own text chunk. */
    chunks,
    pixels: () => decode(shaderFor(colourType, depth, chunks)),
    /** For a picture with a palette. */
    paletteIndices: () => decode().brightness,
  };
}

const firstSample: Shader = (samples, at) => samples[at] & 255;

function shadeRow(
  pixels: Pixels,
  first: number,
  step: number,
  samples: Samples,
  channels: number,
  shade: Shader,
): void {
  for (let at = 0, to = first; at < samples.length; at += channels, to += step)
    setShade(pixels, to, shade(samples, at));
}

function readChunks(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = new Map<string, Uint8Array>();
  const compressed = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 8; !chunks.has('IEND'); ) {
    if (at + 12 > bytes.length) throw damaged();
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length || crc32(bytes.subarray(at + 4, end)) !== view.getInt32(end)) throw damaged();
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const data = bytes.subarray(at + 8, end);
    if (type === 'IDAT') {
      compressed.set(data, length);
      length += data.length;
    } else if (['PLTE', 'tRNS', 'IEND'].includes(type)) {
      chunks.set(type, data);
    } else if (type === 'tEXt' && String.fromCharCode(...data.subarray(0, 8)) === 'ratrace\0') {
      chunks.set('ratrace', data.subarray(8));
    }
    at = end + 4;
  }
  return { chunks, compressed: compressed.subarray(0, length) };
}

let crcTable: Int32Array | undefined;

function crc32(bytes: Uint8Array): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = crcTable[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** Fills each array that it is given with the next bytes, and inflates no more than those need. */
function inflater(compressed: Uint8Array): (into: Uint8Array) => void {
  // A slice gives at most about 8 MB.
  const SLICE = 8192;
  const ready: Uint8Array[] = [];
  const stream = new Unzlib((bytes) => ready.push(bytes));
  let read = 0;
  return (into) => {
    for (let filled = 0; filled < into.length; ) {
      if (ready.length === 0) {
        if (read >= compressed.length) throw damaged();
        try {
          stream.push(compressed.subarray(read, read + SLICE), read + SLICE >= compressed.length);
        } catch {
          throw damaged();
        }
        read += SLICE;
        continue;
      }
      const taken = ready[0].subarray(0, into.length - filled);
      into.set(taken, filled);
      filled += taken.length;
      ready[0] = ready[0].subarray(taken.length);
      if (ready[0].length === 0) ready.shift();
    }
  };
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw damaged();
  if (filter === 0) return;
  for (let i = 0; i < row.length; i++) {
    const left = i < step ? 0 : row[i - step];
    const up = above[i];
    if (filter === 1) row[i] += left;
    else if (filter === 2) row[i] += up;
    else if (filter === 3) row[i] += (left + up) >> 1;
    else row[i] += paeth(left, up, i < step ? 0 : above[i - step]);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}

function unpack(row: Uint8Array, depth: number, samples: Samples): void {
  if (depth === 8) samples.set(row);
  else if (depth === 16) for (let i = 0; i < samples.length; i++) samples[i] = (row[2 * i] << 8) | row[2 * i + 1];
  else {
    for (let i = 0, bit = 0; i < samples.length; i++, bit += depth) {
      samples[i] = (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
    }
  }
}

type Samples = Uint8Array | Uint16Array;
type Shader = (samples: Samples, at: number) => number;

function shaderFor(colourType: number, depth: number, chunks: Map<string, Uint8Array>): Shader {
  const transparency = chunks.get('tRNS');
  // Without a palette, tRNS names the one colour that is clear. All 16 bits count, since black may differ from it by one.
  const clear = [0, 2, 4].map((at) => (transparency ? (transparency[at] << 8) | transparency[at + 1] : -1));
  const drop = depth === 16 ? 8 : 0;
  const colourAt = (samples: Samples, at: number, alpha: number) =>
    shadeOf(samples[at] >> drop, samples[at + 1] >> drop, samples[at + 2] >> drop, alpha);
  const grey = (shade: number, alpha: number) => shadeOf(shade, shade, shade, alpha);
  if (colourType === 6) return (samples, at) => colourAt(samples, at, samples[at + 3] >> drop);
  if (colourType === 4) return (samples, at) => grey(samples[at] >> drop, samples[at + 1] >> drop);
  if (colourType === 2) {
    return (samples, at) =>
      samples[at] === clear[0] && samples[at + 1] === clear[1] && samples[at + 2] === clear[2]
        ? 255
        : colourAt(samples, at, 255);
  }
  const palette = chunks.get('PLTE');
  if (colourType === 3 && !palette) throw damaged();
  const shades = Uint16Array.from({ length: 2 ** depth }, (_, sample) => {
    if (colourType !== 3 || !palette) return sample === clear[0] ? 255 : (sample * 255) / (2 ** depth - 1);
    const [red = 0, green = 0, blue = 0] = palette.subarray(3 * sample, 3 * sample + 3);
    return shadeOf(red, green, blue, transparency?.[sample]);
  });
  return (samples, at) => shades[samples[at]];
}
