// A thin-wall maze seen as rooms. Room (r, c) is cell (2r + 1, 2c + 1), and the cells between rooms are walls or doors.
import { type Cell, type Maze, WALL } from './maze.ts';

/** It has a wall post at every even row and column, and an open room at every odd one. */
export function hasRooms({ rows, cols, cells }: Maze): boolean {
  if (rows % 2 === 0 || cols % 2 === 0 || rows < 3 || cols < 3) return false;
  for (let row = 0; row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2) {
      if ((cells[row * cols + col] === WALL) !== (row % 2 === 0)) return false;
    }
  }
  return true;
}

export const cellOfRoom = ([row, col]: Cell): Cell => [2 * row + 1, 2 * col + 1];

/** A gap in the frame belongs to the room inside it. */
export const roomOfCell = ({ rows, cols }: Maze, [row, col]: Cell): Cell => [
  Math.min(row, rows - 2) >> 1,
  Math.min(col, cols - 2) >> 1,
];

/** The rooms that a path goes through. */
export const roomsAlong = (path: Cell[]): Cell[] =>
  path.filter(([row, col]) => row % 2 === 1 && col % 2 === 1).map(([row, col]) => [row >> 1, col >> 1]);
