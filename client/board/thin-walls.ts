// Walls as lines. It is loaded only for someone who has chosen them.
import { findCorridors } from '../../shared/formats/corridors.ts';
import { type Maze, WALL } from '../../shared/maze/maze.ts';
import { wayOut } from '../../shared/maze/way-out.ts';
import type { Scene } from './scene.ts';
import { isWall } from './walls.ts';

/** In a maze with more cells, looking for corridors on each frame would be too slow. */
const MOST_SEARCHED = 256 * 256;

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
export function drawThinWalls(scene: Scene): void {
  const { context, maze } = scene;
  // A corridor maze with an even side has one wall that is two cells thick. Both are drawn on the line between them.
  const corridors = maze.cells.length <= MOST_SEARCHED ? findCorridors(maze) : undefined;
  const [thickRow, thickCol] = corridors?.layout.thick ?? [maze.rows, maze.cols];
  const middle = (at: number, thick: number, side: number) =>
    Math.max(0, Math.min(side, at === thick || at === thick + 1 ? thick + 1 : at + 0.5));
  const x = (col: number) => scene.x(middle(col, thickCol, maze.cols));
  const y = (row: number) => scene.y(middle(row, thickRow, maze.rows));
  const doors = new Set([maze.start, ...maze.goals].map((end) => `${end} ${wayOut(maze, end)}`));
  const [lines, masses] = [new Path2D(), new Path2D()];
  const join = (row: number, col: number, toRow: number, toCol: number) => {
    lines.moveTo(x(col), y(row));
    lines.lineTo(x(toCol), y(toRow));
  };
  const fill = (row: number, col: number, toRow: number, toCol: number) =>
    masses.rect(x(col), y(row), x(toCol) - x(col), y(toRow) - y(row));
  const isInnerWall = (row: number, col: number) =>
    row < maze.rows && col >= 0 && col < maze.cols && row >= 0 && isWall(maze, row, col);
  for (let row = Math.max(0, scene.firstRow - 1); row < scene.endRow; row++) {
    for (let col = Math.max(0, scene.firstCol - 1); col <= scene.endCol && col < maze.cols; col++) {
      if (!isWall(maze, row, col)) continue;
      const [below, right] = [isInnerWall(row + 1, col), isInnerWall(row, col + 1)];
      // A line of no length is a dot, which shows a lone wall.
      join(row, col, row, col + Number(right));
      if (below) join(row, col, row + 1, col);
      if (below && right && isInnerWall(row + 1, col + 1)) fill(row, col, row + 1, col + 1);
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
    if (wall && isInnerWall(row + along, col + across)) fill(row, col, row + down + along, col + right + across);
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
