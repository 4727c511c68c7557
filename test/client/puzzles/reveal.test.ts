import { expect, test } from 'vitest';
import { partingOf } from '../../../client/ui/puzzles/parting.ts';
import { Course, spentAfter } from '../../../client/ui/puzzles/running.ts';
import { rank } from '../../../client/ui/race/ranking.ts';
import { parseMaze } from '../../../shared/index.ts';

// Cells 0 to 3, 4 to 7, and 8 to 11.
const OPEN = parseMaze('S...\n....\n...G');

test('a rat wades through mud, stops where its answer stopped, and arrives in order of cost', () => {
  const maze = OPEN.clone();
  maze.set(0, 1, 5);
  const [muddy, clean, short] = [
    [0, 1, 2, 3, 7, 11],
    [0, 4, 8, 9, 10, 11],
    [0, 4],
  ].map((path) => new Course(maze, path));
  expect([muddy.cost, clean.cost]).toEqual([9, 5]);
  expect([muddy.placeAt(2.5), clean.placeAt(2.5), short.placeAt(2.5)]).toEqual([
    [0, 0.5, 5],
    [2, 0.5, 1],
    [1, 0, 0],
  ]);
  expect([muddy.reached(5), clean.reached(5)]).toEqual([2, 6]);
  expect([spentAfter(0, 900), spentAfter(5000, 900)]).toEqual([0, 900]);
});

test('a path goes wrong where it leaves the last cheapest path, and not where it leaves the one that is shown', () => {
  expect([partingOf(OPEN, [0, 1, 5, 6, 10, 11]), partingOf(OPEN, [0, 1])]).toEqual([null, null]);
  const { step, extra, best } = partingOf(OPEN, [0, 1, 2, 6, 5, 9, 10, 11]);
  expect([step, extra, best.slice(0, 4), best.length]).toEqual([4, 2, [0, 1, 2, 6], 6]);
});

test('standings know who climbed, and give no rank to the last or to someone with no points', () => {
  const ranked = (rows) =>
    rank({ round: 1, rivals: [], standings: rows.map(([points, gained], person) => ({ person, points, gained })) });
  const four = ranked([
    [1500, 1000],
    [900, 0],
    [800, 0],
    [700, 0],
  ]);
  expect(four.map(({ was, climb, placed }) => [was, climb, placed])).toEqual([
    [3, 3, true],
    [0, 0, true],
    [1, 0, true],
    [2, 0, false],
  ]);
  expect(
    ranked([
      [10, 0],
      [0, 0],
    ]).map(({ placed }) => placed),
  ).toEqual([true, false]);
  const forty = ranked(Array.from({ length: 40 }, (_, i) => [1000 - i, 0]));
  expect(forty.filter(({ placed }) => placed)).toHaveLength(20);
});
