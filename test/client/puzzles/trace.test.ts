import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backUp, drag, grab, steer } from '../../../client/ui/puzzles/trace.ts';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { Maze, solve } from '../../../shared/index.ts';
import { DOWN, directionBetween, LEFT, RIGHT, UP } from '../../../shared/maze/moves.ts';
import { walkPath } from '../../../shared/maze/walk.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { seededRandom } from '../../../shared/random.ts';

const SEEDED = { seed: 7, numRuns: 200 };

const drawn = (rows, options = {}) =>
  Maze.fromMatrix(
    rows.map((row) => [...row].map((cell) => Number(cell === '#'))),
    { wall: 1, ...options },
  );
const startOf = (maze) => [maze.indexOf(maze.start)];
const centre = ([row, col]) => [row + 0.5, col + 0.5];
const tip = (maze, path) => maze.cellAt(path.at(-1));

function stroke(maze, path, [first, ...rest]) {
  let trace = grab(maze, path, first);
  for (const [i, to] of rest.entries()) trace &&= drag(maze, trace, rest[i - 1] ?? first, to);
  return trace?.path ?? path;
}

const anyMaze = fc
  .record({
    cells: fc.array(fc.constantFrom(0, 1, 1, 5), { minLength: 42, maxLength: 42 }),
    moves: fc.constantFrom(4, 8),
  })
  .map(({ cells, moves }) => {
    const goals = [
      [5, 6],
      [2, 3],
    ];
    return new Maze(6, 7, { cells: Uint8Array.from(cells).fill(1, 0, 1), moves, goals });
  });

/** A maze as a race has it, its right path, and a source of chance. */
const anyRound = fc.tuple(fc.nat(), fc.constantFrom('easy', 'medium', 'hard')).map(([seed, difficulty]) => {
  const random = seededRandom(seed);
  const [puzzle] = makePuzzles({ mode: 'rat', rounds: 1, difficulty, mazes: 'generated' }, null, random);
  const maze = unpackMaze(puzzle.maze);
  return { maze, random, cells: solve(maze, { algorithm: seed % 2 ? 'dfs' : 'shortest' }).path };
});

test('whatever fingers and keys do, the path is legal and never crosses itself', () => {
  const place = fc.double({ min: -1, max: 8, noNaN: true });
  const input = fc.oneof(fc.nat(8), fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 12 }));
  const holds = fc.property(anyMaze, fc.array(input, { minLength: 10, maxLength: 40 }), (maze, inputs) => {
    let path = startOf(maze);
    for (const one of inputs) {
      path = Array.isArray(one) ? stroke(maze, path, one) : one < 8 ? steer(maze, path, one) : backUp(maze, path);
      expect(walkPath(maze, path).fault).toBeNull();
      expect(new Set(path).size).toBe(path.length);
    }
  });
  fc.assert(holds, SEEDED);
});

test.each([
  ['a sloppy finger, up to 0.7 of a cell off', 0.7, 1],
  ['a fast finger, seen at every third cell', 0.2, 3],
])('%s, traces the path that it means', (_, error, stride) => {
  const holds = fc.property(anyRound, ({ maze, cells, random }) => {
    const seen = cells.filter((_, i) => i % stride === 0 || i === cells.length - 1);
    const points = seen.map((cell) => centre(cell).map((along) => along + (2 * random() - 1) * error));
    expect(stroke(maze, startOf(maze), [...points, centre(cells.at(-1))])).toEqual(
      cells.map((cell) => maze.indexOf(cell)),
    );
  });
  fc.assert(holds, SEEDED);
});

/** Where a finger is seen along a route: every `stride` cells, up to `error` off, and cutting corners over `rounding` cells. */
function sightings(cells, random, { stride, error, rounding }) {
  const last = cells.length - 1;
  const at = (place, axis) => {
    const along = Math.max(0, Math.min(last, place));
    const step = Math.min(last - 1, Math.floor(along));
    return 0.5 + cells[step][axis] + (cells[step + 1][axis] - cells[step][axis]) * (along - step);
  };
  const rounded = (place, axis) =>
    [-1, -0.5, 0, 0.5, 1].reduce((sum, k) => sum + at(place + k * rounding, axis) / 5, 0);
  const points = [centre(cells[0])];
  for (let place = stride * random(); place < last; place += stride) {
    points.push([0, 1].map((axis) => rounded(place, axis) + (2 * random() - 1) * error));
  }
  return [...points, centre(cells[last])];
}

const ROUNDS = fc.sample(anyRound, { seed: 8, numRuns: 500 });

test.each([
  { stride: 2, error: 0.7, rounding: 0 },
  { stride: 3, error: 0.5, rounding: 0 },
  { stride: 3, error: 0.4, rounding: 1.5 },
  { stride: 3.5, error: 0.3, rounding: 0 },
])('99 of 100 fast drags trace the route that was meant: %o', (finger) => {
  const random = seededRandom(1);
  const astray = ROUNDS.filter(({ maze, cells }) => {
    const traced = stroke(maze, startOf(maze), sightings(cells, random, finger));
    return `${traced}` !== `${cells.map((cell) => maze.indexOf(cell))}`;
  });
  expect(astray.length).toBeLessThanOrEqual(ROUNDS.length / 100);
});

test('a tap anywhere in the next cell moves into it', () => {
  const maze = drawn(['...', '...', '...'], { start: [1, 1] });
  for (const across of [2.02, 2.3, 2.5, 2.98]) {
    for (const down of [1.02, 1.5, 1.98]) expect(stroke(maze, [4], [[down, across]])).toEqual([4, 5]);
  }
});

test('a fast drag back shortens the path too', () => {
  const holds = fc.property(anyRound, ({ maze, cells }) => {
    const whole = cells.map((cell) => maze.indexOf(cell));
    const back = [0, 2, 4, 6].map((steps) => centre(cells.at(-1 - steps)));
    expect(stroke(maze, whole, back)).toEqual(whole.slice(0, -6));
  });
  fc.assert(holds, SEEDED);
});

test('dragging back shortens the path to the finger, and a new stroke takes it up again', () => {
  const holds = fc.property(anyRound, ({ maze, cells, random }) => {
    const whole = cells.map((cell) => maze.indexOf(cell));
    const place = Math.floor(random() * (cells.length - 1));
    const rest = cells.slice(place).map(centre);
    const shortened = stroke(maze, whole, rest.toReversed());
    expect(shortened).toEqual(whole.slice(0, place + 1));
    expect(stroke(maze, shortened, rest)).toEqual(whole);
  });
  fc.assert(holds, SEEDED);
});

test('one key at each junction follows any path', () => {
  const holds = fc.property(anyRound, ({ maze, cells }) => {
    const whole = cells.map((cell) => maze.indexOf(cell));
    let path = startOf(maze);
    for (const _ of whole) {
      if (path.length < whole.length) path = steer(maze, path, directionBetween(maze, path.at(-1), whole[path.length]));
    }
    expect(path).toEqual(whole);
  });
  fc.assert(holds, SEEDED);
});

const FORK = drawn(['...#...', '##.#.#.', '##...#.', '##.###.', '##.....']);

test('the line runs round bends to the next junction, and no further', () => {
  const atFork = steer(FORK, [0], RIGHT);
  expect(tip(FORK, atFork)).toEqual([2, 2]);
  expect(stroke(FORK, [0], [centre([0, 0]), centre([0, 1])])).toEqual(atFork);
  expect(tip(FORK, steer(FORK, atFork, DOWN))).toEqual([4, 6]);
  expect(tip(FORK, stroke(FORK, atFork, [centre([0, 5])]))).toEqual([4, 6]);
  expect(steer(FORK, atFork, LEFT)).toBe(atFork);
  expect(steer(FORK, atFork, UP)).toEqual([0]);
});

test('a finger that goes straight through walls to the goal does not find the way', () => {
  const maze = drawn(['.......', '.#####.', '.#...#.', '.#.#.#.', '...#...'], { start: [0, 2], goals: [[2, 3]] });
  expect(stroke(maze, startOf(maze), [centre([0, 2]), centre([2, 2]), centre([2, 3])])).toEqual(startOf(maze));
  expect(grab(drawn(['.....', '.....']), [0], centre([1, 4]))).toBeNull();
});

test('with 8 moves, a slanting drag makes diagonals and a square one makes a corner', () => {
  const maze = drawn(['....', '....', '....', '....'], { moves: 8 });
  expect(
    stroke(
      maze,
      [0],
      [
        [0.4, 0.7],
        [3.4, 3.7],
      ],
    ),
  ).toEqual([0, 5, 10, 15]);
  expect(stroke(maze, [0], [centre([0, 0]), centre([0, 2]), centre([2, 2])])).toEqual([0, 1, 2, 6, 10]);
});
