// Packing is apart from unpacking, since a page that opens a room needs no compressor.
import { deflateSync, strFromU8 } from 'fflate';
import { type Maze, OPEN } from '../maze/maze.ts';
import { marksOf, type PackedCells, type PackedMaze } from './packed-maze.ts';

export function packCells(cells: Uint8Array): PackedCells {
  let seen = 0;
  for (let i = 0; i < cells.length; i++) seen |= cells[i];
  const bits = seen > OPEN ? 4 : 1;
  const bytes = new Uint8Array(Math.ceil((cells.length * bits) / 8));
  for (let i = 0, bit = 0; i < cells.length; i++, bit += bits) bytes[bit >> 3] |= cells[i] << (bit & 7);
  return { data: btoa(strFromU8(deflateSync(bytes, { level: 1 }), true)), bits, edits: [] };
}

export function packMaze(maze: Maze, cells = packCells(maze.cells)): PackedMaze {
  return { rows: maze.rows, cols: maze.cols, ...marksOf(maze), ...cells, edits: [...cells.edits] };
}
