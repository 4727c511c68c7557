import type { Board } from '../../board/board.ts';
import type { Point } from '../../board/camera.ts';
import { drawCursor } from '../../board/markers.ts';
import type { Layer } from '../../board/scene.ts';
import type { Room } from '../../sdk/index.ts';
import { colourOf } from '../kit/avatar.tsx';
import { stillness } from '../kit/motion.ts';

/** With more cursors than this, their names would hide the maze. */
const MOST_NAMED = 12;

/** Sends this person's pointer to the room, and redraws the board when the others move. Returns its own undoing. */
export function shareCursors(room: Room, board: Board): () => void {
  const send = ({ offsetX, offsetY }: PointerEvent) => {
    const point = board.camera.pointAt(offsetX, offsetY);
    room.moveCursor(board.camera.covers(point) ? point : null);
  };
  board.canvas.addEventListener('pointerdown', send);
  board.canvas.addEventListener('pointermove', send);
  board.on('point', (cell, keyboard) => {
    if (!cell || keyboard) room.moveCursor(cell && [cell[0] + 0.5, cell[1] + 0.5]);
  });
  const stop = room.on('cursors', () => board.redraw());
  return () => {
    stop();
    room.moveCursor(null);
  };
}

/** A cursor covers about two thirds of the way to its latest place in this long, which hides the gaps between frames. */
const GLIDE_MS = 50;
/** Where each cursor was last drawn, and when. */
let drawn = { points: new Map<number, Point>(), at: 0 };

export const cursorLayer =
  (room: Room): Layer =>
  (scene) => {
    const now = performance.now();
    const share = stillness.matches ? 1 : 1 - Math.exp(-Math.min(now - drawn.at, 20) / GLIDE_MS);
    const points = new Map<number, Point>();
    for (const [id, [row, col]] of room.cursors) {
      const [fromRow, fromCol] = drawn.points.get(id) ?? [row, col];
      const glides = Math.hypot(row - fromRow, col - fromCol) * scene.size > 0.5;
      const point: Point = glides ? [fromRow + (row - fromRow) * share, fromCol + (col - fromCol) * share] : [row, col];
      const person = room.cursors.size > MOST_NAMED ? undefined : room.people.find((one) => one.id === id);
      drawCursor(scene, point, colourOf(id), person?.name);
      points.set(id, point);
      scene.again ||= glides;
    }
    drawn = { points, at: now };
  };
