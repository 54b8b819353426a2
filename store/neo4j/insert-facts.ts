import neo4j from 'neo4j-driver';
import { entitiesOf } from '../ids-of.js';
import { groupBy } from '../groups.js';
import type { Triple } from '../records.js';
import { StoreError } from '../store-error.js';
import { digestOf, literalKey } from '../triple-key.js';
import type { Run } from './connection.js';

/*
 * One query, and so one plan, serves all predicates. Each node is looked up once, and a fact names its ends by their
 * places in the list of nodes, as one number. The facts are known to be new, so CREATE does: MERGE would search a
 * hub's relationships.
 */
const cypher = `CYPHER replan=skip
  CALL () { UNWIND $ids AS id MERGE (e:Entity {id: id}) RETURN collect(e) AS entities }
  CALL () {
    UNWIND $literals AS row
    MERGE (l:Literal {digest: row[0]}) ON CREATE SET l.key = row[1], l.text = row[2]
    RETURN collect(l) AS literals
  }
  WITH [node IN entities + literals | node] AS nodes
  UNWIND $groups AS group
  UNWIND group.ends AS ends
  WITH group.predicate AS predicate, nodes[ends / $size] AS s, nodes[ends % $size] AS o
  CREATE (s)-[r:$(predicate) {provenance: $entries}]->(o)
  RETURN count(CASE WHEN type(r) = predicate THEN 1 END) AS created`;

/** Creates the facts, and those of their ends that are missing. */
export async function insertFacts(run: Run, facts: readonly Triple[], entries: string[]): Promise<void> {
  if (facts.length === 0) return;
  const ids = [...entitiesOf(facts)];
  const literals = new Map<string, string>();
  for (const { object } of facts)
    if (typeof object !== 'string') literals.set(literalKey(object), object.text);

  const size = ids.length + literals.size;
  const entityPlaces = new Map(ids.map((id, place) => [id, place]));
  const literalPlaces = new Map(Array.from(literals.keys(), (key, place) => [key, ids.length + place]));
  const placeOf = (end: Triple['object']) =>
    (typeof end === 'string' ? entityPlaces.get(end) : literalPlaces.get(literalKey(end)))!;

  const [{ created }] = await run<{ created: number }>(cypher, {
    ids,
    literals: Array.from(literals, ([key, text]) => [digestOf(key), key, text]),
    groups: groupBy(facts, ({ predicate }) => predicate).map(({ items }) => ({
      predicate: items[0].predicate,
      ends: items.map(({ subject, object }) => neo4j.int(placeOf(subject) * size + placeOf(object))),
    })),
    size: neo4j.int(size),
    entries,
  });
  // Early releases of 5.26 could go on using the first type that such a query was given.
  if (created !== facts.length)
    throw new StoreError(
      'UNAVAILABLE',
      'This Neo4j gives relationships the wrong type, so nothing was written. Update it to its latest patch release.',
    );
}
