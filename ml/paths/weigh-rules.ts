import { type Random, shuffle } from '../compute/random.js';
import { answersOf, degreeOf, type Graph } from '../graph/graph.js';
import { type Conditions, forEachCondition } from './conditions.js';
import { type ConstantRules, headOf } from './constant-rules.js';

const RATE = 2;
/** Damps a weight's first steps, so that one entity cannot set it. */
const STARTING_ACCUMULATOR = 0.05;
const BIAS_RATE = 0.3;
const MAX_PASSES = 5;
/** The rule matches to spend for each fact of the slot's constants, and over the whole graph. */
const MATCHES_PER_FACT = 600;
const MAX_MATCHES = 4.5e8;

/** An entity's conditions count for less the more it has. */
export const conditionScale = (graph: Graph, entity: number): number =>
  1 / Math.sqrt(degreeOf(graph, entity));

/**
 * Fills in `weights` and `biases`: for each constant, a logistic regression on its rules' conditions. Counts take
 * each rule by itself; this weighs them together, so it discounts those that overlap and sets some against others.
 */
export function weighRules(
  graph: Graph,
  slot: number,
  rules: ConstantRules,
  conditions: Conditions,
  /** [rule] */
  conditionOfRules: number[],
  settled: number[],
  random: Random,
): void {
  const { biases, sizes, firstRules } = rules;
  // Laid out by condition, so that an entity's matches are read in a few runs.
  const ruleAt = Int32Array.from(conditionOfRules.keys()).sort(
    (a, b) => conditionOfRules[a] - conditionOfRules[b],
  );
  const runs = new Map<number, { from: number; to: number }>();
  const headOfRules = new Int32Array(ruleAt.length);
  sizes.forEach((_, head) => headOfRules.fill(head, firstRules[head], firstRules[head + 1]));
  ruleAt.forEach((rule, place) => {
    const run = runs.get(conditionOfRules[rule]);
    if (run) run.to++;
    else runs.set(conditionOfRules[rule], { from: place, to: place + 1 });
  });
  const heads = ruleAt.map((rule) => headOfRules[rule]);
  const weights = new Float32Array(ruleAt.length);
  const accumulators = new Float32Array(ruleAt.length).fill(STARTING_ACCUMULATOR);
  const biasAccumulators = new Float32Array(sizes.length).fill(1);
  /** [head]: the sum of its matched weights, then the error of its forecast. */
  const sums = new Float64Array(sizes.length);
  const lastSeen = new Int32Array(sizes.length).fill(-1);
  biases.set(Float32Array.from(sizes, (size) => Math.log(size / (rules.population - size + 1))));

  const matchesPerFact = Math.min(MATCHES_PER_FACT, MAX_MATCHES / graph.neighbours.length);
  const budget = matchesPerFact * sizes.reduce((a, b) => a + b, 0);
  for (let step = 0, spent = 0; step < MAX_PASSES * settled.length && spent < budget; step++) {
    if (step % settled.length === 0) shuffle(settled, random);
    const entity = settled[step % settled.length];
    const scale = conditionScale(graph, entity);
    const met: { from: number; to: number }[] = [];
    const matched: number[] = [];
    forEachCondition(graph, conditions, entity, (condition) => {
      const run = runs.get(condition);
      if (run) met.push(run);
      else spent++;
    });
    for (const { from, to } of met) {
      spent += to - from;
      for (let place = from; place < to; place++) {
        const head = heads[place];
        if (lastSeen[head] !== step) matched.push(head);
        sums[head] = (lastSeen[head] === step ? sums[head] : 0) + weights[place];
        lastSeen[head] = step;
      }
    }
    for (const head of matched) sums[head] = 1 / (1 + Math.exp(-biases[head] - scale * sums[head]));
    for (const answer of answersOf(graph, entity, slot)) {
      const head = headOf(rules, answer);
      if (head >= 0) sums[head]--;
    }
    for (const head of matched) {
      biases[head] -= (BIAS_RATE * sums[head]) / Math.sqrt((biasAccumulators[head] += sums[head] ** 2));
    }
    for (const { from, to } of met) {
      for (let place = from; place < to; place++) {
        const slope = scale * sums[heads[place]];
        weights[place] -= (RATE * slope) / Math.sqrt((accumulators[place] += slope * slope));
      }
    }
  }
  ruleAt.forEach((rule, place) => (rules.weights[rule] = weights[place]));
}
