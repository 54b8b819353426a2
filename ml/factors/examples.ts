import { sharedIntegers } from '../compute/shared-arrays.js';
import { forEachGroup, type Graph } from '../graph/graph.js';

/**
 * An example is a question with several of its answers, which share one query vector and one softmax. That does
 * about a third of the work of taking facts one by one.
 */
export const MAX_ANSWERS = 8;

export interface Examples {
  /** [example] */
  entities: Int32Array;
  slots: Int32Array;
  /** For a model with time vectors. */
  times?: Int32Array;
  /** [example] → its first place in `answers`. The last entry is their number. */
  firstAnswers: Int32Array;
  answers: Int32Array;
}

export const strideOf = (groupSize: number): number => Math.ceil(groupSize / MAX_ANSWERS);

/** A large group is dealt out over several examples: each takes every nth edge, starting from its own. */
export function examplesOf(graph: Graph): Examples {
  const entities: number[] = [];
  const slots: number[] = [];
  const firstAnswers = [0];
  const answers = sharedIntegers(graph.neighbours.length);
  let count = 0;
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (slot, size, first) => {
      const stride = strideOf(size);
      for (let offset = 0; offset < stride; offset++) {
        for (let i = offset; i < size; i += stride) answers[count++] = graph.neighbours[first + i];
        entities.push(entity);
        slots.push(slot);
        firstAnswers.push(count);
      }
    });
  }
  return {
    entities: sharedIntegers(entities),
    slots: sharedIntegers(slots),
    firstAnswers: sharedIntegers(firstAnswers),
    answers,
  };
}
