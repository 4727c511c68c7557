import { noises } from './noise.js';

/** IPv4, and TCP with timestamps. */
const HEADER_BYTES = 52;

/** One direction of the link: one queue for all connections, emptied at the link's rate, and half the round trip. */
export class Channel {
  counts = { packets: 0, bytes: 0, dropped: 0 };
  #clock;
  #settings;
  #way;
  #random;
  #queue = [];
  #queuedBytes = 0;
  #lastArrivals = new WeakMap();

  /** `settings` is `{ kbit, rtt, queueBytes, noise }`, and may change at any time. `way` is `up` or `down`. */
  constructor(clock, settings, way, random = Math.random) {
    this.#way = way;
    this.#random = random;
    this.#clock = clock;
    this.#settings = settings;
  }

  /** A packet that does not fit in the queue is dropped, and `arrive` is never called. `flow` stands for its connection. */
  send(payloadBytes, flow, arrive) {
    const bytes = payloadBytes + HEADER_BYTES;
    if (this.#queuedBytes + bytes > this.#settings.queueBytes) {
      this.counts.dropped++;
      return;
    }
    this.#queuedBytes += bytes;
    if (this.#queue.push({ bytes, flow, arrive }) === 1) this.#transmit();
  }

  /** A packet that noise delays holds up the later ones of its connection. */
  #journey(flow) {
    const [{ rtt, noise }, { now }] = [this.#settings, this.#clock];
    const ms = rtt / 2 + (noise ? noises[noise](this.#way, now, this.#random) : 0);
    const arrival = Math.max(now + ms, (this.#lastArrivals.get(flow) ?? 0) + 1e-6);
    this.#lastArrivals.set(flow, arrival);
    return arrival - now;
  }

  #transmit() {
    const { bytes, flow, arrive } = this.#queue[0];
    this.#clock.after((8 * bytes) / this.#settings.kbit, () => {
      this.#queue.shift();
      this.#queuedBytes -= bytes;
      this.counts.packets++;
      this.counts.bytes += bytes;
      this.#clock.after(this.#journey(flow), arrive);
      if (this.#queue.length > 0) this.#transmit();
    });
  }
}
