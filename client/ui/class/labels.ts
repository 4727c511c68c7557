// What the rows, columns and cells of the totals are called, on the page and in a file.
import type { Column, Row } from '../../../shared/play/totals.ts';
import { challengeWords } from '../../i18n/challenge.ts';
import { markWords as t } from '../../i18n/class.ts';
import { dateAndTime } from '../../i18n/language.ts';
import { scoreWords } from '../../i18n/results.ts';

export const titleOf = ({ title, closed }: Column): string =>
  title || (closed === null ? scoreWords.race : challengeWords.untitled);

export const datedTitleOf = (column: Column): string => `${titleOf(column)}, ${dateAndTime(column.time)}`;

/** Two pupils may share a name. */
export const labelOf = ({ name, number }: Pick<Row, 'name' | 'number'>): string =>
  number ? `${name} (${number})` : name;

export const markText = (mark: number | null): string => (mark === null ? '–' : `${Math.round(mark * 10) / 10}`);

export function cellText({ marks, each }: Row, { closed }: Column, column: number): string {
  const mark = marks[column];
  if (mark === 'missing') return t.missing;
  return mark === null && each[column] !== null && closed === false ? t.begun : markText(mark);
}

/** With a class list: its pupils in its order, and then the guests by name. With none, everyone by name. */
export function inClassOrder(rows: Row[]): { pupils: Row[]; guests: Row[] } {
  const { compare } = new Intl.Collator('zh', { numeric: true });
  const listed = rows.filter((row) => row.listed).sort((a, b) => (a.person ?? 0) - (b.person ?? 0));
  const others = rows.filter((row) => !row.listed).sort((a, b) => compare(a.name, b.name));
  return listed.length > 0 ? { pupils: listed, guests: others } : { pupils: others, guests: [] };
}
