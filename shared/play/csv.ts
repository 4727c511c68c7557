import Papa from 'papaparse';

/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = '\ufeff';

/** A name that a spreadsheet would take for a formula. Chinese editions also take the full-width signs. */
const FORMULA = /^[=+\-@＝＋－＠]/;

/** A table that Excel opens, in which every name stays text. */
export function csvOf(fields: string[], data: unknown[][]): string {
  // Quoted always, so that a name with a semicolon stays one cell where Excel splits on semicolons.
  const quotes = (value: unknown) => typeof value === 'string';
  return `${BYTE_ORDER_MARK}${Papa.unparse([fields, ...data], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
