import neo4j from 'neo4j-driver';
import type { Writer } from '../backend.js';
import type { Statement, Triple } from '../records.js';
import { digestOf, literalKey, tripleKey } from '../triple-key.js';
import type { Run } from './connection.js';
import {
  matchEnds,
  matchFact,
  matchNotes,
  objectKind,
  provenanceEntry,
  refutationDigest,
  relationshipType,
  tripleRow,
} from './graph-shape.js';
import { groupBy } from '../groups.js';
import { neo4jReader } from './reader.js';

const matchRefutation = 'MATCH (r:SurmiseRefutation {digest: row})';

/** Takes the lock that every writer holds until it commits, so that none can deadlock and log order is commit order. */
export async function lockedWriter(run: Run): Promise<Writer> {
  await run(`MERGE (lock:SurmiseState {name: 'writer'}) SET lock.held = true REMOVE lock.held`);

  // There is a query for each predicate, and an import changes the statistics so fast that Neo4j would keep replanning all.
  async function forEach(rows: readonly unknown[], cypher: string, parameters?: object): Promise<void> {
    if (rows.length > 0)
      await run(`CYPHER replan=skip UNWIND $rows AS row ${cypher}`, { rows, ...parameters });
  }

  async function forEachFact(triples: readonly Triple[], cypher: string, parameters?: object): Promise<void> {
    for (const { items } of groupBy(triples, objectKind)) {
      await forEach(items.map(tripleRow), `${matchFact(objectKind(items[0]))} ${cypher}`, parameters);
    }
  }

  async function insertFacts(facts: readonly Statement[], entries: string[]): Promise<void> {
    const literals = facts.map(({ object }) => object).filter((object) => typeof object !== 'string');
    await forEach(
      Array.from(new Map(literals.map((literal) => [literalKey(literal), literal.text])), ([key, text]) => [
        digestOf(key),
        key,
        text,
      ]),
      'MERGE (l:Literal {digest: row[0]}) ON CREATE SET l.key = row[1], l.text = row[2]',
    );
    // The facts are known to be new, so CREATE does: MERGE would search a hub's relationships.
    await Promise.all(
      groupBy(facts, (fact) => objectKind(fact) + fact.predicate).map(({ items }) =>
        forEach(
          items.map(tripleRow),
          `${matchEnds(objectKind(items[0]))}
           CREATE (s)-[:${relationshipType(items[0].predicate)} {provenance: $entries}]->(o)`,
          { entries },
        ),
      ),
    );
  }

  return {
    ...neo4jReader(run),

    ensureEntities: (ids) => forEach(ids, 'MERGE (:Entity {id: row})'),

    putEntities: (entities) =>
      forEach(entities, 'MERGE (e:Entity {id: row.id}) SET e.label = row.label, e.types = row.types'),

    async putPredicates(predicates) {
      await forEach(
        predicates,
        'MERGE (p:SurmisePredicate {id: row.id}) WITH p, row WHERE row.label IS NOT NULL SET p.label = row.label',
      );
      const [{ count }] = await run<{ count: number }>('MATCH (p:SurmisePredicate) RETURN count(p) AS count');
      return count;
    },

    async insert(statements, provenance) {
      const entries = provenance.map(provenanceEntry);
      await insertFacts(withStatus(statements, 'stored'), entries);
      await forEach(
        withStatus(statements, 'refuted').map(refutationRow),
        'CREATE (r:SurmiseRefutation) SET r = row, r.provenance = $entries',
        { entries },
      );
    },

    async addProvenance(statements, provenance) {
      const entry = provenanceEntry(provenance);
      const append = 'SET r.provenance = coalesce(r.provenance, []) + $entry';
      await forEachFact(withStatus(statements, 'stored'), append, { entry });
      await forEach(withStatus(statements, 'refuted').map(refutationDigest), `${matchRefutation} ${append}`, {
        entry,
      });
    },

    async delete(triples) {
      await forEachFact(
        triples,
        'DELETE r WITH DISTINCT o WHERE o:Literal AND NOT EXISTS { (o)--() } DELETE o',
      );
      await forEach(triples.map(refutationDigest), `${matchRefutation} DELETE r`);
    },

    putNotes: (notes) => forEach(notes, 'MERGE (n:SurmiseNote {digest: row.digest}) SET n = row'),

    deleteNotes: (digests) => forEach(digests, 'MATCH (n:SurmiseNote {digest: row}) DELETE n'),

    async clearNotes(filter) {
      await run(`${matchNotes} DELETE n`, { ...filter, rank: Infinity });
    },

    async appendLog({ end, changes }, keepFrom) {
      await run(
        `CREATE (:SurmiseChanges {end: $end, changes: $changes})
         WITH 1 AS created MATCH (old:SurmiseChanges) WHERE old.end < $keepFrom DELETE old`,
        { end: neo4j.int(end), changes, keepFrom },
      );
    },
  };
}

function withStatus(statements: readonly Statement[], status: Statement['status']): Statement[] {
  return statements.filter((statement) => statement.status === status);
}

function refutationRow(triple: Triple) {
  const { subject, predicate, object } = triple;
  const end = typeof object === 'string' ? { object } : { literal: literalKey(object) };
  return { digest: refutationDigest(triple), key: tripleKey(triple), subject, predicate, ...end };
}
