// Answering on the board: the tap, and the marks that it leaves.
import type { Maze } from '../../../shared/maze/maze.ts';
import type { Board } from '../../board/board.ts';
import { drawRing } from '../../board/markers.ts';
import type { Scene } from '../../board/scene.ts';
import type { Tool } from '../../board/tool.ts';
import type { Asking } from './asking.ts';

/** A press that strays farther than this many pixels is a drag. */
const TAP_PIXELS = 12;

/** A tap answers, and a drag still pans. */
export function tapTool(maze: Maze, onTap: (cell: number) => void, board: { current?: Board }): Tool {
  return {
    cursor: () => 'pointer',
    press({ cell, point, size }) {
      let dragged = false;
      return {
        move(_, [row, col]) {
          const [right, down] = [(col - point[1]) * size, (row - point[0]) * size];
          dragged ||= Math.hypot(right, down) > TAP_PIXELS;
          if (dragged) board.current?.pan(right, down);
        },
        end: () => dragged || onTap(maze.indexOf(cell)),
        cancel() {},
      };
    },
  };
}

export function drawAnswers(scene: Scene, { tapped }: Asking): void {
  const { palette, maze, size } = scene;
  if (tapped)
    drawRing(scene, maze.cellAt(tapped.cell), palette.colour(tapped.tone ?? 'focus'), Math.max(3, size * 0.1));
}
