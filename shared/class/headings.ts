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

export function headingOf(cell: string): Heading | undefined {
  const plain = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}#]/gu, '');
  return HEADINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}

export const isHeader = (row: string[]): boolean =>
  row.some((cell) => ['name', 'given', 'surname'].includes(headingOf(cell) ?? ''));
