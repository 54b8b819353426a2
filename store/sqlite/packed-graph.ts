import { setImmediate as nextTurn } from 'node:timers/promises';
import { FILL } from '../fills.js';
import type { PackedBatch } from '../packed-graph.js';
import type { Connection } from './connection.js';
import type { SourcedRow } from './rows.js';
import { scannedStatements } from './scans.js';

const batchSize = 10_000;
/** A blob sorts after all text. */
const pastAllIds = Buffer.alloc(1);

const packed = (column: string) => `CAST(coalesce(group_concat(${column}, char(0)), '') AS BLOB)`;

/** SQLite packs each batch itself, which is far quicker than handing over its rows. */
export async function* packedGraph(connection: Connection): AsyncIterable<PackedBatch> {
  yield* inKeyRanges(connection, 'entities', ['id'], (isInRange, bounds) => ({
    types: connection
      .sql<PackedBatch['types']>(
        `SELECT ${packed('entities.id')} AS entities, ${packed('value')} AS types
         FROM entities, json_each(entities.types) WHERE ${isInRange}`,
      )
      .get(bounds),
  }));

  const currentFills = fillFinder(connection);
  yield* inKeyRanges(connection, 'statements', ['subject', 'predicate', 'object'], (isInRange, bounds) => {
    const fills = currentFills();
    // What a fill gave first may have been confirmed since. That is settled row by row.
    const isLink = `NOT refuted AND typeof(object) = 'text'
      AND (:fills = '[]' OR CAST(substr(provenance, 2) AS INTEGER) NOT IN (SELECT value FROM json_each(:fills)))`;
    const { count, ...links } = connection
      .sql<NonNullable<PackedBatch['links']> & { count: number }>(
        `SELECT count(*) AS count, ${packed('subject')} AS subjects, ${packed('predicate')} AS predicates,
           ${packed('object')} AS objects
         FROM statements WHERE ${isInRange} AND ${isLink}`,
      )
      .get(bounds, { fills })!;
    if (count === batchSize) return { links };
    const others = connection.sql<SourcedRow>(
      `SELECT * FROM statements WHERE ${isInRange} AND NOT (${isLink})`,
    );
    return { links, others: scannedStatements(connection, others.all(bounds, { fills })) };
  });
}

/** Gives a function for the ids in the provenance table that may be fills', as JSON. It looks at each row once. */
function fillFinder(connection: Connection): () => string {
  const select = connection.sql<{ last: number | null; found: string }>(
    `SELECT max(id) AS last, json_group_array(id) FILTER (WHERE source = ?) AS found
     FROM provenance WHERE id > ?`,
  );
  let [fills, seen] = [[] as number[], 0];
  return () => {
    const { last, found } = select.get(FILL.source, seen)!;
    [fills, seen] = [fills.concat(JSON.parse(found) as number[]), last ?? seen];
    return JSON.stringify(fills);
  };
}

/** Reads a table `batchSize` rows at a time, each batch on a snapshot of its own. */
async function* inKeyRanges(
  connection: Connection,
  table: string,
  key: string[],
  read: (isInRange: string, bounds: unknown[]) => PackedBatch,
): AsyncIterable<PackedBatch> {
  const [columns, places] = [key.map((column) => `${table}.${column}`).join(), key.map(() => '?').join()];
  const lastOfBatch = connection
    .sql<unknown[]>(
      `SELECT ${columns} FROM ${table} WHERE (${columns}) > (${places})
       ORDER BY ${columns} LIMIT 1 OFFSET ${batchSize - 1}`,
    )
    .raw();
  for (let after: unknown[] | undefined = key.map(() => ''); after; await nextTurn()) {
    const from: unknown[] = after;
    yield connection.snapshot(() => {
      after = lastOfBatch.get(from);
      const bounds = [...from, ...(after ?? key.map(() => pastAllIds))];
      return read(`(${columns}) > (${places}) AND (${columns}) <= (${places})`, bounds);
    });
  }
}
