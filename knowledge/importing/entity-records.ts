import { Spool } from '../../store/sqlite/spool.js';
import { parseDatatype } from '../literals.js';
import { ColumnProfile, datatypeOf, readCell } from './column-kinds.js';
import type { GraphRecord } from './import-records.js';
import type { Row } from './import-rows.js';

interface EntityRow {
  id: string;
  cells: [column: string, text: string][];
}

export interface EntityTable {
  /** For messages. */
  name: string;
  type: string;
  idPrefix?: string;
  /** What the user says of some columns: a kind of value, `label`, `skip`, `entity` or `entity:PREFIX`. */
  kinds: Map<string, string>;
  /** Hears what was worked out for the others. */
  onInferred?: (datatypes: [column: string, datatype: string][]) => void;
}

const ROLE = /^(label|skip|entity(:.*)?)$/s;

/** Turns each row of a table of entities into a type, perhaps a label, and a fact for each other cell. */
export async function* entityRecords(
  batches: AsyncIterable<Row<EntityRow>[]>,
  { name, type, idPrefix = '', onInferred, ...table }: EntityTable,
): AsyncGenerator<Row<GraphRecord>[]> {
  const kinds = new Map(table.kinds);
  for (const kind of kinds.values()) if (!ROLE.test(kind)) parseDatatype(datatypeOf(kind));

  using spool = new Spool<Row<EntityRow>>();
  const profiles = new Map<string, ColumnProfile>();
  let lastLine = 0;
  for await (const rows of batches) {
    spool.add(rows);
    lastLine = rows.at(-1)?.line ?? lastLine;
    for (const row of rows)
      for (const [column, text] of 'record' in row ? row.record.cells : []) {
        if (kinds.has(column)) continue;
        if (!profiles.has(column)) profiles.set(column, new ColumnProfile());
        profiles.get(column)!.see(text, row.line);
      }
  }

  const labelColumn = [/^label$/i, /^name$/i].flatMap((word) =>
    [...profiles.keys()].filter((key) => word.test(key)),
  )[0];
  if (labelColumn && ![...kinds.values()].includes('label')) kinds.set(labelColumn, 'label');
  for (const [column, profile] of profiles) {
    const kind = kinds.get(column) ?? profile.conclude([...profiles.values()]);
    if (typeof kind !== 'string') {
      const options = kind.rivals.map((rival) => `--column "${column}=${rival}"`).join(' or ');
      throw new Error(`${name}:${kind.line}: "${kind.text}" can be read in two ways. Choose with ${options}`);
    }
    kinds.set(column, kind);
  }
  onInferred?.(Array.from(profiles.keys(), (column) => [column, datatypeOf(kinds.get(column)!)]));

  function recordOf(id: string, predicate: string, text: string): GraphRecord | undefined {
    const kind = kinds.get(predicate)!;
    if (kind === 'skip') return undefined;
    if (kind === 'label') return { id, label: text };
    const object = ROLE.test(kind) ? kind.slice('entity:'.length) + text : readCell(text, kind);
    return object ? { subject: id, predicate, object } : undefined;
  }

  for await (const rows of spool.sorted())
    yield rows.flatMap((row): Row<GraphRecord>[] => {
      if ('problem' in row) return [row];
      if (row.line === lastLine && isTotal(row.record))
        return [
          { line: row.line, problem: 'This last row looks like totals. If it is an entity, move it up' },
        ];
      const id = idPrefix + row.record.id;
      const records = row.record.cells.flatMap(([column, text]) => recordOf(id, column, text) ?? []);
      return [{ id, type }, ...records].map((record) => ({ line: row.line, record }));
    });
}

function isTotal({ id, cells }: EntityRow): boolean {
  return /^((grand )?totals?|sum):?$/i.test(id) && cells.every(([, text]) => /^[\d\s.,-]+$/.test(text));
}
