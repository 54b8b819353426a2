import { setImmediate as nextTurn } from 'node:timers/promises';
import type { KeptEpisode, NoteRecord } from '../backend.js';
import { isUnconfirmed } from '../fills.js';
import type { Entity, ScannedStatement, SourcedStatement } from '../records.js';
import type { Connection } from './connection.js';
import { episodeColumns, episodeFinder, type EpisodeRow } from './episodes.js';
import { provenanceFinder } from './provenance.js';
import { sourceFinder } from './reader.js';
import { type EntityRow, type SourcedRow, toEntity, toStatement } from './rows.js';

const batchSize = 10_000;
const tripleKey = ['subject', 'predicate', 'object'] as const;

export async function* allEntities(connection: Connection): AsyncIterable<Entity[]> {
  for await (const rows of scan<EntityRow>(connection, 'entities', ['id'], ['label', 'types'])) {
    yield rows.map(toEntity);
  }
}

export async function* allStatements(
  connection: Connection,
  importId?: string,
): AsyncIterable<ScannedStatement[]> {
  for await (const rows of scan<SourcedRow>(connection, 'statements', tripleKey, ['refuted', 'provenance'])) {
    yield scannedStatements(connection, rows, importId);
  }
}

/** With an id, only the rows that have this import in their provenance. */
export function scannedStatements(
  connection: Connection,
  rows: SourcedRow[],
  importId?: string,
): ScannedStatement[] {
  const provenanceOf = provenanceFinder(connection);
  return rows
    .filter((row) => importId === undefined || provenanceOf(row).some((one) => one.importId === importId))
    .map((row) =>
      isUnconfirmed({ provenance: provenanceOf(row) })
        ? { ...toStatement(row), isUnconfirmed: true }
        : toStatement(row),
    );
}

export async function* allSourcedStatements(connection: Connection): AsyncIterable<SourcedStatement[]> {
  for await (const rows of scan<SourcedRow>(connection, 'statements', tripleKey, ['refuted', 'provenance'])) {
    yield rows.map(sourceFinder(connection));
  }
}

export async function* allEpisodes(connection: Connection): AsyncIterable<KeptEpisode[]> {
  for await (const rows of scan<EpisodeRow>(connection, 'episodes', ['key'], episodeColumns))
    yield rows.map(episodeFinder(connection));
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
