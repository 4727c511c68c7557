// What the heading of a class list's column says that it holds.

/** `given` is a part of a name that goes with a `surname`. A `serial` only counts the rows, unless there is no `number`. */
export type Heading = 'name' | 'given' | 'surname' | 'number' | 'serial';

const HEADINGS: [Heading, RegExp][] = [
  [
    'name',
    /^((full|student|pupil|learner|display)s?)?names?$|^(student|pupil)s?$|^(学生|學生)?(姓名|名字|名单)$|^学生$/,
  ],
  ['given', /^(first|given|fore)names?$|^名$/],
  ['surname', /^(last|family|sur)name$|^姓$/],
  [
    'number',
    /^(student|pupil|roll|admission|sis(user)?)(id|no|number|#)$|^id(number|no)?$|^(学生)?(学号|学籍号)$|^學號$/,
  ],
  ['serial', /^(number|no|num|#|编号|考号|座号|序号)$/],
];

const LONGEST_HEADING = 60;

export function headingOf(cell: string): Heading | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const plain = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}#]/gu, '');
  return HEADINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}

export const headsNames = (cell: string): boolean => ['name', 'given', 'surname'].includes(headingOf(cell) ?? '');

/** The place of the row of headings, or -1. A word such as Student that goes on down its column is a role. */
export function headerIn(rows: { cells: string[] }[]): number {
  const isRepeated = (cell: string, row: number, column: number) =>
    [row - 1, row + 1].some((other) => rows[other]?.cells[column] === cell);
  return rows.findIndex(({ cells }, row) =>
    cells.some((cell, column) => headsNames(cell) && !isRepeated(cell, row, column)),
  );
}
