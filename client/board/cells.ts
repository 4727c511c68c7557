import { OPEN, WALL } from '../../shared/maze/maze.ts';
import type { CellImage } from './cell-image.ts';
import type { Scene } from './scene.ts';
import { DETAILED, fillCorners, hasThinWalls } from './walls.ts';

const GRIDDED = 9;

/** What lies under a mode's underlays. */
export function drawGround(scene: Scene, image: CellImage): void {
  const { context, maze, palette } = scene;
  const thin = hasThinWalls(scene);
  const whole = scene.box(0, 0, maze.rows, maze.cols);
  context.strokeStyle = palette.cells[WALL];
  context.lineWidth = 2 * Math.round(Math.max(2, Math.min(5, scene.size / 8)));
  context.lineJoin = 'round';
  if (!thin) context.strokeRect(...whole);
  context.fillStyle = palette.cells[OPEN];
  context.fillRect(...whole);
  if (scene.size < DETAILED && !thin) image.draw(scene, maze.cells, palette.cells);
  else {
    scene.eachCell((index, row, col) => {
      if (maze.cells[index] <= OPEN) return;
      context.fillStyle = palette.cells[maze.cells[index]];
      context.fillRect(...scene.box(row, col));
    });
    fillCorners(scene, maze.cells, palette.cells);
  }
  if (scene.size >= GRIDDED && !thin) drawGrid(scene);
}

function drawGrid(scene: Scene): void {
  const { context, firstRow, endRow, firstCol, endCol } = scene;
  const [x, y, width, height] = scene.box(firstRow, firstCol, endRow - firstRow, endCol - firstCol);
  const thickness = Math.max(1, Math.floor(scene.density * 0.75)) / scene.density;
  context.fillStyle = scene.palette.colour('grid');
  for (let col = firstCol + 1; col < endCol; col++) context.fillRect(scene.x(col), y, thickness, height);
  for (let row = firstRow + 1; row < endRow; row++) context.fillRect(x, scene.y(row), width, thickness);
}

/** In a corner, where the path does not cover it. Shades of mud alone would be hard to tell apart. */
export function drawCosts(scene: Scene): void {
  if (scene.size < DETAILED) return;
  const { context, maze } = scene;
  scene.font(Math.max(9, scene.size * 0.27));
  context.fillStyle = scene.palette.colour('ink');
  scene.eachCell((index, row, col) => {
    const cost = maze.cells[index];
    if (cost > OPEN) context.fillText(`${cost}`, scene.x(col + 0.2), scene.y(row + 0.24));
  });
}
