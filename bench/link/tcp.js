// One end of a TCP connection, with Linux's constants and without Nagle's algorithm, as Node and browsers use it.
// Segments are numbered whole, not by the byte.
const MSS = 1448;
const INITIAL_WINDOW = 10;
const WINDOW_AFTER_LOSS = 0.7;
const DELAYED_ACK_MS = 40;
const LEAST_TIMEOUT_MS = 200;
const FIRST_TIMEOUT_MS = 1000;

export class TcpEnd {
  /** The other end. */
  peer;
  #clock;
  #channel;
  #deliver;

  #unsent = Buffer.alloc(0);
  #ending = false;
  #numbered = 0;
  /** Sent and not yet acknowledged, in the order of sending. */
  #inFlight = [];
  #lost = [];
  #window = INITIAL_WINDOW;
  #threshold = Infinity;
  #reducedAt = -Infinity;
  #filledAt = -Infinity;
  #rtt;
  #rttVariation = 0;
  #timeouts = 0;
  #timeoutAt = Infinity;
  #watching = false;

  /** Every segment that has arrived is below `#expected` or in `#early`. */
  #expected = 0;
  #early = new Map();
  #unacknowledgedBytes = 0;
  #acksSent = 0;
  #receivedAt = -Infinity;
  /** This end has been answering what it receives, so its ACKs wait for data to ride on. */
  #interactive = false;

  /** `deliver` gets the other end's bytes in order, and then null. */
  constructor(clock, channel, deliver) {
    this.#clock = clock;
    this.#channel = channel;
    this.#deliver = deliver;
  }

  get unsentBytes() {
    return this.#unsent.length;
  }

  /** The handshake. Both ends may send once it is done, and know the round trip from it. */
  connect(wait = FIRST_TIMEOUT_MS) {
    const began = this.#clock.now;
    this.#channel.send(0, this, () =>
      this.peer.#channel.send(0, this.peer, () => {
        if (this.#rtt !== undefined) return;
        for (const end of [this, this.peer]) end.#timeRoundTrip(this.#clock.now - began);
        this.#sendPacket();
        this.#pump();
      }),
    );
    this.#clock.after(wait, () => this.#rtt === undefined && this.connect(2 * wait));
  }

  write(bytes) {
    this.#unsent = this.#unsent.length > 0 ? Buffer.concat([this.#unsent, bytes]) : bytes;
    this.#pump();
  }

  end() {
    this.#ending = true;
    this.#pump();
  }

  /** What waits for the congestion window leaves in full segments. So a stream of tiny writes merges under load. */
  #pump(window = this.#window) {
    if (this.#rtt === undefined) return;
    while (this.#inFlight.length + 1 <= window) {
      const segment = this.#lost.shift() ?? this.#nextSegment();
      if (!segment) break;
      const sent = { ...segment, at: this.#clock.now, again: 'at' in segment };
      if (this.#inFlight.push(sent) === 1) this.#restartTimeout();
      if (this.#clock.now - this.#receivedAt < DELAYED_ACK_MS) this.#interactive = true;
      this.#sendPacket(sent);
    }
    // Only a window that is being used grows.
    if (this.#inFlight.length >= (this.#window < this.#threshold ? this.#window / 2 : this.#window - 1))
      this.#filledAt = this.#clock.now;
  }

  #nextSegment() {
    if (this.#unsent.length > 0) {
      const bytes = this.#unsent.subarray(0, MSS);
      this.#unsent = this.#unsent.subarray(MSS);
      return { number: this.#numbered++, bytes };
    }
    if (!this.#ending) return null;
    this.#ending = false;
    return { number: this.#numbered++, bytes: null };
  }

  /** Every packet acknowledges all that has arrived, selectively. One with no segment is a bare ACK. */
  #sendPacket(segment) {
    const [below, others] = [this.#expected, [...this.#early.keys()]];
    this.#unacknowledgedBytes = 0;
    this.#acksSent++;
    this.#channel.send(segment?.bytes?.length ?? 0, this, () => {
      if (segment) this.peer.#receive(segment);
      this.peer.#takeAck(({ number }) => number < below || others.includes(number));
    });
  }

  #receive({ number, bytes }) {
    const inOrder = number === this.#expected && this.#early.size === 0;
    if (number >= this.#expected) this.#early.set(number, bytes);
    while (this.#early.has(this.#expected)) {
      this.#deliver(this.#early.get(this.#expected));
      this.#early.delete(this.#expected++);
    }
    this.#receivedAt = this.#clock.now;
    this.#unacknowledgedBytes += bytes?.length ?? 0;
    const mayWait = this.#interactive || bytes?.length === MSS;
    if (!inOrder || !mayWait || this.#unacknowledgedBytes > MSS) return this.#sendPacket();
    const acksSent = this.#acksSent;
    this.#clock.after(DELAYED_ACK_MS, () => {
      if (this.#acksSent !== acksSent) return;
      this.#interactive = false;
      this.#sendPacket();
    });
  }

  /** The link keeps packets in order, so whatever was sent before one that arrived, and is still missing, is lost. */
  #takeAck(hasArrived) {
    this.#lost = this.#lost.filter((segment) => !hasArrived(segment));
    const last = this.#inFlight.findLastIndex((segment) => hasArrived(segment) && !this.#isDoubtful(segment));
    const settled = this.#inFlight.splice(0, last + 1);
    const before = this.#inFlight.length;
    this.#inFlight = this.#inFlight.filter((segment) => !hasArrived(segment));
    if (settled.length === 0 && before === this.#inFlight.length) return this.#pump();
    for (const segment of settled) {
      if (!hasArrived(segment)) {
        this.#lost.push(segment);
        if (segment.at > this.#reducedAt) this.#reduceWindow();
      } else if (segment.at >= this.#reducedAt && segment.at <= this.#filledAt) {
        this.#window += this.#window < this.#threshold ? 1 : 1 / this.#window;
      }
    }
    if (last >= 0 && !settled[last].again) this.#timeRoundTrip(this.#clock.now - settled[last].at);
    this.#timeouts = 0;
    this.#restartTimeout();
    this.#pump();
  }

  /** An ACK that follows a resend this soon is for the first copy. */
  #isDoubtful({ again, at }) {
    return again && this.#clock.now - at < this.#rtt / 2;
  }

  #reduceWindow() {
    this.#threshold = Math.max(2, this.#window * WINDOW_AFTER_LOSS);
    this.#window = this.#threshold;
    this.#reducedAt = this.#clock.now;
  }

  #timeRoundTrip(ms) {
    this.#rttVariation = this.#rtt === undefined ? ms / 2 : 0.75 * this.#rttVariation + Math.abs(ms - this.#rtt) / 4;
    this.#rtt = 0.875 * (this.#rtt ?? ms) + ms / 8;
  }

  #restartTimeout() {
    const timeout = this.#rtt + Math.max(LEAST_TIMEOUT_MS, 4 * this.#rttVariation);
    this.#timeoutAt = this.#clock.now + timeout * 2 ** Math.max(0, this.#timeouts - 1);
    this.#watch();
  }

  #watch() {
    if (this.#watching || this.#inFlight.length === 0) return;
    this.#watching = true;
    this.#clock.after(Math.min(LEAST_TIMEOUT_MS, this.#timeoutAt - this.#clock.now), () => {
      this.#watching = false;
      if (this.#inFlight.length > 0 && this.#clock.now >= this.#timeoutAt - 0.001) this.#timeOut();
      this.#watch();
    });
  }

  /** The first timeout sends a probe, whose ACK shows what was lost. The next ones start again from one segment. */
  #timeOut() {
    if (this.#timeouts++ === 0) {
      if (this.#unsent.length === 0 && this.#lost.length === 0) this.#lost.push(this.#inFlight.pop());
      this.#pump(this.#inFlight.length + 1);
    } else {
      if (this.#timeouts === 2) this.#reduceWindow();
      this.#window = 1;
      this.#lost = [...this.#inFlight.splice(0), ...this.#lost].sort((a, b) => a.number - b.number);
      this.#pump();
    }
    this.#restartTimeout();
  }
}
