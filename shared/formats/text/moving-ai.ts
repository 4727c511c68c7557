// The Moving AI Lab's benchmark maps and scenarios: https://movingai.com/benchmarks/formats.html
import { type Cell, type Maze, WALL } from '../../maze/maze.ts';
import { MazeFormatError } from '../errors.ts';
import { alphabet, assertFits, type ParsedMaze, parseRows, type ReaderOptions, rowTexts } from '../parsed-maze.ts';
import { mapLines, readText, splitLines } from './lines.ts';

export const isMovingAi = (text: string): boolean =>
  /^[ \t]*type[ \t]+\w+\s+(height|width)\s/im.test(text.slice(0, 1000));

export function readMovingAi(text: string, { maxSide }: ReaderOptions): ParsedMaze {
  const header = text.slice(0, 1200);
  const [rows, cols] = ['height', 'width'].map((field) => {
    const size = Number(new RegExp(`^[ \\t]*${field}[ \\t]+(\\d+)`, 'im').exec(header)?.[1]);
    if (!size) throw new MazeFormatError('badField', { field });
    return size;
  });
  assertFits(rows, cols, maxSide);
  const lines = mapLines(splitLines(text, maxSide), (line) => line.trim()).filter((line) => line.text);
  const mapAt = lines.findIndex((line) => line.text.toLowerCase() === 'map');
  if (mapAt < 0) throw new MazeFormatError('badField', { field: 'map' });
  const values = alphabet(['', '.GS'], WALL);
  const parsed = parseRows(lines.slice(mapAt + 1), values, maxSide, cols);
  if (parsed.rows !== rows) {
    throw new MazeFormatError(
      'sizeMismatch',
      { stated: `${rows} x ${cols}`, rows: parsed.rows, cols },
      lines[lines.length - 1].number,
    );
  }
  return { ...parsed, moves: /type\s+octile/i.test(header) ? 8 : 4 };
}

export function writeMovingAi(maze: Maze): string {
  const header = [`type ${maze.moves === 8 ? 'octile' : 'tile'}`, `height ${maze.rows}`, `width ${maze.cols}`, 'map'];
  return `${[...header, ...rowTexts(maze, '@.........')].join('\n')}\n`;
}

export interface Scenario {
  line: number;
  /** The map's file, as the scenario names it, and its size. */
  map: string;
  rows: number;
  cols: number;
  start: Cell;
  goal: Cell;
  /** The published cost of a cheapest path. */
  cost: number;
}

const SCENARIO = /^\d+\s+(\S|\S.{0,300}?\S)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+(?:\.\d*)?)$/;

export function parseScenarios(input: string | Uint8Array): Scenario[] {
  return readText(input, (text) => {
    const scenarios = text.split('\n').flatMap((row, index): Scenario[] => {
      const line = index + 1;
      if (/^\s*($|version\b|#)/i.test(row)) return [];
      const match = SCENARIO.exec(row.trim());
      if (!match) throw new MazeFormatError('badScenario', {}, line);
      const [cols, rows, startCol, startRow, goalCol, goalRow, cost] = match.slice(2).map(Number);
      const start: Cell = [startRow, startCol];
      const goal: Cell = [goalRow, goalCol];
      const cell = [start, goal].find((end) => end[0] >= rows || end[1] >= cols);
      if (cell) throw new MazeFormatError('outside', { cell, rows, cols }, line);
      return [{ line, map: match[1], rows, cols, start, goal, cost }];
    });
    if (scenarios.length === 0) throw new MazeFormatError('badScenario', {});
    return scenarios;
  });
}
