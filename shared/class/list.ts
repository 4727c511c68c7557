// Reads the pupils in a table, and says what adding them would do to a class list.
import { limits } from '../limits.ts';
import { type Heading, headerIn, headingOf } from './headings.ts';
import { nameKey } from './namesakes.ts';
import type { NewPupil, Pupil } from './protocol.ts';
import { hasDigit, type Table } from './table.ts';

/** What is taken from a column. Several parts of a name are joined. */
export type Use = 'name' | 'surname' | 'number' | null;

export interface Layout {
  /** The place of the row of headings, or -1. */
  header: number;
  uses: Use[];
}

/** `value` is the cell at fault. */
export interface ListFault {
  code: 'noName' | 'repeatedNumber' | 'roundedNumber' | 'tooLong';
  line: number;
  value: string;
}

const FOOTER = /^(total|count|合计|总计|共\s*\d+)\b|^(合计|总计)/i;
/** A spreadsheet shows and saves a long number like this, and its last digits are then lost. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;
const DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})$/;
const HAN_ONLY = /^\p{Script=Han}+$/u;

/** The likeliest use of each column: by its heading or, with no headings, by what is in it. */
export function layoutOf(table: Table): Layout {
  const header = headerIn(table);
  const width = table.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // A title or a note is one cell, and says nothing of its column.
  const rows = table.slice(header + 1);
  const split = rows.filter(({ cells }) => cells.length > 1);
  const body = split.length > 0 ? split : rows;
  const columns = Array.from({ length: width }, (_, column) => body.flatMap(({ cells }) => cells[column] || []));
  const kinds =
    header < 0 ? kindsOf(columns) : columns.map((cells, column) => kindUnder(table[header].cells[column], cells));
  const isSplit = kinds.includes('given') && (kinds.includes('surname') || !kinds.includes('name'));
  const name = kinds.includes('name') && !isSplit ? kinds.indexOf('name') : kinds.indexOf('given');
  // Where a list has a column that only counts its rows, any other is the student number.
  const serials = [...kinds.keys()].filter((column) => kinds[column] === 'serial');
  const number = kinds.includes('number') ? kinds.indexOf('number') : serials.pop();
  const useOf = (column: number): Use => {
    if (column === name || (header < 0 && kinds[column] === 'name')) return 'name';
    return column === number ? 'number' : kinds[column] === 'surname' ? 'surname' : null;
  };
  return { header, uses: columns.map((_, column) => useOf(column)) };
}

const mostly = (cells: string[], test: (cell: string) => boolean) => cells.filter(test).length > cells.length / 2;

/** A heading such as Student may stand over names or numbers. */
function kindUnder(heading: string | undefined, cells: string[]): Heading | undefined {
  const kind = headingOf(heading ?? '');
  return kind === 'name' && mostly(cells, isNumber) ? 'number' : kind;
}

function kindsOf(columns: string[][]): (Heading | undefined)[] {
  // A class, a sex or a year is the same for many pupils.
  const isVaried = (cells: string[]) => new Set(cells).size > cells.length * 0.6;
  const isWords = (cells: string[]) =>
    mostly(cells, (cell) => /\p{L}/u.test(cell) && !cell.includes('@') && !isNumber(cell));
  const first = columns.findIndex((cells) => isWords(cells) && isVaried(cells));
  const name = first < 0 ? columns.findIndex(isWords) : first;
  return columns.map((cells, column) => {
    if (column === name) return 'name';
    if (cells.some((cell) => ROUNDED.test(cell))) return 'number';
    if (!isVaried(cells) || mostly(cells, (cell) => DATE.test(cell))) return undefined;
    if (mostly(cells, isNumber)) return cells.every((cell, i) => cell === `${i + 1}`) ? 'serial' : 'number';
    const goesOn =
      column === name + 1 && isWords(cells) && mostly(cells, (cell) => cell.length > 1 && !HAN_ONLY.test(cell));
    return goesOn ? 'name' : undefined;
  });
}

const isNumber = (cell: string) => hasDigit(cell) && /^[A-Z\d.+/_-]+$|^[a-z]?\d+$/.test(cell.normalize('NFKC'));

export interface ReadList {
  pupils: Required<NewPupil>[];
  /** The text of the rows that are not pupils, such as a title or a total. */
  skipped: string[];
  /** The first row that cannot be read as it is. */
  fault?: ListFault;
}

export function pupilsIn(table: Table, { header, uses }: Layout): ReadList {
  const read: ReadList = { pupils: [], skipped: [] };
  const numbers = new Set<string>();
  for (const [place, { line, cells }] of table.entries()) {
    // A list that was printed has its headings again on each page.
    if (`${cells}` === `${table[header]?.cells}`) continue;
    const taken = (use: Use) => cells.filter((cell, column) => cell && uses[column] === use);
    let [name, number = ''] = [nameFrom(taken('name'), taken('surname')), ...taken('number')];
    // In a typed list, a line with no number has its name first. Above the first pupil, such a line is a title.
    if (header < 0 && read.pupils.length > 0 && !name && /\p{L}/u.test(number) && !isNumber(number))
      [name, number] = [number, ''];
    number = number.normalize('NFKC');
    if (place < header || cells.some((cell) => FOOTER.test(cell)) || (!name && !isNumber(number))) {
      read.skipped.push(cells.filter(Boolean).join(' '));
      continue;
    }
    const fault = faultIn(name, number, numbers);
    if (fault) read.fault ??= { ...fault, line };
    if (number) numbers.add(number);
    if (name) read.pupils.push({ name, number: number || null });
  }
  return read;
}

function nameFrom(given: string[], surnames: string[]): string {
  const isChinese = [...given, ...surnames].every((part) => HAN_ONLY.test(part));
  return isChinese ? [...surnames, ...given].join('') : [...given, ...surnames].join(' ');
}

function faultIn(name: string, number: string, earlier: Set<string>): Omit<ListFault, 'line'> | undefined {
  if (ROUNDED.test(number)) return { code: 'roundedNumber', value: number };
  if (!name) return { code: 'noName', value: number };
  if (earlier.has(number)) return { code: 'repeatedNumber', value: number };
  const long = [name, number].find((text) => [...text].length > limits.nameLength);
  return long === undefined ? undefined : { code: 'tooLong', value: long };
}

/** `known` is on the list as it is. `renamed` and `numbered` are too, and take this name or number. */
export interface Planned extends Required<NewPupil> {
  change: 'new' | 'known' | 'renamed' | 'numbered';
  listed?: Pupil;
}

/** A pupil is known by their number. With none on either side it is by their name, so a list can be pasted again. */
export function planOf(pupils: Required<NewPupil>[], list: Pupil[]): Planned[] {
  const byNumber = new Map(list.map((pupil) => [pupil.number, pupil]));
  const numbers = new Set(pupils.map(({ number }) => number));
  const unclaimed = new Map<string, Pupil[]>();
  for (const pupil of list.filter(({ number }) => number === null || !numbers.has(number))) {
    unclaimed.set(nameKey(pupil.name), [...(unclaimed.get(nameKey(pupil.name)) ?? []), pupil]);
  }
  return pupils.map((pupil): Planned => {
    const same = pupil.number === null ? undefined : byNumber.get(pupil.number);
    if (same) return { ...pupil, listed: same, change: same.name === pupil.name ? 'known' : 'renamed' };
    const namesakes = unclaimed.get(nameKey(pupil.name)) ?? [];
    const place = namesakes.findIndex(({ number }) => number === null || pupil.number === null);
    if (place < 0) return { ...pupil, change: 'new' };
    return { ...pupil, listed: namesakes.splice(place, 1)[0], change: pupil.number === null ? 'known' : 'numbered' };
  });
}
