import { fractionOf, mix } from '../compute/random.js';
import { predicateOf } from '../graph/graph.js';
import { MEASURED_SHARE } from '../scorer/fold.js';
import { type Numbering, OPEN } from './episodes.js';
import { type History, Timeline } from './history.js';
import type { Question, Recollection } from './question.js';

/** Questions about some steps, whose answers neither the factors nor the rules have seen. */
export interface Exercise {
  numbering: Numbering;
  recollection: Recollection;
  /** What the features read. */
  history: History;
  /** Holds the answers. */
  truth: History;
  /** The steps asked about. */
  from: number;
  to: number;
  /** Above 0 for forecasts: the most steps that lie between what is known and the question. */
  maxHorizon: number;
  /** About how many questions with an answer to ask. */
  wanted: number;
}

/** With fewer pairs of a predicate and a step, none of them might be measured, or none left to learn from. */
const MIN_GROUPS = 100;

/** Whether a question is kept for measuring. Those about both ends of an episode go together, if there are groups enough. */
export function isMeasured({ numbering, from, to }: Exercise, { entity, slot, step }: Question): boolean {
  const { hashes, predicateHashes, firstStep } = numbering;
  const group = mix(predicateHashes[predicateOf(slot)], (firstStep + step) | 0);
  const areFew = predicateHashes.length * (to - from + 1) < MIN_GROUPS;
  return fractionOf(areFew ? mix(group, hashes[entity]) : group) < MEASURED_SHARE;
}

/** The last step in which an episode of the truth is an answer. A forecast is of what starts. */
export const lastAnswered = ({ truth, maxHorizon }: Pick<Exercise, 'truth' | 'maxHorizon'>, edge: number) =>
  maxHorizon > 0 ? truth.starts[edge] : truth.ends[edge];

/** Gives a function from a question to its true answers. */
export function answerFinder(exercise: Pick<Exercise, 'truth' | 'maxHorizon'>) {
  const { starts, slots, partners, slotCount } = exercise.truth;
  const longest = new Int32Array(slotCount);
  slots.forEach((slot, edge) => {
    longest[slot] = Math.max(longest[slot], Math.min(OPEN, lastAnswered(exercise, edge) - starts[edge]));
  });
  const timeline = new Timeline(exercise.truth);
  return ({ entity, slot, step }: Omit<Question, 'known'>): Set<number> => {
    const { edges } = timeline.ofRole(entity, slot);
    const answers = new Set<number>();
    for (
      let place = timeline.placeOf(step - longest[slot]), last = timeline.placeOf(step + 1);
      place < last;
      place++
    )
      if (lastAnswered(exercise, edges[place]) >= step) answers.add(partners[edges[place]]);
    return answers;
  };
}
