import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { findCorridors, picturedCorridors } from '../../../shared/formats/corridors.ts';
import { generate, losses, Maze, parseMaze, solve, writers } from '../../../shared/index.ts';
import { drawn } from './samples.ts';

const CORRIDOR_KINDS = ['backtracker', 'prim', 'kruskal', 'wilson', 'division'];
const withoutText = (png) => Buffer.concat([png.subarray(0, Buffer.from(png).indexOf('tEXt') - 4), png.subarray(-12)]);

function* generated(sides, seeds) {
  for (const rows of sides)
    for (const cols of sides)
      for (let seed = 0; seed < seeds; seed++)
        yield generate({ rows, cols, seed, algorithm: CORRIDOR_KINDS[(seed + rows) % 5], loops: (seed % 3) / 2 });
}

/** The share of a picture's pixels that are a wall's colour. */
function ink(png) {
  const { data } = decode(png);
  return data.filter((index) => index === 0).length / data.length;
}

test('every generated corridor maze, odd or even, is thin-wall art with the same rooms and the same way through', () => {
  for (const maze of generated([3, 4, 5, 6, 7, 8, 13, 30], 15)) {
    expect(losses(maze, 'thin-walls'), drawn(maze).join('\n')).toEqual(['size']);
    const back = parseMaze(writers['thin-walls'].write(maze));
    expect([back.rows, back.cols]).toEqual([maze.rows, maze.cols].map((side) => side + 1 + (side % 2)));
    expect(back.equals(findCorridors(maze).plan)).toBe(true);
    if (maze.rows % 2 && maze.cols % 2) {
      expect(
        drawn(back)
          .slice(1, -1)
          .map((row) => row.slice(1, -1)),
      ).toEqual(drawn(maze));
      expect(solve(back).path).toEqual(solve(maze).path.map(([row, col]) => [row + 1, col + 1]));
    }
  }
});

test('a thick wall is drawn as one line', () => {
  expect(writers['thin-walls'].write(parseMaze('S...\n###.\n###.\n.##G\n'))).toBe(
    '+---+---+\n| S     |\n+---+   +\n|   | G |\n+---+---+\n',
  );
});

test.each(['png', 'svg'])('a %s with thin walls reads back as the same maze', (format) => {
  for (const maze of generated([5, 6, 11], 3)) {
    const framed = findCorridors(maze).plan;
    framed.set(1, 3, 7);
    framed.goals = [...framed.goals, [3, 1], [3, 3]];
    for (const one of [maze, framed]) {
      expect(picturedCorridors(one)).toBeDefined();
      expect(parseMaze(writers[format].write(one, { path: solve(one).path })).equals(one)).toBe(true);
    }
  }
});

test.each([510, 511, 1100])('pictures of %i columns read back', (cols) => {
  const maze = generate({ rows: 12, cols, seed: 1 });
  for (const { write } of [writers.png, writers.svg])
    expect(parseMaze(write(maze, { path: solve(maze).path })).equals(maze)).toBe(true);
});

test('a picture of corridors is mostly white, and one that has lost our text chunk has a way in and a way out', () => {
  for (const maze of generated([9, 20], 2)) {
    const png = writers.png.write(maze, { path: solve(maze).path });
    expect(ink(png)).toBeLessThan(0.12);
    const rows = drawn(parseMaze(withoutText(png)));
    expect(rows).toEqual(drawn(picturedCorridors(maze).plan));
    expect([rows[0], rows.at(-1)].join()).toMatch(/^#\.#+,#+\.#$/);
  }
  expect(ink(writers.png.write(generate({ rows: 21, cols: 21, seed: 1 }), { blocks: true }))).toBeGreaterThan(0.4);
});

test('a picture of blocks has a border that is open at the ends, and is no part of the maze', () => {
  const maze = generate({ rows: 9, cols: 12, seed: 1, algorithm: 'random' });
  expect(drawn(parseMaze(withoutText(writers.png.write(maze))))).toEqual(drawn(maze));
  const { data, palette, width, height } = decode(writers.png.write(new Maze(3, 3)));
  const isWhite = ([y, x]) => palette[data[y * width + x]].every((part) => part === 255);
  const middles = [
    [0, 48],
    [48, 0],
    [48, width - 1],
    [height - 1, 48],
  ];
  expect(middles.filter(isWhite)).toEqual([]);
  expect(
    [
      [0, 16],
      [height - 1, 80],
    ].every(isWhite),
  ).toBe(true);
});

test('a picture from 0.1.0 keeps its mud and its ends', () => {
  const maze = parseMaze(readFileSync('test/fixtures/mazes/picture-0.1.0.png'));
  expect(maze.equals(parseMaze('.S5.\n.#..\n.G#.\n', { moves: 8 }))).toBe(true);
});
