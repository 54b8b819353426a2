import { mix, randomBelow, seededRandom } from '../compute/random.js';
import type { Dataset } from '../graph/dataset.js';
import { triplesOf } from '../graph/triples.js';

/** Triples of links only, in the numbers that a vocabulary would give them. */
export function datasetOf(triples: number[][], entityCount: number, linkCount: number): Dataset {
  const numbers = (count: number) => new Int32Array(count).map((_, i) => i);
  return {
    signature: {
      linkCount,
      predicateCount: 2 * linkCount + 1,
      typePredicate: linkCount,
      refutations: numbers(linkCount).map((link) => linkCount + 1 + link),
      hashes: numbers(linkCount).map((link) => mix(link, 1)),
    },
    hashes: numbers(entityCount).map((entity) => mix(entity, 2)),
    triples: triplesOf(triples),
  };
}

/** With repeats and loops, and low numbers far more often than high ones, so that there are hubs. */
export function randomTriples(
  seed: number,
  count: number,
  entityCount: number,
  linkCount: number,
): number[][] {
  const random = seededRandom(seed);
  const entity = () => Math.floor(entityCount * random() ** 2);
  return Array.from({ length: count }, () => [entity(), randomBelow(linkCount, random), entity()]);
}
