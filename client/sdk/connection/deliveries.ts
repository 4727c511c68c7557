import type { Frame, Head } from '../../../shared/protocol.ts';
import { joined } from '../../../shared/wire/bits.ts';
import { decodeDelivery } from '../../../shared/wire/delivery.ts';
import { decodeFrame } from '../../../shared/wire/frame.ts';

export interface Recipient {
  /** Called for each delivery that wants a receipt, before any time is spent on its frame. */
  receipt(): void;
  /** The share of a large frame that has arrived. */
  progress(share: number): void;
  /** `arrivedAt` is when its first piece came, by `Date.now()`. */
  frame(head: Head, frame: Frame, arrivedAt: number): void;
}

/** Gives the listener for one socket's deliveries, which puts the pieces of large frames together. */
export function readDeliveries(recipient: Recipient): (bytes: Uint8Array) => void {
  let partial: { head: Head; arrivedAt: number; pieces: Uint8Array[]; length: number } | undefined;
  return (bytes) => {
    const { head, body } = decodeDelivery(bytes);
    if (head.wantsReceipt) recipient.receipt();
    const whole = partial ?? { head, arrivedAt: Date.now(), pieces: [], length: 0 };
    whole.pieces.push(body);
    whole.length += body.length;
    partial = head.more ? whole : undefined;
    if (head.more) recipient.progress(whole.length / (whole.length + head.more));
    else recipient.frame(whole.head, decodeFrame(joined(whole.pieces)), whole.arrivedAt);
  };
}
