import { type Random, shuffle } from '../compute/random.js';
import { sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';
import { type Graph, hasEdge } from '../graph/graph.js';
import { discoverBodies } from './discover-bodies.js';
import { type Body, buildTrie, costsByRule, type PathTrie, reversed } from './path-trie.js';
import { PathWalker } from './path-walker.js';
import { WEIGHTS_PER_RULE } from './weigh-paths.js';

/** A predicate's path rules, as seen from one of its slots. Both slots number the rules alike. */
export interface PathRules {
  trie: PathTrie;
  /** [rule]: the pairs that the body joins, starting from sampled entities that have some answer. */
  cases: Int32Array;
  /** [rule]: those of the pairs that are facts. */
  hits: Int32Array;
  /** [rule]: the least-squares slope of being a fact on the chance of a random walk along the body. */
  slopes: Float32Array;
  /** [rule]: the mean chance that such a walk reaches a given hit. */
  typicalWalks: Float32Array;
  /** [rule × term]: see `weighPaths`. */
  weights: Float32Array;
}

export interface PathSearch {
  isStep: (slot: number) => boolean;
  maxLength: number;
  /** The work to spend on one predicate, in edges followed. */
  steps: number;
  /** What the rules that are kept may cost together, on average. */
  edgesPerQuestion: number;
}

const BODIES_TRIED = 400;
/** Added to a rule's cases, so that a rule with few of them is trusted less. */
const DOUBT = 5;
/** Every rule is tried from this many entities, and from this many at most. */
const FIRST_STARTS = 2;
const MAX_STARTS = 4096;
/** The share of a predicate's steps that goes to counting paths, at each end. */
const COUNTING_SHARE = 0.5;

export const confidenceOf = (hits: number, cases: number): number => hits / (cases + DOUBT);

/** The rules of a forward slot, then of its inverse. */
export function minePathRules(
  graph: Graph,
  slot: number,
  holders: [number[], number[]],
  search: PathSearch,
  random: Random,
): PathRules[] {
  const bodies = discoverBodies(graph, { ...search, slot, holders, limit: BODIES_TRIED }, random);
  const edgesPerRule = (COUNTING_SHARE * search.steps) / bodies.length;
  const sides = [bodies, bodies.map(reversed)].map((own, side) =>
    countRules(
      graph,
      slot + side,
      own,
      shuffle([...holders[side]], random).slice(0, MAX_STARTS),
      edgesPerRule,
    ),
  );

  const ofBothSides = (measure: (count: RuleCount) => number) =>
    bodies.map((_, rule) => Math.max(...sides.map((counts) => measure(counts[rule]))));
  const costs = ofBothSides(({ edges, starts }) => edges / starts);
  // The squared error that the rule's random walk takes away, per question.
  const gains = ofBothSides((count) => (count.walksToHits * slopeOf(count)) / count.starts);
  const worthOf = (rule: number) => gains[rule] / (costs[rule] + 1);
  let spent = 0;
  const kept = [...bodies.keys()]
    .filter((rule) => costs[rule] <= search.edgesPerQuestion)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .filter((rule) => (spent += costs[rule]) <= search.edgesPerQuestion);
  return sides.map((counts) => ({
    trie: buildTrie(kept.map((rule) => counts[rule].body)),
    cases: sharedIntegers(kept.map((rule) => counts[rule].cases)),
    hits: sharedIntegers(kept.map((rule) => counts[rule].hits)),
    slopes: sharedFloats(kept.map((rule) => slopeOf(counts[rule]))),
    typicalWalks: sharedFloats(
      kept.map((rule) => (counts[rule].walksToHits + 0.01) / (counts[rule].hits + 1)),
    ),
    weights: sharedFloats(kept.length * WEIGHTS_PER_RULE),
  }));
}

interface RuleCount {
  body: Body;
  starts: number;
  /** The work spent on it. */
  edges: number;
  cases: number;
  hits: number;
  /** Sums of a random walk's chance of reaching each hit, and of its square for each case. */
  walksToHits: number;
  squaredWalks: number;
}

/** With one more typical hit's weight in the denominator, for the same reason as `DOUBT`. */
function slopeOf({ walksToHits, squaredWalks, hits }: RuleCount): number {
  return hits === 0 ? 0 : walksToHits / (squaredWalks + walksToHits / hits);
}

/** Counts in rounds that double. A rule drops out once it has had its share, so the selective ones see the most starts. */
function countRules(
  graph: Graph,
  slot: number,
  bodies: Body[],
  starts: number[],
  edgesPerRule: number,
): RuleCount[] {
  const counts = bodies.map((body) => ({
    body,
    starts: 0,
    edges: 0,
    cases: 0,
    hits: 0,
    walksToHits: 0,
    squaredWalks: 0,
  }));
  const walker = new PathWalker(graph);
  let open = counts;
  let isFact = 0;
  const tally = (rule: number, _: number, chance: number) => {
    const count = open[rule];
    count.cases++;
    count.hits += isFact;
    count.walksToHits += isFact * chance;
    count.squaredWalks += chance * chance;
  };
  for (let from = 0, to = FIRST_STARTS; from < starts.length && open.length > 0; from = to, to *= 2) {
    const trie = buildTrie(open.map(({ body }) => body));
    walker.meter = new Float64Array(trie.slots.length);
    for (const start of starts.slice(from, to)) {
      walker.walk(trie, start);
      for (const end of walker.ends) {
        isFact = Number(hasEdge(graph, start, slot, end));
        walker.forEachMatch(end, tally);
      }
    }
    costsByRule(trie, walker.meter).forEach((edges, rule) => {
      open[rule].edges += edges;
      open[rule].starts = Math.min(to, starts.length);
    });
    open = open.filter(({ edges }) => edges < edgesPerRule / 2);
  }
  return counts;
}
