// What a binary file's first bytes say of it.

const signatures = {
  PNG: '\x89PNG',
  JPEG: '\xff\xd8\xff',
  GIF: 'GIF8',
  WebP: 'RIFF',
  PDF: '%PDF',
  'Office and ZIP': 'PK\x03\x04',
};
type Kind = keyof typeof signatures;

/** Undefined for text. */
export function kindOf(input: string | Uint8Array): Kind | undefined {
  if (typeof input === 'string') return undefined;
  const head = String.fromCharCode(...input.subarray(0, 4));
  return (Object.keys(signatures) as Kind[]).find((kind) => head.startsWith(signatures[kind]));
}

/** As the header of a PNG or a JPEG states it. A small file can hold a huge picture, so ask before decoding. */
export function pictureSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  const kind = kindOf(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (kind === 'PNG' && bytes.length >= 24) return { width: view.getUint32(16), height: view.getUint32(20) };
  const at = kind === 'JPEG' ? jpegFrameAt(bytes) : undefined;
  return at === undefined ? undefined : { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
}

/** Where a JPEG's first frame header begins. Each segment is 0xff, its marker and its length. */
export function jpegFrameAt(bytes: Uint8Array): number | undefined {
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes[at + 1];
    if (marker >= 0xc0 && marker <= 0xc2) return at;
    at += marker === 0xff ? 1 : 2 + 256 * bytes[at + 2] + bytes[at + 3];
  }
}
