import type { Store } from '../../store/store.js';

/** All that a store holds but for provenance and notes, in a form to compare. */
export async function graphOf(store: Store): Promise<string[]> {
  const graph: object[] = await store.predicates();
  for await (const entities of store.allEntities())
    graph.push(...entities.map((entity) => ({ ...entity, types: entity.types.toSorted() })));
  for await (const statements of store.allStatements()) graph.push(...statements);
  return graph.map((item) => JSON.stringify(item)).sort();
}
