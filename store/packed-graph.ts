import type { Entity, ScannedStatement } from './records.js';

/** Ids in UTF-8, each but the last followed by a NUL, which no id holds. None is empty. */
export type PackedIds = Uint8Array;

/** A batch of the graph. The lists of one part run in parallel. */
export interface PackedBatch {
  /** Stored facts between entities, none of them unconfirmed. */
  links?: { subjects: PackedIds; predicates: PackedIds; objects: PackedIds };
  types?: { entities: PackedIds; types: PackedIds };
  /** The statements that are not among the links. */
  others?: ScannedStatement[];
}

export const packIds = (ids: readonly string[]): PackedIds => Buffer.from(ids.join('\0'));

/** For a database that cannot pack its rows itself. */
export async function* packGraph(
  allEntities: AsyncIterable<Entity[]>,
  allStatements: AsyncIterable<ScannedStatement[]>,
): AsyncIterable<PackedBatch> {
  for await (const entities of allEntities) {
    const rows = entities.flatMap(({ id, types }) => types.map((type) => [id, String(type)]));
    const [ids, types] = columnsOf(rows, 2);
    yield { types: { entities: ids, types } };
  }
  for await (const statements of allStatements) {
    const rows: string[][] = [];
    const others: ScannedStatement[] = [];
    for (const statement of statements) {
      const { subject, predicate, object, status, isUnconfirmed } = statement;
      if (typeof object === 'string' && status === 'stored' && !isUnconfirmed)
        rows.push([subject, predicate, object]);
      else others.push(statement);
    }
    const [subjects, predicates, objects] = columnsOf(rows, 3);
    yield { links: { subjects, predicates, objects }, others };
  }
}

/** Cypher can write an id that we would refuse. No question reaches it, and it must not shift the rows after it. */
function columnsOf(rows: string[][], width: number): PackedIds[] {
  const sound = rows.filter((row) => row.every((id) => id !== '' && !id.includes('\0')));
  return Array.from({ length: width }, (_, column) => packIds(sound.map((row) => row[column])));
}
