import type { Abstention } from './inference/predictor.js';
import type { Knowledge } from './knowledge.js';

/** Why a question about known ids gets no predictions. */
export type Silence = Abstention | 'no-model' | 'unsupported-question';

export type Outcome = 'ok' | 'unknown-entity' | 'unknown-predicate' | 'unknown-type' | Silence;

/** A triple with any of its parts left open. */
export interface Pattern {
  subject?: string;
  predicate?: string;
  object?: string;
}

/** For each pattern, the kind of id in it that the store does not know, if there is one. */
export async function unknownIds(
  { store }: Knowledge,
  patterns: Pattern[],
): Promise<(Outcome | undefined)[]> {
  if (patterns.length === 0) return [];
  const ends = ({ subject, object }: Pattern) => [subject, object].filter((id) => id !== undefined);
  const [entities, predicates] = await Promise.all([
    store.entities([...new Set(patterns.flatMap(ends))]),
    store.predicates(),
  ]);
  const entityIds = new Set(entities.map((entity) => entity?.id));
  const predicateIds = new Set(predicates.map(({ id }) => id));
  return patterns.map((pattern) => {
    if (!ends(pattern).every((id) => entityIds.has(id))) return 'unknown-entity';
    const { predicate } = pattern;
    return predicate === undefined || predicateIds.has(predicate) ? undefined : 'unknown-predicate';
  });
}
