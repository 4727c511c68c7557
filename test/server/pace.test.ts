import { expect, test } from 'vitest';
import { Link } from '../../server/realtime/link.ts';
import { Links } from '../../server/realtime/links.ts';
import { Outlet, Parcel } from '../../server/realtime/outlet.ts';
import { FramePace } from '../../server/realtime/pace.ts';
import { cursorInterval } from '../../shared/wire/pace.ts';
import { simulate } from './shared-link.ts';

test.each([
  [5000, 30],
  [1500, 50],
  [400, 100],
])('on a quiet link of %i kbit/s, a class settles within %i ms of the round trip', (kbit, most) => {
  for (const seed of [1, 2]) {
    expect(simulate({ linkAt: () => ({ kbit }), ms: 9000, seed })(3500, 9000)).toBeLessThan(150 + most);
  }
});

test('a class slows down when its link narrows, and speeds up when it widens', () => {
  const median = simulate({ linkAt: (ms) => ({ kbit: ms < 2000 || ms >= 9000 ? 5000 : 400 }), ms: 13_000 });
  expect(median(5500, 6500)).toBeLessThan(250);
  expect(median(11_000, 12_000)).toBeLessThan(180);
});

// `bare` is the median round trip of single bytes in that noise.
test.each([
  { noise: 'jitter', kbit: 20_000, bare: 75, most: 30 },
  { noise: 'loss', kbit: 20_000, bare: 41, most: 30 },
  { noise: 'download', kbit: 20_000, bare: 141, most: 30 },
  { noise: 'jitter', kbit: 1500, bare: 75, most: 70 },
  { noise: 'jitter', kbit: 400, bare: 75, most: 150 },
])('$noise on $kbit kbit/s is not taken for a queue of our own', ({ noise, kbit, bare, most }) => {
  const median = simulate({ linkAt: () => ({ kbit, noise }), rtt: 40, ms: 9000 });
  expect(median(3000, 9000)).toBeLessThan(bare + most);
});

/** Each pace is sent a frame that asks for a receipt five times a second. */
function measure(paces, from, to, roundTripOf) {
  for (let now = from; now < to; now += 200) {
    for (const [index, pace] of paces.entries()) pace.measured(now - roundTripOf(index), now);
  }
}

function classOf(size, link = new Link()) {
  return Array.from({ length: size }, () => new FramePace(link));
}

test('on a short, clear link frames go at once, and cursors at their full rate', () => {
  const [pace] = classOf(1);
  measure([pace], 200, 3000, () => 3);
  pace.sent(3000, 1);
  expect([pace.readyAt <= 3000, cursorInterval(pace.ms)]).toEqual([true, 50]);
});

test.each([1, 30])('a route that has become longer for all %i on it is in time not taken for their queue', (size) => {
  const paces = classOf(size);
  measure(paces, 200, 1000, () => 20);
  measure(paces, 1000, 18_000, () => 300);
  expect(paces[0].ms).toBeLessThan(5);
});

test('one phone with a weak signal is slowed, and the class is not', () => {
  const paces = classOf(30);
  measure(paces, 200, 1000, () => 24);
  measure(paces, 1000, 5000, (index) => (index === 0 ? 800 : 24));
  expect(paces[0].ms).toBeGreaterThan(100);
  expect(paces[1].ms).toBeLessThan(10);
});

test('frames go on past a late receipt while later ones come to the others, but not past a very late one', () => {
  const paces = classOf(30);
  measure(paces, 200, 1100, () => 24);
  expect(paces[0].isOverdue(1010, 1100)).toBe(true);
  measure(paces.slice(1), 1100, 1101, () => 24);
  expect([paces[0].isOverdue(1010, 1100), paces[0].isOverdue(1010, 1400)]).toEqual([false, true]);
});

test("a class at one address, or on the server's own network, shares a link until the last has left", () => {
  const links = new Links();
  const [first, second] = [links.join('a', '192.168.1.7'), links.join('a', '10.0.0.9')];
  const others = [links.join('b', '192.168.1.7'), links.join('a', '203.0.113.5'), links.join('a', '172.32.0.1')];
  expect(second.link).toBe(first.link);
  expect(new Set([first, ...others].map(({ link }) => link)).size).toBe(4);
  expect(links.join('a', '203.0.113.5').link).toBe(others[1].link);
  first.leave();
  const third = links.join('a', '192.168.1.8');
  expect(third.link).toBe(first.link);
  second.leave();
  third.leave();
  expect(links.join('a', '192.168.1.7').link).not.toBe(first.link);
});

test('a frame that was held for a late receipt is sent when it comes, though by then it no longer looks late', () => {
  const client = { emit() {}, conn: { transport: { name: 'websocket' } } };
  const outlet = new Outlet(client, new Link());
  outlet.send(new Parcel(new Uint8Array(1)), 0, 0);
  expect(outlet.readyAt(5000)).toBe(Infinity);
  // A server that has since become busy allows for more delay.
  expect(outlet.receive(1, 5001, 10_000)).toBe(true);
  outlet.readyAt(5002);
  expect(outlet.receive(0, 5003)).toBe(false);
});
