import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { bestDetour, generate, Maze, parseMaze, solve, WALL } from '../../../shared/index.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { difficulties } from '../../../shared/puzzles/options.ts';
import { seededRandom } from '../../../shared/random.ts';

function costWith(maze, walls) {
  const walled = maze.clone();
  for (const wall of walls) walled.set(...wall, WALL);
  return solve(walled).cost;
}

const freeCells = (maze) =>
  [...maze.cells.keys()]
    .map((cell) => maze.cellAt(cell))
    .filter((cell) => maze.get(...cell) !== WALL && ![maze.start, ...maze.goals].some((end) => `${end}` === `${cell}`));

/** Tries every set of walls. */
function dearest(maze, most, free = freeCells(maze), walls = []) {
  const more = most > 0 ? free.map((cell, i) => dearest(maze, most - 1, free.slice(i + 1), [...walls, cell])) : [];
  return Math.max(costWith(maze, walls) ?? 0, ...more);
}

function expectSound(maze, most, { walls, cost }) {
  expect(walls.length).toBeLessThanOrEqual(most);
  expect(freeCells(maze)).toEqual(expect.arrayContaining(walls));
  expect(costWith(maze, walls)).toBe(cost);
  for (const wall of walls) {
    const others = walls.filter((other) => other !== wall);
    expect(costWith(maze, others)).toBeLessThan(cost);
  }
}

test('it finds what trying every set of walls finds, with mud, diagonals and two goals', () => {
  const cells = fc.array(fc.constantFrom(0, 1, 1, 1, 4), { minLength: 30, maxLength: 30 });
  const shape = [fc.constantFrom(2, 5, 6), fc.constantFrom(4, 8), fc.boolean(), fc.nat(3)];
  const holds = fc.property(cells, ...shape, (values, cols, moves, twoGoals, most) => {
    const maze = new Maze(30 / cols, cols, { cells: Uint8Array.from(values), moves, start: [1, 1] });
    if (twoGoals) maze.goals = [...maze.goals, [4, 0]];
    fc.pre(solve(maze).path !== null);
    const best = bestDetour(maze, most);
    expect([best.cost, best.proven, [...maze.cells]]).toEqual([dearest(maze, most), true, values]);
    expectSound(maze, most, best);
  });
  fc.assert(holds, { seed: 4, numRuns: 400 });
});

test('it finds the same in corridors, where it tries only one cell of each', () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = generate({ rows: 7, cols: 7, seed, loops: 0.8 });
    expect(bestDetour(maze, 3).cost).toBe(dearest(maze, 3));
  }
});

test.each(difficulties)('a generated %s board is proven', (difficulty) => {
  const settings = { mode: 'detour', rounds: 10, mazes: 'generated', difficulty };
  for (const { maze, walls, cost } of makePuzzles(settings, null, seededRandom(2))) {
    const best = bestDetour(unpackMaze(maze), walls);
    expect([best.proven, best.cost > cost]).toEqual([true, true]);
  }
});

test('out of budget, it gives legal walls, the same each time, and does not call them proven', () => {
  const maze = generate({ rows: 41, cols: 41, seed: 3, loops: 0.5 });
  const best = bestDetour(maze, 6, { effort: 0.02 });
  expect([best.proven, best.cost > solve(maze).cost]).toEqual([false, true]);
  expectSound(maze, 6, best);
  expect(bestDetour(maze, 6, { effort: 0.02 })).toEqual(best);
});

test('bad input is named', () => {
  expect(() => bestDetour(parseMaze('S#G'), 1)).toThrow('no path');
  expect(() => bestDetour(new Maze(3, 3), 1.5)).toThrow('number of walls');
  expect(() => bestDetour(new Maze(3, 3), 1, { effort: 0 })).toThrow('effort');
});
