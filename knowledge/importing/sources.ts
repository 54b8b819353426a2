import type { NodeChoice } from '../../store/neo4j/read-foreign-graph.js';
import type { Shelf, Store } from '../../store/store.js';

/** Another Neo4j graph, which is read and never written. Its password is not kept. */
export interface Source {
  name: string;
  uri: string;
  username: string;
  database?: string;
  nodes: NodeChoice[];
  /** Properties that are left out. */
  omit: string[];
  /** Ids are the keys alone, without `Label:` before them. */
  bareIds: boolean;
}

export const MAX_SOURCES = 100;

export const sourceShelf: Shelf<Source> = { name: 'neo4j sources', keyOf: ({ name }) => name };

export async function listSources(store: Pick<Store, 'notePage'>): Promise<Source[]> {
  const sources = await store.notePage(sourceShelf, { limit: MAX_SOURCES });
  return sources.sort((a, b) => a.name.localeCompare(b.name));
}

/** The name is fixed, so that what is written in the graph cannot send any other secret to a server. */
export function passwordVariable({ name }: Pick<Source, 'name'>): string {
  return `SURMISE_SOURCE_${name.toUpperCase()}_PASSWORD`;
}

export function importIdOf({ name }: Pick<Source, 'name'>): string {
  return `neo4j:${name}`;
}
