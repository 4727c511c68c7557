import type { Cell, Maze } from './maze.ts';

/** For a cell on the maze's edge, or `inset` cells inside it, the step that leads out. Pictures open the frame there. */
export function wayOut({ rows, cols }: Maze, [row, col]: Cell, inset = 0): Cell | undefined {
  if (row === inset) return [-1, 0];
  if (row === rows - 1 - inset) return [1, 0];
  if (col === inset) return [0, -1];
  return col === cols - 1 - inset ? [0, 1] : undefined;
}
