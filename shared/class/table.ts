// Splits a class list, as it is pasted, typed or saved, into rows and columns.
import Papa from 'papaparse';
import { headerIn, headingOf, headsNames } from './headings.ts';

/** Each row has its line in the text, counted from 1. No row is empty. */
export type Table = { line: number; cells: string[] }[];

/** Of two that are on as many lines, the earlier is taken. */
const DELIMITERS = ['\t', ',', ';', '，', '|'];
const CHINESE_NAME = /^\p{Script=Han}{2,4}$/u;
const SEX_OR_CLASS = /^[男女]$|.班$/;
/** After a name it takes three digits to be a number, so that `Pupil 2` is a name. */
const NUMBER_AT_AN_END = /^[A-Za-z]{0,3}\d[\dA-Za-z-]*(?= |\p{Script=Han})|\d{3,}$/u;
/** No list has its names past these. They bound the work on a file that is not a list. */
const [LONGEST_LINE, MOST_COLUMNS] = [200, 60];
/** A name of two characters is often padded to the width of three. */
const PADDED_NAME = /(^|\s)(\p{Script=Han})\s+(\p{Script=Han})(?=\s|$)/gu;

export const hasDigit = (cell: string): boolean => /\p{Nd}/u.test(cell);

export function tableOf(typed: string): Table {
  const text = typed.replace(/^\ufeff?(sep=.(?=[\r\n]))?/, '').replace(/\r\n?/g, '\n');
  const delimiter = delimiterOf(text);
  const rows = delimiter ? Papa.parse<string[]>(text, { delimiter }).data : text.split('\n').flatMap(cellsOfLine);
  const table = rows.map((cells, i) => ({ line: i + 1, cells: cells.map(tidied) }));
  const filled = onePerLine(table.filter(({ cells }) => cells.some(Boolean)));
  return unstacked(filled.map(({ line, cells }) => ({ line, cells: cells.slice(0, MOST_COLUMNS) })));
}

/** The one on the most lines, unless that is just a name or two with a comma. */
function delimiterOf(text: string): string | undefined {
  const lines = text.split('\n').filter((line) => line.trim());
  const counts = DELIMITERS.map((one) => lines.filter((line) => line.includes(one)).length);
  const most = Math.max(...counts);
  if (most > 0 && most >= lines.length / 3) return DELIMITERS[counts.indexOf(most)];
  // A file of one column has no delimiter, but may have quotes.
  return lines.some((line) => line.startsWith('"')) ? '\t' : undefined;
}

/** A line that was typed, such as `007 Ada Lovelace`, `3. Bo` or `张三、李四`, as rows of a number and a name. */
function cellsOfLine(typed: string): string[][] {
  const line = tidied(typed).replace(/^(\d{1,4} ?[.、)）．](?!\d)|[-*•](?= )) ?/, '');
  if (line.includes('、')) return line.split('、').flatMap(cellsOfLine);
  const words = line.split(' ').filter((word) => !SEX_OR_CLASS.test(word));
  if (headsNames(line) || words.filter(headingOf).length > 1) return [[]];
  if (words.length > 2 && words.every((word) => CHINESE_NAME.test(word))) return words.map((name) => ['', name]);
  const rest = words.join(' ');
  const number = (rest.length <= LONGEST_LINE && NUMBER_AT_AN_END.exec(rest)?.[0]) || '';
  return [[number, rest.startsWith(number) ? rest.slice(number.length) : rest.slice(0, -number.length)]];
}

/** Without what a spreadsheet adds to keep a number or a formula as text: `="007"` or `'007`. */
const tidied = (cell: string) =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(?=[\d=+@-])(.*)/, '$1$2')
    .replace(PADDED_NAME, '$1$2$3');

/** One pupil a row, where the list was names along one line. */
function onePerLine(table: Table): Table {
  const filled = table[0]?.cells.filter(Boolean) ?? [];
  if (table.length === 1 && filled.length > 1 && !filled.some(hasDigit) && !filled.some(headsNames))
    return filled.map((name) => ({ line: table[0].line, cells: [name] }));
  return table;
}

/** One pupil a row, where two tables stood side by side to fit a page. */
function unstacked(table: Table): Table {
  const top = headerIn(table);
  const headings = table[top]?.cells ?? [];
  const first = headings.findIndex((cell) => headingOf(cell) === 'name');
  const width = headings.indexOf(headings[first], first + 1) - first;
  if (first < 0 || width <= 0) return table;
  const starts = [...headings.keys()].filter((column) => column % width === 0);
  const parts = starts.flatMap((start) =>
    table.slice(top).map(({ line, cells }) => ({ line, cells: cells.slice(start, start + width) })),
  );
  return [...table.slice(0, top), ...parts.filter(({ cells }) => cells.some(Boolean))];
}
