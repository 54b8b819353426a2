import neo4j from 'neo4j-driver';
import type { PageQuery } from '../backend.js';
import type { SourcedStatement, Triple } from '../records.js';
import { literalKey, tripleKey } from '../triple-key.js';
import type { Run } from './connection.js';
import { isObjectNode, relationshipType, toObject, toProvenance } from './graph-shape.js';
import { groupBy } from './groups.js';

type FactRow = [subject: string, predicate: string, id: string | null, key: string | null, string[] | null];

/** One query for each shape of request, all sent at once. */
export async function pages(run: Run, queries: readonly PageQuery[]): Promise<SourcedStatement[][]> {
  const answers = queries.map((): SourcedStatement[] => []);
  await Promise.all(
    groupBy(queries, (query) => `${query.limit} ${pageCypher(query)}`).map(async ({ items, indexes }) => {
      const found = await run<{ position: number; facts: FactRow[] }>(pageCypher(items[0]), {
        limit: neo4j.int(items[0].limit),
        rows: items.map(pageRow),
      });
      for (const { position, facts } of found) {
        answers[indexes[position]] = await withoutRepeats(run, items[position], facts.map(toFact));
      }
    }),
  );
  return answers;
}

/** Cypher can add parallel relationships. They are rare, and DISTINCT would slow every page of a hub. */
async function withoutRepeats(
  run: Run,
  query: PageQuery,
  facts: SourcedStatement[],
): Promise<SourcedStatement[]> {
  const distinct = groupBy(facts, tripleKey).map(
    ({ items }) => items.find((fact) => fact.provenance.length) ?? items[0],
  );
  if (distinct.length === facts.length || facts.length < query.limit || query.order.length === 0)
    return distinct;
  const [rest] = await pages(run, [
    { ...query, after: distinct.at(-1), limit: query.limit - distinct.length },
  ]);
  return [...distinct, ...rest];
}

const sortExpressions = {
  subject: ['s.id'],
  predicate: ['type(r)'],
  object: ['o.id IS NULL', 'coalesce(o.id, o.key)'],
};

/** The values of `sortExpressions` at the query's cursor. */
function cursorValues({ order, after }: PageQuery): (string | boolean)[] {
  return order.flatMap((part) => {
    const value = after?.[part] ?? '';
    if (typeof value !== 'string') return [true, literalKey(value)];
    return part === 'object' ? [false, value] : [value];
  });
}

/**
 * Cypher sorts text by code point, but its `>` compares UTF-16 units. The two disagree only from a character in this
 * range on, so a cursor that holds one is compared by sorting, which is slower.
 */
const disputedTail = /[\ud800-\uffff].*/s;

function pageRow(query: PageQuery, position: number) {
  const { subject, predicate, object, after } = query;
  const firstSubject = after?.subject.replace(disputedTail, '') ?? '';
  return { position, subject, predicate, object, firstSubject, cursor: after && cursorValues(query) };
}

function pageCypher(query: PageQuery): string {
  const sortKey = query.order.flatMap((part) => sortExpressions[part]).join(', ');
  const pastCursor = disputedTail.test(cursorValues(query).join())
    ? `COLLECT { UNWIND [[${sortKey}], row.cursor] AS key RETURN max(key) } <> [row.cursor]`
    : `[${sortKey}] > row.cursor`;
  return `
    UNWIND $rows AS row
    CALL (row) {
      ${matchFacts(query)}
      WITH s, r, o ${query.after ? `WHERE ${pastCursor}` : ''}
      WITH s, r, o ${sortKey && `ORDER BY ${sortKey}`} LIMIT $limit
      RETURN collect([s.id, type(r), o.id, o.key, r.provenance]) AS facts
    }
    RETURN row.position AS position, facts`;
}

/** From an entity the predicate is a parameter, so that one plan and one query serve all predicates. */
function matchFacts({ subject, predicate, object }: PageQuery): string {
  if (subject === undefined && object === undefined) {
    const type = predicate === undefined ? '' : `:${relationshipType(predicate)}`;
    return `MATCH (s:Entity)-[r${type}]->(o) WHERE s.id >= row.firstSubject AND ${isObjectNode}`;
  }
  return [
    subject !== undefined && 'MATCH (s:Entity {id: row.subject})',
    object !== undefined && 'MATCH (o:Entity {id: row.object})',
    // Without this stop, the planner may start from the end that is not given.
    'WITH * SKIP 0 MATCH (s)-[r]->(o) WHERE (row.predicate IS NULL OR type(r) = row.predicate)',
    subject === undefined && 'AND s:Entity AND s.id IS :: STRING NOT NULL',
    object === undefined && `AND ${isObjectNode}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function toFact([subject, predicate, id, key, provenance]: FactRow): SourcedStatement {
  return {
    subject,
    predicate,
    object: toObject(id, key),
    status: 'stored',
    provenance: toProvenance(provenance),
  };
}
