import { predicateOf } from '../../ml/graph/graph.js';
import { linkHash } from '../../ml/graph/signature.js';
import type { Training } from '../../ml/training/train-model.js';
import type { Vocabulary } from './vocabulary.js';

/** How each measured fact fared before the model took it back in. A later model is compared on the same facts. */
export interface HeldOutScores {
  /** [fact] → a hash of its names, which is the same from night to night and gives none of them away. */
  keys: Int32Array;
  /** [fact] → its link predicate. */
  links: Int32Array;
  /** [fact] → its reciprocal rank, as a mean over both ends. */
  model: Float32Array;
  popularity: Float32Array;
}

export function heldOutScores({ trials }: Training, vocabulary: Vocabulary): HeldOutScores {
  const hashes = vocabulary.hashes();
  const facts = new Map<number, { link: number; model: number; popularity: number }>();
  for (const { entity, slot, answer, rank, popularityRank } of trials) {
    const key = linkHash(vocabulary.signature, hashes, entity, slot, answer);
    const { model = 0, popularity = 0 } = facts.get(key) ?? {};
    facts.set(key, {
      link: predicateOf(slot),
      model: model + 0.5 / rank,
      popularity: popularity + 0.5 / popularityRank,
    });
  }
  return {
    keys: Int32Array.from(facts.keys()),
    links: Int32Array.from(facts.values(), ({ link }) => link),
    model: Float32Array.from(facts.values(), ({ model }) => model),
    popularity: Float32Array.from(facts.values(), ({ popularity }) => popularity),
  };
}
