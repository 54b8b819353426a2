// CSV for people to open, not to import. The console uses it too, so it imports nothing.

/** A string is someone's text, and must stay text. A number or a date is meant to be read as one. */
export type Cell = string | number | Date | null | undefined;

/** All that a spreadsheet might take for a formula, a number, a date or a truth value. */
const CONVERTIBLE =
  /^(\P{L}|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d)/iu;
/** Where the usual separator is not a comma, a spreadsheet starts a new cell after these, quoted or not. */
const INNER_FORMULA = /([;\t\r\n])(?=[ "]*[=+\-@])/g;

/** It tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export function toCsv(rows: Cell[][]): string {
  return BYTE_ORDER_MARK + linesOf(rows);
}

export async function* streamCsv(batches: AsyncIterable<Cell[][]>): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for await (const rows of batches) yield linesOf(rows);
}

function linesOf(rows: Cell[][]): string {
  return rows.map((cells) => `${cells.map(write).join(',')}\r\n`).join('');
}

function write(cell: Cell): string {
  if (typeof cell !== 'string') return cell instanceof Date ? cell.toISOString() : String(cell ?? '');
  const text = (CONVERTIBLE.test(cell) ? "'" : '') + cell.replace(INNER_FORMULA, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}
