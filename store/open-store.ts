import { refuseUnfinishedLoad } from './load.js';
import type { Store } from './store.js';

export interface Neo4jSettings {
  uri: string;
  username: string;
  password: string;
  database?: string;
}

export type StoreSettings = { kind: 'sqlite'; path: string } | ({ kind: 'neo4j' } & Neo4jSettings);

/** Connects, and brings the database's schema up to date. */
export async function openStore(settings: StoreSettings): Promise<Store> {
  const store = await openStoreToLoad(settings);
  try {
    await refuseUnfinishedLoad(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** Also opens a store whose load was cut short. Only the driver that is needed is loaded. */
export async function openStoreToLoad(settings: StoreSettings): Promise<Store> {
  return settings.kind === 'sqlite'
    ? (await import('./sqlite/open-sqlite-store.js')).openSqliteStore(settings.path)
    : (await import('./neo4j/open-neo4j-store.js')).openNeo4jStore(settings);
}
