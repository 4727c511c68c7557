import { OPEN, search, WALL } from '../../dist/node/index.js';
import { below } from '../solver/mazes.js';

const STROKE_CELLS = 6;
const STROKES_EACH = 4;

/**
 * For each drawer, edits to repeat: strokes on cells of their own, every other one across the path. A stroke is erased
 * once `standing` more have been drawn. With none, a slow sender could merge a wall and its erasing into nothing.
 */
export function scripts(maze, drawers, standing = 0) {
  const { path } = search(maze);
  const nearEnd = (cell) =>
    [maze.start, maze.goals[0]].some((end) => Math.hypot(end[0] - cell[0], end[1] - cell[1]) < 5);
  const taken = new Set();
  const stroke = (across) => {
    for (let tries = 0; ; tries++) {
      const [row, col] = maze.cellAt(across && tries < 50 ? path[below(path.length)] : below(maze.cells.length));
      const upright = below(2);
      const cells = Array.from({ length: STROKE_CELLS }, (_, i) =>
        upright ? [row + i - 3, col] : [row, col + i - 3],
      ).filter((cell) => maze.contains(cell) && maze.get(...cell) === OPEN && !nearEnd(cell) && !taken.has(`${cell}`));
      if (cells.length < 3) continue;
      for (const cell of cells) taken.add(`${cell}`);
      return cells;
    }
  };
  return Array.from({ length: drawers }, () => {
    const strokes = Array.from({ length: STROKES_EACH + standing }, (_, i) => stroke(i % 2 === 0));
    return strokes.flatMap((cells, i) => [
      ...cells.map((cell) => ({ cell, value: WALL })),
      ...strokes.at(i - standing).map((cell) => ({ cell, value: OPEN })),
    ]);
  });
}
