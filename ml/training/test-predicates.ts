import type { Member } from '../compute/member.js';
import { randomBelow, seededRandom, shuffle } from '../compute/random.js';
import { answersOf, forwardSlot, hasEdge, holdersBySlot, inverse } from '../graph/graph.js';
import { hasFacts } from '../graph/signature.js';
import type { Fold } from '../scorer/fold.js';
import type { Network } from '../scorer/network.js';
import { sigmoid } from '../scorer/probability.js';
import { trainedScene } from '../scorer/scene.js';
import { Scorer } from '../scorer/scorer.js';

export interface PredicateTest {
  predicate: number;
  /** The model cannot tell its facts from chance. */
  abstains: boolean;
  /** The fitted chance that the surest quarter of its held-out facts reach. */
  surestChance: number;
}

const RIVALS = 6;
const MAX_FACTS = 400;
/** With fewer facts than this, being no better than chance may be bad luck. */
const MIN_FACTS = 25;
/** Fewer stored facts than this teach nothing. */
const MIN_FACTS_TO_LEARN = 5;
/** Chance wins half the time, and a little more often here, because the scorer was fitted on most of these facts. */
const WINS_BY_CHANCE = 0.57;
/** How many standard errors above that the share of wins must be. */
const SIGNIFICANCE = 2;
/** Testing stops early once that many are reached. */
const BEYOND_DOUBT = 6;

/**
 * Sets held-out facts against wrong answers drawn evenly from the entities seen in the same slot. A predicate must win
 * from both ends: from one alone it can win just by knowing who lacks an answer.
 */
export function testPredicates(
  member: Member,
  { folds, networks, seed }: { folds: Fold[]; networks: Network[]; seed: number },
): PredicateTest[] {
  const benches = folds.map(({ learned, graph, heldOut, hashes }) => ({
    graph,
    heldOut,
    scorer: new Scorer(
      member.arena,
      learned,
      networks,
      trainedScene(member.arena, graph, learned.factors, hashes),
    ),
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
    const facts = benches.flatMap((bench) =>
      bench.askers[forward]
        .flatMap((subject) =>
          Array.from(answersOf(bench.heldOut, subject, forward), (object) => [subject, object]),
        )
        .filter((ends) => ends.every((end) => hasFacts(bench.graph, signature, end)))
        .map((ends) => ({ bench, ends })),
    );
    const wins: number[][] = [[], []];
    const chances: number[] = [];
    for (const { bench, ends } of shuffle(facts, random).slice(0, MAX_FACTS)) {
      wins.forEach((shares, side) => {
        const [entity, slot, answer] = [ends[side], forward + side, ends[1 - side]];
        const pool = bench.holders[inverse(slot)];
        const rivals = Array.from(
          { length: Math.min(RIVALS, pool.length) },
          () => pool[randomBelow(pool.length, random)],
        );
        const wrong = rivals.filter((rival) => !hasEdge(known, entity, slot, rival));
        const [own, ...others] = bench.scorer.score(entity, slot, [answer, ...wrong]);
        if (side === 0) chances.push(sigmoid(own));
        if (others.length > 0) shares.push(others.filter((other) => own > other).length / others.length);
      });
      if (chances.length >= MIN_FACTS && wins.every((shares) => lead(shares) > BEYOND_DOUBT)) break;
    }
    const isChance = wins.some((shares) => shares.length >= MIN_FACTS && lead(shares) < SIGNIFICANCE);
    return {
      predicate,
      abstains: isChance || rules[forward].profile.facts < MIN_FACTS_TO_LEARN,
      surestChance: chances.sort((a, b) => b - a)[chances.length >> 2] ?? 0,
    };
  });
}

/** How far the mean is above chance, in standard errors. */
function lead(shares: number[]): number {
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const squares = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0);
  return (mean - WINS_BY_CHANCE) / (Math.sqrt(squares + 1e-3) / shares.length);
}
