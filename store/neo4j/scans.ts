import type { KeptEpisode, NoteRecord } from '../backend.js';
import type { Entity, Provenance, ScannedStatement, SourcedStatement } from '../records.js';
import { parseTripleKey } from '../triple-key.js';
import type { Connection } from './connection.js';
import { episodeRow, type EpisodeRow, toEpisodes } from './episodes.js';
import {
  entityColumns,
  type EntityRow,
  fillMark,
  importMark,
  isObjectNode,
  toEntity,
  toObject,
  toProvenance,
} from './graph-shape.js';
import { neo4jReader } from './reader.js';

const batchSize = 10_000;

// A commit reaches the records first and then each index in no set order. A scan that must hold everything up to a
// log position just read therefore uses no index, which `labels()` sees to.
const entityNodes = `MATCH (e) WHERE 'Entity' IN labels(e) AND e.id IS :: STRING NOT NULL`;

export function allEntities(connection: Connection): AsyncIterable<Entity[]> {
  const rows = connection.stream<EntityRow>(`${entityNodes} RETURN ${entityColumns}`);
  return inBatches(rows, (row) => [toEntity(row)]);
}

export async function* allStatements(
  connection: Connection,
  importId?: string,
): AsyncIterable<ScannedStatement[]> {
  const parameters = { mark: importId === undefined ? null : importMark(importId), fillMark };
  const isAsked = '($mark IS NULL OR any(entry IN r.provenance WHERE entry CONTAINS $mark))';
  type FactRow = [predicate: string, id: string | null, key: string | null, isUnconfirmed: boolean | null];
  const subjects = connection.stream<{ subject: string; facts: FactRow[] }>(
    `${entityNodes}
     RETURN e.id AS subject, COLLECT {
       MATCH (e)-[r]->(o) WHERE ${isObjectNode} AND ${isAsked}
       WITH type(r) AS predicate, o, max(r.provenance) AS entries
       RETURN [predicate, o.id, o.key, size(entries) > 0 AND all(entry IN entries WHERE entry STARTS WITH $fillMark)]
     } AS facts`,
    parameters,
  );
  yield* inBatches(subjects, ({ subject, facts }) =>
    facts.map(([predicate, id, key, isUnconfirmed]): ScannedStatement => ({
      subject,
      predicate,
      object: toObject(id, key),
      status: 'stored',
      ...(isUnconfirmed && { isUnconfirmed }),
    })),
  );

  for await (const statements of refutations(connection, isAsked, parameters))
    yield statements.map(({ subject, predicate, object, status }) => ({
      subject,
      predicate,
      object,
      status,
    }));
}

export async function* allSourcedStatements(connection: Connection): AsyncIterable<SourcedStatement[]> {
  type FactRow = [predicate: string, id: string | null, key: string | null, provenance: string[] | null];
  // Of parallel relationships, which Cypher can add, only ours has provenance.
  const subjects = connection.stream<{ subject: string; facts: FactRow[] }>(
    `${entityNodes}
     RETURN e.id AS subject, COLLECT {
       MATCH (e)-[r]->(o) WHERE ${isObjectNode}
       WITH type(r) AS predicate, o, max(r.provenance) AS provenance
       RETURN [predicate, o.id, o.key, provenance]
     } AS facts`,
  );
  for await (const rows of inBatches(subjects, ({ subject, facts }) =>
    facts.map((fact) => ({ subject, fact })),
  )) {
    const lists = new Map<string, Provenance[]>();
    yield rows.map(({ subject, fact: [predicate, id, key, entries] }) => {
      const text = String(entries);
      const provenance = lists.get(text) ?? toProvenance(entries);
      lists.set(text, provenance);
      return { subject, predicate, object: toObject(id, key), status: 'stored', provenance };
    });
  }
  yield* refutations(connection);
}

export async function* allEpisodes(connection: Connection): AsyncIterable<KeptEpisode[]> {
  const found = connection.stream<{ row: EpisodeRow }>(
    `MATCH (e) WHERE 'SurmiseEpisode' IN labels(e) AND e.key IS NOT NULL RETURN ${episodeRow} AS row`,
  );
  for await (const rows of inBatches(found, ({ row }) => [row])) yield toEpisodes(rows);
}

export function allNotes(connection: Connection): AsyncIterable<NoteRecord[]> {
  const rows = connection.stream<{ note: NoteRecord }>(
    'MATCH (n:SurmiseNote) RETURN n {.digest, .shelf, .rank, .tags, .body} AS note',
  );
  return inBatches(rows, ({ note }) => [note]);
}

async function* refutations(connection: Connection, condition = 'true', parameters?: object) {
  const rows = connection.stream<{ key: string; entries: string[] | null }>(
    `MATCH (r) WHERE 'SurmiseRefutation' IN labels(r) AND r.key IS NOT NULL AND ${condition}
     RETURN r.key AS key, r.provenance AS entries`,
    parameters,
  );
  const batches = inBatches(rows, ({ key, entries }): SourcedStatement[] => [
    { ...parseTripleKey(key), status: 'refuted', provenance: toProvenance(entries) },
  ]);
  for await (const statements of batches) {
    // A fact written directly in Cypher outranks a refutation.
    const found = await neo4jReader(connection.read).statements(statements);
    yield statements.filter((_, index) => found[index]?.status !== 'stored');
  }
}

async function* inBatches<Row, Item>(
  rows: AsyncIterable<Row>,
  itemsOf: (row: Row) => Item[],
): AsyncIterable<Item[]> {
  let batch: Item[] = [];
  for await (const row of rows) {
    for (const item of itemsOf(row)) {
      if (batch.push(item) < batchSize) continue;
      yield batch;
      batch = [];
    }
  }
  if (batch.length > 0) yield batch;
}
