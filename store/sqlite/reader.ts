import type { LogRecord, PageQuery, Reader } from '../backend.js';
import type { GraphSize, SourcedStatement } from '../records.js';
import { briefStatement } from '../lookups.js';
import type { Connection } from './connection.js';
import { episodeReader } from './episodes.js';
import { provenanceFinder } from './provenance.js';
import {
  type EntityRow,
  isTriple,
  noteCondition,
  type SourcedRow,
  toColumn,
  toEntity,
  toStatement,
  tripleColumns,
} from './rows.js';

export function sqliteReader(connection: Connection): Reader {
  return {
    ...episodeReader(connection),

    entities(ids) {
      const select = connection.sql<EntityRow>('SELECT * FROM entities WHERE id = ?');
      return connection.snapshot(() => ids.map((id) => select.get(id)).map((row) => row && toEntity(row)));
    },

    predicates: () =>
      connection
        .sql<Omit<EntityRow, 'types'>>('SELECT id, label FROM predicates ORDER BY id')
        .all()
        .map(({ id, label }) => (label === null ? { id } : { id, label })),

    statements(triples) {
      const select = connection.sql<SourcedRow>(`SELECT * FROM statements WHERE ${isTriple}`);
      const withSources = sourceFinder(connection);
      return connection.snapshot(() =>
        triples.map((triple) => select.get(tripleColumns(triple))).map((row) => row && withSources(row)),
      );
    },

    pages(queries) {
      const withSources = sourceFinder(connection);
      const page = (query: PageQuery) =>
        pageRows(connection, query).map((row) =>
          query.brief ? briefStatement(query, toStatement(row), row.label) : withSources(row),
        );
      return connection.snapshot(() => queries.map(page));
    },

    notes(digests) {
      const select = connection.sql<string>('SELECT body FROM notes WHERE digest = ?').pluck();
      return connection.snapshot(() => digests.map((digest) => select.get(digest)));
    },

    notePage({ after, limit, ...filter }) {
      const { condition, parameters } = noteCondition(filter);
      return connection
        .sql<string>(
          `SELECT body FROM notes WHERE ${condition} AND rank <= :rank AND (rank < :rank OR digest > :digest)
           ORDER BY rank DESC, digest LIMIT :limit`,
        )
        .pluck()
        .all(parameters, { ...after, limit });
    },

    size: () =>
      connection
        .sql<GraphSize>(
          'SELECT (SELECT count(*) FROM entities) AS entities, (SELECT count(*) FROM statements) AS statements',
        )
        .get()!,

    logPosition: () =>
      connection.sql<number | null>('SELECT max(end_position) FROM change_log').pluck().get() ?? 0,

    logRecords: (position) =>
      connection
        .sql<LogRecord>(
          'SELECT end_position AS "end", changes FROM change_log WHERE end_position > ? ORDER BY 1',
        )
        .all(position),
  };
}

function pageRows(connection: Connection, query: PageQuery) {
  const { order, after, limit } = query;
  const given = (['subject', 'predicate', 'object'] as const).filter((part) => query[part] !== undefined);
  const conditions = [
    query.status === 'refuted' ? 'refuted' : 'NOT refuted',
    ...given.map((part) => `${part} = ?`),
  ];
  if (after) conditions.push(`(${order.join()}) > (${order.map(() => '?').join()})`);
  const neighbour = query.object === undefined ? 'object' : 'subject';
  const label = query.brief ? `(SELECT label FROM entities WHERE id = ${neighbour})` : 'NULL';
  return connection
    .sql<SourcedRow & { label: string | null }>(
      `SELECT *, ${label} AS label FROM statements
       WHERE ${conditions.join(' AND ')} ORDER BY ${order.join() || 1} LIMIT ?`,
    )
    .all(
      given.map((part) => query[part]),
      after ? order.map((part) => toColumn(after[part])) : [],
      limit,
    );
}

/** Joins rows to their provenance. */
export function sourceFinder(connection: Connection): (row: SourcedRow) => SourcedStatement {
  const provenanceOf = provenanceFinder(connection);
  return (row) => ({ ...toStatement(row), provenance: provenanceOf(row) });
}
