/** Text stays text, whatever it looks like. A number may be `shown` as a word, and still adds up. */
export type SheetCell = string | number | null | { value: number; shown: string };

export interface Sheet {
  name: string;
  headings: string[];
  rows: SheetCell[][];
}

export const plainValue = (cell: SheetCell) => (cell !== null && typeof cell === 'object' ? cell.value : cell);
