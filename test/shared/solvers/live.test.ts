import { expect, test } from 'vitest';
import { generate } from '../../../shared/generators/index.ts';
import { Maze, OPEN, WALL } from '../../../shared/maze/maze.ts';
import { below, seededRandom } from '../../../shared/random.ts';
import { search } from '../../../shared/solvers/index.ts';
import { LiveSolver } from '../../../shared/solvers/live.ts';
import { randomCell, randomMazes } from './random-maze.ts';

/** Makes one edit of the kinds people make, often on or beside the path, and returns the cells written. */
function edit(maze, path, drawn, random) {
  const kind = random();
  if (kind < 0.04) maze.start = randomCell(random, maze);
  else if (kind < 0.05) maze.goals = [randomCell(random, maze), ...maze.goals.slice(below(random, 2), 3)];
  else if (kind < 0.055) maze.moves = 12 - maze.moves;
  if (kind < 0.03) return [];

  const undoing = kind > 0.7 && drawn.length > 0;
  const value = undoing ? OPEN : [WALL, WALL, OPEN, 1 + below(random, 9)][below(random, 4)];
  const near = path && random() < 0.6 ? path[below(random, path.length)] + below(random, 3) - 1 : undefined;
  const first = near ?? below(random, maze.cells.length);
  const stride = random() < 0.5 ? 1 : maze.cols;
  const stroke = Array.from({ length: [1, 1, 1, 2, 5, 12][below(random, 6)] }, (_, i) => first + i * stride);
  const cells = undoing ? drawn.pop() : stroke.filter((cell) => cell >= 0 && cell < maze.cells.length);
  if (value === WALL) drawn.push(cells);
  for (const cell of cells) maze.cells[cell] = value;
  return cells;
}

/** Three people who each draw a short stroke a cell at a time, half of them across the path, and then erase it. */
function pupils() {
  const hands = [[], [], []];
  return (maze, path, _drawn, random) =>
    hands.slice(below(random, 3)).map((hand) => {
      if (hand.length === 0) {
        const middle = path && random() < 0.5 ? path[below(random, path.length)] : below(random, maze.cells.length);
        const stride = random() < 0.5 ? 1 : maze.cols;
        const stroke = [-3, -2, -1, 0, 1, 2].map((i) => (middle + i * stride) % maze.cells.length);
        const cells = stroke.map(Math.abs);
        const ink = random() < 0.8 ? WALL : 1 + below(random, 3);
        hand.push(...cells.map((cell) => [cell, ink]), ...cells.map((cell) => [cell, maze.cells[cell]]));
      }
      const [cell, value] = hand.shift();
      // Strokes that overlap leave walls behind, so some are dropped to keep the maze from filling up.
      maze.cells[cell] = value === WALL && random() < 0.05 ? OPEN : value;
      return cell;
    });
}

const text = (result) => (result.path ? `${result.cost}: ${result.path.join()}` : result.reason);

function expectFreshPaths(mazes, edits, options = {}, editor = () => edit) {
  const random = seededRandom(7);
  for (const maze of mazes) {
    const live = new LiveSolver(maze, options);
    const drawn = [];
    const nextEdit = editor();
    let before = live.solve();
    for (let i = 0; i < edits; i++) {
      const beforeText = text(before);
      const changed = nextEdit(maze, before.path, drawn, random);
      const after = live.solve(random() < 0.01 ? undefined : changed);
      expect(text(after)).toBe(text(search(maze, options)));
      expect([text(before), after === before]).toEqual([beforeText, text(after) === beforeText]);
      before = after;
    }
  }
}

test('after any edits to small mazes, the repaired path is the fresh one', () => {
  expectFreshPaths(randomMazes(900, 24), 60);
});

test.each(['backtracker', 'kruskal', 'caves', 'random'])('and after many edits to %s mazes', (algorithm) => {
  const mazes = [0, 0.1, 0.5, 1].flatMap((loops, seed) =>
    [4, 8].map((moves) => Object.assign(generate({ rows: 61, cols: 75, algorithm, seed, loops }), { moves })),
  );
  expectFreshPaths(mazes, 400);
});

test.each([4, 8])('and while a class draws and erases among scattered walls, with %i moves', (moves) => {
  const random = seededRandom(moves);
  const mazes = Array.from({ length: 24 }, (_, i) => {
    const [walls, mud] = [[0.05, 0.15, 0.25][i % 3], i % 4 === 0 ? 0.2 : 0];
    const maze = new Maze(20 + below(random, 40), 20 + below(random, 40), { moves });
    maze.cells.set(maze.cells.map(() => (random() < walls ? WALL : random() < mud ? 2 : OPEN)));
    maze.cells[0] = maze.cells[maze.cells.length - 1] = OPEN;
    if (i % 2 === 1) [maze.start, maze.goals] = [maze.goals[0], [maze.start]];
    return maze;
  });
  expectFreshPaths(mazes, 600, {}, pupils);
});

test('and with another solver', () => {
  expectFreshPaths(randomMazes(40, 12), 30, { algorithm: 'dfs', order: 'ULDR' });
});

test('a wall that makes too many dead ends to walk through does not bring back the old path', () => {
  const maze = new Maze(60, 60, { start: [1, 1] });
  const live = new LiveSolver(maze);
  live.solve();
  const corner = [62, 121];
  const upright = Array.from({ length: 50 }, (_, i) => (10 + i) * 60 + 40);
  for (const cells of [corner, upright, [59]]) {
    for (const cell of cells) maze.cells[cell] = WALL;
    expect(text(live.solve(cells))).toBe(text(search(maze)));
  }
});

test('an edit made while the start was a wall is not missed', () => {
  const maze = new Maze(3, 3);
  const live = new LiveSolver(maze);
  live.solve();
  maze.cells[0] = maze.cells[6] = WALL;
  expect(live.solve([0, 6]).reason).toBe('start-is-wall');
  maze.cells[0] = OPEN;
  expect([...live.solve([0]).path]).toEqual([0, 3, 4, 7, 8]);
});
