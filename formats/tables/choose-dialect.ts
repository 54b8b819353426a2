import { csv } from './csv.js';
import { type Dialect, TableError } from './dialect.js';
import { tsv } from './tsv.js';

const SAMPLE_LINES = 200;

/** The dialect whose separator makes the most full rows at the start of a file, whatever the file's name. */
export function dialectOfText(start: string, width: number): Dialect {
  const lines = start.split(/[\r\n]+/, SAMPLE_LINES);
  // Three keys would pass for three cells.
  if (/^\{\s*"[^"\t]*"\s*:[^\t]*\}\s*$/.test(lines.find(Boolean) ?? ''))
    throw new TableError(
      1,
      'This looks like JSON Lines, not a table. Name it *.jsonl, or give --format jsonl',
    );
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  const [best, second] = [',', ';', '|']
    .map((separator) => ({
      separator,
      rows: unquoted.filter((line) => line.split(separator).length >= width).length,
    }))
    .sort((a, b) => b.rows - a.rows);
  // Text often holds commas but hardly ever tabs, so tabs count double.
  const tabRows = lines.filter((line) => line.includes('\t')).length;
  if (tabRows > 0 && 2 * tabRows >= best.rows) return tsv;
  if (best.rows > 0 && best.rows === second.rows)
    throw new TableError(
      1,
      `Either "${best.separator}" or "${second.separator}" could separate the columns. Add a header row`,
    );
  return csv(best.separator);
}

export function dialectOfName(path: string): Dialect {
  return /\.csv(\.gz)?$/i.test(path) ? csv(',') : tsv;
}
