import { type Random, randomBelow } from '../compute/random.js';
import { degreeOf, type Graph } from '../graph/graph.js';

/** Entities that stand in for all the others in a batch's softmax. */
export interface Negatives {
  entities: Int32Array;
  /** Added to each one's logit: minus the log of how often it is expected in a sample (Bengio and Senécal, 2008). */
  offsets: Float32Array;
  /** [entity] → its column, counted from 1; 0 if it was not drawn. */
  columns: Int32Array;
}

/** Far enough below any logit to vanish in a softmax. */
export const EXCLUDED_LOGIT = -1e4;

/** Draws half uniformly and half by degree, or takes every entity if there is room. */
export function drawNegatives(negatives: Negatives, graph: Graph, random: Random): void {
  const { entities, offsets, columns } = negatives;
  const { entityCount, neighbours } = graph;
  for (const entity of entities) columns[entity] = 0;
  if (entityCount <= entities.length) {
    offsets.fill(0, 0, entityCount).fill(EXCLUDED_LOGIT, entityCount);
    for (let entity = 0; entity < entityCount; entity++) {
      entities[entity] = entity;
      columns[entity] = entity + 1;
    }
    return;
  }
  let draws = 0;
  for (let drawn = 0; drawn < entities.length; draws++) {
    const entity =
      draws % 2 ? neighbours[randomBelow(neighbours.length, random)] : randomBelow(entityCount, random);
    if (columns[entity] > 0) continue;
    entities[drawn] = entity;
    columns[entity] = ++drawn;
  }
  entities.forEach((entity, column) => {
    const chance = (1 / entityCount + degreeOf(graph, entity) / neighbours.length) / 2;
    offsets[column] = -Math.log(-Math.expm1(-draws * chance));
  });
}
