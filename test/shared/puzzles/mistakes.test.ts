import { expect, test } from 'vitest';
import { packMaze } from '../../../shared/encoding/pack.ts';
import { packPath } from '../../../shared/encoding/packed-path.ts';
import { parseMaze, search } from '../../../shared/index.ts';
import { games } from '../../../shared/puzzles/games.ts';

function mistakeOf(mode, maze, cells, shown = {}) {
  const { path, cost } = search(maze, { algorithm: shown.solver });
  const puzzle = { maze: packMaze(maze), answer: packPath(path, maze.cols), cost, ...shown };
  return games[mode].diagnose(puzzle, maze)(games[mode].judge(puzzle, maze)([...cells], true));
}

const field = parseMaze('S...\n....\n...G');
const pathBy = (maze, options) => search(maze, options).path;

test("a solver's round tells the other solver from another order, and from any other path", () => {
  const dfs = (cells) => mistakeOf('rat', field, cells, { solver: 'dfs' });
  expect(dfs(pathBy(field, { algorithm: 'bfs' }))).toBe('other-solver');
  expect(dfs(pathBy(field, { algorithm: 'dfs', order: 'UDLR' }))).toBe('other-order');
  expect(dfs([0, 1, 5, 6, 10, 11])).toBe('other');
  expect(dfs([0, 1])).toBe('unfinished');
  expect(mistakeOf('rat', field, pathBy(field, { algorithm: 'dfs' }), { solver: 'bfs' })).toBe('other-solver');
});

test('ignoring the mud, and heading straight for the goal, are named only where the path shows it', () => {
  const muddy = parseMaze('S..\n...\n...');
  muddy.goals = [[0, 2]];
  muddy.set(0, 1, 9);
  expect(mistakeOf('shortest', muddy, [0, 1, 2])).toBe('fewest-steps');
  expect(mistakeOf('shortest', muddy, [0, 3, 6, 7, 8, 5, 2])).toBe('other');
  const lured = parseMaze('.........\n.#######.\nS.#...#.G\n#.#.#.#.#\n#...#...#');
  const greedy = pathBy(lured, { algorithm: 'greedy' });
  expect([greedy.length > search(lured).path.length, mistakeOf('shortest', lured, greedy)]).toEqual([
    true,
    'straight-for-goal',
  ]);
});

test('a detour with no wall is unfinished', () => {
  expect([[], [1]].map((walls) => mistakeOf('detour', field, walls, { walls: 2 }))).toEqual(['unfinished', 'other']);
});
