import { sliceRows } from '../ml/compute/matrix.js';
import type { Entity, Statement } from '../store/records.js';
import type { Store } from '../store/store.js';
import { readTombstones } from '../store/tombstones.js';
import { maskErased } from './inference/mask-erased.js';
import { NameTable } from './inference/name-table.js';
import type { ModelVersion } from './inference/model-version.js';

const ENTITIES_AT_ONCE = 10_000;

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

/** Leaves out the labels that are also stored as facts of `predicate`. */
export async function* withoutStated(
  store: Store,
  labels: ReturnType<typeof exportLabels>,
  predicate: string,
) {
  const hasAny = (await store.predicates()).some(({ id }) => id === predicate);
  for await (const batch of labels) {
    const pages = hasAny
      ? await store.pages(batch.map(({ id }) => ({ entity: id, direction: 'out', predicate, limit: 1000 })))
      : [];
    yield batch.filter(
      ({ label }, index) =>
        !pages[index]?.some(({ object }) => typeof object !== 'string' && object.text === label),
    );
  }
}

/** Gives each statement once for each of its sources that is wanted, and once without if any other gave it. */
export async function* withSources(
  store: Store,
  statements: AsyncIterable<Statement[]>,
  isWanted: (source: string) => boolean,
) {
  for await (const batch of statements)
    yield (await store.statements(batch)).flatMap((statement) => {
      if (!statement) return [];
      const sources = statement.provenance.map(({ source }) => (isWanted(source) ? source : undefined));
      return Array.from(new Set(sources.length > 0 ? sources : [undefined]), (source) => ({
        ...statement,
        source,
      }));
    });
}

/** A model version never changes, so it may have vectors of entities that were erased since. They are left out. */
export async function exportVectors(store: Store, saved: ModelVersion) {
  const { version, names, model, arena } = await maskErased(saved, await readTombstones(store));
  const { factors } = model.learned;
  const entities: (Entity & { vector: Float32Array })[] = [];
  const ids = new NameTable(names.entities);
  for (let start = 0; start < ids.size; start += ENTITIES_AT_ONCE) {
    const length = Math.min(ENTITIES_AT_ONCE, ids.size - start);
    const found = await store.entities(Array.from({ length }, (_, index) => ids.nameOf(start + index)));
    for (const [index, entity] of found.entries()) {
      const row = sliceRows(factors.entities, start + index, start + index + 1);
      if (entity) entities.push({ ...entity, vector: arena.floats(row) });
    }
  }
  return { entities, dimensions: factors.entities.columns, metadata: { version, model: factors.model } };
}
