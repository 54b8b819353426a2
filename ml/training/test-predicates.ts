import type { Member } from '../compute/member.js';
import { randomBelow, seededRandom, shuffle } from '../compute/random.js';
import { answersOf, forwardSlot, hasEdge, holdersBySlot, inverse } from '../graph/graph.js';
import { hasFacts } from '../graph/signature.js';
import type { Fold } from '../scorer/fold.js';
import type { Network } from '../scorer/network.js';
import { sigmoid } from '../scorer/probability.js';
import { Scorer } from '../scorer/scorer.js';

export interface PredicateTest {
  predicate: number;
  /** The model cannot tell its facts from chance. */
  abstains: boolean;
  /** The fitted chance that the surest quarter of its held-out facts reach. */
  surestChance: number;
}

const RIVALS = 24;
const MAX_FACTS = 400;
/** With fewer facts than this, being no better than chance may be bad luck. */
const MIN_FACTS = 25;
/** Fewer stored facts than this teach nothing. */
const MIN_FACTS_TO_LEARN = 5;
/** In reciprocal rank: what noise gains over chance here, because the scorer was fitted on most of these facts. */
const FLATTERY = 0.06;
/** How many standard errors above that the gain must be. */
const SIGNIFICANCE = 2;
/** Testing stops early once that many are reached. */
const BEYOND_DOUBT = 6;

/**
 * Ranks held-out facts among wrong answers drawn evenly from the entities seen in the same slot. It asks for the end
 * that has fewer of those: from the other, the model can beat chance just by knowing who lacks an answer.
 */
export function testPredicates(
  member: Member,
  { folds, networks, seed }: { folds: Fold[]; networks: Network[]; seed: number },
): PredicateTest[] {
  const benches = folds.map(({ learned, graph, heldOut, view }) => ({
    graph,
    heldOut,
    scorer: new Scorer(member.arena, learned, networks, view),
    holders: holdersBySlot(graph),
    askers: holdersBySlot(heldOut),
  }));
  const [
    {
      learned: { signature, rules },
      known,
    },
  ] = folds;

  return Array.from(member.claim(signature.linkCount), (predicate) => {
    const random = seededRandom(seed, predicate);
    const forward = forwardSlot(predicate);
    const [subjects, objects] = [forward, inverse(forward)].map((side) => rules[side].profile.holders);
    const slot = objects <= subjects ? forward : inverse(forward);
    const facts = benches.flatMap((bench) =>
      bench.askers[slot]
        .flatMap((entity) =>
          Array.from(answersOf(bench.heldOut, entity, slot), (answer) => ({ bench, entity, answer })),
        )
        .filter(({ entity, answer }) =>
          [entity, answer].every((end) => hasFacts(bench.graph, signature, end)),
        ),
    );
    const gains: number[] = [];
    const chances: number[] = [];
    for (const { bench, entity, answer } of shuffle(facts, random).slice(0, MAX_FACTS)) {
      const pool = bench.holders[inverse(slot)];
      const rivals = new Set(pool.slice(0, RIVALS).map(() => pool[randomBelow(pool.length, random)]));
      const wrong = [...rivals].filter((rival) => !hasEdge(known, entity, slot, rival));
      const [own, ...others] = bench.scorer.score(entity, slot, [answer, ...wrong]);
      chances.push(sigmoid(own));
      if (others.length > 0)
        gains.push(1 / (1 + others.filter((other) => other >= own).length) - byChance(others.length + 1));
      if (gains.length >= MIN_FACTS && lead(gains) > BEYOND_DOUBT) break;
    }
    const isChance = gains.length >= MIN_FACTS && lead(gains) < SIGNIFICANCE;
    return {
      predicate,
      abstains: isChance || rules[forward].profile.facts < MIN_FACTS_TO_LEARN,
      surestChance: chances.sort((a, b) => b - a)[chances.length >> 2] ?? 0,
    };
  });
}

/** The mean reciprocal rank of one of so many answers in a random order. */
function byChance(answers: number): number {
  let sum = 0;
  for (let rank = 1; rank <= answers; rank++) sum += 1 / rank;
  return sum / answers;
}

/** How far the mean gain is above what noise would show, in standard errors. */
function lead(gains: number[]): number {
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  const squares = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0);
  return (mean - FLATTERY) / (Math.sqrt(squares + 1e-3) / gains.length);
}
