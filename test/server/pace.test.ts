import { expect, test } from 'vitest';
import { Pace } from '../../server/realtime/pace.ts';
import { cursorInterval } from '../../shared/wire/pace.ts';
import { simulate } from './shared-link.ts';

test.each([
  [5000, 30],
  [1500, 50],
  [400, 100],
])('on a simulated link of %i kbit/s, a class settles within %i ms of the round trip', (kbit, most) => {
  for (const seed of [1, 2]) expect(simulate({ kbitAt: () => kbit, ms: 9000, seed })(3500, 9000)).toBeLessThan(most);
});

test('a class slows down when its link narrows, and speeds up when it widens', () => {
  const median = simulate({ kbitAt: (ms) => (ms < 2000 || ms >= 9000 ? 5000 : 400), ms: 13_000 });
  expect(median(5000, 6000)).toBeLessThan(100);
  expect(median(12_000, 13_000)).toBeLessThan(30);
});

test('a wide link that jitters is not taken for a full one', () => {
  expect(simulate({ kbitAt: () => 5000, ms: 9000, jitter: 40 })(5000, 9000)).toBeLessThan(60);
});

test('on a short, clear link frames go at once, and cursors at their full rate', () => {
  const pace = new Pace();
  for (let now = 0; now < 3000; now += 200) pace.measured(3, now);
  pace.sent(3000, 1);
  expect([pace.readyAt <= 3000, cursorInterval(pace.ms)]).toEqual([true, 50]);
});

test('a route that has become longer is in time no longer taken for a queue', () => {
  const pace = new Pace();
  for (let now = 0; now < 70_000; now += 200) pace.measured(now < 1000 ? 20 : 300, now);
  expect([pace.leastRoundTrip, pace.ms]).toEqual([300, 25]);
});
