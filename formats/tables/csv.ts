import { CsvError, parse } from 'csv-parse';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import { type Dialect, MAX_ROW_LENGTH, type Row, TableError } from './dialect.js';

const LINE_BREAK = /\r\n|\n|\r/g;
const PADDED_QUOTES = /^"(.*)"\s+$/s;
/** A spreadsheet that expects semicolons starts a cell after each, quoted or not. */
const BEFORE_FORMULA = /;(?=[ "]*[=+\-@])/g;
const TAGGED_TEXT = /^".*"/s;
const STRAY_QUOTE = 'A quote opens here and does not close at the end of its cell';

export function csv(separator: string): Dialect {
  return {
    async *rows(text) {
      const rows: Row[] = [];
      let line = 1;
      const parser = parse({
        delimiter: separator,
        record_delimiter: ['\r\n', '\n', '\r'],
        max_record_size: MAX_ROW_LENGTH,
        relax_column_count: true,
        relax_quotes: true,
        // `trim` would refuse a tag after the closing quote, as in "42"^^integer.
        ltrim: true,
        on_record(cells: string[]) {
          rows.push({ line, cells: cells.map((cell) => cell.replace(PADDED_QUOTES, '$1')) });
          for (const cell of cells) {
            const breaks = cell.match(LINE_BREAK)?.length ?? 0;
            // Relaxed quoting lets a stray quote swallow whole rows.
            if (breaks && cell.startsWith('"') && cell.includes(separator, cell.search(LINE_BREAK)))
              throw new TableError(line, STRAY_QUOTE);
            line += breaks;
          }
          line++;
          return null;
        },
      });
      // Errors arrive through `write` and `finished` instead.
      parser.on('error', () => {}).resume();
      const write = promisify<string, void>(parser.write.bind(parser));
      try {
        for await (const block of text) {
          await write(block);
          yield rows.splice(0);
        }
        await finished(parser.end());
        yield rows;
      } catch (error) {
        if (!(error instanceof CsvError)) throw error;
        const isTooLong = error.code === 'CSV_MAX_RECORD_SIZE';
        throw new TableError(
          line,
          isTooLong ? `A row may hold ${MAX_ROW_LENGTH} characters. Is a quote left open?` : STRAY_QUOTE,
        );
      }
    },
    // A spreadsheet would run it as a formula.
    misreads: (cell) => /^[=+\-@]/.test(cell) || cell.search(BEFORE_FORMULA) >= 0,
    line: (cells) =>
      cells
        .map((cell) => cell.replace(TAGGED_TEXT, (text) => text.replace(BEFORE_FORMULA, '\\u003b')))
        .map((cell) => (/[",;|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join(separator),
  };
}
