import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays, isDay, localDay, streaksOf, weekdayOf } from '../../client/ui/daily/days.ts';
import { dailyPuzzle } from '../../client/ui/daily/puzzle.ts';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { gameNames } from '../../shared/puzzles/games.ts';

function fingerprint({ maze, answer: _, par, ...rest }) {
  const { cells, start, goals } = unpackMaze(maze);
  const text = JSON.stringify([[...cells], start, goals, rest, par?.merit]);
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

// People compare results across servers, and browsers keep answers to past days. A change to a generator or a game that
// alters these must keep the old puzzles for the days before it.
test('the puzzles of a date never change', () => {
  const days = ['2027-01-04', '2027-01-07', '2027-01-10', '2028-02-29', '2040-12-31'];
  const prints = days.map((day) => `${day} ${gameNames.map((mode) => fingerprint(dailyPuzzle(day, mode))).join(' ')}`);
  expect(prints).toMatchInlineSnapshot(`
    [
      "2027-01-04 c9a9a286 c92d739a 2a86c9b4 e42aee64",
      "2027-01-07 64927afd 5c82f7f2 bf58c7af be3c843c",
      "2027-01-10 4d78b573 6def412c 8db09147 eda9a60c",
      "2028-02-29 7ad271a3 8ca00aae 0b776818 aa39fc73",
      "2040-12-31 a0b90891 bb530a6f 8a2a678b f62ff5dd",
    ]
  `);
});

test('through a week the mazes differ and grow, and each par is proven and above the plain path', () => {
  const week = Array.from({ length: 7 }, (_, i) => dailyPuzzle(addDays('2027-03-01', i), 'detour'));
  expect(week.map(({ maze }) => maze.rows)).toEqual([11, 11, 15, 15, 15, 19, 19]);
  expect(new Set(week.map(fingerprint)).size).toBe(7);
  expect(week.every(({ par }) => par.proven && par.merit > 0)).toBe(true);
});

test('days follow the calendar', () => {
  expect(['2028-02-29', '2027-02-29', '2027-1-4', '1969-12-31', 'today'].filter(isDay)).toEqual(['2028-02-29']);
  expect([addDays('2027-12-31', 1), addDays('2028-03-01', -1)]).toEqual(['2028-01-01', '2028-02-29']);
  expect(['2027-01-04', '2027-01-10'].map(weekdayOf)).toEqual([0, 6]);
  expect([0, 23].map((hour) => localDay(new Date(2027, 0, 4, hour, 30)))).toEqual(['2027-01-04', '2027-01-04']);
});

test('a streak lasts until a whole day is missed', () => {
  const days = ['2027-01-01', '2026-12-30', '2026-12-31', '2027-01-03', '2027-01-04'];
  expect(streaksOf(days, '2027-01-04')).toEqual({ current: 2, longest: 3 });
  expect(streaksOf(days, '2027-01-05').current).toBe(2);
  expect(streaksOf(days, '2027-01-06').current).toBe(0);
  expect(streaksOf([], '2027-01-06')).toEqual({ current: 0, longest: 0 });
});
