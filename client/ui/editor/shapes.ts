import { SpanList, type Spans, spansOf } from '../../../shared/encoding/spans.ts';
import { type Cell, Maze, OPEN, WALL } from '../../../shared/maze/maze.ts';
import { reachable } from '../../../shared/maze/reach.ts';
import { cellsBetween } from '../../board/tool.ts';

export function line(maze: Maze, from: Cell, to: Cell): Spans {
  return spansOf(cellsBetween(from, to).map((cell) => maze.indexOf(cell)));
}

/** Walls make a frame, since a solid block is seldom wanted. Mud and floor fill the rectangle. */
export function rectangle({ cols }: Maze, from: Cell, to: Cell, value: number): Spans {
  const [top, bottom] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  const [left, right] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
  const list = new SpanList();
  for (let row = top; row <= bottom; row++) {
    const [first, last] = [row * cols + left, row * cols + right];
    if (value !== WALL || row === top || row === bottom || first === last) list.add(first, last + 1);
    else for (const side of [first, last]) list.add(side);
  }
  return list.spans;
}

/** The cells of one value that are joined to `cell` by their sides. */
export function region(maze: Maze, cell: Cell): Spans {
  const value = maze.get(...cell);
  const cells = new Uint8Array(maze.cells.length);
  for (let i = 0; i < cells.length; i++) cells[i] = maze.cells[i] === value ? OPEN : WALL;
  const joined = reachable(new Maze(maze.rows, maze.cols, { cells, start: cell }));
  const list = new SpanList();
  for (let i = 0; i < joined.length; i++) {
    const first = i;
    while (i < joined.length && joined[i]) i++;
    if (i > first) list.add(first, i);
  }
  return list.spans;
}
