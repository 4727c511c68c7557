// A thin-wall maze seen as rooms. Room (r, c) is cell (2r + 1, 2c + 1), and the cells between rooms are walls or doors.
import type { Cell, Maze } from './maze.ts';

export const cellOfRoom = ([row, col]: Cell): Cell => [2 * row + 1, 2 * col + 1];

/** A gap in the frame belongs to the room inside it. */
export const roomOfCell = ({ rows, cols }: Maze, [row, col]: Cell): Cell => [
  Math.min(row, rows - 2) >> 1,
  Math.min(col, cols - 2) >> 1,
];

/** The rooms that a path goes through. */
export const roomsAlong = (path: Cell[]): Cell[] =>
  path.filter(([row, col]) => row % 2 === 1 && col % 2 === 1).map(([row, col]) => [row >> 1, col >> 1]);
