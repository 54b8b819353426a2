import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NoteRecord } from '../backend.js';
import type { Entity, SourcedStatement, Statement } from '../records.js';
import type { Connection } from './connection.js';
import { sourceFinder } from './reader.js';
import { type EntityRow, type SourcedRow, type StatementRow, toEntity, toStatement } from './rows.js';

const batchSize = 10_000;
const tripleKey = ['subject', 'predicate', 'object'] as const;

export async function* allEntities(connection: Connection): AsyncIterable<Entity[]> {
  for await (const rows of scan<EntityRow>(connection, 'entities', ['id'], ['label', 'types'])) {
    yield rows.map(toEntity);
  }
}

export async function* allStatements(connection: Connection, importId?: string): AsyncIterable<Statement[]> {
  if (importId === undefined) {
    for await (const rows of scan<StatementRow>(connection, 'statements', tripleKey, ['refuted'])) {
      yield rows.map(toStatement);
    }
    return;
  }
  const ids = new Set(connection.sql('SELECT id FROM provenance WHERE import_id = ?').pluck().all(importId));
  for await (const rows of scan<SourcedRow>(connection, 'statements', tripleKey, ['refuted', 'provenance'])) {
    yield rows
      .filter((row) => (JSON.parse(row.provenance) as number[]).some((id) => ids.has(id)))
      .map(toStatement);
  }
}

export async function* allSourcedStatements(connection: Connection): AsyncIterable<SourcedStatement[]> {
  for await (const rows of scan<SourcedRow>(connection, 'statements', tripleKey, ['refuted', 'provenance'])) {
    yield rows.map(sourceFinder(connection));
  }
}

export function allNotes(connection: Connection): AsyncIterable<NoteRecord[]> {
  return scan<NoteRecord>(connection, 'notes', ['digest'], ['shelf', 'rank', 'tags', 'body']);
}

/** Each batch is its own query, because a snapshot held by a slow consumer would let the write-ahead log grow. */
async function* scan<Row>(
  connection: Connection,
  table: string,
  key: readonly (keyof Row)[],
  others: readonly (keyof Row)[],
): AsyncIterable<Row[]> {
  const select = connection.sql<Row>(
    `SELECT ${[...key, ...others].join()} FROM ${table}
     WHERE (${key.join()}) > (${key.map(() => '?').join()}) ORDER BY ${key.join()} LIMIT ${batchSize}`,
  );
  let rows = select.all(key.map(() => ''));
  while (rows.length > 0) {
    const last = rows[rows.length - 1];
    yield rows;
    await nextTurn();
    rows = select.all(key.map((column) => last[column]));
  }
}
