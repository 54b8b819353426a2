import { withRoom } from '../compute/growth.js';
import { degreeOf, type Graph } from '../graph/graph.js';
import { type ConstantRules, forEachMetRule } from './constant-rules.js';

const MAX_HELD = 4096;
/** In a table this empty, nearly every look-up ends at once, as the processor expects it to. */
const BUCKETS_PER_ENTRY = 64;
const MAX_BUCKETS = 32_768;
/** Looking a condition up is about this much quicker than a step of `forEachMetRule`. */
const LOOK_UPS_PER_STEP = 12;

/**
 * Finds the constant rules that entities meet. An entity's edges and a head's rules are both lists of conditions. Where
 * many matches share one of the two, holding it in a hash table is several times quicker than merging them each time.
 */
export class RuleMatcher {
  /** The rules that the last match found, in order. */
  met = new Int32Array(0);
  /** [bucket] → a place in the held list, counted from 1. */
  readonly #buckets = new Uint16Array(MAX_BUCKETS);
  #firstHeld = 0;
  #shift = 0;
  #held?: 'entity' | 'head';

  constructor(private readonly graph: Graph) {}

  /** Promises that the matches until the next call are all of this entity. */
  holdEntity(entity: number): void {
    const { graph } = this;
    this.#hold('entity', graph, graph.starts[entity], graph.ends[entity]);
  }

  /** The same for a head. */
  holdHead(rules: ConstantRules, head: number): void {
    this.#hold('head', rules, rules.firstRules[head], rules.firstRules[head + 1]);
  }

  release(): void {
    this.#held = undefined;
  }

  /** Returns how many of the head's rules the entity meets. */
  match(entity: number, rules: ConstantRules, head: number): number {
    const { graph } = this;
    const [first, last] = [rules.firstRules[head], rules.firstRules[head + 1]];
    const degree = degreeOf(graph, entity);
    if (last - first > this.met.length) this.met = withRoom(this.met, last - first);
    if (this.#held === 'entity' && last - first < LOOK_UPS_PER_STEP * degree)
      return this.#lookUp(graph, rules, first, last);
    if (this.#held === 'head' && degree < LOOK_UPS_PER_STEP * (last - first))
      return this.#lookUp(rules, graph, graph.starts[entity], graph.ends[entity]);
    return this.#merge(entity, rules, head);
  }

  #merge(entity: number, rules: ConstantRules, head: number): number {
    let count = 0;
    forEachMetRule(this.graph, entity, rules, head, (rule) => (this.met[count++] = rule));
    return count;
  }

  #hold(held: 'entity' | 'head', { slots, neighbours }: ConditionList, from: number, to: number): void {
    if (to - from > MAX_HELD || to === from) return this.release();
    const shift = Math.clz32(Math.min(MAX_BUCKETS, (to - from) * BUCKETS_PER_ENTRY) - 1);
    const buckets = this.#buckets.fill(0, 0, (~0 >>> shift) + 1);
    for (let place = from; place < to; place++) {
      let bucket = hashOf(slots[place], neighbours[place]) >>> shift;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & (~0 >>> shift);
      buckets[bucket] = place - from + 1;
    }
    this.#held = held;
    this.#firstHeld = from;
    this.#shift = shift;
  }

  #lookUp(held: ConditionList, { slots, neighbours }: ConditionList, from: number, to: number): number {
    const { met } = this;
    const { slots: heldSlots, neighbours: heldNeighbours } = held;
    const buckets = this.#buckets;
    const shift = this.#shift;
    const holdsRules = this.#held === 'head';
    let count = 0;
    for (let place = from; place < to; place++) {
      let bucket = hashOf(slots[place], neighbours[place]) >>> shift;
      for (; buckets[bucket] !== 0; bucket = (bucket + 1) & (~0 >>> shift)) {
        const other = this.#firstHeld + buckets[bucket] - 1;
        if (heldNeighbours[other] !== neighbours[place] || heldSlots[other] !== slots[place]) continue;
        met[count++] = holdsRules ? other : place;
        break;
      }
    }
    return count;
  }
}

type ConditionList = Pick<Graph, 'slots' | 'neighbours'>;

const hashOf = (slot: number, neighbour: number) => Math.imul(neighbour ^ (slot << 20), 0x9e3779b9);
