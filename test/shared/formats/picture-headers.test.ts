import { expect, onTestFinished, test, vi } from 'vitest';
import { MazeFormatError, parseMaze } from '../../../shared/formats/index.ts';
import { below, seededRandom } from '../../../shared/random.ts';
import { frameHeader, jpegBomb, plainJpeg, pngOf, withHeaders } from '../../pictures.ts';
import { fixture, refusal } from './samples.ts';

/** Gives a function that reads a file, and says how many bytes of typed arrays that allocated. */
function meteredReader() {
  let bytes = 0;
  for (const type of [Uint8Array, Uint16Array, Int32Array]) {
    const construct = (_, [length, ...rest]) => {
      if (typeof length === 'number') bytes += length * type.BYTES_PER_ELEMENT;
      return new type(length, ...rest);
    };
    vi.stubGlobal(type.name, new Proxy(type, { construct }));
  }
  onTestFinished(() => void vi.unstubAllGlobals());
  return (file) => {
    bytes = 0;
    return { outcome: refusal(() => parseMaze(file)), bytes };
  };
}

const small = plainJpeg(64);

test.each([
  ['more frame headers', jpegBomb()],
  ['a thousand small frame headers', withHeaders(small, ...Array(1000).fill(frameHeader(64, 64)))],
  ['255 channels', withHeaders(small, frameHeader(512, 512, Array(255).fill(0x11)))],
  ['a size that its bytes cannot fill', withHeaders(small, frameHeader(3600, 3600))],
  ['the same, as a PNG', pngOf([6000, 6000, 8, 0], [0, 0])],
])('a picture with %s is refused before its pixels are allocated', (_, file) => {
  const { outcome, bytes } = meteredReader()(file);
  expect(outcome.code).toBe('damagedPicture');
  expect(bytes).toBeLessThan(300_000);
});

test('no header makes a reader allocate more than a file of that size can hold', () => {
  const random = seededRandom(21);
  const pick = (list) => list[below(random, list.length)];
  const side = () => pick([0, 1, 8, 64, 64, 500, 3600, 65_535, below(random, 2 ** below(random, 17))]);
  const factors = () =>
    Array.from({ length: pick([0, 1, 3, 3, 4, 200]) }, () => pick([0x11, 0x11, 0x22, 0x41, 0xff, 0]));
  const frame = () => frameHeader(side(), side(), factors());
  // The decoder reads on after 4 bytes of this segment, whatever length it states.
  const hidden = (inner) => Buffer.concat([Buffer.from([0xff, 0xdd, 0, 4 + (inner.length & 127), 0, 0]), inner]);
  const makers = [
    () => withHeaders(small, ...Array.from({ length: 1 + below(random, 4) }, () => pick([frame(), hidden(frame())]))),
    () => Object.assign(Buffer.from(small), { [below(random, 620)]: below(random, 256) }),
    () => pngOf([side(), side(), pick([1, 2, 8, 16, 3]), pick([0, 2, 3, 4, 6]), pick([0, 1])], Array(side()).fill(0)),
  ];
  const read = meteredReader();
  const outcomes = new Set();
  for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 1500); run++) {
    const file = makers[run % makers.length]();
    const { outcome, bytes } = read(file);
    outcomes.add(outcome instanceof MazeFormatError ? outcome.code : (outcome.stack ?? 'read'));
    // One byte of a PNG can hold 8,256 pixels, and one of a JPEG 512.
    expect(bytes, file.toString('hex')).toBeLessThan(300_000 + 10_000 * file.length);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'damagedPicture', 'pictureTooLarge']));
  expect([...outcomes].filter((outcome) => outcome.includes('Error'))).toEqual([]);
});

test('scans are counted whatever length they state, and not in a video that follows the picture', () => {
  const photo = fixture('../kinds/saved-as-jpeg.jpg');
  const emptyScans = Buffer.from(Array(50).fill([0xff, 0xda, 9, 9, 0, 0, 63, 0]).flat());
  const [picture, end] = [photo.subarray(0, -2), photo.subarray(-2)];
  expect(refusal(() => parseMaze(Buffer.concat([picture, emptyScans, end]))).code).toBe('damagedPicture');
  expect(parseMaze(Buffer.concat([photo, emptyScans]))).toEqual(parseMaze(photo));
});
