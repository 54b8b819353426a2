import { firstAtLeast } from '../compute/search.js';
import { sharedFloats, sharedIntegers, sharedShorts } from '../compute/shared-arrays.js';
import { answersOf, type Graph, inverse } from '../graph/graph.js';
import { type Conditions, MAX_CONDITION_GROUP } from './conditions.js';

/** One slot's rules of the form "an entity that meets this condition has this constant as an answer". */
export interface ConstantRules {
  /** The entities on which the slot is settled: those with a stored or a refuted answer. */
  population: number;
  /** [head], in order. */
  constants: Int32Array;
  /** [head] → how many entities have the constant as an answer. */
  sizes: Int32Array;
  /** [head] → the length of its members' mean TF-IDF vector over the conditions. */
  norms: Float32Array;
  /** [head] → its first rule. Its rules are sorted like a graph's row. */
  firstRules: Int32Array;
  /** [rule] */
  slots: Uint16Array;
  neighbours: Int32Array;
  cases: Int32Array;
  hits: Int32Array;
}

const MAX_RULES_PER_HEAD = 4096;

export const rarityOf = (cases: number, population: number): number => Math.log((population + 1) / cases);

/** Gives a function that mines one slot, keeping the most telling `rulesPerFact` for each fact of a constant. */
export function constantRuleMiner(graph: Graph, conditions: Conditions, rulesPerFact: number) {
  const cases = new Int32Array(conditions.slots.length);
  const hits = new Int32Array(conditions.slots.length);

  /** Counts the conditions that the entities meet, and lists those met at all. */
  function tally(entities: Iterable<number>, counts: Int32Array): number[] {
    const met: number[] = [];
    for (const entity of entities) {
      for (let edge = graph.starts[entity]; edge < graph.ends[entity]; edge++) {
        if (graph.groupSizes[edge] > MAX_CONDITION_GROUP) edge += graph.groupSizes[edge] - 1;
        else if (counts[conditions.ofEdges[edge]]++ === 0) met.push(conditions.ofEdges[edge]);
      }
    }
    return met;
  }

  return (slot: number, settled: Set<number>, constants: number[]): ConstantRules => {
    const population = settled.size;
    const metAtAll = tally(settled, cases);
    const kept: number[] = [];
    const keptHits: number[] = [];
    const heads = constants.map((constant) => {
      const members = answersOf(graph, constant, inverse(slot));
      const met = tally(members, hits);
      const isOwn = (c: number) => conditions.slots[c] === slot && conditions.neighbours[c] === constant;
      // A condition that one entity alone meets can only ever match a newcomer.
      const worthOf = (c: number) =>
        hits[c] * Math.log((hits[c] * population) / (cases[c] * members.length)) * (conditions.sizes[c] > 1 ? 1 : 0.01);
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
    };
    for (const condition of metAtAll) cases[condition] = 0;
    return rules;
  };
}

/** The `limit` items of most worth, in their own order. */
function best(items: number[], worthOf: (item: number) => number, limit: number): Int32Array {
  if (items.length <= limit) return Int32Array.from(items).sort();
  const worths = new Float32Array(items.length);
  for (let i = 0; i < items.length; i++) worths[i] = worthOf(items[i]);
  const threshold = worths.toSorted()[items.length - limit];
  const above = items.filter((_, i) => worths[i] > threshold);
  const level = items.filter((_, i) => worths[i] === threshold).slice(0, limit - above.length);
  return Int32Array.from(above.concat(level)).sort();
}

/** The head of a constant, or −1 if it had no fact of this slot when the rules were mined. */
export function headOf({ constants }: ConstantRules, constant: number): number {
  const head = firstAtLeast(constants, constant);
  return head < constants.length && constants[head] === constant ? head : -1;
}

/** Visits the rules of a head whose condition the entity meets now. */
export function forEachMetRule(
  graph: Graph,
  entity: number,
  rules: ConstantRules,
  head: number,
  visit: (rule: number) => void,
): void {
  const lastEdge = graph.ends[entity];
  const lastRule = rules.firstRules[head + 1];
  for (let edge = graph.starts[entity], rule = rules.firstRules[head]; edge < lastEdge && rule < lastRule; ) {
    const order = graph.slots[edge] - rules.slots[rule] || graph.neighbours[edge] - rules.neighbours[rule];
    if (order < 0) edge = gallop(graph, edge, lastEdge, rules.slots[rule], rules.neighbours[rule]);
    else if (order > 0) rule = gallop(rules, rule, lastRule, graph.slots[edge], graph.neighbours[edge]);
    else {
      edge++;
      visit(rule++);
    }
  }
}

/** Moves on from an entry that is before (slot, neighbour), in steps that double for as long as that stays so. */
function gallop(
  { slots, neighbours }: { slots: Uint16Array; neighbours: Int32Array },
  from: number,
  end: number,
  slot: number,
  neighbour: number,
): number {
  for (let step = 1; from + step < end; step *= 2) {
    if ((slots[from + step] - slot || neighbours[from + step] - neighbour) >= 0) break;
    from += step;
  }
  return from + 1;
}
