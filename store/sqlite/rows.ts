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

export const isTriple = 'subject = ? AND predicate = ? AND object = ?';

/** The parameters of `isTriple`. */
export function tripleColumns({ subject, predicate, object }: Triple) {
  return [subject, predicate, toColumn(object)];
}

export function toColumn(part: Triple[keyof Triple]): string | Buffer {
  return typeof part === 'string' ? part : Buffer.from(literalKey(part));
}

export function toEntity({ id, label, types }: EntityRow): Entity {
  return { id, ...(label !== null && { label }), types: JSON.parse(types) as string[] };
}

export function toStatement({ subject, predicate, object, refuted }: StatementRow): Statement {
  return {
    subject,
    predicate,
    object: typeof object === 'string' ? object : parseLiteralKey(object.toString()),
    status: refuted ? 'refuted' : 'stored',
  };
}
