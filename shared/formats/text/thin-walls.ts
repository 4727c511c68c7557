// Art in which walls are lines between rooms. r x c rooms are (2r + 1) x (2c + 1) cells.
import type { Maze } from '../../maze/maze.ts';
import { findCorridors } from '../corridors.ts';
import { MazeFormatError } from '../errors.ts';
import { assertFits, markedRows, type ParsedMaze, type ReaderOptions } from '../parsed-maze.ts';
import { checkSurroundings, findBlock, type RowSyntax } from './block.ts';
import { readGrid, StandIns } from './grid.ts';
import type { Roles } from './legend.ts';
import { commonIndent, type Line, longest, mapLines } from './lines.ts';

export const thinWallSyntax: RowSyntax = {
  isRow: (text) =>
    !/[^-+o|_\s.*·SsGgEeTt─-╿]/.test(text.replace(/\b[A-Za-z]\b/g, '')) &&
    (/[+|│┃║┌-╋╒-╿]|_.*_|o[- ]+o|\.-+\./.test(text) || /^[\sSG]+$/.test(text)),
  typical: /[-+o|_─-╿]+/g,
};

/** Without bars, pluses and dashes are the walls and floor of plain art, unless every second line is bare. */
export function hasThinWalls(lines: Line[]): boolean {
  const rows = lines.slice(0, 50).filter(({ text }) => thinWallSyntax.isRow(text) && /[-+o|_─-╿]/.test(text));
  return (
    rows.some(({ text }) => /[|_─-╿]/.test(text)) ||
    (rows.length > 1 &&
      rows.every((row, index) => index === 0 || row.number > rows[index - 1].number + 1) &&
      /^\s*[+o.]/.test(rows[0].text) &&
      !rows.some(({ text }) => /\+\+|oo/.test(text)))
  );
}

/** A line of dashes that is not as wide as the walls is a rule above or below them. */
export function withoutRules(lines: Line[]): Line[] {
  const { length } = lines.find(({ text }) => thinWallSyntax.isRow(text) && text.trim())?.text.trim() ?? '';
  return lines.filter(({ text }) => !/^\s*-{3,}\s*$/.test(text) || text.trim().length === length);
}

/** A solution may be drawn in dots or stars. */
const DRAWN_PATH: Roles = new Map([
  ['.', 'open'],
  ['*', 'open'],
]);

export function readThinWalls(lines: Line[], options: ReaderOptions): ParsedMaze {
  const block = findBlock(lines, thinWallSyntax);
  // Between two lines of posts, an empty line is a row of rooms with no walls.
  const hasPosts = (index: number) => /[+o]/.test(block.rows[index]?.text ?? '');
  const filled = block.rows.filter(({ text }, index) => text.trim() || (hasPosts(index - 1) && hasPosts(index + 1)));
  const indent = commonIndent(filled);
  const drawn = mapLines(filled, (text) => plainLines(text.slice(indent).trimEnd()));
  const rows = drawn[0].text.includes('_') ? fromUnderscores(drawn) : fromPosts(drawn, options.maxSide);
  const grid = readGrid(rows, new StandIns(), { ...options, legend: new Map([...DRAWN_PATH, ...options.legend]) });
  const parsed = checkSurroundings(block, { ...grid, inRooms: true }, thinWallSyntax);
  // Stated ends might count rooms or cells.
  return { ...parsed, stated: parsed.stated && { line: parsed.stated.line } };
}

function plainLines(text: string): string {
  return text
    .replace(/[─━═]/g, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[─-╿o]/g, '+')
    .replace(/·/g, '.');
}

const misaligned = (line: Line, index: number) => new MazeFormatError('misaligned', { column: index + 1 }, line.number);

/** `+--+` lines, with one or more lines of `|` between each two. */
function fromPosts(drawn: Line[], maxSide: number): Line[] {
  const dotted = drawn[0].text.startsWith('.');
  const lines = dotted ? mapLines(drawn, (text) => text.replaceAll('.', '+')) : drawn;
  const hasPosts = ({ text }: Line) => /[-+]/.test(text);
  const width = lines[0].text.length;
  const pitch = postPitch(lines);
  if (!hasPosts(lines[0]) || pitch < 2 || pitch >= width || (width - 1) % pitch !== 0)
    throw misaligned(lines[0], width - 1);
  const cols = (2 * (width - 1)) / pitch + 1;
  const height = lines.findIndex((line, index) => index > 0 && hasPosts(line));
  assertFits((2 * lines.length) / height - 1, cols, maxSide);

  const rows: Line[] = [];
  let cells: string[] = [];
  for (const [index, line] of lines.entries()) {
    const onPosts = index % height === 0;
    const isLast = index === lines.length - 1;
    if (height < 2 || (hasPosts(line) && !onPosts) || (isLast && !onPosts)) throw misaligned(line, 0);
    if (line.text.length > width || (onPosts && line.text.length < width)) throw misaligned(line, line.text.length - 1);
    if (index % height < 2) cells = Array.from({ length: cols }, (_, col) => (onPosts && col % 2 === 0 ? '#' : ' '));
    for (let x = 0; x < line.text.length; x++) {
      const symbol = line.text[x];
      if (symbol === ' ') continue;
      const between = x % pitch === 0 ? 0 : 1;
      if (between && (symbol === '|' || symbol === '+')) throw misaligned(line, x);
      cells[2 * Math.floor(x / pitch) + between] = '-+|'.includes(symbol) ? '#' : symbol;
    }
    if (onPosts || index % height === height - 1) rows.push({ number: line.number, text: cells.join('') });
  }
  return rows;
}

/** The closest two posts on the top line. Box drawing shows no post in a straight wall, so there any line may tell. */
function postPitch(lines: Line[]): number {
  const closest = ({ text }: Line) =>
    text
      .split('+')
      .slice(1, -1)
      .reduce((least, between) => Math.min(least, between.length + 1), Infinity);
  const top = closest(lines[0]);
  const showsEveryPost = lines[0].text.split('+').length - 2 === (lines[0].text.length - 1) / top;
  return showsEveryPost && top <= 6 ? top : lines.reduce((least, line) => Math.min(least, closest(line)), top);
}

/** `|_ _|`: each line is a row of rooms, and an underscore is a room's floor. */
function fromUnderscores(lines: Line[]): Line[] {
  const width = longest(lines) | 1;
  return lines.flatMap((line, index) => {
    const symbols = [...line.text.padEnd(width)];
    const bar = symbols.findIndex(
      (symbol, x) => (symbol === '|' && (x % 2 === 1 || index === 0)) || '-+'.includes(symbol),
    );
    if (bar >= 0) throw misaligned(line, bar);
    const rooms = symbols.map((symbol) => (symbol === '|' ? '#' : symbol === '_' ? ' ' : symbol));
    const floors = symbols.map((symbol, x) => (x % 2 === 0 || symbol === '_' ? '#' : ' '));
    return (index === 0 ? [floors] : [rooms, floors]).map((cells) => ({ number: line.number, text: cells.join('') }));
  });
}

export function writeThinWalls(maze: Maze): string {
  const corridors = findCorridors(maze);
  if (!corridors) throw new MazeFormatError('notThinWalls', {});
  const lines = markedRows(corridors.plan, '#         ').map((text, row) =>
    Array.from(text, (symbol, col) => {
      if (col % 2 === 1) return symbol === '#' ? '---' : ` ${symbol} `;
      return symbol === '#' ? '+|'[row % 2] : symbol;
    }).join(''),
  );
  return `${lines.join('\n')}\n`;
}
