import { firstAtLeast } from '../compute/search.js';
import { classOf, type LabelledScene, type Sizes, UNKNOWN_CLASS } from './scenes.js';

/** An unknown class may be any class, so this share of every class's triples stands for it too. */
export const UNKNOWN_SHARE = 0.02;

/** question → object → how often that triple of classes was seen. A question is subject × predicates + predicate. */
export type TripleCounts = Map<number, Map<number, number>>;

export function countTriples(scenes: LabelledScene[], { predicateCount }: Sizes): TripleCounts {
  const counts: TripleCounts = new Map();
  function add(subject: number, predicate: number, object: number, count: number) {
    const question = subject * predicateCount + predicate;
    const objects = counts.get(question) ?? new Map<number, number>();
    counts.set(question, objects.set(object, (objects.get(object) ?? 0) + count));
  }
  for (const { regions, pairs } of scenes) {
    for (const pair of pairs) {
      const [subject, object] = [classOf(regions[pair.subject]), classOf(regions[pair.object])];
      for (const predicate of pair.predicates) {
        add(subject, predicate, object, 1);
        add(UNKNOWN_CLASS, predicate, object, UNKNOWN_SHARE);
        add(subject, predicate, UNKNOWN_CLASS, UNKNOWN_SHARE);
      }
    }
  }
  return counts;
}

/** The counts of known classes, in a form that a bundle can hold. */
export interface Sightings {
  /** question × classes + object, ascending. */
  keys: Int32Array;
  counts: Int32Array;
}

export function sightingsOf(counts: TripleCounts, { classCount, predicateCount }: Sizes): Sightings {
  const entries = [...counts]
    .filter(([question]) => Math.floor(question / predicateCount) !== UNKNOWN_CLASS)
    .flatMap(([question, objects]) =>
      [...objects]
        .filter(([object]) => object !== UNKNOWN_CLASS)
        .map(([object, count]) => ({ key: question * classCount + object, count })),
    )
    .sort((a, b) => a.key - b.key);
  return {
    keys: Int32Array.from(entries, ({ key }) => key),
    counts: Int32Array.from(entries, ({ count }) => count),
  };
}

export function timesSeen(
  { sightings: { keys, counts }, classCount, predicateCount }: Sizes & { sightings: Sightings },
  subject: number,
  predicate: number,
  object: number,
): number {
  const key = (subject * predicateCount + predicate) * classCount + object;
  const at = firstAtLeast(keys, key);
  return predicate < predicateCount && keys[at] === key ? counts[at] : 0;
}
