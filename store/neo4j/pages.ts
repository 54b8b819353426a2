import neo4j from 'neo4j-driver';
import type { PageQuery } from '../backend.js';
import type { SourcedStatement } from '../records.js';
import type { Run } from './connection.js';
import { isObjectNode, matchBetween, relationshipType, toObject, toProvenance } from './graph-shape.js';
import { groupBy } from '../groups.js';
import { lowerBound, settlePage, sortExpressions } from './page-order.js';

type FactRow = [subject: string, predicate: string, id: string | null, key: string | null, string[] | null];

/** One query for each shape of request, all sent at once. `spare` rows are fetched past each page, to settle its end. */
export async function pages(
  run: Run,
  queries: readonly PageQuery[],
  spare = 1,
): Promise<SourcedStatement[][]> {
  const answers = queries.map((): SourcedStatement[] => []);
  const unsettled: number[] = [];
  await Promise.all(
    groupBy(queries, (query) => `${query.limit} ${pageCypher(query)}`).map(async ({ items, indexes }) => {
      const limit = items[0].limit + spare;
      const found = await run<{ position: number; facts: FactRow[] }>(pageCypher(items[0]), {
        limit: neo4j.int(limit),
        rows: items.map(pageRow),
      });
      for (const { position, facts } of found) {
        const statements = facts.map((row) => toStatement(row, items[position]));
        const page = settlePage(items[position], statements, facts.length === limit);
        if (page) answers[indexes[position]] = page;
        else unsettled.push(indexes[position]);
      }
    }),
  );
  if (unsettled.length > 0) {
    const retried = await pages(
      run,
      unsettled.map((index) => queries[index]),
      spare * 16,
    );
    for (const [position, index] of unsettled.entries()) answers[index] = retried[position];
  }
  return answers;
}

function pageRow(query: PageQuery, position: number) {
  const { subject, predicate, object } = query;
  return { position, subject, predicate, object, bound: lowerBound(query) };
}

function pageCypher(query: PageQuery): string {
  const refuted = query.status === 'refuted';
  const expressions = refuted ? { ...sortExpressions, predicate: 'r.predicate' } : sortExpressions;
  const sortKey = query.order.map((part) => expressions[part]).join(', ');
  return `
    UNWIND $rows AS row
    CALL (row) {
      ${refuted ? matchRefutations(query) : matchFacts(query)}
      WITH s, r, o ${query.after ? `WHERE [${sortKey}] > row.bound` : ''}
      WITH s, r, o ${sortKey && `ORDER BY ${sortKey}`} LIMIT $limit
      RETURN collect([s.id, ${expressions.predicate}, o.id, o.key, r.provenance]) AS facts
    }
    RETURN row.position AS position, facts`;
}

/** From an entity the predicate is a parameter, so that one plan and one query serve all predicates. */
function matchFacts({ subject, predicate, object }: PageQuery): string {
  if (subject === undefined && object === undefined) {
    const type = predicate === undefined ? '' : `:${relationshipType(predicate)}`;
    return `MATCH (s:Entity)-[r${type}]->(o) WHERE s.id >= row.bound[0] AND ${isObjectNode}`;
  }
  const isAsked = '(row.predicate IS NULL OR type(r) = row.predicate)';
  const matchSubject = 'MATCH (s:Entity {id: row.subject})';
  const matchObject = 'MATCH (o:Entity {id: row.object})';
  // SKIP 0 keeps the planner from starting at the end that is not given.
  const expand = `WITH * SKIP 0 MATCH (s)-[r]->(o) WHERE ${isAsked}`;
  if (object === undefined) return `${matchSubject} ${expand} AND ${isObjectNode}`;
  if (subject === undefined) return `${matchObject} ${expand} AND s:Entity AND s.id IS :: STRING NOT NULL`;
  return `${matchSubject} ${matchObject} ${matchBetween(isAsked)}`;
}

/** Binds the same names for refutations. A fact written directly in Cypher outranks one. */
function matchRefutations(query: PageQuery): string {
  const given = (['subject', 'predicate', 'object'] as const).filter((part) => query[part] !== undefined);
  return `MATCH (r:SurmiseRefutation {${given.map((part) => `${part}: row.${part}`).join(', ')}})
    WHERE NOT EXISTS { (:Entity {id: r.subject})-[f]->(:Entity {id: r.object}) WHERE type(f) = r.predicate }
    WITH {id: r.subject} AS s, r, {id: r.object, key: r.literal} AS o`;
}

function toStatement(
  [subject, predicate, id, key, provenance]: FactRow,
  { status = 'stored' }: PageQuery,
): SourcedStatement {
  return {
    subject,
    predicate,
    object: toObject(id, key),
    status,
    provenance: toProvenance(provenance),
  };
}
