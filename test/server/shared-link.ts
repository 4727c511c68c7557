// A class on one link, in simulated time, so that pacing can be tested without a clock. The link is a first-in,
// first-out queue. Each packet has 52 header bytes, and a frame grows with the time that it covers.
import { Outlet, Parcel } from '../../server/realtime/outlet.ts';
import { seededRandom } from '../../shared/random.ts';
import { decodeDelivery } from '../../shared/wire/delivery.ts';
import { cursorInterval } from '../../shared/wire/pace.ts';

const HEADER_BYTES = 54;
const CURSOR_BYTES = 85;
/** TCP's own acknowledgements of what the class sends, in bytes a millisecond. */
const ACK_BYTES = 8;

/** `kbitAt` gives the rate at each time. Gives each edit's delay beyond the round trip, with the time that it was made. */
export function simulate({ kbitAt, ms, roundTrip = 150, jitter = 0, editBytes = 0.45, seed = 1 }) {
  const random = seededRandom(seed);
  const delays = [];
  const receipts = new Map();
  let [now, freeAt] = [0, 0];
  const enqueue = (bytes) => {
    freeAt = Math.max(now, freeAt) + (8 * bytes) / kbitAt(now);
  };
  const clients = Array.from({ length: 30 }, () => {
    const emit = (_type, bytes) => {
      enqueue(bytes.length + HEADER_BYTES);
      const arrival = freeAt + jitter * random();
      for (let made = client.sentAt + 10 * random(); made < now; made += 10) delays.push([made, arrival - made]);
      const back = Math.ceil(arrival + roundTrip);
      if (decodeDelivery(bytes).head.wantsReceipt) receipts.set(back, [...(receipts.get(back) ?? []), client]);
    };
    const outlet = new Outlet({ emit, conn: { transport: { name: 'websocket' } } }, random);
    const client = { outlet, sentAt: 0, cursorsAt: 0, joinsAt: 300 * random() };
    return client;
  });
  for (; now < ms; now++) {
    for (const { outlet } of receipts.get(now) ?? []) outlet.receive(1, now);
    if (random() < ACK_BYTES / 52) enqueue(52);
    for (const client of now % 4 === 0 ? clients : []) {
      const { outlet, sentAt, cursorsAt, joinsAt } = client;
      if (now < joinsAt || now < outlet.readyAt(now)) continue;
      const withCursors = now >= cursorsAt + 0.8 * cursorInterval(outlet.pace.ms);
      const bytes = 8 + editBytes * Math.min(now - sentAt, 500) + (withCursors ? CURSOR_BYTES : 0);
      outlet.send(new Parcel(new Uint8Array(Math.round(bytes))), now, 200);
      Object.assign(client, { sentAt: now, cursorsAt: withCursors ? now : cursorsAt });
    }
  }
  return (from, to, share = 0.5) => {
    const within = Float64Array.from(delays.filter(([made]) => made >= from && made < to).map(([, delay]) => delay));
    return within.sort()[Math.floor(within.length * share)];
  };
}
