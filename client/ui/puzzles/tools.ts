// What the pointer and the keys do when tracing a path.
import type { Cell } from '../../../shared/maze/maze.ts';
import type { Board } from '../../board/board.ts';
import type { Tool } from '../../board/tool.ts';
import type { Answer } from './answer.ts';
import { backUp, drag, grab, steer, tipOf } from './trace.ts';

/** By direction. The diagonals are the corners of a number pad, and the letters around S. */
const DIRECTION_KEYS = [
  ['ArrowUp', 'w'],
  ['ArrowDown', 's'],
  ['ArrowLeft', 'a'],
  ['ArrowRight', 'd'],
  ['Home', 'q'],
  ['PageUp', 'e'],
  ['End', 'z'],
  ['PageDown', 'c'],
];

/** Cells under this many pixels cannot be aimed at, so the first touch zooms in until they are `ROOMY`. */
const CRAMPED = 9;
const ROOMY = 26;

export function zoomInOn(board: Board, [row, col]: Cell): boolean {
  if (board.camera.size >= CRAMPED) return false;
  board.zoom(ROOMY / board.camera.size);
  board.camera.centreOn([row + 0.5, col + 0.5]);
  return true;
}

/** `onKey` is told whether a key changed the path. */
export function tracingTool(answer: Answer, board: Board, onKey: (moved: boolean) => void): Tool {
  const { maze } = answer;
  const tip = () => maze.cellAt(tipOf(answer.cells.peek()));
  return {
    cursor: () => 'crosshair',
    press({ point, keyboard }) {
      const before = answer.cells.peek();
      const grabbed = keyboard || zoomInOn(board, tip()) ? null : grab(maze, before, point);
      if (!grabbed) return;
      let [trace, last] = [grabbed, point];
      answer.set(trace.path);
      return {
        move(_, to) {
          trace = drag(maze, trace, last, to);
          last = to;
          answer.set(trace.path);
        },
        // Scroll only on release, so that the maze never slides under the finger.
        end: () => board.camera.reveal(tip()),
        cancel: () => answer.set(before),
      };
    },
    key({ key, ctrlKey, metaKey, altKey, repeat }) {
      if (ctrlKey || metaKey || altKey) return false;
      if (key === 'Enter' || key === ' ') {
        if (!repeat) answer.submit();
        return true;
      }
      const before = answer.cells.peek();
      const direction = DIRECTION_KEYS.findIndex((keys) => keys.includes(key) || keys.includes(key.toLowerCase()));
      if (direction >= 0) answer.set(steer(maze, before, direction));
      else if (key === 'Backspace' || key === 'Delete') answer.set(backUp(maze, before));
      else return false;
      if (!zoomInOn(board, tip())) board.camera.reveal(tip());
      onKey(answer.cells.peek() !== before);
      return true;
    },
  };
}
