import { expect, test } from 'vitest';
import { formatPath, parseAnswer, parseMaze } from '../../../shared/formats/index.ts';
import { Maze } from '../../../shared/maze/maze.ts';
import { diagnose, meets } from '../../../shared/solvers/diagnose.ts';
import { solve } from '../../../shared/solvers/index.ts';
import { fixture } from '../formats/samples.ts';

const classic = parseMaze(fixture('classic.txt'));
const { path } = solve(classic);
const fromOne = (cells) => cells.map(([row, col]) => [row + 1, col + 1]);
const layouts = [
  formatPath,
  (cells) => cells.map((cell) => `(${cell})`).join('\n'),
  (cells) => cells.map((cell, step) => `Step ${step}: (${cell})`).join('\n'),
  (cells) => cells.map((cell) => cell.join(' ')).join('\n'),
];

test.each([
  'Shortest path from (0,0) to (5,5):',
  'Goal found at (5,5)!',
  'Maze size: (6, 6)',
  '入口(1,1) 出口(6,6)',
  'Searching (0,0) -> (5,5)',
  'Start: (0,0)\nEnd: (5,5)',
])('the cells in %j are no part of the path', (note) => {
  for (const layout of layouts) {
    for (const printed of [path, path.toReversed(), fromOne(path)].map(layout)) {
      expect(diagnose(classic, `${note}\n${printed}`).path, printed).toEqual(path);
    }
  }
  expect(diagnose(classic, `${note} Path: ${formatPath(path)}`).path).toEqual(path);
  expect(diagnose(classic, `${formatPath(path)}\n${note}`).path).toEqual(path);
});

test('a path of one move is told from its heading', () => {
  expect(diagnose(new Maze(1, 2), 'Path from (0,0) to (0,1):\n(0,0)->(0,1)').check.legal).toBe(true);
});

test.each([
  'E SE SE S',
  'e, se, se, s',
  'right down-right down-right down',
  'east, south east, southeast, south',
  'RIGHT -> DOWN_RIGHT -> DownRight -> DOWN',
  'R\nDR\nRD\nD',
  '右 右下 右下 下',
  '→↘↘↓',
])('%j has diagonal moves', (text) => {
  const { path, check } = diagnose(new Maze(4, 4, { moves: 8 }), text);
  expect([formatPath(path), check.cheapest]).toEqual(['(0,0)->(0,1)->(1,2)->(2,3)->(3,3)', false]);
});

test.each(['DR DR', 'down-right-down-right', 'DRD R', 'down->right->down->right'])('%j has straight moves', (text) => {
  expect(diagnose(new Maze(3, 3), text).check).toMatchObject({ legal: true, steps: 4 });
});

test('a path from 1, or backwards, is blamed for its real mistake', () => {
  const wrong = path.with(3, [3, 0]);
  const fault = { code: 'wall', at: 3, cell: [3, 0] };
  expect(diagnose(classic, formatPath(fromOne(wrong)))).toMatchObject({
    check: { fault },
    convention: { fromOne: true, reversed: false },
    faultAsWritten: [4, 1],
  });
  expect(diagnose(classic, formatPath(wrong.toReversed()))).toMatchObject({
    check: { fault },
    convention: { fromOne: false, reversed: true },
  });
  expect(diagnose(classic, formatPath(fromOne(path.slice(0, 5)))).check.fault.code).toBe('stops-short');
});

test('a path through a wall is not passed because its mirror image is legal', () => {
  const maze = parseMaze('0 1\n0 0');
  expect(diagnose(maze, '(0,0) (0,1) (1,1)')).toMatchObject({ check: { legal: false }, legalIf: { swapped: true } });
  expect(diagnose(maze, '(0,0) (0,1) (1,1)', { reread: 'legal' }).check.legal).toBe(true);
  expect(diagnose(maze, 'RD', { reread: 'legal' }).check.legal).toBe(false);
});

test.each([
  'No path',
  'No path found from (0,0) to (5,5).\nTime: 3 ms',
  'NO SOLUTION!',
  "Couldn't find a path",
  'Path does not exist',
  'The goal is unreachable',
  '0 0 1\n1 1 1\n1 0 0\nno way out',
  'try (0,0)\ntry (0,1)\ntry (0,2)\nNo path.',
  '-1',
  'Path: None',
  '[]',
  '{"start":[0,0],"goals":[[2,2]],"path":null}',
  '路线不存在',
  '没有找到路径！',
  '此迷宫无解',
  '入口(1,1) 出口(6,6)\n没有通路',
  '无法到达终点',
])('%j says that there is no path', (text) => {
  expect(meets(diagnose(parseMaze(fixture('no-path.txt')), text), 'cheapest')).toBe(true);
  expect(diagnose(classic, text)).toMatchObject({ path: null, check: { cheapestCost: 10 } });
});

test.each(['Unreachable cells: 3', 'Errors: none', 'No other path is shorter'])('%j does not deny a path', (note) => {
  expect(parseAnswer(`${formatPath(path)}\n${note}`).path).toEqual(path);
});

test.each(['(0,0) (0,1) (1,1) (1,2)', '(2,3) (2,2) (1,2) (1,1)', 'RDR'])('%j is a path in rooms', (text) => {
  const maze = parseMaze(fixture('thin-walls.txt'));
  expect(diagnose(maze, text)).toMatchObject({ path: solve(maze).path, convention: { rooms: true } });
});

test('a wall between two rooms is blamed on the room behind it', () => {
  expect(diagnose(parseMaze(fixture('thin-walls.txt')), '(0,0) (0,1) (0,2) (1,2)')).toMatchObject({
    check: { fault: { code: 'wall', cell: [1, 4] } },
    faultAsWritten: [0, 2],
  });
});
