import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packMaze } from '../../shared/encoding/pack.ts';
import { unpackMaze } from '../../shared/encoding/packed-maze.ts';
import { packPath, unpackPath } from '../../shared/encoding/packed-path.ts';
import { diffPaths, patchPath } from '../../shared/encoding/path-change.ts';
import { indicesOf, spansOf, splitSpans, unionOf, withoutSpans } from '../../shared/encoding/spans.ts';
import { Maze } from '../../shared/index.ts';

const seeded = { seed: 7, numRuns: 300 };
const cells = fc.array(fc.nat(200), { maxLength: 150, size: 'max' });
const sorted = (list) => [...new Set(list)].sort((a, b) => a - b);

test('spans hold the same cells when joined and when split', () => {
  const property = fc.property(cells, cells, fc.integer({ min: 1, max: 9 }), (a, b, most) => {
    const union = unionOf([spansOf(a), spansOf(b)]);
    expect(withoutSpans(spansOf(a), spansOf(b))).toEqual(spansOf(a.filter((cell) => !b.includes(cell))));
    expect(union).toEqual(spansOf([...a, ...b]));
    expect(splitSpans(union, most).flatMap(indicesOf)).toEqual(sorted([...a, ...b]));
  });
  fc.assert(property, seeded);
});

test('a packed maze unpacks to the same maze, with or without costs', () => {
  const side = fc.integer({ min: 1, max: 19 });
  const property = fc.property(
    side,
    side,
    fc.constantFrom(2, 10),
    fc.infiniteStream(fc.nat()),
    (rows, cols, values, stream) => {
      const maze = new Maze(rows, cols, {
        moves: 8,
        cells: Uint8Array.from({ length: rows * cols }, () => stream.next().value % values),
      });
      const back = unpackMaze(JSON.parse(JSON.stringify(packMaze(maze))));
      expect([[...back.cells], back.goals, back.moves]).toEqual([[...maze.cells], maze.goals, 8]);
    },
  );
  fc.assert(property, seeded);
});

test('a path survives packing, and a change turns the old path into the new', () => {
  const runs = fc.array(
    fc.tuple(fc.constantFrom(-1, 0, 1), fc.constantFrom(-1, 1), fc.boolean(), fc.integer({ min: 1, max: 20 })),
  );
  const walk = (steps, cols) => {
    const path = [10_000];
    for (const [a, b, turned, length] of steps) {
      for (let i = 0; i < length; i++) path.push(path.at(-1) + (turned ? a * cols + b : b * cols + a));
    }
    return Int32Array.from(path);
  };
  const property = fc.property(runs, runs, runs, runs, fc.integer({ min: 2, max: 30 }), (head, a, b, tail, cols) => {
    const [before, after] = [a, b].map((middle) => walk([...head, ...middle, ...tail], cols));
    expect(unpackPath(packPath(after, cols), cols)).toEqual(after);
    expect(patchPath(before, diffPaths(before, after, cols), cols)).toEqual(after);
  });
  fc.assert(property, seeded);
});
