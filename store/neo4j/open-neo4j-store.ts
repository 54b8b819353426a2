import { neo4jMigrations } from '../../migrations/neo4j/index.js';
import { createStore } from '../create-store.js';
import type { Neo4jSettings } from '../open-store.js';
import { packGraph } from '../packed-graph.js';
import { StoreError } from '../store-error.js';
import type { Store } from '../store.js';
import { Connection } from './connection.js';
import { diagnose } from './diagnose.js';
import { dump } from './dump.js';
import { migrate } from './migrate.js';
import { neo4jPurger } from './purger.js';
import { sharedReader } from './reader.js';
import { allEntities, allEpisodes, allStatements } from './scans.js';
import { lockedWriter } from './writer.js';

export async function openNeo4jStore(settings: Neo4jSettings): Promise<Store> {
  const connection = connect(settings);
  try {
    await migrate(connection, neo4jMigrations);
  } catch (error) {
    await connection.close();
    throw diagnose(error, settings);
  }
  return createStore({
    reader: sharedReader(connection.read),
    allEntities: () => allEntities(connection),
    allStatements: (importId) => allStatements(connection, importId),
    packedGraph: () => packGraph(allEntities(connection), allStatements(connection)),
    allEpisodes: () => allEpisodes(connection),
    dump: () => dump(connection),
    write: (work) => connection.transaction(async (run) => work(await lockedWriter(run), neo4jPurger(run))),
    diagnose: (error) => diagnose(error, settings),
    close: () => connection.close(),
  });
}

function connect(settings: Neo4jSettings): Connection {
  try {
    return new Connection(settings);
  } catch (cause) {
    const message =
      'NEO4J_URI is not an address that the driver knows. Give one like neo4j://localhost:7687.';
    throw new StoreError('UNAVAILABLE', message, { cause });
  }
}
