import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity, Statement } from '../records.js';
import type { Connection } from './connection.js';
import { type EntityRow, type StatementRow, toEntity, toStatement } from './rows.js';

const batchSize = 10_000;

export async function* allEntities(connection: Connection): AsyncIterable<Entity[]> {
  for await (const rows of scan<EntityRow>(connection, 'entities', ['id'], ['label', 'types'])) {
    yield rows.map(toEntity);
  }
}

export async function* allStatements(connection: Connection): AsyncIterable<Statement[]> {
  const key = ['subject', 'predicate', 'object'] as const;
  for await (const rows of scan<StatementRow>(connection, 'statements', key, ['refuted'])) {
    yield rows.map(toStatement);
  }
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
