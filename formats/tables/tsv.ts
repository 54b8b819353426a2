import { type Dialect, MAX_ROW_LENGTH, type Row, TableError } from './dialect.js';

/*
 * Graph dumps never quote, so their ids may hold quotes anywhere. Spreadsheets do quote. To read both, a tab always
 * ends a cell, and quotes are taken off only where a spreadsheet would have put them: around a cell that holds a
 * quote, a comma or a line break, or around every cell of a row but its numbers.
 */
const QUOTED = /^"[^"]*(?:""[^"]*)*"$/;
const ENDS_IN_OPEN_QUOTE = /(?:^|\t)"[^"\t]*(?:""[^"\t]*)*$/;
const MAX_LINES_IN_ROW = 100;

export const tsv: Dialect = {
  async *rows(text, width) {
    let rest = '';
    let firstLine = 1;

    function takeRows(block: string, isLast: boolean): Row[] {
      const lines = (rest + block).split(/\r\n|\n|\r(?!$)/);
      const tooLong = lines.findIndex((line) => line.length > MAX_ROW_LENGTH);
      if (tooLong >= 0)
        throw new TableError(firstLine + tooLong, `A row may hold ${MAX_ROW_LENGTH} characters`);
      const rows: Row[] = [];
      let index = 0;
      // The last line may be unfinished.
      while (index < lines.length - 1) {
        const isOpen = ENDS_IN_OPEN_QUOTE.test(lines[index]);
        if (isOpen && !isLast && index + MAX_LINES_IN_ROW >= lines.length) break;
        const spanned = isOpen ? spannedLines(lines.slice(index, index + MAX_LINES_IN_ROW), width) : 1;
        const cells = split(spanned > 1 ? lines.slice(index, index + spanned).join('\n') : lines[index]);
        rows.push({ line: firstLine + index, cells });
        width = Math.max(width, cells.length);
        index += spanned;
      }
      rest = lines.slice(index).join('\n');
      firstLine += index;
      return rows;
    }

    for await (const block of text) yield takeRows(block, false);
    yield takeRows('\n', true);
  },
  misreads: isQuoted,
  line: (cells) => cells.join('\t'),
};

function split(row: string): string[] {
  const cells = row.split('\t');
  if (!row.includes('"')) return cells;
  const quotesAll = isAllQuoted(cells);
  return cells.map((cell) =>
    (quotesAll ? QUOTED.test(cell) : needsItsQuotes(cell)) ? cell.slice(1, -1).replaceAll('""', '"') : cell,
  );
}

function isQuoted(cell: string, row: string[]): boolean {
  return QUOTED.test(cell) && (needsItsQuotes(cell) || isAllQuoted(row));
}

function needsItsQuotes(cell: string): boolean {
  return QUOTED.test(cell) && /[",\n]/.test(cell.slice(1, -1));
}

function isAllQuoted(row: string[]): boolean {
  return row.every((cell) => QUOTED.test(cell) || /^[\d.-]*$/.test(cell));
}

/** An open quote runs on into later lines only if it closes there and the row is no wider than the table. */
function spannedLines(lines: string[], width: number): number {
  let row = lines[0];
  let count = 1;
  while (count < lines.length && ENDS_IN_OPEN_QUOTE.test(row)) row += `\n${lines[count++]}`;
  const cells = row.split('\t');
  return cells.length <= width && cells.every((cell) => !cell.includes('\n') || QUOTED.test(cell))
    ? count
    : 1;
}
