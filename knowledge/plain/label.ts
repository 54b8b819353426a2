import { isUnconfirmed } from '../../store/fills.js';
import { type Caller, sourceFor } from '../access/roles.js';
import type { Fact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import type * as Plain from './records.js';

/** The knowledge as one caller sees it. */
export interface Reading extends Knowledge {
  caller: Caller;
}

export async function labelEntities({ store }: Knowledge, ids: string[]): Promise<Plain.Entity[]> {
  const entities = await store.entities(ids);
  return ids.map((id, index) => ({
    id,
    label: entities[index]?.label ?? id,
    types: entities[index]?.types ?? [],
  }));
}

/** The same records, each with its entity in the place of that entity's id. */
export async function withEntities<Item extends { entity: string }>(knowledge: Knowledge, items: Item[]) {
  const entities = await labelEntities(
    knowledge,
    items.map(({ entity }) => entity),
  );
  return items.map((item, index) => ({ ...(item as Omit<Item, 'entity'>), entity: entities[index] }));
}

export async function labelPredicates({ store }: Knowledge): Promise<Plain.Named[]> {
  return (await store.predicates()).map(({ id, label = id }) => ({ id, label }));
}

/** Whatever does not apply to a fact is left out of it. */
export async function labelFacts(reading: Reading, facts: Fact[]): Promise<Plain.Fact[]> {
  const ends = facts
    .flatMap(({ subject, object }) => [subject, object])
    .filter((id) => typeof id === 'string');
  const [entity, predicate] = await Promise.all([
    reading.store.entities([...new Set(ends)]).then(namer),
    reading.store.predicates().then(namer),
  ]);
  return facts.map((fact) => {
    const { object, origin, probability, provisional, provenance, outcome, episode } = fact;
    const sources = provenance?.map(({ source }) => sourceFor(reading.caller, source));
    return {
      subject: entity(fact.subject),
      predicate: predicate(fact.predicate),
      ...(typeof object === 'string' ? { object: entity(object) } : { value: object }),
      origin,
      ...(probability !== undefined && { probability }),
      ...(provisional && { provisional }),
      ...(isUnconfirmed(fact) && { unconfirmed: true }),
      ...(sources && { sources: [...new Set(sources)] }),
      ...(outcome && { outcome }),
      ...(episode && { episode: { start: episode.start, end: episode.end } }),
    };
  });
}

/** Names any id by these records' labels. */
export function namer(records: ({ id: string; label?: string } | undefined)[]) {
  const labels = new Map(records.map((record) => [record?.id, record?.label]));
  return (id: string): Plain.Named => ({ id, label: labels.get(id) ?? id });
}
