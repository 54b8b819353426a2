import type { Random } from '../compute/random.js';
import { answerCount, holdersBySlot } from '../graph/graph.js';
import { hasFacts } from '../graph/signature.js';
import type { Fold } from './fold.js';
import { sampleMembers } from './members.js';

export interface SampledQuestion {
  entity: number;
  slot: number;
  /** How many questions it stands for. */
  weight: number;
}

/** Questions without a held-out answer, for each one with: once for entities with stored answers, once for those without. */
const UNANSWERED_SHARE = 0.2;
/** …but at least this many over all slots, for their count sets the level of every probability. */
const MIN_UNANSWERED = 400;

/**
 * A weighted sample of all the questions that could be put to a fold. Those without a held-out answer are the great
 * majority, and without them every list would claim to hold one.
 */
export function sampleQuestions(fold: Fold, random: Random): SampledQuestion[] {
  const { graph, heldOut } = fold;
  const answeredBySlot = holdersBySlot(heldOut);
  return fold.learned.rules.flatMap(({ profile }, slot) => {
    if (profile.facts === 0) return [];
    const take = (entities: number[], count: number, standsFor = 1) => {
      const rate = Math.min(1, count / entities.length);
      return entities
        .filter(() => random() < rate)
        .map((entity) => ({ entity, slot, weight: standsFor / rate }));
    };
    const answered = answeredBySlot[slot].filter((entity) => hasFacts(graph, fold.learned.signature, entity));
    const holders: number[] = [];
    const others: number[] = [];
    const members = sampleMembers(fold.view.catalogue, slot);
    const standsFor = members.count / members.entities.length;
    for (const entity of members.entities) {
      if (answerCount(heldOut, entity, slot) === 0)
        (answerCount(graph, entity, slot) > 0 ? holders : others).push(entity);
    }
    const unanswered = Math.max(
      MIN_UNANSWERED / fold.learned.rules.length,
      2,
      answered.length * UNANSWERED_SHARE,
    );
    return [
      ...take(answered, answered.length),
      ...take(holders, unanswered, standsFor),
      ...take(others, unanswered, standsFor),
    ];
  });
}
