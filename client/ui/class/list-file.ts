// Gives a class list's file as text, for the teacher to see and correct.
import Papa from 'papaparse';
import { RoomError } from '../../../shared/errors.ts';
import { limits } from '../../../shared/limits.ts';

const isWorkbook = ({ name }: File): boolean => /\.xls[xm]$/i.test(name);

/** A text file is read in `encoding`, unless it begins with a byte order mark. Of a workbook, the first sheet is read. */
export async function textOf(file: File, encoding: string): Promise<string> {
  if (file.size > limits.classListBytes)
    throw new RoomError('too-large', `the limit is ${limits.classListBytes} bytes`);
  if (isWorkbook(file)) {
    const { readSheet } = await import('read-excel-file/universal');
    // A number stays as the file has it, since a long one would be rounded.
    return Papa.unparse(await readSheet(file, { parseNumber: (text) => text }), { delimiter: '\t', newline: '\n' });
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
