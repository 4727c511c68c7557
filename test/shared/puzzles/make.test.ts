import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { unpackPath } from '../../../shared/encoding/packed-path.ts';
import { generate, Maze, OPEN, parseMaze, search, solve, WALL } from '../../../shared/index.ts';
import { raceSettings } from '../../../shared/play/settings.ts';
import { check } from '../../../shared/protocol.ts';
import { makePuzzles } from '../../../shared/puzzles/make.ts';
import { difficulties } from '../../../shared/puzzles/options.ts';
import { seededRandom } from '../../../shared/random.ts';
import { referenceCost, referenceField, referenceNeighbours, referencePath } from '../../reference.ts';

function puzzles(settings, room = null, seed = 1) {
  return makePuzzles(check(raceSettings, { rounds: 1, ...settings }), room, seededRandom(seed)).map((puzzle) => {
    const maze = unpackMaze(puzzle.maze);
    const cells = (path) => path && Array.from(unpackPath(path, maze.cols), (cell) => maze.cellAt(cell));
    return { ...puzzle, maze, answer: cells(puzzle.answer), before: cells(puzzle.before) };
  });
}

function everyPuzzle(settings, holds) {
  const property = fc.property(fc.nat(), fc.constantFrom(...difficulties), (seed, difficulty) => {
    const [puzzle] = puzzles({ ...settings, difficulty }, null, seed);
    expect(puzzle.maze.cols).toBeLessThanOrEqual(19);
    holds(puzzle);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
}

describe('a generated maze is worth racing', () => {
  test('in shortest, heading straight for the goal loses, by a near-best route of its own', () => {
    everyPuzzle({ mode: 'shortest' }, ({ maze, answer, cost }) => {
      expect([answer, cost]).toEqual([referencePath(maze, 'shortest'), referenceCost(maze, answer)]);
      const straight = solve(maze, { algorithm: 'greedy' });
      expect(straight.cost).toBeGreaterThan(cost);
      expect(straight.cost).toBeLessThanOrEqual(cost + Math.max(4, cost / 5));
      const apart = straight.path.filter((cell) => !answer.some((other) => `${other}` === `${cell}`));
      expect(apart.length).toBeGreaterThanOrEqual(answer.length / 3);
    });
  });

  test('in rat, dfs backs out of a dead end and its path is not the shortest', () => {
    everyPuzzle({ mode: 'rat', solver: 'dfs' }, ({ maze, answer }) => {
      const events = [];
      search(maze, { algorithm: 'dfs' }, (event) => events.push(event));
      expect(events).toContain('back');
      expect(answer).toEqual(referencePath(maze, 'dfs'));
      expect(answer.length).toBeGreaterThan(referencePath(maze, 'bfs').length);
    });
  });

  test('in rat, bfs has a tie to break', () => {
    everyPuzzle({ mode: 'rat', solver: 'bfs' }, ({ maze, answer }) => {
      const field = referenceField(maze);
      const onward = (cell) =>
        referenceNeighbours(maze, cell).filter((next) => field[maze.indexOf(next)] < field[maze.indexOf(cell)]);
      expect(answer).toEqual(referencePath(maze, 'bfs'));
      expect(answer.some((cell) => onward(cell).length > 1)).toBe(true);
    });
  });

  test('in reroute, a path remains, costs more, and every cheapest one leaves the old well before the wall', () => {
    everyPuzzle({ mode: 'reroute' }, ({ maze, answer, before, dropped, cost }) => {
      expect([maze.cells[dropped], answer]).toEqual([WALL, referencePath(maze, 'shortest')]);
      const at = before.findIndex((cell) => maze.indexOf(cell) === dropped);
      expect(at - 4 + referenceField(maze)[maze.indexOf(before[at - 4])]).toBeGreaterThan(cost);
      maze.cells[dropped] = OPEN;
      expect(before).toEqual(referencePath(maze, 'shortest'));
      expect(cost).toBeGreaterThan(before.length - 1);
    });
  });

  test('in detour, walls can lengthen the path by different amounts', () => {
    everyPuzzle({ mode: 'detour' }, ({ maze, answer, cost }) => {
      const costs = answer.slice(1, -1).map((cell) => {
        const walled = maze.clone();
        walled.set(...cell, WALL);
        return solve(walled).cost;
      });
      expect(new Set(costs.filter((longer) => longer > cost)).size).toBeGreaterThanOrEqual(3);
    });
  });
});

test('a mix goes through every mode, and the rat takes turns between its solvers', () => {
  const rounds = puzzles({ rounds: 6 }).map(({ mode, solver }) => solver ?? mode);
  expect(rounds).toEqual(['shortest', 'dfs', 'reroute', 'detour', 'shortest', 'bfs']);
});

describe("the room's maze", () => {
  const perfect = generate({ rows: 15, cols: 15, seed: 1 });

  test('is raced as drawn, or remixed with the same walls and other ends', () => {
    const [{ maze }] = puzzles({ mode: 'shortest', mazes: 'room' }, perfect);
    expect([maze.cells, maze.start, maze.goals]).toEqual([perfect.cells, perfect.start, perfect.goals]);
    const remixed = puzzles({ mode: 'rat', mazes: 'remix', rounds: 4 }, perfect).map((puzzle) => puzzle.maze);
    for (const { cells } of remixed) expect(cells).toEqual(perfect.cells);
    expect(new Set([perfect, ...remixed].map(({ start, goals }) => `${start} ${goals}`)).size).toBe(5);
  });

  test.each([
    ['shortest', parseMaze('S#G'), 'race-no-path'],
    ['rat', new Maze(1, 2), 'race-too-short'],
    ['reroute', perfect, 'race-no-other-way'],
    ['reroute', new Maze(10, 10), 'race-no-other-way'],
    ['detour', perfect, 'race-no-other-way'],
    ['mixed', parseMaze('S#G'), 'race-no-path'],
  ])('is refused for %s where that cannot be played (%#)', (mode, maze, code) => {
    expect(() => puzzles({ mode, mazes: 'room' }, maze)).toThrow(expect.objectContaining({ code }));
  });

  test('is refused for reroute only if no wall on its path leaves a dearer one', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(4, 8), fc.boolean(), (seed, moves, twoGoals) => {
      const maze = generate({ rows: 7, cols: 9, seed, algorithm: seed % 2 ? 'random' : 'prim', loops: 0.1 });
      maze.moves = moves;
      if (twoGoals) maze.goals = [...maze.goals, [6, 0]];
      const { path, cost } = solve(maze);
      const possible = path.slice(1, -1).some((cell) => {
        const walled = maze.clone();
        walled.set(...cell, WALL);
        return solve(walled).cost > cost;
      });
      const make = () => puzzles({ mode: 'reroute', mazes: 'room' }, maze);
      if (possible) expect(make()[0].cost).toBeGreaterThan(cost);
      else expect(make).toThrow('no longer way');
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test('gives a mix of the modes that it can take', () => {
    const modes = puzzles({ mazes: 'remix', rounds: 4 }, perfect).map(({ mode }) => mode);
    expect(modes).toEqual(['shortest', 'rat', 'shortest', 'rat']);
  });
});

test('no two rounds on a remixed maze have the same ends', () => {
  const settings = { mode: 'shortest', rounds: 8, mazes: 'remix', difficulty: 'medium' };
  const puzzles = makePuzzles(settings, new Maze(7, 7), seededRandom(1));
  expect(new Set(puzzles.map(({ maze }) => `${[maze.start, ...maze.goals].map(String).sort()}`)).size).toBe(8);
});
