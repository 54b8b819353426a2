import { entityProblem, predicateCountProblem, predicateProblem, refuse } from './limits.js';
import type { Entity, Predicate } from './records.js';
import type { WriteContext } from './write-context.js';

export async function describeEntities({ writer, changes }: WriteContext, entities: readonly Entity[]) {
  for (const entity of entities) refuse(entityProblem(entity));
  const found = await writer.entities(entities.map(({ id }) => id));
  const merged = new Map<string, { label?: string; types: Set<string> }>();
  for (const [index, { id, label, types }] of entities.entries()) {
    const isNew = !found[index] && !merged.has(id);
    const entity = merged.get(id) ?? { label: found[index]?.label, types: new Set(found[index]?.types) };
    merged.set(id, entity);
    if (label === undefined ? isNew && types.length === 0 : label !== entity.label)
      changes.push({ kind: 'named', entity: id, label });
    entity.label = label ?? entity.label;
    for (const type of types) {
      if (!entity.types.has(type)) changes.push({ kind: 'typed', entity: id, type });
      entity.types.add(type);
    }
  }
  await writer.putEntities(
    Array.from(merged, ([id, { label, types }]) => ({ id, label, types: [...types] })),
  );
}

export async function describePredicates({ writer }: WriteContext, predicates: readonly Predicate[]) {
  const labels = new Map<string, string | undefined>();
  for (const predicate of predicates) {
    refuse(predicateProblem(predicate));
    labels.set(predicate.id, predicate.label ?? labels.get(predicate.id));
  }
  refuse(
    predicateCountProblem(await writer.putPredicates(Array.from(labels, ([id, label]) => ({ id, label })))),
  );
}
