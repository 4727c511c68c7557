// All that our JSON, SVG and PNG files say about a maze besides its cells.
import type { Cell, Maze, Moves } from '../maze/maze.ts';
import { MazeFormatError } from './errors.ts';
import { assertFits } from './parsed-maze.ts';

const VERSION = 1;

export function headerOf({ rows, cols, moves, start, goals }: Maze) {
  return { format: 'ratrace', version: VERSION, rows, cols, moves, start, goals };
}

export function parseFields(json: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw new MazeFormatError('badJson', {});
  }
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) > 0;
export const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

export function readHeader(fields: Record<string, unknown>, maxSide: number) {
  function field<Value>(name: string, isValid: (value: unknown) => value is Value): Value {
    const value = fields[name];
    if (!isValid(value)) throw new MazeFormatError('badField', { field: name });
    return value;
  }
  const version = field('version', isCount);
  if (version > VERSION) throw new MazeFormatError('newerVersion', { version });
  const rows = field('rows', isCount);
  const cols = field('cols', isCount);
  assertFits(rows, cols, maxSide);
  return {
    rows,
    cols,
    moves: field('moves', (value): value is Moves => value === 4 || value === 8),
    start: field('start', isCell),
    goals: field('goals', (value): value is Cell[] => Array.isArray(value) && value.length > 0 && value.every(isCell)),
  };
}
