import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate, generatorNames, measureDifficulty, parseMaze } from '../../shared/index.ts';

const side = fc.integer({ min: 1, max: 24 });
const sizes = fc.record({ rows: side, cols: side, seed: fc.integer() });
const runs = { seed: 1, numRuns: 400 };

/** The open cells as a graph. */
function survey({ cells, rows, cols }) {
  const around = (i) =>
    [i - cols, i + cols, i % cols > 0 ? i - 1 : -1, i % cols < cols - 1 ? i + 1 : -1].filter((next) => cells[next]);
  const open = [...cells.keys()].filter((i) => cells[i]);
  const reached = new Set(cells[0] ? [0] : []);
  for (const i of reached) for (const next of around(i)) reached.add(next);
  return {
    open: open.length,
    reached: reached.size,
    solvable: reached.has(rows * cols - 1),
    edges: open.reduce((sum, i) => sum + around(i).length, 0) / 2,
    deadEnds: open.filter((i) => around(i).length === 1).length,
  };
}

describe.each(generatorNames)('%s', (algorithm) => {
  test('joins the start to the goal at any size', () => {
    const property = fc.property(sizes, fc.constantFrom(0, 0.3, 1), (size, loops) => {
      expect(survey(generate({ ...size, algorithm, loops })).solvable).toBe(true);
    });
    fc.assert(property, runs);
  });

  test('follows its seed', () => {
    const cells = (seed) => generate({ rows: 20, cols: 21, algorithm, seed }).cells;
    expect(cells(7)).toEqual(cells(7));
    expect(cells(7)).not.toEqual(cells(8));
  });

  test('opens more with loops', () => {
    const open = (loops) => survey(generate({ rows: 40, cols: 41, algorithm, seed: 3, loops })).open;
    expect(open(0.5)).toBeGreaterThan(open(0));
    expect(open(1)).toBeGreaterThan(open(0.5));
  });
});

describe.each(['backtracker', 'prim', 'kruskal', 'wilson', 'division'])('%s', (algorithm) => {
  test('is perfect without loops', () => {
    const property = fc.property(sizes, (size) => {
      const { open, reached, edges } = survey(generate({ ...size, algorithm }));
      expect([reached, edges]).toEqual([open, open - 1]);
    });
    fc.assert(property, runs);
  });

  test('uses the last row and column of an even size, and has no dead end at loops 1', () => {
    const maze = generate({ rows: 20, cols: 30, algorithm, seed: 5, loops: 1 });
    expect(maze.cells.slice(-30).filter(Boolean).length).toBeGreaterThanOrEqual(15);
    expect(maze.cells.filter((value, i) => value && i % 30 === 29).length).toBeGreaterThanOrEqual(10);
    expect(survey(maze).deadEnds).toBe(0);
  });
});

test('bad options are named', () => {
  const options = { rows: 5, cols: 5, seed: 1 };
  expect(() => generate({ ...options, algorithm: 'toString' })).toThrow(/no generator "toString"/);
  expect(() => generate({ ...options, loops: 2 })).toThrow(/from 0 to 1/);
  expect(() => generate({ ...options, seed: undefined })).toThrow(/whole number/);
  expect(() => generate({ ...options, rows: 0 })).toThrow(/rows and columns/);
});

describe('difficulty', () => {
  test('counts the path, and each cell of a wrong turn twice', () => {
    expect(measureDifficulty(parseMaze('S..#G\n.###.\n.....\n'))).toEqual({ steps: 8, astray: 2, effort: 12 });
    expect(measureDifficulty(parseMaze('S#G\n'))).toBeNull();
  });

  test.each(generatorNames)('orders %s mazes of one size', (algorithm) => {
    for (let seed = 0; seed < 5; seed++) {
      const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(
        (difficulty) => measureDifficulty(generate({ rows: 25, cols: 25, algorithm, seed, difficulty })).effort,
      );
      expect([easy <= medium, medium < hard]).toEqual([true, true]);
    }
  });

  test('refuses an unknown level', () => {
    expect(() => generate({ rows: 5, cols: 5, seed: 1, difficulty: 'evil' })).toThrow('easy, medium, hard');
  });
});
