import type { Literal } from '../../store/records.js';
import { isPlain, tagged } from '../terms.js';
import { writeText } from '../text-file.js';
import { dialectOfName } from './choose-dialect.js';
import { type Columns, HEADER_ROWS, resemblesHeader } from './layout.js';

type Term = string | Literal | null;

/** Writes one line a row, and null as an empty cell. Text that would not be read back the same is tagged. */
export async function writeTable(
  path: string,
  columns: Columns<string>,
  batches: AsyncIterable<Term[][]>,
  header?: string[],
): Promise<void> {
  const dialect = dialectOfName(path);
  const tags = columns.required.map(([column]) => (column === 'label' ? 'string' : 'id'));
  let written = 0;

  function line(terms: Term[]): string {
    const cells = terms.map((term) => (typeof term === 'string' ? term : term ? tagged(term) : ''));
    const isHeaderLike = !header && written++ < HEADER_ROWS && resemblesHeader(cells, columns);
    const safe = terms.map((term, at) =>
      typeof term === 'string' && (isHeaderLike || !isPlain(term) || dialect.misreads(term, cells))
        ? tagged({ text: term, datatype: tags[at] })
        : cells[at],
    );
    return `${dialect.line(safe)}\n`;
  }

  async function* text() {
    if (header) yield `${dialect.line(header)}\n`;
    for await (const rows of batches) yield rows.map(line).join('');
  }
  await writeText(path, text());
}
