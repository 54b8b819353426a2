import neo4j from 'neo4j-driver';
import type { Writer } from '../backend.js';
import { entitiesOf } from '../ids-of.js';
import { sparingNewSubjects } from '../new-subjects.js';
import type { Statement, Triple } from '../records.js';
import { literalKey, tripleKey } from '../triple-key.js';
import type { Run } from './connection.js';
import { episodeWriter } from './episodes.js';
import {
  matchFact,
  matchNotes,
  objectKind,
  provenanceEntry,
  refutationDigest,
  tripleRow,
} from './graph-shape.js';
import { groupBy } from '../groups.js';
import { insertFacts } from './insert-facts.js';
import { neo4jReader } from './reader.js';

const matchRefutation = 'MATCH (r:SurmiseRefutation {digest: row})';

/** Takes the lock that every writer holds until it commits, so that none can deadlock and log order is commit order. */
export async function lockedWriter(run: Run): Promise<Writer> {
  await run(`MERGE (lock:SurmiseState {name: 'writer'}) SET lock.held = true REMOVE lock.held`);

  // An import changes the statistics so fast that Neo4j would keep replanning.
  async function forEach(rows: readonly unknown[], cypher: string, parameters?: object): Promise<void> {
    if (rows.length > 0)
      await run(`CYPHER replan=skip UNWIND $rows AS row ${cypher}`, { rows, ...parameters });
  }

  async function forEachFact(triples: readonly Triple[], cypher: string, parameters?: object): Promise<void> {
    for (const { items } of groupBy(triples, objectKind)) {
      await forEach(items.map(tripleRow), `${matchFact(objectKind(items[0]))} ${cypher}`, parameters);
    }
  }

  const reader = neo4jReader(run);
  return {
    ...reader,
    ...episodeWriter(run),

    statements: sparingNewSubjects(reader, async (subjects) => {
      const [{ known }] = await run<{ known: string[] }>(
        `CYPHER replan=skip CALL () {
           UNWIND $subjects AS id MATCH (s:Entity {id: id}) USING INDEX s:Entity(id) WHERE EXISTS { (s)-->() } RETURN id
           UNION ALL
           UNWIND $subjects AS id
           MATCH (r:SurmiseRefutation {subject: id}) USING INDEX r:SurmiseRefutation(subject) RETURN DISTINCT id
         }
         RETURN collect(id) AS known`,
        { subjects },
      );
      return known;
    }),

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
      const refutations = withStatus(statements, 'refuted');
      await insertFacts(run, withStatus(statements, 'stored'), entries);
      await forEach([...entitiesOf(refutations)], 'MERGE (:Entity {id: row})');
      await forEach(
        refutations.map(refutationRow),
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
