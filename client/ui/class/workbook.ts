import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import type { Sheet, SheetCell } from './sheet.ts';

/** In characters. The first two columns are a number and a name. */
const [WIDE, NARROW] = [21, 14];

function cellOf(cell: SheetCell): Cell {
  if (cell === null || typeof cell === 'number') return cell;
  // `@` is the format Text, which keeps 007 as it is even when the cell is edited.
  if (typeof cell === 'string') return { value: cell, type: String, format: '@' };
  return { value: cell.value, type: Number, format: `"${cell.shown}"`, textColor: '#B32A35', align: 'right' };
}

export function workbookOf(sheets: Sheet[]): Promise<Blob> {
  const written = sheets.map(({ name, headings, rows }) => ({
    sheet: name,
    data: [
      headings.map((value): Cell => ({ value, type: String, fontWeight: 'bold', wrap: true })),
      ...rows.map((cells) => cells.map(cellOf)),
    ],
    columns: headings.map((_, column) => ({ width: column < 2 ? WIDE : NARROW })),
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
  }));
  return writeExcelFile(written).toBlob();
}
