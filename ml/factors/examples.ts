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

const strideOf = (groupSize: number): number => Math.ceil(groupSize / MAX_ANSWERS);

export function countExamples(graph: Graph): number {
  let count = 0;
  for (let entity = 0; entity < graph.entityCount; entity++)
    forEachGroup(graph, entity, (_, size) => (count += strideOf(size)));
  return count;
}

/** A large group is dealt out over several examples: each takes every nth edge, starting from its own. */
export function examplesOf(graph: Graph): Examples {
  const count = countExamples(graph);
  const [entities, slots, firstAnswers] = [count, count, count + 1].map((length) => sharedIntegers(length));
  const answers = sharedIntegers(graph.neighbours.length);
  let example = 0;
  let answer = 0;
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (slot, size, first) => {
      const stride = strideOf(size);
      for (let offset = 0; offset < stride; offset++) {
        for (let i = offset; i < size; i += stride) answers[answer++] = graph.neighbours[first + i];
        entities[example] = entity;
        slots[example] = slot;
        firstAnswers[++example] = answer;
      }
    });
  }
  return { entities, slots, firstAnswers, answers };
}

/** Gives a function that copies up to `capacity` of the examples side by side. Its result holds until the next call. */
export function batchMaker(examples: Examples, capacity: number): (chosen: Int32Array) => Examples {
  const firstAnswers = new Int32Array(capacity + 1);
  const answers = new Int32Array(capacity * MAX_ANSWERS);
  // Each loop is kept short, so that the processor waits for many of its cache misses at once.
  const pick = (values: Int32Array, places: Int32Array) => {
    const picked = new Int32Array(places.length);
    for (let i = 0; i < places.length; i++) picked[i] = values[places[i]];
    return picked;
  };
  return (chosen) => {
    // Questions of one slot go side by side, for the models that have a matrix for each.
    const keys = pick(examples.slots, chosen);
    for (let i = 0; i < keys.length; i++) keys[i] = keys[i] * capacity + i;
    keys.sort();
    for (let i = 0; i < keys.length; i++) keys[i] = chosen[keys[i] % capacity];
    const firsts = pick(examples.firstAnswers, keys);
    let count = 0;
    for (let i = 0; i < keys.length; i++) {
      for (let place = firsts[i]; place < examples.firstAnswers[keys[i] + 1]; place++)
        answers[count++] = place;
      firstAnswers[i + 1] = count;
    }
    return {
      entities: pick(examples.entities, keys),
      slots: pick(examples.slots, keys),
      times: examples.times && pick(examples.times, keys),
      firstAnswers,
      answers: pick(examples.answers, answers.subarray(0, count)),
    };
  };
}
