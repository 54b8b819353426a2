import { type Random, randomBelow } from '../compute/random.js';
import { degreeOf, type Graph } from '../graph/graph.js';
import type { Numbering } from './numbering.js';

/** Entities that stand in for all the others in a batch's softmax. */
export interface Negatives {
  /** An entity's number is its column. */
  columns: Numbering;
  /** Added to each one's logit: minus the log of how often it is expected in a sample (Bengio and Senécal, 2008). */
  offsets: Float32Array;
}

/** Far enough below any logit to vanish in a softmax. */
export const EXCLUDED_LOGIT = -1e4;

/** Draws half uniformly and half by degree, or takes every entity if there is room. */
export function drawNegatives({ columns, offsets }: Negatives, graph: Graph, random: Random): void {
  const { entityCount, neighbours } = graph;
  columns.clear();
  if (entityCount <= offsets.length) {
    offsets.fill(0, 0, entityCount).fill(EXCLUDED_LOGIT, entityCount);
    for (let entity = 0; entity < entityCount; entity++) columns.add(entity);
    return;
  }
  let draws = 0;
  while (columns.count < offsets.length) {
    columns.add(
      draws++ % 2 ? neighbours[randomBelow(neighbours.length, random)] : randomBelow(entityCount, random),
    );
  }
  // Apart from the logarithms, so that the cache misses overlap.
  for (let column = 0; column < offsets.length; column++)
    offsets[column] = degreeOf(graph, columns.ids[column]);
  for (let column = 0; column < offsets.length; column++) {
    const chance = (1 / entityCount + offsets[column] / neighbours.length) / 2;
    offsets[column] = -Math.log(-Math.expm1(-draws * chance));
  }
}
