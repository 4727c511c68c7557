import { expect, test } from 'vitest';
import { packMaze } from '../../../shared/encoding/pack.ts';
import { unpackMaze } from '../../../shared/encoding/packed-maze.ts';
import { packPath } from '../../../shared/encoding/packed-path.ts';
import { parseMaze, search } from '../../../shared/index.ts';
import { walkPath } from '../../../shared/maze/walk.ts';
import { grade } from '../../../shared/play/grade.ts';
import { games } from '../../../shared/puzzles/games.ts';
import { puzzleOn } from '../../../shared/puzzles/make.ts';
import { ratSolvers, rivalSolvers } from '../../../shared/puzzles/options.ts';
import { seededRandom } from '../../../shared/random.ts';
import { allOrders } from '../../../shared/solvers/order.ts';
import { randomMazes } from '../solvers/random-maze.ts';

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

test("a solver's round does not blame a path for its cost, which the solver ignores too", () => {
  const muddy = field.clone();
  muddy.set(1, 1, 9);
  const throughTheMud = [0, 1, 5, 6, 10, 11];
  expect(ratSolvers.map((solver) => mistakeOf('rat', muddy, throughTheMud, { solver }))).toEqual(['other', 'other']);
});

/** Paths by many solvers, on the maze and on copies with other costs, and the first half of each. */
function* pathsThrough(maze, random) {
  const muddied = () => Object.assign(maze.clone(), { cells: maze.cells.map((cell) => cell && 1 + random() * 9) });
  const paths = [
    ...['greedy', 'astar'].map((algorithm) => pathBy(maze, { algorithm })),
    ...ratSolvers.flatMap((algorithm) => ['UDLR', 'RDLU', 'LURD'].map((order) => pathBy(maze, { algorithm, order }))),
    ...[1, 2, 3].map(() => pathBy(muddied())),
  ];
  for (const path of paths) yield* [[...path], [...path.slice(0, path.length / 2)]];
}

test('in every game, a mistake is named only if the answer shows it and the game forbids it', () => {
  const random = seededRandom(5);
  const named = { shortest: new Set(), rat: new Set(), reroute: new Set(), detour: new Set() };
  for (const drawn of randomMazes(300, 9)) {
    for (const [mode, solver] of [['shortest'], ['rat', 'bfs'], ['rat', 'dfs'], ['reroute'], ['detour']]) {
      const { puzzle } = puzzleOn(mode, [drawn.clone()], { settings: { difficulty: 'easy', solver }, turn: 0, random });
      if (!puzzle) continue;
      const [game, maze] = [games[mode], unpackMaze(puzzle.maze)];
      const [judge, diagnose] = [game.judge(puzzle, maze), game.diagnose(puzzle, maze)];
      const answers = puzzle.walls
        ? [[], ...rivalSolvers.map((rival) => game.rival(puzzle, maze, rival).slice(0, 1))]
        : [...pathsThrough(maze, random)];
      const attempts = answers.map((cells) => judge(cells, true));
      const verdicts = grade(puzzle, attempts);
      for (const [i, cells] of answers.entries()) {
        if (verdicts[i].correct) continue;
        const isPathOf = (options) => `${pathBy(maze, options)}` === `${cells}`;
        const finished = puzzle.walls ? cells.length > 0 : walkPath(maze, cells).arrives;
        const paysTooMuch = !solver && !puzzle.walls && walkPath(maze, cells).cost > search(maze).cost;
        const holds = {
          unfinished: () => !finished,
          'other-solver': () => solver && isPathOf({ algorithm: solver === 'bfs' ? 'dfs' : 'bfs' }),
          'other-order': () => solver && allOrders.some((order) => isPathOf({ algorithm: solver, order })),
          'fewest-steps': () => paysTooMuch && cells.length === pathBy(maze, { algorithm: 'bfs' }).length,
          'straight-for-goal': () => paysTooMuch && isPathOf({ algorithm: 'greedy' }),
          other: () => finished,
        };
        const mistake = diagnose(attempts[i]);
        expect(holds[mistake](), `${mistake} in ${mode} ${solver}, for ${cells}`).toBe(true);
        named[mode].add(mistake);
      }
    }
  }
  expect(Object.values(named).map((mistakes) => [...mistakes].sort().join(' '))).toEqual([
    'fewest-steps other straight-for-goal unfinished',
    'other other-order other-solver unfinished',
    'fewest-steps other straight-for-goal unfinished',
    'other unfinished',
  ]);
});
