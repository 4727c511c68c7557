/** IPv4, and TCP with timestamps. */
const HEADER_BYTES = 52;

/** One direction of the link: one queue for all connections, emptied at the link's rate, and half the round trip. */
export class Channel {
  counts = { packets: 0, bytes: 0, dropped: 0 };
  #clock;
  #settings;
  #queue = [];
  #queuedBytes = 0;

  /** `settings` is `{ kbit, rtt, queueBytes }`, and may change at any time. */
  constructor(clock, settings) {
    this.#clock = clock;
    this.#settings = settings;
  }

  /** A packet that does not fit in the queue is dropped, and `arrive` is never called. */
  send(payloadBytes, arrive) {
    const bytes = payloadBytes + HEADER_BYTES;
    if (this.#queuedBytes + bytes > this.#settings.queueBytes) {
      this.counts.dropped++;
      return;
    }
    this.#queuedBytes += bytes;
    if (this.#queue.push({ bytes, arrive }) === 1) this.#transmit();
  }

  #transmit() {
    const { bytes, arrive } = this.#queue[0];
    this.#clock.after((8 * bytes) / this.#settings.kbit, () => {
      this.#queue.shift();
      this.#queuedBytes -= bytes;
      this.counts.packets++;
      this.counts.bytes += bytes;
      this.#clock.after(this.#settings.rtt / 2, arrive);
      if (this.#queue.length > 0) this.#transmit();
    });
  }
}
