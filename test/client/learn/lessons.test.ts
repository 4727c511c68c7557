import { expect, test, vi } from 'vitest';
import { chosenLanguage } from '../../../client/i18n/language.ts';
import { lessonTexts } from '../../../client/i18n/lessons.ts';
import { lessonNames, lessonOf, lessons } from '../../../client/ui/player/lessons.ts';
import { Run } from '../../../client/ui/player/run.ts';
import { showsPoint } from '../../../client/ui/player/shows-point.ts';
import { WALL } from '../../../shared/maze/maze.ts';
import { distanceField } from '../../../shared/solvers/field.ts';
import { solve } from '../../../shared/solvers/index.ts';
import { allOrders } from '../../../shared/solvers/order.ts';

await vi.hoisted(() => import('./globals.ts'));

const by = (algorithm, maze) => solve(maze, { algorithm });
const stepsOf = ({ trace }) => Array.from({ length: trace.length }, (_, step) => trace.at(step + 1));

/** Each proves its lesson's claim, and gives the figures that the point must state, in order. */
const proofs = {
  classic(maze) {
    const field = distanceField(maze, 'start');
    const visits = stepsOf(new Run(maze, 'bfs', null)).filter(({ event }) => event === 'visit');
    const distances = visits.map(({ cell }) => field[cell]);
    expect(distances).toEqual([...field].sort((a, b) => a - b).slice(0, visits.length));
    expect([maze.rows, maze.cols, by('bfs', maze).steps]).toEqual([6, 6, field.at(-1)]);
    return [by('bfs', maze).steps];
  },
  longWay(maze) {
    expect(stepsOf(new Run(maze, 'dfs', null)).map(({ event }) => event)).toContain('back');
    expect(by('dfs', maze).steps).toBeGreaterThan(by('bfs', maze).steps);
    return [by('dfs', maze).steps, by('bfs', maze).steps];
  },
  mud(maze) {
    const wades = (solver) => by(solver, maze).path.some((cell) => maze.get(...cell) > 1);
    expect([wades('bfs'), wades('dijkstra')]).toEqual([true, false]);
    return [by('bfs', maze).steps, by('bfs', maze).cost, by('dijkstra', maze).cost];
  },
  fooled(maze) {
    expect(by('greedy', maze).steps).toBeGreaterThan(by('astar', maze).steps);
    return [by('greedy', maze).steps, by('astar', maze).steps];
  },
  island(maze) {
    const run = new Run(maze, 'wall-follower', null);
    const walked = stepsOf(run).map(({ cell }) => maze.cellAt(cell));
    const isInland = ([row, col]) => row > 0 && col > 0 && row < maze.rows - 1 && col < maze.cols - 1;
    expect(run.trace.result.reason).toBe('gave-up');
    expect(walked.every(isInland)).toBe(true);
    expect(stepsOf(run).some(({ event, parent }) => event === 'back' && parent === maze.indexOf(maze.start))).toBe(
      true,
    );
    return [by('bfs', maze).steps];
  },
  noPath(maze) {
    const { replay, trace, summary } = new Run(maze, 'bfs', null);
    replay.seek(trace.length);
    expect([trace.result.reason, replay.frontier().size]).toEqual(['unreachable', 0]);
    expect(summary.visited).toBe(distanceField(maze, 'start').filter(Number.isFinite).length);
    return [summary.visited];
  },
};

test.each(lessonNames)('the point of %s is true of its maze, in both languages', (name) => {
  const figures = proofs[name](lessons[name].maze);
  for (const language of ['en', 'zh-Hans']) {
    chosenLanguage.value = language;
    expect(lessonTexts[name].point.join(' ').match(/\d+/g).map(Number)).toEqual(figures);
  }
});

test.each(lessonNames)('%s is known by its maze, and no longer once that is edited', (name) => {
  const maze = lessons[name].maze.clone();
  expect(lessonOf(maze)).toBe(name);
  // A room with more cells is not looked at for a lesson when someone joins it.
  expect(maze.cells.length).toBeLessThan(100);
  maze.moves = 8;
  expect(lessonOf(maze)).toBeUndefined();
  maze.moves = 4;
  maze.set(...maze.start, WALL);
  expect(lessonOf(maze)).toBeUndefined();
});

test('a point is given only for solvers and direction orders that bear it out', () => {
  const { longWay } = lessons;
  for (const order of allOrders) {
    const { steps } = solve(longWay.maze, { algorithm: 'dfs', order });
    expect(showsPoint(longWay, { solvers: ['bfs', 'dfs'], order })).toBe(steps === 21);
  }
  expect(showsPoint(longWay, { solvers: ['astar'], order: null })).toBe(false);
});

test('the option that counts as the right prediction is what the solvers do', () => {
  chosenLanguage.value = 'en';
  const [[long], [, wading, round], [greedy, astar]] = ['longWay', 'mud', 'fooled'].map((name) =>
    proofs[name](lessons[name].maze),
  );
  expect(wading).toBe(2 * round);
  expect(lessonNames.map((name) => lessonTexts[name].options[lessons[name].outcome])).toEqual([
    'There could not',
    `${long}`,
    'Double',
    `${greedy - astar}`,
    'To the start',
    'An empty queue',
  ]);
});
