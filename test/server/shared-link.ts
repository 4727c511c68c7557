// A class on the benchmark's model link, in simulated time, so that pacing can be tested without a clock. The server's
// side is the real `Outlet`. Ten of thirty draw, every cursor moves, and a frame grows with the edits that it covers.
import { Channel } from '../../bench/link/channel.js';
import { TcpEnd } from '../../bench/link/tcp.js';
import { Link } from '../../server/realtime/link.ts';
import { Outlet, Parcel } from '../../server/realtime/outlet.ts';
import { seededRandom } from '../../shared/random.ts';
import { decodeDelivery } from '../../shared/wire/delivery.ts';
import { commandInterval, cursorInterval } from '../../shared/wire/pace.ts';

const CURSOR_BYTES = 85;
const EDIT_MS = 50;

class SimulatedClock {
  now = 0;
  /** By the millisecond that each falls in. */
  #events = [];

  after(ms, run) {
    const at = this.now + Math.max(0, ms);
    const slot = this.#events[Math.floor(at)] ?? [];
    this.#events[Math.floor(at)] = slot;
    slot.splice(slot.findLastIndex((event) => event.at <= at) + 1, 0, { at, run });
  }

  every(ms, first, run) {
    this.after(first, () => {
      run();
      this.every(ms, ms, run);
    });
  }

  runUntil(end) {
    for (let ms = 0; ms < end; ms++) {
      while (this.#events[ms]?.length > 0) {
        const { at, run } = this.#events[ms].shift();
        this.now = at;
        run();
      }
    }
  }
}

/** One way of a connection. `send` calls back when that many bytes have arrived. */
function stream(clock, channel) {
  const messages = [];
  let [sent, arrived] = [0, 0];
  return {
    take({ length }) {
      for (arrived += length; messages[0]?.end <= arrived; ) messages.shift().arrive();
    },
    open(other) {
      this.end = new TcpEnd(clock, channel, other.take);
    },
    send(bytes, arrive) {
      sent += bytes;
      messages.push({ end: sent, arrive });
      this.end.write(Buffer.allocUnsafe(bytes));
    },
  };
}

/**
 * `linkAt` gives the link's `kbit` and `noise` at each time. Gives a function for a percentile of the milliseconds that
 * the edits made between two times took to reach the others.
 */
export function simulate({ linkAt, ms, rtt = 150, editBytes = 2.3, people = 30, seed = 1 }) {
  const [random, clock] = [seededRandom(seed), new SimulatedClock()];
  const link = { rtt, queueBytes: 128 * 1024 };
  clock.every(50, 0, () => Object.assign(link, { noise: undefined }, linkAt(clock.now)));
  const [upLink, downLink] = ['up', 'down'].map((way) => new Channel(clock, link, way, random));
  /** When each edit that the server has was made. */
  const edits = [];
  const delays = [];
  const shared = new Link();

  const clients = Array.from({ length: people }, (_, index) => {
    const [up, down] = [stream(clock, upLink), stream(clock, downLink)];
    up.open(down);
    down.open(up);
    [up.end.peer, down.end.peer] = [down.end, up.end];
    const own = { pace: 0, unsent: [], commandsAt: 0, cursorAt: 0 };
    const sendBatch = (receipts) => {
      const made = own.unsent.splice(0);
      if (made.length > 0) own.commandsAt = clock.now;
      if (clock.now >= own.cursorAt + cursorInterval(own.pace) / 2) own.cursorAt = clock.now;
      up.send(11 + 14 * made.length, () => {
        edits.push(...made);
        if (receipts) outlet.receive(receipts, clock.now);
      });
    };
    const emit = (_type, bytes) => {
      const [{ head }, covered] = [decodeDelivery(bytes), edits.slice(client.edits)];
      client.edits = edits.length;
      down.send(bytes.length + 2, () => {
        for (const made of covered) delays.push([made, clock.now - made]);
        if (head.wantsReceipt) sendBatch(1);
        own.pace = head.pace ?? own.pace;
      });
    };
    const outlet = new Outlet({ emit, conn: { transport: { name: 'websocket' } } }, shared, random);
    const client = { outlet, edits: 0, cursorsAt: 0 };
    const joinsAt = 1 + 300 * random();
    clock.after(joinsAt, () => up.end.connect());
    if (index < 10) clock.every(EDIT_MS, joinsAt + rtt, () => own.unsent.push(clock.now));
    clock.every(2, joinsAt + rtt, () => {
      const hasCommands = own.unsent.length > 0 && clock.now >= own.commandsAt + commandInterval(own.pace);
      if (hasCommands || clock.now >= own.cursorAt + Math.max(60, cursorInterval(own.pace))) sendBatch(0);
    });
    return Object.assign(client, { startsAt: joinsAt + 1.5 * rtt });
  });

  clock.every(4, 0, () => {
    const { now } = clock;
    for (const client of clients) {
      const { outlet, cursorsAt, startsAt } = client;
      const cursorMs = cursorInterval(outlet.pace.ms);
      const hasNews = client.edits < edits.length || now >= cursorsAt + cursorMs;
      if (now < startsAt || !hasNews || now + 1 < outlet.readyAt(now)) continue;
      const withCursors = now >= cursorsAt + 0.8 * cursorMs;
      if (withCursors) client.cursorsAt = now;
      const bytes = 8 + editBytes * Math.min(edits.length - client.edits, 100) + (withCursors ? CURSOR_BYTES : 0);
      outlet.send(new Parcel(new Uint8Array(Math.round(bytes))), now, 200);
    }
  });
  clock.runUntil(ms + 2000);
  return (from, to, share = 0.5) => {
    const within = Float64Array.from(delays.filter(([made]) => made >= from && made < to).map(([, delay]) => delay));
    return within.sort()[Math.floor(within.length * share)] ?? Infinity;
  };
}
