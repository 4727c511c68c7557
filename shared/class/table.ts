// Splits a class list, as it is pasted, typed or saved, into rows and columns.
import Papa from 'papaparse';
import { headingOf, isHeader } from './headings.ts';

/** Each row has its line in the text, counted from 1. No row is empty. */
export type Table = { line: number; cells: string[] }[];

/** Of two that are on as many lines, the earlier is taken. */
const DELIMITERS = ['\t', ',', ';', '，', '|'];
const HAN = /\p{Script=Han}/u;
/** A name of two characters is often padded to the width of three. */
const PADDED_NAME = /(^|\s)(\p{Script=Han})\s+(\p{Script=Han})(?=\s|$)/gu;

export const hasDigit = (cell: string): boolean => /\p{Nd}/u.test(cell);

export function tableOf(typed: string): Table {
  const text = typed.replace(/^\ufeff?(sep=.(?=[\r\n]))?/, '').replace(/\r\n?/g, '\n');
  const delimiter = delimiterOf(text);
  const rows = delimiter ? Papa.parse<string[]>(text, { delimiter }).data : text.split('\n').flatMap(cellsOfLine);
  const table = rows.map((cells, i) => ({ line: i + 1, cells: cells.map(tidied) }));
  return unstacked(table.filter(({ cells }) => cells.some(Boolean)));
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

/** A line that was typed, such as `007 Ada Lovelace`, `3. Bo` or `张三、李四`, as rows of a number and the rest. */
function cellsOfLine(typed: string): string[][] {
  const line = typed.replace(/^\s*(\d{1,4}\s*[.、)）．](?!\d)|[-*•](?=\s))/, '').trim();
  if (line.includes('、')) return line.split('、').flatMap(cellsOfLine);
  const words = line.replace(PADDED_NAME, '$1$2$3').split(/\s+/);
  if (isHeader([line]) || words.filter(headingOf).length > 1) return [[]];
  const [, before, middle, after] =
    /^([A-Za-z]{0,3}\d[\dA-Za-z-]*(?=\s|\p{Script=Han}))?(.*?)(\d{3,})?$/u.exec(words.join(' ')) ?? [];
  const rest = (before ? middle + (after ?? '') : middle).trim();
  return [[before ?? after ?? '', ...(HAN.test(rest) ? rest.split(' ') : [rest])]];
}

/** Without what a spreadsheet adds to keep a number as text: `="007"` or `'007`. */
const tidied = (cell: string) =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(?=\d)(.*)/, '$1$2')
    .replace(PADDED_NAME, '$1$2$3');

/** One pupil a row, where the list was names along one line, or two tables side by side to fit a page. */
function unstacked(table: Table): Table {
  const filled = table[0]?.cells.filter(Boolean) ?? [];
  if (table.length === 1 && filled.length > 1 && !filled.some(hasDigit) && !isHeader(filled))
    return filled.map((name) => ({ line: table[0].line, cells: [name] }));
  const top = table.findIndex(({ cells }) => isHeader(cells));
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
