import { type Maze, WALL } from '../../shared/maze/maze.ts';
import type { Scene } from './scene.ts';

/** From this size of cell, walls are shapes with round corners and mud shows its cost. Below it they are pixels. */
export const DETAILED = 18;
const RADIUS = 0.22;

/** Below this size of cell, a line would be as wide as a block. */
const LINED = 6;

export const hasThinWalls = ({ palette, size }: Scene): boolean => palette.thinWalls !== undefined && size >= LINED;

/** The frame around the maze counts as a wall. */
export const isWall = ({ cells, rows, cols }: Maze, row: number, col: number) =>
  row < 0 || col < 0 || row >= rows || col >= cols || cells[row * cols + col] === WALL;

/** A wall's corner is round if it touches no other wall. `down` and `right` are 1 or -1. */
const isRound = (maze: Maze, row: number, col: number, down: number, right: number) =>
  !isWall(maze, row + down, col) && !isWall(maze, row, col + right) && !isWall(maze, row + down, col + right);

export function drawWalls(scene: Scene): void {
  if (hasThinWalls(scene)) scene.palette.thinWalls?.(scene);
  else if (scene.size >= DETAILED) drawBlocks(scene);
}

/** Each run of walls is one shape. */
function drawBlocks(scene: Scene): void {
  const { context, maze } = scene;
  const radius = (row: number, col: number, down: number, right: number) =>
    isRound(maze, row, col, down, right) ? scene.size * RADIUS : 0;
  context.fillStyle = scene.palette.cells[WALL];
  for (let row = scene.firstRow; row < scene.endRow; row++) {
    context.beginPath();
    for (let col = scene.firstCol; col < scene.endCol; col++) {
      if (!isWall(maze, row, col)) continue;
      const first = col;
      while (col + 1 < scene.endCol && isWall(maze, row, col + 1)) col++;
      const [left, top, right, bottom] = [scene.x(first), scene.y(row), scene.x(col + 1), scene.y(row + 1)];
      context.moveTo((left + right) / 2, top);
      context.arcTo(right, top, right, bottom, radius(row, col, -1, 1));
      context.arcTo(right, bottom, left, bottom, radius(row, col, 1, 1));
      context.arcTo(left, bottom, left, top, radius(row, first, 1, -1));
      context.arcTo(left, top, right, top, radius(row, first, -1, -1));
    }
    context.fill();
  }
}

/** Carries the colour of cells into the bits of floor that round corners leave bare, which would show as specks. */
export function fillCorners(scene: Scene, values: Uint8Array, colours: readonly string[]): void {
  if (scene.size < DETAILED || hasThinWalls(scene)) return;
  const { context, maze } = scene;
  const radius = scene.size * RADIUS;
  scene.eachCell((wall, row, col) => {
    if (maze.cells[wall] !== WALL) return;
    for (let corner = 0; corner < 4; corner++) {
      const down = (corner & 2) - 1;
      const right = 2 * (corner & 1) - 1;
      if (!isRound(maze, row, col, down, right)) continue;
      const colour = colours[values[wall + down * maze.cols + right]];
      if (colour === 'transparent' || colour === scene.palette.colour('floor')) continue;
      const [x, y] = [scene.x(col + (corner & 1)), scene.y(row + (corner >> 1))];
      context.fillStyle = colour;
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(x - right * radius, y);
      context.arcTo(x, y, x, y - down * radius, radius);
      context.fill();
    }
  });
}
