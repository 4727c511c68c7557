// The totals as the sheets of a file.
import type { Row, Totals } from '../../../shared/play/totals.ts';
import { classWords, markWords as t } from '../../i18n/class.ts';
import { datedTitleOf, inClassOrder } from './labels.ts';
import type { Sheet } from './sheet.ts';

/** The work is oldest first, as in a gradebook. Guests have a sheet of their own. */
export function sheetsOfMarks({ columns, rows }: Totals): Sheet[] {
  const { pupils, guests } = inClassOrder(rows);
  const work = columns.map((column) => datedTitleOf(column) + (column.counted ? '' : ` (${t.notCounted})`));
  const headings = [classWords.number, classWords.name, t.mark, ...work];
  const cellsOf = ({ number, name, mark, marks }: Row) => [
    number,
    name,
    mark === null ? null : Math.round(mark * 100) / 100,
    ...marks.map((one) => (one === 'missing' ? { value: 0, shown: t.missing } : one)),
  ];
  const sheets = [{ name: classWords.marks, headings, rows: pupils.map(cellsOf) }];
  return guests.length > 0 ? [...sheets, { name: t.guests, headings, rows: guests.map(cellsOf) }] : sheets;
}
