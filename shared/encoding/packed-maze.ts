import { inflateSync, strToU8 } from 'fflate';
import { Maze } from '../maze/maze.ts';
import { type Edit, writeEdit } from './spans.ts';

/** All of a maze but its cells. */
export type Marks = Pick<Maze, 'start' | 'goals' | 'moves'>;

/** Cells as they are stored and sent: packed once, then the edits since, so that no edit has to pack them again. */
export interface PackedCells {
  /** Base64 of the deflated cells, lowest bits first. Empty when every cell is open. */
  data: string;
  /** Bits to a cell: 1 for walls alone, 4 with costs. */
  bits: 1 | 4;
  edits: Edit[];
}

export interface PackedMaze extends Marks, PackedCells {
  rows: number;
  cols: number;
}

export function marksOf({ start, goals, moves }: Marks): Marks {
  return { start, goals, moves };
}

/** A maze as plain data, which can be sent to a worker. */
export type PlainMaze = Marks & Pick<Maze, 'rows' | 'cols' | 'cells'>;

export function plainMaze(maze: Maze): PlainMaze {
  return { rows: maze.rows, cols: maze.cols, ...marksOf(maze), cells: maze.cells };
}

export function mazeFrom(plain: PlainMaze): Maze {
  return new Maze(plain.rows, plain.cols, plain);
}

export function openCells(): PackedCells {
  return { data: '', bits: 1, edits: [] };
}

export function unpackMaze(packed: PackedMaze): Maze {
  const { rows, cols, data, bits, edits } = packed;
  const maze = new Maze(rows, cols, {
    ...marksOf(packed),
    cells: data ? unpackCells(data, bits, rows * cols) : undefined,
  });
  for (const edit of edits) writeEdit(maze.cells, edit);
  return maze;
}

/** Four one-bit cells for each value of a nibble, so that unpacking writes four cells at a time. */
const quads = new Uint32Array(Uint8Array.from({ length: 64 }, (_, i) => ((i >> 2) >> (i & 3)) & 1).buffer);

function unpackCells(data: string, bits: 1 | 4, count: number): Uint8Array {
  const bytes = inflateSync(strToU8(atob(data), true), { out: new Uint8Array(Math.ceil((count * bits) / 8)) });
  const cells = new Uint8Array((bytes.length * 8) / bits);
  if (bits === 1) {
    const words = new Uint32Array(cells.buffer);
    for (let i = 0; i < bytes.length; i++) {
      words[2 * i] = quads[bytes[i] & 15];
      words[2 * i + 1] = quads[bytes[i] >> 4];
    }
  } else {
    for (let i = 0; i < bytes.length; i++) {
      cells[2 * i] = bytes[i] & 15;
      cells[2 * i + 1] = bytes[i] >> 4;
    }
  }
  return cells.subarray(0, count);
}
