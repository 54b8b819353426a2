import { type Random, shuffle } from '../compute/random.js';
import { sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';
import { type Graph, hasEdge, inverse } from '../graph/graph.js';
import { discoverBodies } from './discover-bodies.js';
import { type Body, buildTrie, type PathTrie, reversed } from './path-trie.js';
import { PathWalker } from './path-walker.js';

/** A predicate's path rules, as seen from one of its slots. Both slots number the rules alike. */
export interface PathRules {
  trie: PathTrie;
  /** [rule]: the pairs that the body joins, starting from sampled entities that have some answer. */
  cases: Int32Array;
  /** [rule]: those of the pairs that are facts. */
  hits: Int32Array;
  /** [rule]: the least-squares slope of being a fact on the chance of a random walk along the body. */
  slopes: Float32Array;
  /** [rule]: its weight in a logistic regression over all the rules, which discounts those that overlap. */
  weights: Float32Array;
}

export interface PathSearch {
  isStep: (slot: number) => boolean;
  maxLength: number;
  /** The work to spend on one predicate, in edges followed. */
  steps: number;
}

const BODIES_TRIED = Number(process.env.BT ?? 600);
/** The paths that one question may cost on average, which is what keeps an answer quick. */
const PATHS_PER_QUESTION = Number(process.env.PQ ?? 4000);
/** Added to a rule's cases, so that a rule with few of them is trusted less. */
const DOUBT = 5;
const REGRESSION_RATE = 0.1;

export const confidenceOf = (hits: number, cases: number): number => hits / (cases + DOUBT);

/** What a rule's paths between two entities contribute to the regression, per unit of its weight. */
export const strengthOf = (outward: number, homeward: number): number => Math.sqrt(Math.sqrt(outward * homeward));

/** The rules of a forward slot, then of its inverse. */
export function minePathRules(
  graph: Graph,
  slot: number,
  holders: [number[], number[]],
  search: PathSearch,
  random: Random,
): [PathRules, PathRules] {
  const { steps } = search;
  const walker = new PathWalker(graph);
  const countBothWays = (bodies: Body[], work: number) =>
    [
      countRules(graph, walker, slot, bodies, shuffle([...holders[0]], random), work),
      countRules(graph, walker, inverse(slot), bodies.map(reversed), shuffle([...holders[1]], random), work),
    ] as const;

  const tried = discoverBodies(graph, { ...search, slot, holders, limit: BODIES_TRIED }, random);
  const trial = countBothWays(tried, steps / 64);
  const costOf = (rule: number) => Math.max(...trial.map(({ costs }) => costs[rule]));
  const gainOf = (rule: number) => Math.max(...trial.map(({ gains }) => gains[rule]));
  const byWorth = tried.map((_, rule) => rule).sort((a, b) => gainOf(b) / (costOf(b) + 1) - gainOf(a) / (costOf(a) + 1));
  let spent = 0;
  const kept = byWorth.filter((rule) => (spent += costOf(rule)) <= PATHS_PER_QUESTION).map((rule) => tried[rule]);
  const [forward, backward] = countBothWays(kept, steps / 16);
  return [forward.rules, backward.rules];
}

function countRules(graph: Graph, walker: PathWalker, slot: number, bodies: Body[], starts: number[], work: number) {
  const count = bodies.length;
  const rules: PathRules = {
    trie: buildTrie(bodies),
    cases: sharedIntegers(count),
    hits: sharedIntegers(count),
    slopes: sharedFloats(count),
    weights: sharedFloats(count),
  };
  const [pathCounts, chanceOfHits, squaredChance, squaredSlopes] = [0, 0, 0, 0].map(() => new Float64Array(count));
  const matched = new Int32Array(count);
  const strengths = new Float64Array(count);
  let matches = 0;
  let isFact = 0;
  let logit = 0;
  let bias = -5;
  let biasSlopes = 1;
  const tally = (rule: number, paths: number, outward: number, homeward: number) => {
    pathCounts[rule] += paths;
    rules.cases[rule]++;
    rules.hits[rule] += isFact;
    chanceOfHits[rule] += isFact * outward;
    squaredChance[rule] += outward * outward;
    matched[matches] = rule;
    logit += rules.weights[rule] * (strengths[matches++] = strengthOf(outward, homeward));
  };

  let walks = 0;
  for (let spent = 0; walks < starts.length && spent < work; walks++) {
    spent += walker.walk(rules.trie, starts[walks]) + 10;
    for (const end of walker.ends) {
      isFact = Number(hasEdge(graph, starts[walks], slot, end));
      matches = 0;
      logit = bias;
      walker.forEachMatch(end, tally);
      if (matches === 0) continue;
      // One step of online logistic regression, with Adagrad.
      const error = 1 / (1 + Math.exp(-logit)) - isFact;
      bias -= (REGRESSION_RATE * error) / Math.sqrt((biasSlopes += error * error));
      for (let i = 0; i < matches; i++) {
        const slope = error * strengths[i];
        squaredSlopes[matched[i]] += slope * slope;
        rules.weights[matched[i]] -= (5 * REGRESSION_RATE * slope) / Math.sqrt(squaredSlopes[matched[i]] + 0.1);
      }
    }
  }
  rules.slopes.set(chanceOfHits.map((chance, rule) => chance / (squaredChance[rule] + chance / (rules.hits[rule] || 1) + 1e-9)));
  return {
    rules,
    costs: pathCounts.map((paths) => paths / walks),
    gains: chanceOfHits.map((chance, rule) => (chance * rules.slopes[rule]) / walks),
  };
}
