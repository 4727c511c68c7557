import { expect, test } from 'vitest';
import { rectangle, region } from '../../client/ui/editor/shapes.ts';
import { indicesOf } from '../../shared/encoding/spans.ts';
import { parseMaze } from '../../shared/formats/index.ts';
import { Maze, WALL } from '../../shared/maze/maze.ts';

test('a rectangle of walls is a frame, however thin, and one of mud is solid', () => {
  const maze = new Maze(3, 3);
  const cells = (from, to, value) => indicesOf(rectangle(maze, from, to, value));
  expect(cells([2, 2], [0, 0], WALL)).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
  expect(cells([0, 1], [2, 1], WALL)).toEqual([1, 4, 7]);
  expect(cells([0, 1], [2, 0], WALL)).toEqual([0, 1, 3, 4, 6, 7]);
  expect(cells([2, 0], [0, 2], 5)).toHaveLength(9);
});

test('a fill takes the joined cells of one value, and leaks neither through a corner nor round the edge', () => {
  const maze = parseMaze('S.#.\n.#5.\n#..G\n');
  expect(indicesOf(region(maze, [0, 1]))).toEqual([0, 1, 4]);
  expect(indicesOf(region(maze, [0, 3]))).toEqual([3, 7, 9, 10, 11]);
  expect(indicesOf(region(maze, [1, 1]))).toEqual([5]);
});
