// Neo4j's own bulk loading, as its manual advises: a uniqueness constraint, nodes first, and transactions in batches.
import neo4j from 'neo4j-driver';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { provenanceEntry } from '../store/neo4j/graph-shape.js';
import type { Neo4jSettings } from '../store/open-store.js';
import { timed } from './figure.js';
import { type GeneratedGraph, PREDICATES, saveByPredicate, saveTriples } from './generated-graph.js';
import { Workspace } from './workspace.js';

/** Writes its files, which is not timed, and gives the queries that load them. */
export type Recipe = (folder: string, graph: GeneratedGraph) => Promise<{ file: string; cypher: string }[]>;

const inBatches = (imports: string, cypher: string) =>
  `CALL (${imports}) { ${cypher} } IN TRANSACTIONS OF 50000 ROWS`;

/** It stores the provenance too, so that both make the same graph. */
const mergeFact = (type: string, object: string) =>
  inBatches(
    'row',
    `MATCH (s:Entity {id: row[0]}) MATCH (o:Entity {id: ${object}})
     MERGE (s)-[r:${type}]->(o) ON CREATE SET r.provenance = $provenance`,
  );

export const fromTheSameFile: Recipe = async (folder, graph) => {
  const file = await saveTriples(join(folder, 'graph.tsv'), graph);
  const nodes = `UNWIND [row[0], row[2]] AS id WITH DISTINCT id ${inBatches('id', 'MERGE (:Entity {id: id})')}`;
  return [nodes, mergeFact('$(row[1])', 'row[2]')].map((cypher) => ({ file, cypher }));
};

/** With a list of the nodes and a file for each predicate, each query has a fixed relationship type. */
export const fromPreparedFiles: Recipe = async (folder, graph) => {
  await saveByPredicate(folder, graph);
  return [
    { file: join(folder, 'entities.tsv'), cypher: inBatches('row', 'MERGE (:Entity {id: row[0]})') },
    ...PREDICATES.map((name) => ({ file: join(folder, `${name}.tsv`), cypher: mergeFact(name, 'row[1]') })),
  ];
};

export async function loadCsv(
  { uri, username, password }: Neo4jSettings,
  recipe: Recipe,
  graph: GeneratedGraph,
) {
  const queries = await recipe(new Workspace().home, graph);
  const provenance = [
    provenanceEntry({ source: 'graph.tsv', importId: '0'.repeat(16), writtenAt: new Date().toISOString() }),
  ];
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  const session = driver.session();
  let added = 0;
  try {
    await session.run('CREATE CONSTRAINT IF NOT EXISTS FOR (n:Entity) REQUIRE n.id IS UNIQUE');
    const { seconds } = await timed(async () => {
      for (const { file, cypher } of queries) {
        const parameters = { url: pathToFileURL(file).href, provenance };
        const { summary } = await session.run(
          `LOAD CSV FROM $url AS row FIELDTERMINATOR '\\t' ${cypher}`,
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
