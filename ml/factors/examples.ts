import { sharedIntegers } from '../compute/shared-arrays.js';
import { forEachGroup, type Graph } from '../graph/graph.js';

/**
 * An example is a question with several of its answers, which share one query vector and one softmax. That does
 * about a third of the work of taking facts one by one.
 */
export const MAX_ANSWERS = 8;

/** A large group is dealt out over several examples: each takes every nth edge, starting from its own. */
export interface Examples {
  entities: Int32Array;
  firstEdges: Int32Array;
  answerCounts: Int32Array;
}

export const strideOf = (groupSize: number): number => Math.ceil(groupSize / MAX_ANSWERS);

export function examplesOf(graph: Graph): Examples {
  const entities: number[] = [];
  const firstEdges: number[] = [];
  const answerCounts: number[] = [];
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (_, size, first) => {
      const stride = strideOf(size);
      for (let offset = 0; offset < stride; offset++) {
        entities.push(entity);
        firstEdges.push(first + offset);
        answerCounts.push(Math.ceil((size - offset) / stride));
      }
    });
  }
  return {
    entities: sharedIntegers(entities),
    firstEdges: sharedIntegers(firstEdges),
    answerCounts: sharedIntegers(answerCounts),
  };
}
