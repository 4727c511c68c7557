import { afterEach, expect, test, vi } from 'vitest';
import { AT_ONCE, Committer } from '../../server/store/committer.ts';

afterEach(() => vi.useRealTimers());

/** Appends an entry at each of these times, in simulated time. Gives each commit's time to 20 ms, and its entries' times. */
async function commitsOf(times, pace) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setImmediate', 'performance'] });
  const commits = [];
  const append = async ([{ bodies }]) => [{ seq: commits.push([performance.now(), bodies.map(Number)]), time: 0 }];
  const committer = new Committer({ append }, console);
  for (const at of times) setTimeout(() => committer.append('room', { body: `${at}`, done: () => {} }, pace), at);
  await vi.advanceTimersByTimeAsync(3000);
  return commits.map(([at, entries]) => `${20 * Math.round(at / 20)}: ${entries}`);
}

test.each([
  ['go at once in a quiet room', AT_ONCE, ['0: 0', '120: 120', '220: 220', '480: 480', '2000: 2000']],
  ['are spaced in a large room', { spacingMs: 300, holdMs: 0 }, ['0: 0', '300: 120,220', '600: 480', '2000: 2000']],
  [
    'are held from the first on a busy server',
    { spacingMs: 0, holdMs: 300 },
    ['300: 0,120,220', '780: 480', '2300: 2000'],
  ],
  [
    'are not held again after their spacing',
    { spacingMs: 400, holdMs: 100 },
    ['100: 0', '500: 120,220,480', '2100: 2000'],
  ],
])('entries %s', async (_name, pace, commits) => {
  expect(await commitsOf([0, 120, 220, 480, 2000], pace)).toEqual(commits);
});
