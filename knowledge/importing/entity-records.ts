import type { Triple } from '../../store/records.js';
import { Spool } from '../../store/sqlite/spool.js';
import { TimeError } from '../episodes/parse-time.js';
import { parseDatatype } from '../literals.js';
import { CellTimes, DAY_ZERO, type TableTimes } from './cell-times.js';
import { ColumnProfile, datatypeOf, isMissing, readCell } from './column-kinds.js';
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
  /** The predicates of the columns that are not named after theirs. */
  predicates?: Map<string, string>;
  times?: TableTimes;
  /** Hears what was worked out for the others. */
  onInferred?: (datatypes: [column: string, datatype: string][]) => void;
}

const ROLE = /^(label|skip|entity(:.*)?)$/s;
/** What a table that counts days records of each entity on day zero. */
const ENROLLED = 'enrolled';
const TRUE = { text: 'true', datatype: 'boolean' };

/** Turns each row of a table of entities into a type, perhaps a label, and a fact or an episode for each other cell. */
export async function* entityRecords(
  batches: AsyncIterable<Row<EntityRow>[]>,
  { name, type, idPrefix = '', onInferred, predicates, ...table }: EntityTable,
): AsyncGenerator<Row<GraphRecord>[]> {
  const kinds = new Map(table.kinds);
  for (const kind of kinds.values()) if (!ROLE.test(kind)) parseDatatype(datatypeOf(kind));

  const times = new CellTimes(table.times ?? { when: new Map() });
  const { start, when, dayZero } = times.times;

  using spool = new Spool<Row<EntityRow>>();
  const profiles = new Map<string, ColumnProfile>();
  let lastLine = 0;
  for await (const rows of batches) {
    spool.add(rows);
    lastLine = rows.at(-1)?.line ?? lastLine;
    for (const row of rows)
      for (const [column, text] of 'record' in row ? row.record.cells : []) {
        const isTime = times.columns.includes(column);
        if (isTime) times.see(column, text, `${name}:${row.line}`);
        // Dates are read later, together with those of the file's other columns.
        if (kinds.has(column) || (isTime && dayZero === undefined)) continue;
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
  const inferred = [...profiles.keys()].filter((column) => !times.columns.includes(column));
  onInferred?.(inferred.map((column) => [column, datatypeOf(kinds.get(column)!)]));

  function recordOf(subject: string, column: string, text: string): GraphRecord | undefined {
    const kind = kinds.get(column)!;
    const predicate = predicates?.get(column) ?? column;
    if (kind === 'skip') return undefined;
    // A column that dates itself, such as the day of a death, says that the thing happened.
    if (times.columns.includes(column))
      return when.get(column) === column && !isMissing(text)
        ? { subject, predicate, object: TRUE }
        : undefined;
    if (kind === 'label') return { id: subject, label: text };
    const object = ROLE.test(kind) ? kind.slice('entity:'.length) + text : readCell(text, kind);
    return object ? { subject, predicate, object } : undefined;
  }

  const timeless = new Map<string, string>();
  /** A value that changes from visit to visit would, as a timeless fact, tell every visit of the later ones. */
  function demandConstant(fact: Triple, column: string, line: number): void {
    const [key, value] = [JSON.stringify([fact.subject, column]), JSON.stringify(fact.object)];
    if ((timeless.get(key) ?? value) !== value)
      throw new Error(
        `${name}:${line}: The ${column} of ${fact.subject} differs from that in an earlier row, so it does not always hold. ` +
          `Leave out --when "${column}=always"`,
      );
    timeless.set(key, value);
  }

  function recordsOf({ id, cells }: EntityRow, line: number): Row<GraphRecord>[] {
    const subject = idPrefix + id;
    const timeOf = times.ofRow(new Map(cells), kinds);
    const records: GraphRecord[] = [{ id: subject, type }];
    const problems = new Set<string>();
    function addEpisode(fact: Triple, column: string) {
      try {
        records.push({ ...fact, ...timeOf(column) });
      } catch (error) {
        if (!(error instanceof TimeError)) throw error;
        problems.add(error.message);
      }
    }
    if (dayZero !== undefined) addEpisode({ subject, predicate: ENROLLED, object: TRUE }, DAY_ZERO);
    for (const [column, text] of cells) {
      const record = recordOf(subject, column, text);
      if (!record) continue;
      if ('id' in record || times.isTimeless(column)) records.push(record);
      else addEpisode(record, column);
      if (start !== undefined && !('id' in record) && times.isTimeless(column))
        demandConstant(record, column, line);
    }
    return [
      ...records.map((record) => ({ line, record })),
      ...Array.from(problems, (problem) => ({ line, problem })),
    ];
  }

  for await (const rows of spool.sorted())
    yield rows.flatMap((row): Row<GraphRecord>[] => {
      if ('problem' in row) return [row];
      if (row.line === lastLine && isTotal(row.record))
        return [
          { line: row.line, problem: 'This last row looks like totals. If it is an entity, move it up' },
        ];
      return recordsOf(row.record, row.line);
    });
}

function isTotal({ id, cells }: EntityRow): boolean {
  return /^((grand )?totals?|sum):?$/i.test(id) && cells.every(([, text]) => /^[\d\s.,-]+$/.test(text));
}
