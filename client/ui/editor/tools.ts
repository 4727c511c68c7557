import { signal } from '@preact/signals';
import { forEachSpan, type Spans } from '../../../shared/encoding/spans.ts';
import { type Cell, type Maze, OPEN, sameCell, WALL } from '../../../shared/maze/maze.ts';
import { SMALLEST_MARKER } from '../../board/markers.ts';
import type { RevocableGesture } from '../../board/pointer.ts';
import type { Layer } from '../../board/scene.ts';
import { cellsBetween, type Gesture, type Press, type Tool } from '../../board/tool.ts';
import type { Room } from '../../sdk/index.ts';
import { line, rectangle, region } from './shapes.ts';

/** What the tools draw on: a room, or a maze that only this page has. */
export type Surface = Pick<
  Room,
  'maze' | 'paint' | 'paintSpans' | 'moveStart' | 'addGoal' | 'removeGoal' | 'beginStroke' | 'endStroke'
> & { moveGoal(cell: Cell, from: Cell): Promise<void> };

/** Begins a gesture that paints `value`. */
type Begin = (room: Surface, cell: Cell, value: number) => Gesture;

/** Each has the icon of its name. */
export const tools = {
  pen: { key: 'p', begin: stroke },
  eraser: { key: 'e', begin: (room, cell) => stroke(room, cell, OPEN) },
  line: { key: 'l', begin: shape(line) },
  rectangle: { key: 'r', begin: shape(rectangle) },
  fill: { key: 'f', begin: fill },
  goal: { key: 'g', begin: (room, cell) => ({ end: () => addGoal(room, cell), cancel() {} }) },
  pan: { key: 'h', begin: undefined },
} satisfies Record<string, { key: string; begin: Begin | undefined }>;

export type ToolName = keyof typeof tools;

export const toolName = signal<ToolName>('pen');
/** The cell value that the tools paint. */
export const paint = signal(WALL);

/** The line or rectangle that is being dragged out. It reaches the room on release. */
let unfinished: { spans: Spans; value: number } | undefined;

/** The chosen tool, for the board. The rat and the cheese can be dragged, unless a shape may begin on them. */
export function drawingTool(room: Surface): Tool | undefined {
  const name = toolName.value;
  const begin: Begin | undefined = tools[name].begin;
  if (!begin) return undefined;
  const markerUnder = (press: Press) =>
    name === 'line' || name === 'rectangle' ? undefined : markerAt(room.maze, press);
  return {
    cursor: (press) => (markerUnder(press) ? 'grab' : 'crosshair'),
    press(press) {
      const { maze } = room;
      const erasing = press.secondary || name === 'eraser';
      const marker = markerUnder(press);
      if (!marker || (erasing && maze.get(...marker) !== OPEN)) {
        if (press.secondary && name === 'goal') return stroke(room, press.cell, OPEN);
        return begin(room, press.cell, press.secondary ? OPEN : paint.value);
      }
      const removes = name === 'goal' && marker !== maze.start;
      return carry(room, marker, removes ? () => room.removeGoal(marker) : undefined);
    },
  };
}

/** In a large maze a marker is drawn larger than its cell, and can be taken anywhere on its picture. */
function markerAt(maze: Maze, { cell, point, size, keyboard }: Press): Cell | undefined {
  const markers = [maze.start, ...maze.goals];
  const isNear = ([row, col]: Cell) =>
    Math.hypot(row + 0.5 - point[0], col + 0.5 - point[1]) * size < SMALLEST_MARKER / 2;
  return markers.find((marker) => sameCell(marker, cell)) ?? (keyboard ? undefined : markers.find(isNear));
}

/** A drag always paints. A click on a cell that has this paint already takes it off. */
function stroke(room: Surface, first: Cell, value: number): RevocableGesture {
  const covered: [cell: Cell, before: number][] = [];
  const cover = (cells: Cell[]) => {
    for (const cell of cells) covered.push([cell, room.maze.get(...cell)]);
    room.paint(cells, value);
  };
  let last = first;
  /** Until the pointer moves, it is not known whether the first cell is being painted or opened. */
  let undecided = room.maze.get(...first) === value;
  room.beginStroke();
  if (!undecided) cover([first]);
  return {
    move(cell) {
      if (sameCell(cell, last)) return;
      // A cell that has this paint is sent too, so that the room knows who drew over it.
      cover(cellsBetween(last, cell).slice(undecided ? 0 : 1));
      [last, undecided] = [cell, false];
    },
    end() {
      if (undecided && value !== OPEN) room.paint([first], OPEN);
      room.endStroke();
    },
    cancel: () => room.endStroke(),
    revoke() {
      for (const [cell, before] of covered) if (before !== value) room.paint([cell], before);
    },
  };
}

function shape(cellsOf: (maze: Maze, from: Cell, to: Cell, value: number) => Spans): Begin {
  return (room, first, value) => {
    const move = (cell: Cell) => {
      unfinished = { spans: cellsOf(room.maze, first, cell, value), value };
    };
    const cancel = () => {
      unfinished = undefined;
    };
    move(first);
    return {
      held: true,
      move,
      cancel,
      end() {
        if (unfinished) room.paintSpans(unfinished.spans, value);
        cancel();
      },
    };
  };
}

/** It waits for the release, so that a pinch whose second finger is late fills nothing. */
function fill(room: Surface, cell: Cell, value: number): Gesture {
  return {
    end: () => room.maze.get(...cell) === value || room.paintSpans(region(room.maze, cell), value),
    cancel() {},
  };
}

/** Cheese on a wall could never be reached, so the wall opens. */
function addGoal(room: Surface, cell: Cell): void {
  room.beginStroke();
  if (room.maze.get(...cell) === WALL) room.paint([cell], OPEN);
  room.addGoal(cell);
  room.endStroke();
}

/** A marker follows the pointer over open cells, and waits where the pointer crosses a wall or another marker. */
function carry(room: Surface, marker: Cell, onClick?: () => void): RevocableGesture {
  const isStart = marker === room.maze.start;
  let at = marker;
  let moved = false;
  const put = (cell: Cell) => {
    if (isStart) room.moveStart(cell);
    else room.moveGoal(cell, at);
    at = cell;
  };
  room.beginStroke();
  return {
    held: !onClick,
    revoke: () => moved && put(marker),
    move(cell) {
      const { maze } = room;
      if (maze.get(...cell) === WALL || [maze.start, ...maze.goals].some((other) => sameCell(other, cell))) return;
      moved = true;
      put(cell);
    },
    end() {
      if (!moved) onClick?.();
      room.endStroke();
    },
    cancel: () => room.endStroke(),
  };
}

export const unfinishedShape: Layer = (scene) => {
  if (!unfinished) return;
  const { context, palette } = scene;
  const { cols } = scene.maze;
  context.globalAlpha = 0.7;
  context.fillStyle = unfinished.value === OPEN ? palette.colour('cheese') : palette.cells[unfinished.value];
  context.beginPath();
  forEachSpan(unfinished.spans, (from, to) => {
    for (let row = Math.floor(from / cols); row * cols < to; row++) {
      if (row < scene.firstRow || row >= scene.endRow) continue;
      const first = Math.max(0, from - row * cols);
      const [x, y, width, height] = scene.box(row, first, 1, Math.min(cols, to - row * cols) - first);
      context.rect(x, y, Math.max(1, width), Math.max(1, height));
    }
  });
  context.fill();
};
