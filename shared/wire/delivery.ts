// What the server sends: a head for this client alone, and then a frame that many clients share.
import type { Head } from '../protocol.ts';
import { BitReader, BitWriter, joined } from './bits.ts';

export function encodeDelivery(
  { wantsReceipt = false, done, pace, more, ...rest }: Head,
  body: Uint8Array,
): Uint8Array {
  const out = new BitWriter();
  out.flag(wantsReceipt);
  for (const field of [done, pace, more]) {
    if (out.flag(field !== undefined)) out.whole(field as number, 8);
  }
  if (out.flag(Object.keys(rest).length > 0)) out.json(rest);
  return joined([out.finish(), body]);
}

export function decodeDelivery(bytes: Uint8Array): { head: Head; body: Uint8Array } {
  const input = new BitReader(bytes);
  const head: Head = { wantsReceipt: input.flag() };
  for (const field of ['done', 'pace', 'more'] as const) {
    if (input.flag()) head[field] = input.whole(8);
  }
  if (input.flag()) Object.assign(head, input.json());
  return { head, body: input.rest() };
}
