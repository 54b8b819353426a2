import type { Random } from '../compute/random.js';
import { sharedFloats, sharedIntegers, sharedShorts } from '../compute/shared-arrays.js';
import { answerCount, answersOf, type Graph, inverse } from '../graph/graph.js';
import { TopItems } from '../scorer/top-items.js';
import { type Conditions, forEachCondition } from './conditions.js';
import { type ConstantRules, rarityOf } from './constant-rules.js';
import { weighRules } from './weigh-rules.js';

const MAX_RULES_PER_HEAD = 2048;
/** A condition that no member meets speaks against the constant, if chance would have this many meet it. */
const MIN_EXPECTED_HITS = 2;
/** Over the whole graph, and for each fact of a constant. */
const MAX_RULES = 4e6;
const MAX_RULES_PER_FACT = 64;
/** A constant whose share of the rules is less than this gets none. On a large graph, that is most of them. */
const MIN_RULES_PER_HEAD = 4;

/** Gives a function that mines one slot, keeping the most telling rules of each constant. */
export function constantRuleMiner(graph: Graph, conditions: Conditions) {
  const rulesPerFact = Math.min(MAX_RULES_PER_FACT, MAX_RULES / graph.neighbours.length);
  const cases = new Int32Array(conditions.slots.length);
  const hits = new Int32Array(conditions.slots.length);

  /** Counts the conditions that the entities meet, and lists those met at all. */
  function tally(entities: Iterable<number>, counts: Int32Array): number[] {
    const met: number[] = [];
    const count = (condition: number) => counts[condition]++ === 0 && met.push(condition);
    for (const entity of entities) forEachCondition(graph, conditions, entity, count);
    return met;
  }

  return (slot: number, settled: number[], answers: number[], random: Random): ConstantRules => {
    const population = settled.length;
    const sizeOf = (constant: number) => answerCount(graph, constant, inverse(slot));
    const constants = answers.filter((answer) => rulesPerFact * sizeOf(answer) >= MIN_RULES_PER_HEAD);
    const highestPrior = constants.reduce((most, one) => Math.max(most, sizeOf(one)), 0) / population;
    const metAtAll = tally(constants.length > 0 ? settled : [], cases);
    const commonest = metAtAll
      .filter((c) => highestPrior * cases[c] >= MIN_EXPECTED_HITS)
      .sort((a, b) => cases[b] - cases[a] || a - b);
    const kept: number[] = [];
    const keptHits: number[] = [];
    const heads = constants.map((constant) => {
      const members = answersOf(graph, constant, inverse(slot));
      const met = tally(members, hits);
      const isOwn = (c: number) => conditions.slots[c] === slot && conditions.neighbours[c] === constant;
      const prior = members.length / population;
      for (const c of commonest) {
        if (prior * cases[c] < MIN_EXPECTED_HITS) break;
        if (hits[c] === 0) met.push(c);
      }
      // The Poisson deviance from what the prior expects. A condition that one entity alone meets can only ever match
      // a newcomer.
      const worthOf = (c: number) => {
        const logLift = hits[c] && rarityOf(cases[c], population) - rarityOf(hits[c], members.length - 1);
        return (hits[c] * (logLift - 1) + prior * cases[c]) * (conditions.sizes[c] > 1 ? 1 : 0.01);
      };
      const limit = Math.min(MAX_RULES_PER_HEAD, Math.ceil(rulesPerFact * members.length));
      const first = kept.length;
      let squares = 0;
      for (const condition of best(met, worthOf, limit)) {
        if (isOwn(condition)) continue;
        kept.push(condition);
        keptHits.push(hits[condition]);
        squares += ((hits[condition] / members.length) * rarityOf(cases[condition], population)) ** 2;
      }
      for (const condition of met) hits[condition] = 0;
      return { size: members.length, norm: Math.sqrt(squares), first };
    });
    const rules = {
      population,
      constants: sharedIntegers(constants),
      sizes: sharedIntegers(heads.map(({ size }) => size)),
      norms: sharedFloats(heads.map(({ norm }) => norm)),
      firstRules: sharedIntegers([...heads.map(({ first }) => first), kept.length]),
      slots: sharedShorts(kept.map((condition) => conditions.slots[condition])),
      neighbours: sharedIntegers(kept.map((condition) => conditions.neighbours[condition])),
      cases: sharedIntegers(kept.map((condition) => cases[condition])),
      hits: sharedIntegers(keptHits),
      biases: sharedFloats(constants.length),
      weights: sharedFloats(kept.length),
    };
    for (const condition of metAtAll) cases[condition] = 0;
    weighRules(graph, slot, rules, conditions, kept, settled, random);
    return rules;
  };
}

/** The `limit` items of most worth, in their own order. */
function best(items: number[], worthOf: (item: number) => number, limit: number): Int32Array {
  if (items.length <= limit) return Int32Array.from(items).sort();
  const top = new TopItems(limit);
  for (const item of items) top.offer(item, worthOf(item));
  return Int32Array.from(top.items()).sort();
}
