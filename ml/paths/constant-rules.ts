import { firstAtLeast } from '../compute/search.js';
import type { Graph } from '../graph/graph.js';

/** One slot's rules of the form "an entity that meets this condition has this constant as an answer", or seldom has. */
export interface ConstantRules {
  /** The entities on which the slot is settled: those with a stored or a refuted answer. */
  population: number;
  /** [head], in order. */
  constants: Int32Array;
  /** [head] → how many entities have the constant as an answer. */
  sizes: Int32Array;
  /** [head] → the length of its members' mean TF-IDF vector over the conditions. */
  norms: Float32Array;
  /** [head] → the intercept of its regression. */
  biases: Float32Array;
  /** [head] → its first rule. Its rules are sorted like a graph's row. */
  firstRules: Int32Array;
  /** [rule] */
  slots: Uint16Array;
  neighbours: Int32Array;
  cases: Int32Array;
  hits: Int32Array;
  weights: Float32Array;
}

const LOGARITHMS = new Float64Array(16_384).map((_, count) => Math.log(count));
/** Looked up for small counts, which are most. */
export const logarithmOf = (count: number) =>
  count < LOGARITHMS.length ? LOGARITHMS[count] : Math.log(count);

/** A condition's inverse document frequency. */
export const rarityOf = (cases: number, population: number): number =>
  logarithmOf(population + 1) - logarithmOf(cases);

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
  for (let edge = graph.starts[entity], rule = rules.firstRules[head]; edge < lastEdge && rule < lastRule;) {
    const order = graph.slots[edge] - rules.slots[rule] || graph.neighbours[edge] - rules.neighbours[rule];
    if (order < 0)
      edge = gallop(graph.slots, graph.neighbours, edge, lastEdge, rules.slots[rule], rules.neighbours[rule]);
    else if (order > 0)
      rule = gallop(rules.slots, rules.neighbours, rule, lastRule, graph.slots[edge], graph.neighbours[edge]);
    else {
      edge++;
      visit(rule++);
    }
  }
}

/** Moves on from an entry that is before (slot, neighbour), in steps that double for as long as that stays so. */
function gallop(
  slots: Uint16Array,
  neighbours: Int32Array,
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
