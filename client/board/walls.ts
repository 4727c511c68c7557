import { type Maze, WALL } from '../../shared/maze/maze.ts';
import { wayOut } from '../../shared/maze/way-out.ts';
import type { Scene } from './scene.ts';

/** From this size of cell, walls are shapes with round corners and mud shows its cost. Below it they are pixels. */
export const DETAILED = 18;
const RADIUS = 0.22;

/** Below this size of cell, a line would be as wide as a block. */
const LINED = 6;

export const hasThinWalls = ({ palette, size }: Scene): boolean => palette.thinWalls && size >= LINED;

/** The frame around the maze counts as a wall. */
const isWall = ({ cells, rows, cols }: Maze, row: number, col: number) =>
  row < 0 || col < 0 || row >= rows || col >= cols || cells[row * cols + col] === WALL;

/** A wall's corner is round if it touches no other wall. `down` and `right` are 1 or -1. */
const isRound = (maze: Maze, row: number, col: number, down: number, right: number) =>
  !isWall(maze, row + down, col) && !isWall(maze, row, col + right) && !isWall(maze, row + down, col + right);

export function drawWalls(scene: Scene): void {
  if (hasThinWalls(scene)) drawThinWalls(scene);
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

/** Its outermost cells are walls, but for a way in and a way out. */
function hasOwnFrame(maze: Maze): boolean {
  let gaps = 0;
  for (let col = 0; col < maze.cols; col++)
    gaps += Number(!isWall(maze, 0, col)) + Number(!isWall(maze, maze.rows - 1, col));
  for (let row = 0; row < maze.rows; row++)
    gaps += Number(!isWall(maze, row, 0)) + Number(!isWall(maze, row, maze.cols - 1));
  return gaps <= 2;
}

/**
 * Lines join the middles of walls that touch, even by a corner, so that no way looks open that is not. A mass of walls
 * is filled. The frame is open beside the start and the goals.
 */
function drawThinWalls(scene: Scene): void {
  const { context, maze } = scene;
  const x = (col: number) => scene.x(Math.max(0, Math.min(maze.cols, col + 0.5)));
  const y = (row: number) => scene.y(Math.max(0, Math.min(maze.rows, row + 0.5)));
  const doors = new Set([maze.start, ...maze.goals].map((end) => `${end} ${wayOut(maze, end)}`));
  const [lines, masses] = [new Path2D(), new Path2D()];
  const join = (row: number, col: number, toRow: number, toCol: number) => {
    lines.moveTo(x(col), y(row));
    lines.lineTo(x(toCol), y(toRow));
  };
  const isInnerWall = (row: number, col: number) =>
    row < maze.rows && col >= 0 && col < maze.cols && row >= 0 && isWall(maze, row, col);
  for (let row = Math.max(0, scene.firstRow - 1); row < scene.endRow; row++) {
    for (let col = Math.max(0, scene.firstCol - 1); col <= scene.endCol && col < maze.cols; col++) {
      if (!isWall(maze, row, col)) continue;
      const [below, right] = [isInnerWall(row + 1, col), isInnerWall(row, col + 1)];
      // A line of no length is a dot, which shows a lone wall.
      join(row, col, row, col + Number(right));
      if (below) join(row, col, row + 1, col);
      if (below && right && isInnerWall(row + 1, col + 1)) masses.rect(x(col), y(row), scene.size, scene.size);
      for (const side of below ? [] : [-1, 1]) {
        if (isInnerWall(row + 1, col + side) && !isInnerWall(row, col + side)) join(row, col, row + 1, col + side);
      }
    }
  }
  // A piece of the frame, which a wall on the edge reaches out to.
  const edge = (row: number, col: number, down: number, right: number) => {
    const [across, along] = [Math.abs(down), Math.abs(right)];
    const wall = isWall(maze, row, col);
    if (wall) join(row, col, row + down, col + right);
    if (!wall && doors.has(`${row},${col} ${down},${right}`)) return;
    join(row + down - along / 2, col + right - across / 2, row + down + along / 2, col + right + across / 2);
  };
  if (!hasOwnFrame(maze)) {
    for (let col = scene.firstCol; col < scene.endCol; col++) {
      edge(0, col, -1, 0);
      edge(maze.rows - 1, col, 1, 0);
    }
    for (let row = scene.firstRow; row < scene.endRow; row++) {
      edge(row, 0, 0, -1);
      edge(row, maze.cols - 1, 0, 1);
    }
  }
  context.strokeStyle = context.fillStyle = scene.palette.cells[WALL];
  context.lineWidth = Math.max(2, Math.round(scene.size / 5));
  context.lineCap = 'round';
  context.fill(masses);
  context.stroke(lines);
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
