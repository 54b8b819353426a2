import { afterAll, describe } from '@jest/globals';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { neo4jEnvironment } from '../scripts/neo4j-server.js';
import { openStore, type StoreSettings } from '../store/open-store.js';
import type { Store } from '../store/store.js';
import { describeOnNeo4j, type TestNeo4j } from './neo4j.js';

export interface TestDatabase {
  store: Store;
  settings: StoreSettings;
  /** An empty data folder. */
  home: string;
  /** The variables that point a `surmise` process at this database and data folder. */
  env: Record<string, string>;
  /** One more store on the same database, as another process would have. */
  openAnother: () => Promise<Store>;
}

/** Gives an empty database, in a test or a hook. It lasts until the next call, or the end of the suite. */
export type OpenEmpty = () => Promise<TestDatabase>;

/** Runs a suite on SQLite and then on Neo4j. `-t SQLite` picks the first alone, and starts no Neo4j. */
export function describeEachStore(title: string, suite: (openEmpty: OpenEmpty) => void): void {
  describe(`${title} on SQLite`, () => suite(emptyDatabases()));
  describeOnNeo4j(`${title} on Neo4j`, (server) => suite(emptyDatabases(server)));
}

/** Databases for the suite being defined: on the server if one is given, or else in SQLite. */
export function emptyDatabases(server?: TestNeo4j): OpenEmpty {
  const stores: Store[] = [];
  const homes: string[] = [];

  async function cleanUp() {
    for (const store of stores.splice(0)) await store.close();
    for (const home of homes.splice(0)) await rm(home, { recursive: true, force: true });
  }
  afterAll(cleanUp);

  return async () => {
    await cleanUp();
    await server?.empty();
    const home = await mkdtemp(join(tmpdir(), 'surmise-test-'));
    homes.push(home);
    const settings: StoreSettings = server
      ? { kind: 'neo4j', ...server.settings() }
      : { kind: 'sqlite', path: join(home, 'graph.db') };
    async function openAnother() {
      const store = await openStore(settings);
      stores.push(store);
      return store;
    }
    const env = { SURMISE_HOME: home, ...(server && neo4jEnvironment(server.settings())) };
    return { store: await openAnother(), settings, home, env, openAnother };
  };
}
