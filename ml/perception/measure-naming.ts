import type { Arena } from '../compute/arena.js';
import { mix } from '../compute/random.js';
import type { Lesson } from './lessons.js';
import { type PairNetwork, pairRunner } from './pair-network.js';
import type { Prior } from './prior.js';
import type { LabelledScene } from './scenes.js';

/** For each relation of a fold, a key, and its predicate's reciprocal rank: by the network, and by commonness alone. */
export function measureNaming(
  arena: Arena,
  network: PairNetwork,
  { scenes, related, prior }: { scenes: LabelledScene[]; related: Lesson[]; prior: Prior },
) {
  using _ = arena.scope();
  const logits = pairRunner(arena, network, related.length).forward(network, related);
  const [values, shares] = [arena.floats(logits), arena.floats(prior.predicates)];
  const reciprocalRanks = (scoresOf: (lesson: number) => Float32Array) =>
    related.flatMap(({ labels }, i) => {
      const scores = scoresOf(i).subarray(0, prior.predicateCount);
      const rivals = scores.filter((_, predicate) => !labels.includes(predicate));
      const rankOf = (own: number) => 1 + rivals.filter((score) => score >= own).length;
      return labels.map((label) => (Number.isNaN(scores[label]) ? NaN : 1 / rankOf(scores[label])));
    });
  const keys = scenes.flatMap(({ hash, pairs }) =>
    pairs.flatMap(({ predicates }) => predicates).map((_, relation) => mix(hash, relation)),
  );
  return {
    keys: Int32Array.from(keys),
    model: Float32Array.from(reciprocalRanks((i) => values.subarray(i * logits.columns))),
    baseline: Float32Array.from(reciprocalRanks(() => shares)),
  };
}
