import { groupBy } from '../../store/groups.js';
import { textProblem, tripleProblem } from '../../store/limits.js';
import type { Statement, Triple } from '../../store/records.js';
import { Spool } from '../../store/sqlite/spool.js';
import { LiteralError, parseLiteral } from '../literals.js';
import {
  importRows,
  type ImportTarget,
  type Input,
  type Outcome,
  type Row,
  type Tally,
} from './import-rows.js';

export interface FactRecord extends Triple {
  source?: string;
}

export interface FactsOrigin {
  status: Statement['status'];
  /** For the rows that name none. */
  source: string;
  /** The same on a rerun, which then adds no provenance. */
  importId: string;
}

/** A row as it waits to be sorted. It is a list, so that names take no room. */
type PackedRow =
  | [subject: string, line: number, predicate: string, object: Triple['object'], source: string | null]
  | [subject: '', line: number, problem: string];

/** Reads all of the input before it writes any, so that an unreadable one changes nothing. */
export async function importFacts(
  target: ImportTarget,
  input: Input<FactRecord>,
  origin: FactsOrigin,
): Promise<Tally> {
  // Stores take facts much faster in the order of their subjects.
  using spool = new Spool<PackedRow>(([subject]) => subject);
  for await (const rows of input.batches) spool.add(rows.map(pack));
  async function* sorted() {
    for await (const rows of spool.sorted()) yield rows.map(unpack);
  }

  const { status, importId } = origin;
  const writtenAt = new Date().toISOString();
  let done = 0;
  return await target.writeInBulk(spool.size, (write) =>
    importRows({ ...input, batches: sorted() }, checkFact, (records) =>
      write(async (transaction) => {
        input.onSaved?.(done, spool.size);
        const outcomes = new Array<Outcome>(records.length);
        for (const { items, indexes } of groupBy(records, ({ source }) => source ?? origin.source)) {
          const statements = items.map(({ subject, predicate, object }) => ({
            subject,
            predicate,
            object,
            status,
          }));
          const source = items[0].source ?? origin.source;
          const before = await transaction.add(statements, { source, importId, writtenAt });
          indexes.forEach((index, at) => (outcomes[index] = outcomeOf(statements[at], before[at])));
        }
        done += records.length;
        return outcomes;
      }),
    ),
  );
}

function pack(row: Row<FactRecord>): PackedRow {
  if ('problem' in row) return ['', row.line, row.problem];
  const { subject, predicate, object, source = null } = row.record;
  return [subject, row.line, predicate, object, source];
}

function unpack(row: PackedRow): Row<FactRecord> {
  if (row.length === 3) return { line: row[1], problem: row[2] };
  const [subject, line, predicate, object, source] = row;
  return { line, record: { subject, predicate, object, source: source ?? undefined } };
}

/** The fact with its literal in canonical form, or what is wrong with it. */
export function checkFact(fact: FactRecord): FactRecord | Error {
  const problem = tripleProblem(fact) ?? textProblem(fact.source, 'source');
  if (problem || typeof fact.object === 'string') return problem ?? fact;
  try {
    return { ...fact, object: parseLiteral(fact.object) };
  } catch (error) {
    if (error instanceof LiteralError) return error;
    throw error;
  }
}

function outcomeOf({ subject, predicate, object, status }: Statement, before?: Statement['status']): Outcome {
  if (before === undefined) return 'added';
  if (before === status) return 'present';
  const parts = [subject, predicate, typeof object === 'string' ? object : object.text];
  const triple = parts.map((part) => JSON.stringify(part)).join(' ');
  return {
    problem: `Conflict: ${triple} is ${before === 'refuted' ? 'refuted' : 'a stored fact'}, and stays so`,
  };
}
