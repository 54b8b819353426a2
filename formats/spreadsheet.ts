import { writeText } from './text-file.js';

/** Writes CSV for people to open, not to import. An apostrophe goes before any cell that could run as a formula. */
export function writeSpreadsheet(path: string, batches: AsyncIterable<string[][]>): Promise<void> {
  const quoted = (cell: string) => `"${cell.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
  async function* text() {
    // Without a byte-order mark, Excel does not read it as UTF-8.
    yield '\ufeff';
    for await (const rows of batches) yield rows.map((cells) => `${cells.map(quoted).join()}\r\n`).join('');
  }
  return writeText(path, text());
}
