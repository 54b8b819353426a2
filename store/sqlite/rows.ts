import type { NoteFilter } from '../backend.js';
import type { Entity, Statement, Triple } from '../records.js';
import { literalKey, parseLiteralKey } from '../triple-key.js';

export interface EntityRow {
  id: string;
  label: string | null;
  types: string;
}

export interface StatementRow {
  subject: string;
  predicate: string;
  object: string | Buffer;
  refuted: number;
}

export type SourcedRow = StatementRow & { provenance: string };

export const isTriple = 'subject = ? AND predicate = ? AND object = ?';

/** The parameters of `isTriple`. */
export function tripleColumns({ subject, predicate, object }: Triple) {
  return [subject, predicate, toColumn(object)];
}

/** An SQL condition on the notes table, and its parameters. */
export function noteCondition({ shelf, having, without }: NoteFilter) {
  const conditions = ['shelf = ?', ...having.map(() => 'instr(tags, ?)')];
  if (without.length === 0) return { condition: conditions.join(' AND '), parameters: [shelf, ...having] };
  conditions.push('NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(tags, value))');
  return { condition: conditions.join(' AND '), parameters: [shelf, ...having, JSON.stringify(without)] };
}

export function toColumn(part: Triple[keyof Triple]): string | Buffer {
  return typeof part === 'string' ? part : Buffer.from(literalKey(part));
}

export function toObject(column: string | Buffer): Triple['object'] {
  return typeof column === 'string' ? column : parseLiteralKey(column.toString());
}

export function toEntity({ id, label, types }: EntityRow): Entity {
  return { id, ...(label !== null && { label }), types: JSON.parse(types) as string[] };
}

export function toStatement({ subject, predicate, object, refuted }: StatementRow): Statement {
  return {
    subject,
    predicate,
    object: toObject(object),
    status: refuted ? 'refuted' : 'stored',
  };
}
