import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { bestDetour, generate, Maze, parseMaze, solve, WALL } from '../../../shared/index.ts';
import { grade, parOf } from '../../../shared/play/grade.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { difficulties } from '../../../shared/puzzles/options.ts';
import { below, seededRandom } from '../../../shared/random.ts';
import * as solvers from '../../../shared/solvers/index.ts';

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

const detourOn = (maze) =>
  makePuzzles({ mode: 'detour', rounds: 1, mazes: 'room', difficulty: 'medium' }, maze, seededRandom(1))[0];

test.each([
  ['20 x 20', new Maze(20, 20)],
  ['256 x 256', new Maze(256, 256)],
  [
    'a room at the end of a corridor',
    parseMaze(`S${'.'.repeat(30)}\n${`${'#'.repeat(11)}${'.'.repeat(20)}\n`.repeat(20).slice(0, -2)}G`),
  ],
])('on open ground, %s, six walls add to the path, and par is right', (_, maze) => {
  const puzzle = detourOn(maze);
  const par = parOf(puzzle);
  expect(par.merit).toBeGreaterThanOrEqual(2);
  expect(grade({ ...puzzle, par }, [par])[0].correct).toBe(true);
});

test.each(['S..\n.#.\n..G', 'S....\n.###.\n.###.\n....G', 'S.\n..\n..\n.G'])(
  '%j cannot be lengthened, and is refused',
  (text) => {
    expect(() => detourOn(parseMaze(text))).toThrow('no longer way round');
  },
);

test('a maze is refused exactly when no walls lengthen its path', () => {
  const cells = fc.array(fc.constantFrom(0, 1, 1, 1, 1), { minLength: 16, maxLength: 16 });
  const holds = fc.property(cells, fc.constantFrom(4, 8), (values, moves) => {
    const maze = new Maze(4, 4, { cells: Uint8Array.from(values), moves });
    fc.pre(solve(maze).path !== null);
    const most = bestDetour(maze, 6);
    if (most.cost === solve(maze).cost) expect(() => detourOn(maze)).toThrow('no longer way round');
    else expect(parOf(detourOn(maze)).merit).toBeGreaterThan(0);
  });
  fc.assert(holds, { seed: 5, numRuns: 150 });
});

test('mud and diagonals, which slow each solve, get that many fewer solves', () => {
  const search = vi.spyOn(solvers, 'search');
  onTestFinished(() => search.mockRestore());
  const random = seededRandom(1);
  const solvesOn = (maze) => {
    search.mockClear();
    bestDetour(maze, 6, { effort: 0.02 });
    return search.mock.calls.length;
  };
  const muddy = new Maze(64, 64, { moves: 8, cells: Uint8Array.from({ length: 4096 }, () => 1 + below(random, 9)) });
  expect(solvesOn(muddy) * 10).toBeLessThan(solvesOn(new Maze(64, 64)));
});

test('bad input is named', () => {
  expect(() => bestDetour(parseMaze('S#G'), 1)).toThrow('no path');
  expect(() => bestDetour(new Maze(3, 3), 1.5)).toThrow('number of walls');
  expect(() => bestDetour(new Maze(3, 3), 1, { effort: 0 })).toThrow('effort');
});
