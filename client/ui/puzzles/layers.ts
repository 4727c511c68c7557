// What puzzles draw on the board. Each has its own shape, so nothing depends on colour alone.
import { drawPath, type Path } from '../../board/path.ts';
import type { Scene } from '../../board/scene.ts';

/** Puts the origin in the middle of a cell, and makes a length of 1 its side, or `least` pixels if that is more. */
function inCell(scene: Scene, cell: number, least: number, draw: (context: CanvasRenderingContext2D) => void): void {
  const { context } = scene;
  const [row, col] = scene.maze.cellAt(cell);
  const size = Math.max(least, scene.size);
  context.save();
  context.translate(scene.x(col + 0.5), scene.y(row + 0.5));
  context.scale(size, size);
  context.lineCap = context.lineJoin = 'round';
  draw(context);
  context.restore();
}

const MORTAR = 'M-.5-.16h1M-.5.16h1M0-.5v.34M-.22-.16v.32M.22-.16v.32M0 .16v.34';

/** A new wall. While it falls, `height` goes from 1 to 0. */
export function drawBricks(scene: Scene, cell: number, token: string, height = 0): void {
  const { palette } = scene;
  inCell(scene, cell, 12, (context) => {
    if (height > 0) {
      context.fillStyle = palette.colour('scrim');
      context.fillRect(-0.5 + height / 2, -0.5 + height / 2, 1 - height, 1 - height);
    }
    context.globalAlpha = Math.min(1, 4 * (1 - height));
    context.translate(0, -2.5 * height);
    context.scale(1 + 1.5 * height, 1 + 1.5 * height);
    context.fillStyle = palette.colour(token);
    context.fillRect(-0.5, -0.5, 1, 1);
    context.strokeStyle = palette.colour('floor');
    context.lineCap = 'butt';
    context.lineWidth = 0.06;
    context.stroke(new Path2D(MORTAR));
  });
}

/** A ring of `radius` cells. */
export function drawHalo(scene: Scene, cell: number, token: string, radius: number, opacity = 1): void {
  inCell(scene, cell, 16, (context) => {
    context.globalAlpha = opacity;
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    for (const [colour, width] of [['floor', 0.26] as const, [token, 0.13] as const]) {
      context.strokeStyle = scene.palette.colour(colour);
      context.lineWidth = width;
      context.stroke();
    }
  });
}

/** Rings round the rat and the cheese, which are somewhere new each round. */
export function drawEnds(scene: Scene): void {
  const { maze } = scene;
  for (const end of [maze.start, ...maze.goals]) drawHalo(scene, maze.indexOf(end), 'cheese-edge', 0.72);
}

/** The path that a player is tracing, with a dot on the start. */
export function drawTrace(scene: Scene, path: Path): void {
  const colour = scene.palette.colour('own-path');
  drawPath(scene, path, { colour, width: 0.36 });
  inCell(scene, path[0], 10, (context) => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(0, 0, 0.32, 0, 2 * Math.PI);
    context.fill();
  });
}

/** The more answers held a cell, the larger and the stronger its square. */
export function drawHeat(scene: Scene, heat: number[], players: number): void {
  const { context } = scene;
  context.fillStyle = scene.palette.colour('heat');
  for (let i = 0; i < heat.length; i += 2) {
    const share = Math.min(1, heat[i + 1] / players);
    const side = 0.3 + 0.7 * Math.sqrt(share);
    const [row, col] = scene.maze.cellAt(heat[i]);
    context.globalAlpha = 0.6 + 0.4 * share;
    context.fillRect(...scene.box(row + (1 - side) / 2, col + (1 - side) / 2, side, side));
  }
}
