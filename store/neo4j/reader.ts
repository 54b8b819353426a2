import neo4j from 'neo4j-driver';
import type { LogRecord, PageQuery, Reader } from '../backend.js';
import type { GraphSize, SourcedStatement, Statement, Triple } from '../records.js';
import type { Run } from './connection.js';
import { episodeReader } from './episodes.js';
import {
  entityColumns,
  type EntityRow,
  matchFact,
  matchNotes,
  objectKind,
  refutationDigest,
  toEntity,
  toProvenance,
  tripleRow,
} from './graph-shape.js';
import { groupBy } from '../groups.js';
import { tripleKey } from '../triple-key.js';
import { mergeReads } from './merge-reads.js';
import { byCodePoint } from './page-order.js';
import { isAnchored, pages } from './pages.js';

/** For reads outside a transaction, where the lookups of concurrent callers travel together. */
export function sharedReader(run: Run): Reader {
  const reader = neo4jReader(run);
  const logPositions = mergeReads(async () => [await reader.logPosition()], String);
  const sharedPages = mergeReads((all: readonly PageQuery[]) => reader.pages(all), JSON.stringify);
  return {
    ...reader,
    entities: mergeReads((ids: readonly string[]) => reader.entities(ids), String),
    statements: mergeReads((triples: readonly Triple[]) => reader.statements(triples), tripleKey),
    // A page of the whole graph may be slow, and would hold up its companions.
    pages: (queries) => (queries.every(isAnchored) ? sharedPages(queries) : reader.pages(queries)),
    logPosition: async () => (await logPositions(['latest']))[0],
  };
}

export function neo4jReader(run: Run): Reader {
  return {
    ...episodeReader(run),

    async entities(ids) {
      const rows = await run<EntityRow>(`MATCH (e:Entity) WHERE e.id IN $ids RETURN ${entityColumns}`, {
        ids,
      });
      const found = new Map(rows.map((row) => [row.id, toEntity(row)]));
      return ids.map((id) => found.get(id));
    },

    async predicates() {
      // A fact written directly in Cypher may bring a predicate of its own.
      const rows = await run<Omit<EntityRow, 'types'>>(
        `CALL () {
           MATCH (p:SurmisePredicate) RETURN p.id AS id, p.label AS label
           UNION ALL CALL db.relationshipTypes() YIELD relationshipType RETURN relationshipType AS id, null AS label
         }
         RETURN id, max(label) AS label`,
      );
      return rows
        .sort((a, b) => byCodePoint(a.id, b.id))
        .map(({ id, label }) => (label === null ? { id } : { id, label }));
    },

    statements: (triples) => statements(run, triples),

    pages: (queries) => pages(run, queries),

    async notes(digests) {
      const [{ found }] = await run<{ found: [digest: string, body: string][] }>(
        `UNWIND $digests AS digest MATCH (n:SurmiseNote {digest: digest}) USING INDEX n:SurmiseNote(digest)
         RETURN collect([digest, n.body]) AS found`,
        { digests },
      );
      const bodies = new Map(found);
      return digests.map((digest) => bodies.get(digest) ?? undefined);
    },

    async notePage({ after, limit, ...filter }) {
      // The index supplies the order only if the order names the shelf, and the condition has no OR.
      const [{ bodies }] = await run<{ bodies: string[] }>(
        `${matchNotes} AND CASE WHEN n.rank = $rank THEN n.digest > $digest ELSE true END
         WITH n ORDER BY n.shelf DESC, n.rank DESC, n.digest LIMIT $limit
         RETURN collect(n.body) AS bodies`,
        { ...filter, ...after, limit: neo4j.int(limit) },
      );
      return bodies;
    },

    async size() {
      // Neo4j keeps these two counts, so neither takes a scan.
      const [size] = await run<GraphSize>(
        `CALL () { MATCH (e:Entity) RETURN count(e) AS entities }
         CALL () { MATCH (:Entity)-[r]->() RETURN count(r) AS statements }
         RETURN entities, statements`,
      );
      return size;
    },

    async logPosition() {
      const [last] = await run<{ end: number }>(
        'MATCH (c:SurmiseChanges) WHERE c.end > 0 RETURN c.end AS end ORDER BY end DESC LIMIT 1',
      );
      return last?.end ?? 0;
    },

    logRecords: (position) =>
      run<LogRecord>(
        `MATCH (c:SurmiseChanges) WHERE c.end > $position
         WITH c.end AS end, c.changes AS changes WHERE changes IS NOT NULL // Unless it was trimmed just now.
         RETURN end, changes ORDER BY end`,
        { position },
      ),
  };
}

type Found = { found: [position: number, provenance: string[] | null][] };

async function statements(run: Run, triples: readonly Triple[]): Promise<(SourcedStatement | undefined)[]> {
  const answers = triples.map((): SourcedStatement | undefined => undefined);
  function note(indexes: number[], status: Statement['status'], { found }: Found) {
    for (const [position, entries] of found) {
      const index = indexes[position];
      const { subject, predicate, object } = triples[index];
      // Cypher can add a second relationship beside ours, which has no provenance.
      if (answers[index] && !entries) continue;
      answers[index] = { subject, predicate, object, status, provenance: toProvenance(entries) };
    }
  }

  await Promise.all(
    groupBy(triples, objectKind).map(async ({ items, indexes }) => {
      const [stored] = await run<Found & { anyRefuted: boolean }>(
        `UNWIND range(0, size($rows) - 1) AS position WITH position, $rows[position] AS row
         ${matchFact(objectKind(items[0]))}
         WITH collect([position, r.provenance]) AS found
         RETURN found, COUNT { (:SurmiseRefutation) } > 0 AS anyRefuted`,
        { rows: items.map(tripleRow) },
      );
      note(indexes, 'stored', stored);

      const others = indexes.filter((index) => !answers[index]);
      if (!stored.anyRefuted || others.length === 0) return;
      const [refuted] = await run<Found>(
        `UNWIND range(0, size($digests) - 1) AS position
         MATCH (r:SurmiseRefutation {digest: $digests[position]})
         RETURN collect([position, r.provenance]) AS found`,
        { digests: others.map((index) => refutationDigest(triples[index])) },
      );
      note(others, 'refuted', refuted);
    }),
  );
  return answers;
}
