import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packMaze } from '../../shared/encoding/pack.ts';
import { plainMaze } from '../../shared/encoding/packed-maze.ts';
import { solve } from '../../shared/index.ts';
import { gameNames } from '../../shared/puzzles/games.ts';
import { seededRandom } from '../../shared/random.ts';
import { readSet, SetFileError, writeSet } from '../../shared/set/file.ts';
import { markItem, puzzlesOfSet, worthyMaze } from '../../shared/set/item.ts';

const SAMPLE = readFileSync('test/fixtures/set-1/lesson.set.json', 'utf8');
const packed = (items) => items.map((item) => ({ ...item, maze: packMaze(item.maze) }));
const plain = (items) => items.map((item) => ({ ...item, maze: plainMaze(item.maze) }));
const ready = (name) => readSet(readFileSync(`client/ui/sets/ready/${name}.json`, 'utf8'));

test('a file of version 1 opens whole, and is saved again with nothing lost', () => {
  const items = readSet(SAMPLE);
  expect(items).toMatchObject([
    { title: 'Loops', mode: 'rat', solver: 'bfs' },
    { title: '泥地 "8"', mode: 'shortest' },
    { title: '', mode: 'detour' },
  ]);
  const { cells, ...marks } = plainMaze(items[1].maze);
  expect(cells.join('')).toBe('110151011');
  expect(marks).toEqual({
    rows: 3,
    cols: 3,
    moves: 8,
    start: [0, 0],
    goals: [
      [2, 2],
      [2, 1],
    ],
  });
  items[0].title = '[\n 1,\n 2\n ] "ratrace"';
  expect(plain(readSet(writeSet(items)))).toEqual(plain(items));
});

test.each([
  [(text) => text.slice(0, -20), 'not valid JSON'],
  [(text) => text.replace('"version": 1', '"version": 3'), 'version 3, so it needs a newer'],
  [(text) => text.replace('"puzzles"', '"mazes"'), 'a list of "puzzles"'],
  [(text) => text.replace('"Loops"', '7'), 'puzzle 1: its title must be text, not 7'],
  [(text) => text.replace('"detour"', '"maze"'), 'puzzle 3: its mode is "maze"; expected shortest'],
  [(text) => text.replace('"bfs"', '"astar"'), 'puzzle 1: its solver is "astar"'],
  [(text) => text.replace('"solver"', '"order": "UUDD", "solver"'), 'puzzle 1: its order is "UUDD"'],
  [(text) => text.replace('"moves": 8', '"moves": 6'), /the maze of puzzle 2: .*moves/],
  [(text) => text.replace('"rows": 3', '"rows": 300'), /the maze of puzzle 1: .*256/],
])('a damaged file names its fault: %#', (damage, message) => {
  expect(() => readSet(damage(SAMPLE))).toThrow(message);
});

test('a set with a direction order is version 2, which an older reader refuses, and any other is still version 1', () => {
  const text = readFileSync('test/fixtures/set-2/orders.set.json', 'utf8');
  const items = readSet(text);
  expect(items.map(({ solver, order }) => [solver, order])).toEqual([
    ['dfs', 'URDL'],
    ['bfs', undefined],
  ]);
  expect([writeSet(items), JSON.parse(writeSet(items.slice(1))).version]).toEqual([text, 1]);
});

test('with any value in any place, a file is read or gets a SetFileError', () => {
  let places = 0;
  JSON.parse(SAMPLE, (_, value) => (places++ < 0 ? null : value));
  const faults = [];
  for (let place = 0; place < places; place++) {
    for (const junk of [null, undefined, -1, 1e99, 'x', [], {}, [[]]]) {
      let at = 0;
      const text = JSON.stringify(JSON.parse(SAMPLE, (_, value) => (at++ === place ? junk : value))) ?? '';
      try {
        readSet(text);
      } catch (error) {
        if (!(error instanceof SetFileError)) faults.push(`${error} for ${text}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

test('an item with no path is marked, and skipped', () => {
  const items = packed(readSet(SAMPLE));
  expect(markItem(items[2]).flaw).toBe('race-no-path');
  expect(puzzlesOfSet(items).map(({ title }) => title)).toEqual(['Loops', '泥地 "8"']);
});

test.each(gameNames)('a maze generated for %s is not dull, and gives the same puzzle every time', (mode) => {
  const [item] = packed([{ title: '', mode, maze: worthyMaze({ mode }, 'easy', seededRandom(3)) }]);
  expect(markItem(item).flaw).toBe(null);
  expect(puzzlesOfSet([item, item])).toEqual([...puzzlesOfSet([item]), ...puzzlesOfSet([item])]);
});

test('each ready set makes its point, and has no dull puzzle', () => {
  const by = (algorithm, { maze }) => solve(maze, { algorithm });
  for (const item of ready('searches')) expect(by('dfs', item).steps).toBeGreaterThan(by('bfs', item).steps);
  for (const item of ready('costs')) expect(by('bfs', item).cost).toBeGreaterThan(by('shortest', item).cost);
  expect(ready('costs').some((item) => by('shortest', item).cost > by('shortest', item).steps)).toBe(true);
  const all = packed(['searches', 'costs', 'detours'].flatMap(ready));
  expect(all.map((item) => markItem(item).flaw)).toEqual(Array(16).fill(null));
});
