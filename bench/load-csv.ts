// Neo4j's own bulk loading, as its manual advises: a uniqueness constraint, nodes first, and transactions in batches.
import neo4j from 'neo4j-driver';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { provenanceEntry } from '../store/neo4j/graph-shape.js';
import type { Neo4jSettings } from '../store/open-store.js';
import { timed } from './figure.js';
import { type GeneratedGraph, PREDICATES, saveByPredicate } from './generated-graph.js';
import { Workspace } from './workspace.js';

/**
 * A file for each predicate gives each query a fixed relationship type. With the type taken from the row, MERGE slows
 * down far more than the graph grows. It stores the provenance too, so that both make the same graph.
 */
const queries = [
  { name: 'entities', cypher: 'MERGE (:Entity {id: row[0]})' },
  ...PREDICATES.map((name) => ({
    name,
    cypher: `MATCH (s:Entity {id: row[0]}) MATCH (o:Entity {id: row[1]})
      MERGE (s)-[r:${name}]->(o) ON CREATE SET r.provenance = $provenance`,
  })),
];

/** Writing its files is not timed. */
export async function loadCsv({ uri, username, password }: Neo4jSettings, graph: GeneratedGraph) {
  const { home } = new Workspace();
  await saveByPredicate(home, graph);
  const provenance = [
    provenanceEntry({ source: 'graph.tsv', importId: '0'.repeat(16), writtenAt: new Date().toISOString() }),
  ];
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  const session = driver.session();
  let added = 0;
  try {
    await session.run('CREATE CONSTRAINT IF NOT EXISTS FOR (n:Entity) REQUIRE n.id IS UNIQUE');
    const { seconds } = await timed(async () => {
      for (const { name, cypher } of queries) {
        const parameters = { url: pathToFileURL(join(home, `${name}.tsv`)).href, provenance };
        const { summary } = await session.run(
          `LOAD CSV FROM $url AS row FIELDTERMINATOR '\\t' CALL (row) { ${cypher} } IN TRANSACTIONS OF 50000 ROWS`,
          parameters,
        );
        added += summary.counters.updates().relationshipsCreated;
      }
    });
    return { seconds, added };
  } finally {
    await driver.close();
  }
}
