import type { Statement } from '../store/records.js';
import type { Store } from '../store/store.js';

export async function* exportStatements(store: Store, status: Statement['status']) {
  for await (const statements of store.allStatements())
    yield statements.filter((statement) => statement.status === status);
}

export async function* exportLabels(store: Store) {
  const labelled = (items: { id: string; label?: string }[]) =>
    items.flatMap(({ id, label }) => (label === undefined ? [] : [{ id, label }]));
  yield labelled(await store.predicates());
  for await (const entities of store.allEntities()) yield labelled(entities);
}

export async function* exportTypes(store: Store) {
  for await (const entities of store.allEntities())
    yield entities.flatMap(({ id, types }) => types.map((type) => ({ id, type })));
}
