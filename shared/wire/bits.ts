// Messages are packed by the bit, because a narrow link that a class shares leaves only a few bytes for each edit.
import { strFromU8, strToU8 } from 'fflate';
import { RoomError } from '../errors.ts';

/** The most bits that one step reads or writes, so that they fit in a 32-bit integer beside a partial byte. */
const STEP = 24;

/** A shift keeps a small result a small integer, which is quicker than the float that `**` gives. */
const powerOfTwo = (exponent: number) => (exponent < 30 ? 1 << exponent : 2 ** exponent);
const bitLength = (value: number) => (value < 2 ** 32 ? 32 - Math.clz32(value) : 64 - Math.clz32(value / 2 ** 32));

/** Writes the highest bit first. */
export class BitWriter {
  #bytes = new Uint8Array(64);
  #length = 0;
  /** The bits that do not fill a byte yet, and how many they are. */
  #partial = 0;
  #count = 0;

  bits(value: number, count: number): void {
    if (count > STEP) {
      this.bits(Math.floor(value / 2 ** STEP), count - STEP);
      this.bits(value % 2 ** STEP, STEP);
      return;
    }
    this.#reserve(4);
    this.#partial = (this.#partial << count) | value;
    for (this.#count += count; this.#count >= 8; this.#count -= 8) {
      this.#bytes[this.#length++] = this.#partial >>> (this.#count - 8);
    }
  }

  /** Gives `isSo` back, so that `if (flag(...))` can write an optional field. */
  flag(isSo: boolean): boolean {
    this.bits(Number(isSo), 1);
    return isSo;
  }

  /** A whole number in the exponential Golomb code: one below `2 ** order` takes `order + 1` bits. */
  whole(value: number, order = 0): void {
    const shifted = value + powerOfTwo(order);
    this.bits(shifted, 2 * bitLength(shifted) - order - 1);
  }

  /** A length, and then the bytes from the next byte boundary. */
  bytes(bytes: Uint8Array): void {
    this.whole(bytes.length, 6);
    this.bits(0, -this.#count & 7);
    this.#reserve(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  json(value: unknown): void {
    this.bytes(strToU8(JSON.stringify(value)));
  }

  finish(): Uint8Array {
    this.bits(0, -this.#count & 7);
    // For a few bytes a copy is much quicker than a view, for which V8 would move them out of its heap.
    return this.#bytes.slice(0, this.#length);
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * this.#length + more);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

/** Reads what a BitWriter wrote. Whatever the bytes are, it gives a value or throws `bad-message`. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #at = 0;
  #partial = 0;
  #count = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  bits(count: number): number {
    if (count > STEP) return this.bits(count - STEP) * 2 ** STEP + this.bits(STEP);
    for (; this.#count < count; this.#count += 8) {
      if (this.#at === this.#bytes.length) throw cutShort();
      this.#partial = (this.#partial << 8) | this.#bytes[this.#at++];
    }
    this.#count -= count;
    return (this.#partial >>> this.#count) & ((1 << count) - 1);
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  whole(order = 0): number {
    let length = order;
    while (!this.flag()) {
      if (++length > 52) throw new RoomError('bad-message', 'a number is too large');
    }
    return powerOfTwo(length) + this.bits(length) - powerOfTwo(order);
  }

  /** A count, and then that many items. */
  list<Item>(item: () => Item, most = Infinity): Item[] {
    const count = this.whole();
    if (count > most) throw new RoomError('bad-message', `a list has ${count} items, and the limit is ${most}`);
    const items: Item[] = [];
    while (items.length < count) items.push(item());
    return items;
  }

  bytes(): Uint8Array {
    const length = this.whole(6);
    if (this.#at + length > this.#bytes.length) throw cutShort();
    this.#at += length;
    this.#count = 0;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  json<Value>(): Value {
    const text = strFromU8(this.bytes());
    try {
      return JSON.parse(text);
    } catch {
      throw new RoomError('bad-message', 'a field is not JSON');
    }
  }

  /** What is left, from the next byte boundary. */
  rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }
}

const cutShort = () => new RoomError('bad-message', 'it is cut short');

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
