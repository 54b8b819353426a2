import type { Entity, Statement } from '../records.js';
import { parseTripleKey } from '../triple-key.js';
import type { Connection } from './connection.js';
import {
  entityColumns,
  type EntityRow,
  importMark,
  isObjectNode,
  toEntity,
  toObject,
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

export async function* allStatements(connection: Connection, importId?: string): AsyncIterable<Statement[]> {
  const parameters = { mark: importId === undefined ? null : importMark(importId) };
  const isAsked = '($mark IS NULL OR any(entry IN r.provenance WHERE entry CONTAINS $mark))';
  const subjects = connection.stream<{ subject: string; facts: [string, string | null, string | null][] }>(
    `${entityNodes}
     RETURN e.id AS subject, COLLECT {
       MATCH (e)-[r]->(o) WHERE ${isObjectNode} AND ${isAsked}
       RETURN DISTINCT [type(r), o.id, o.key]
     } AS facts`,
    parameters,
  );
  yield* inBatches(subjects, ({ subject, facts }) =>
    facts.map(([predicate, id, key]): Statement => ({
      subject,
      predicate,
      object: toObject(id, key),
      status: 'stored',
    })),
  );

  const refutations = connection.stream<{ key: string }>(
    `MATCH (r) WHERE 'SurmiseRefutation' IN labels(r) AND r.key IS NOT NULL AND ${isAsked} RETURN r.key AS key`,
    parameters,
  );
  for await (const triples of inBatches(refutations, ({ key }) => [parseTripleKey(key)])) {
    // A fact written directly in Cypher outranks a refutation.
    const found = await neo4jReader(connection.read).statements(triples);
    yield triples
      .filter((_, index) => found[index]?.status !== 'stored')
      .map((triple) => ({ ...triple, status: 'refuted' }));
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
