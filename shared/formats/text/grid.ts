// The one reader of symbols. Matrices, art and arrays only cut their text into rows, with one character for each cell.
import { OPEN, WALL } from '../../maze/maze.ts';
import { MazeFormatError, type SymbolUse } from '../errors.ts';
import {
  assertShape,
  GOAL,
  type ParsedMaze,
  parseRows,
  type ReaderOptions,
  START,
  usualWidth,
} from '../parsed-maze.ts';
import { conventions, type Role, settleRoles } from './legend.ts';
import type { Line } from './lines.ts';

const FIRST_STAND_IN = 0xe000;
/** A grid with more different symbols is some other table. */
const MOST_SYMBOLS = 256;
/** Rows and columns that an error carries, to show the grid to whoever must pick the roles. */
const SAMPLE_SIDE = 24;

/** Lends each symbol of several characters, such as 50 or an emoji, one character from the private use area. */
export class StandIns {
  readonly #symbols: string[] = [];

  of(symbol: string): string {
    if (symbol.length === 1 && (symbol < '\ue000' || symbol > '\uf8ff')) return symbol;
    let index = this.#symbols.indexOf(symbol);
    if (index < 0) index = this.#symbols.push(symbol) - 1;
    if (index >= MOST_SYMBOLS) throw new MazeFormatError('notAMaze', {});
    return String.fromCharCode(FIRST_STAND_IN + index);
  }

  /** Text in which each character is a cell. */
  in(text: string): string {
    return text.replace(/[\ud800-\udbff][\udc00-\udfff]|[\ue000-\uf8ff]/g, (symbol) => this.of(symbol));
  }

  symbol(character: string): string {
    return this.#symbols[character.charCodeAt(0) - FIRST_STAND_IN] ?? character;
  }
}

/** How often each character occurs, the most common first. */
export function countCharacters(rows: Line[]): Map<string, number> {
  const ascii = new Int32Array(128);
  const counts = new Map<string, number>();
  let others: Int32Array | undefined;
  for (const { text } of rows) {
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code < 128) ascii[code]++;
      else {
        others ??= new Int32Array(2 ** 16);
        if (others[code]++ === 0) counts.set(text[i], 0);
      }
    }
  }
  for (const character of counts.keys()) counts.set(character, others?.[character.charCodeAt(0)] ?? 0);
  for (const [code, count] of ascii.entries()) if (count > 0) counts.set(String.fromCharCode(code), count);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

const VALUES: Record<Exclude<Role, 'cost'>, number> = { wall: WALL, open: OPEN, start: START, goal: GOAL };

export function readGrid(rows: Line[], standIns: StandIns, { legend, wall, maxSide }: ReaderOptions): ParsedMaze {
  assertShape(rows, usualWidth(rows), maxSide);
  const characters = [...countCharacters(rows)];
  if (characters.length > MOST_SYMBOLS) throw new MazeFormatError('notAMaze', {});
  const counts = new Map(characters.map(([character, count]) => [standIns.symbol(character), count]));
  const settled = settleRoles(counts, legend, wall);
  const symbols = Array.from(counts, ([symbol, count]): SymbolUse => ({ symbol, count, role: settled.get(symbol) }));

  const values = new Uint8Array(1 + Math.max(...characters.map(([character]) => character.charCodeAt(0))));
  for (const [index, { symbol, role }] of symbols.entries()) {
    if (!role) throw askForLegend(rows, standIns, symbols, symbol);
    values[characters[index][0].charCodeAt(0)] = role === 'cost' ? Number(symbol) : VALUES[role];
  }
  const isBit = ({ symbol, role }: SymbolUse) =>
    !legend.has(symbol) && (role === 'wall' ? symbol === '1' : symbol === '0');
  const ofBits = symbols.every((use) => isBit(use) || (use.role !== 'wall' && !/^[01]$/.test(use.symbol)));
  const guessedWall = wall === undefined && ofBits && symbols.some(isBit);
  return { ...parseRows(rows, values, maxSide), symbols, guessedWall };
}

function askForLegend(rows: Line[], standIns: StandIns, symbols: SymbolUse[], found: string): MazeFormatError {
  const line = rows.find(({ text }) => text.includes(standIns.of(found)))?.number;
  const sample = rows.slice(0, SAMPLE_SIDE).map(({ text }) =>
    text
      .slice(0, SAMPLE_SIDE)
      .split('')
      .map((character) => standIns.symbol(character)),
  );
  const first = symbols.find(({ role }) => role === 'wall')?.symbol;
  return first && conventions.wall.includes(found)
    ? new MazeFormatError('mixedWalls', { first, second: found, symbols, sample }, line)
    : new MazeFormatError('badCell', { found, symbols, sample }, line);
}
