import { limits } from '../limits.ts';
import { type Cell, Maze, type Moves } from '../maze/maze.ts';
import { artSyntax, readArt } from './art.ts';
import { weigh, withoutLabels } from './block.ts';
import type { Draft, ReaderOptions } from './draft.ts';
import { chooseEnds, type Endpoints, looksInverted } from './endpoints.ts';
import { MazeFormatError } from './errors.ts';
import { isOurJson, readJson } from './json.ts';
import { findTable, readTable } from './literal.ts';
import { assertNoContraryLegend, matrixSyntax, readMatrix } from './matrix.ts';
import { isMovingAi, readMovingAi } from './moving-ai.ts';
import { readPng } from './png.ts';
import { isSvg, readSvg } from './svg.ts';
import { readText, splitLines } from './text.ts';
import { readThinWalls, thinWallSyntax } from './thin-walls.ts';

export interface ReadOptions {
  /** Which digit is a wall in a file of 0 and 1. Left out, it is 1, and a file that suggests otherwise is refused. */
  wall?: 0 | 1;
  from?: Cell;
  to?: Cell | Cell[];
  moves?: Moves;
  /** A maze with more rows or columns is refused. */
  maxSide?: number;
}

export type ReadFormat = 'matrix' | 'literal' | 'art' | 'thin-walls' | 'moving-ai' | 'json' | 'svg' | 'png';

export interface Reading {
  maze: Maze;
  format: ReadFormat;
  endpoints: Endpoints;
  /** The file gives rooms with thin walls between them. Room (r, c) is cell (2r + 1, 2c + 1). */
  inRooms: boolean;
}

/** Reads a maze in any format, told by its content. Throws a `MazeFormatError` that names the line and the cause. */
export function parseMaze(input: string | Uint8Array, options?: ReadOptions): Maze {
  return readMaze(input, options).maze;
}

/** `parseMaze`, and how it came to its result. */
export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): Reading {
  const { wall, from, to, moves } = options;
  if (wall !== undefined && wall !== 0 && wall !== 1) throw new RangeError(`wall is 0 or 1, not ${wall}`);
  const maxSide = Math.min(options.maxSide ?? Infinity, limits.librarySide);
  const [format, draft] = readDraft(input, { wall, maxSide });
  if (draft.guessedWall && looksInverted(draft)) throw new MazeFormatError('ambiguousWall', {});

  const { rows, cols, cells } = draft;
  const { start, goals, endpoints } = chooseEnds(
    draft,
    from,
    (typeof to?.[0] === 'number' ? [to] : to) as Cell[] | undefined,
  );
  const maze = new Maze(rows, cols, { cells, moves: moves ?? draft.moves });
  const cell = [start, ...goals].find((end) => !maze.contains(end));
  if (cell) throw new MazeFormatError('outside', { cell, rows, cols });
  maze.start = start;
  maze.goals = goals;
  return { maze, format, endpoints, inRooms: format === 'thin-walls' };
}

const signatures = {
  PNG: '\x89PNG',
  JPEG: '\xff\xd8\xff',
  GIF: 'GIF8',
  WebP: 'RIFF',
  PDF: '%PDF',
  'Office and ZIP': 'PK\x03\x04',
};

function readDraft(input: string | Uint8Array, options: ReaderOptions): [ReadFormat, Draft] {
  if (typeof input !== 'string') {
    const head = String.fromCharCode(...input.subarray(0, 4));
    const kind = Object.entries(signatures).find(([, signature]) => head.startsWith(signature))?.[0];
    if (kind === 'PNG') return ['png', readPng(input, options)];
    if (kind) throw new MazeFormatError('unsupportedFile', { kind });
  }
  return readText(input, (text) => {
    if (isSvg(text)) return ['svg', readSvg(text, options)];
    if (isOurJson(text)) return ['json', readJson(text, options)];
    if (isMovingAi(text)) return ['moving-ai', readMovingAi(text, options)];
    const [format, draft] = readTyped(text, options);
    if (draft.guessedWall) assertNoContraryLegend(text);
    return [format, draft];
  });
}

const lineFormats = [
  { format: 'art', syntax: artSyntax, read: readArt },
  { format: 'matrix', syntax: matrixSyntax, read: readMatrix },
  { format: 'thin-walls', syntax: thinWallSyntax, read: readThinWalls },
] as const;

/** These formats have no signature, so the one that accounts for the most text wins. */
function readTyped(text: string, options: ReaderOptions): [ReadFormat, Draft] {
  const table = findTable(text, options.maxSide);
  // A large array need not be cut into lines, of which it may have one or millions.
  if (table && table.weight > 500) return ['literal', readTable(table, options)];
  const lines = withoutLabels(splitLines(text, options.maxSide));
  const weights = lineFormats.map(({ syntax }) => weigh(lines, syntax));
  const most = Math.max(...weights);
  if (table && table.weight >= 0.8 * most) return ['literal', readTable(table, options)];
  const { format, read } = lineFormats[weights.indexOf(most)];
  return [format, read(lines, options)];
}
