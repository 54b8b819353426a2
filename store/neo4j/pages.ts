import neo4j from 'neo4j-driver';
import type { PageQuery } from '../backend.js';
import { groupBy } from '../groups.js';
import { briefStatement } from '../lookups.js';
import type { ListedStatement } from '../records.js';
import { parseLiteralKey } from '../triple-key.js';
import type { Run } from './connection.js';
import { isObjectNode, matchBetween, relationshipType, toProvenance } from './graph-shape.js';
import { lowerBound, settlePage, sortExpressions } from './page-order.js';

/** A page as a list for each part that was not given, since the driver is slow to unpack each value and list. */
interface Columns {
  position: number;
  subject?: string[];
  predicate?: string[];
  /** An entity's id, or a literal's key in a list. */
  object?: (string | [string])[];
  /** Labels if the page is brief, or else provenance. */
  detail: string[] | string[][];
}

/** The parts of a `pageRow`. */
const row = { position: 'row[0]', subject: 'row[1]', predicate: 'row[2]', object: 'row[3]', bound: 'row[4]' };

function pageRow(query: PageQuery, position: number) {
  return [position, query.subject, query.predicate, query.object, lowerBound(query)];
}

export function isAnchored({ subject, object }: PageQuery): boolean {
  return subject !== undefined || object !== undefined;
}

/** One query for each shape of request, all sent at once. `spare` rows are fetched past each page, to settle its end. */
export async function pages(
  run: Run,
  queries: readonly PageQuery[],
  spare = 1,
): Promise<ListedStatement[][]> {
  const answers = queries.map((): ListedStatement[] => []);
  const unsettled: number[] = [];
  await Promise.all(
    groupBy(queries, shapeOf).map(async ({ items, indexes }) => {
      const limit = items[0].limit + spare;
      const found = await run<Columns>(pageCypher(items[0]), {
        limit: neo4j.int(limit),
        rows: items.map(pageRow),
      });
      for (const columns of found) {
        const { position } = columns;
        const statements = toStatements(columns, items[position]);
        const page = settlePage(items[position], statements, statements.length === limit);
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

/** Queries of one shape have the same `pageCypher`. */
function shapeOf(query: PageQuery): string {
  const { order, limit, status, brief, after, predicate } = query;
  return `${order.join()} ${limit} ${status} ${brief} ${!after} ${isAnchored(query) ? '' : predicate}`;
}

function pageCypher(query: PageQuery): string {
  const refuted = query.status === 'refuted';
  const expressions = refuted ? { ...sortExpressions, predicate: 'r.predicate' } : sortExpressions;
  const sortKey = query.order.map((part) => expressions[part]).join(', ');
  const end = query.object === undefined ? 'o' : 's';
  // `collect` leaves out nulls.
  const values = {
    ...expressions,
    object: 'coalesce(o.id, [o.key])',
    detail: query.brief
      ? `coalesce(toStringOrNull(${end}.label), ${end}.id, '')`
      : 'coalesce(r.provenance, [])',
  };
  const columns = [...query.order, 'detail' as const];
  return `
    UNWIND $rows AS row
    CALL (row) {
      ${refuted ? matchRefutations(query) : matchFacts(query)}
      WITH s, r, o ${query.after ? `WHERE [${sortKey}] > ${row.bound}` : ''}
      WITH s, r, o ${sortKey && `ORDER BY ${sortKey}`} LIMIT $limit
      RETURN ${columns.map((column) => `collect(${values[column]}) AS ${column}`).join(', ')}
    }
    RETURN ${row.position} AS position, ${columns.join(', ')}`;
}

/** From an entity the predicate is a parameter, so that one plan and one query serve all predicates. */
function matchFacts(query: PageQuery): string {
  const { subject, predicate, object } = query;
  if (!isAnchored(query)) {
    const type = predicate === undefined ? '' : `:${relationshipType(predicate)}`;
    return `MATCH (s:Entity)-[r${type}]->(o) WHERE s.id >= ${row.bound}[0] AND ${isObjectNode}`;
  }
  const isAsked = predicate === undefined ? 'true' : `type(r) = ${row.predicate}`;
  const matchSubject = `MATCH (s:Entity {id: ${row.subject}})`;
  const matchObject = `MATCH (o:Entity {id: ${row.object}})`;
  // SKIP 0 keeps the planner from starting at the end that is not given.
  const expand = `WITH * SKIP 0 MATCH (s)-[r]->(o) WHERE ${isAsked}`;
  if (object === undefined) return `${matchSubject} ${expand} AND ${isObjectNode}`;
  if (subject === undefined) return `${matchObject} ${expand} AND s:Entity AND s.id IS :: STRING NOT NULL`;
  return `${matchSubject} ${matchObject} ${matchBetween(isAsked)}`;
}

/** Binds the same names for refutations. A fact written directly in Cypher outranks one. */
function matchRefutations(query: PageQuery): string {
  const given = (['subject', 'predicate', 'object'] as const).filter((part) => query[part] !== undefined);
  return `MATCH (r:SurmiseRefutation {${given.map((part) => `${part}: ${row[part]}`).join(', ')}})
    WHERE NOT EXISTS { (:Entity {id: r.subject})-[f]->(:Entity {id: r.object}) WHERE type(f) = r.predicate }
    WITH {id: r.subject} AS s, r, {id: r.object, key: r.literal} AS o`;
}

function toStatements(columns: Columns, query: PageQuery): ListedStatement[] {
  const { status = 'stored' } = query;
  return columns.detail.map((detail, index) => {
    const subject = query.subject ?? columns.subject![index];
    const predicate = query.predicate ?? columns.predicate![index];
    const found = query.object ?? columns.object![index];
    const object = typeof found === 'string' ? found : parseLiteralKey(found[0]);
    if (!query.brief)
      return { subject, predicate, object, status, provenance: toProvenance(detail as string[]) };
    return briefStatement(query, { subject, predicate, object }, detail as string);
  });
}
