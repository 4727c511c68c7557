// Pictures whose headers claim more than their files hold.
import { crc32, deflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';

/** A JPEG of a black square with a white square in it. */
export function plainJpeg(side) {
  const data = Buffer.alloc(side * side * 4, 0);
  for (let y = side >> 2; y < side >> 1; y++)
    data.fill(255, (y * side + (side >> 2)) * 4, (y * side + (side >> 1)) * 4);
  return jpeg.encode({ width: side, height: side, data }, 50).data;
}

/** `factors` has each channel's blocks across and down one unit, as two hex digits. */
export function frameHeader(width, height, factors = [0x11, 0x11, 0x11]) {
  const length = 8 + 3 * factors.length;
  const words = [length, height, width].map((word) => [(word >> 8) & 255, word & 255]);
  const channels = factors.flatMap((both, i) => [i + 1, both, 0]);
  return Buffer.from([0xff, 0xc0, ...words[0], 8, ...words[1], ...words[2], factors.length, ...channels]);
}

/** The same JPEG, with these segments in the place of its frame header. */
export function withHeaders(file, ...segments) {
  const at = file.indexOf(Buffer.from([0xff, 0xc0]));
  return Buffer.concat([file.subarray(0, at), ...segments, file.subarray(at + 2 + file.readUint16BE(at + 2))]);
}

export const jpegBomb = () =>
  withHeaders(plainJpeg(64), frameHeader(64, 64), ...Array(4).fill(frameHeader(3600, 3600)));

export function pngOf(header, raw, ...extra) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = ([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const [width, height, depth, colourType, interlaced = 0] = header;
  const head = [...word(width), ...word(height), depth, colourType, 0, 0, interlaced];
  const chunks = [['IHDR', head], ...extra, ['IDAT', deflateSync(Uint8Array.from(raw))], ['IEND', []]];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks.map(chunk)]);
}
