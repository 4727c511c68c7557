// Pictures, in which dark is wall.
import { assertFits, type Draft, type ReaderOptions } from './draft.ts';
import { readOwnPng } from './own-png.ts';
import { draftFromPixels } from './picture.ts';
import { openPng } from './png-decoder.ts';

export function readPng(bytes: Uint8Array, { maxSide }: ReaderOptions): Draft {
  const png = openPng(bytes, maxSide);
  const draft = readOwnPng(png, maxSide) ?? draftFromPixels(png.brightness(), png.width, png.height, maxSide);
  assertFits(draft.rows, draft.cols, maxSide);
  return draft;
}
