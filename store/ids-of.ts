import type { Predicate, Triple } from './records.js';

export function entitiesOf(triples: readonly Triple[]): Set<string> {
  const entities = new Set<string>();
  for (const { subject, object } of triples) {
    entities.add(subject);
    if (typeof object === 'string') entities.add(object);
  }
  return entities;
}

export function predicatesOf(triples: readonly Triple[]): Predicate[] {
  return Array.from(new Set(triples.map(({ predicate }) => predicate)), (id) => ({ id }));
}
