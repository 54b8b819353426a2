import { withRoom } from '../compute/growth.js';
import { type Graph, MAX_BACK_SIZE, seekEdge } from '../graph/graph.js';
import type { PathTrie } from './path-trie.js';

/**
 * A path's spread is the product of the sizes of the groups that it leaves by: one over the chance that a random walk
 * along the same slots takes it. A path counts only if its spread is within this limit from both ends. That bounds
 * the paths per rule however large a hub is, lets paths run long where the graph is sparse, and finds the same paths
 * from either end.
 */
const MAX_SPREAD = 65_536;

/** Whether a path may go on through a group of this size. */
export const isWithinSpread = (spread: number, size: number): boolean =>
  size < MAX_BACK_SIZE && spread * size <= MAX_SPREAD;

/** Looking through an entity's row costs about as much as following this many edges. */
const EDGES_PER_ROW = 4;

export const ANY_END = -1;

/** Called once for each rule that reaches an end, with the chances of random walks out along it and back. */
export type MatchVisitor = (rule: number, paths: number, outward: number, homeward: number) => void;

/** Called for each path, with its entities short of the last. */
export type PathVisitor = (rule: number, trail: number[]) => void;

/** Finds the paths from an entity that match a trie's rules. No path visits an entity twice. */
export class PathWalker {
  /** The entities that the last walk reached. */
  readonly ends: number[] = [];
  /** [trie node]: if set, counts the work done for each node, in edges. */
  meter?: Float64Array;

  /** The entities of the path being walked. */
  readonly #trail: number[] = [];
  #onPath?: PathVisitor;
  #trie!: PathTrie;
  #target = ANY_END;
  #count = 0;
  /** [path], counted from 1. */
  #rules = new Int32Array(0);
  #pathEnds = new Int32Array(0);
  #spreads = new Int32Array(0);
  #backSpreads = new Int32Array(0);
  #earlierToSameEnd = new Int32Array(0);
  /** [entity] */
  #latestTo = new Int32Array(0);
  #totals = new Float64Array(0);
  /** [rule], while one end's paths are added up. */
  #paths = new Int32Array(0);
  #outward = new Float64Array(0);
  #homeward = new Float64Array(0);
  readonly #matched: number[] = [];

  constructor(private readonly graph: Graph) {}

  walk(trie: PathTrie, start: number, target = ANY_END, onPath?: PathVisitor): void {
    for (const end of this.ends) this.#latestTo[end] = 0;
    this.#latestTo = withRoom(this.#latestTo, this.graph.entityCount);
    this.#paths = withRoom(this.#paths, trie.slots.length);
    this.#outward = withRoom(this.#outward, trie.slots.length);
    this.#homeward = withRoom(this.#homeward, trie.slots.length);
    this.#trie = trie;
    this.#target = target;
    this.#onPath = onPath;
    this.#count = this.ends.length = 0;
    this.#descend(0, start, 1, 1);
  }

  /** How many paths the last walk found. */
  get pathCount(): number {
    return this.#count;
  }

  reaches(end: number): boolean {
    return this.#latestTo[end] > 0;
  }

  /** [end] → a quick sum over the paths to it, of a rule's weight over the path's spread. It holds until the next call. */
  weigh(weights: Float32Array): Float64Array {
    const totals = (this.#totals = withRoom(this.#totals, this.graph.entityCount));
    for (const end of this.ends) totals[end] = 0;
    for (let path = 1; path <= this.#count; path++)
      totals[this.#pathEnds[path]] += weights[this.#rules[path]] / this.#spreads[path];
    return totals;
  }

  forEachMatch(end: number, visit: MatchVisitor): void {
    const matched = this.#matched;
    for (let path = this.#latestTo[end]; path > 0; path = this.#earlierToSameEnd[path]) {
      const rule = this.#rules[path];
      if (this.#paths[rule]++ === 0) matched.push(rule);
      this.#outward[rule] += 1 / this.#spreads[path];
      this.#homeward[rule] += 1 / this.#backSpreads[path];
    }
    while (matched.length > 0) {
      const rule = matched.pop()!;
      visit(rule, this.#paths[rule], this.#outward[rule], this.#homeward[rule]);
      this.#paths[rule] = this.#outward[rule] = this.#homeward[rule] = 0;
    }
  }

  #descend(node: number, entity: number, spread: number, backSpread: number): void {
    const { slots, groupSizes } = this.graph;
    const { slots: trieSlots, firstChildren } = this.#trie;
    const rowEnd = this.graph.ends[entity];
    const lastChild = firstChildren[node + 1];
    if (this.meter) this.meter[node] += EDGES_PER_ROW;
    this.#trail.push(entity);
    for (
      let edge = this.graph.starts[entity], child = firstChildren[node];
      edge < rowEnd && child < lastChild;
    ) {
      if (trieSlots[child] < slots[edge]) child++;
      else {
        const size = groupSizes[edge];
        if (trieSlots[child] === slots[edge] && isWithinSpread(spread, size)) {
          this.#follow(child, entity, edge, spread * size, backSpread);
        }
        edge += size;
      }
    }
    this.#trail.pop();
  }

  #follow(node: number, entity: number, firstEdge: number, spread: number, backSpread: number): void {
    const { neighbours, groupSizes, backSizes } = this.graph;
    const { slots, firstChildren, rules } = this.#trie;
    const target = this.#target;
    const goesOn = firstChildren[node] < firstChildren[node + 1];
    let edge = firstEdge;
    let last = firstEdge + groupSizes[firstEdge];
    if (!goesOn && target !== ANY_END) {
      edge = seekEdge(this.graph, entity, slots[node], target);
      last = Math.min(last, edge + 1);
    }
    if (this.meter) this.meter[node] += last - edge;
    for (; edge < last; edge++) {
      const next = neighbours[edge];
      const nextBackSpread = backSpread * backSizes[edge];
      if (!isWithinSpread(backSpread, backSizes[edge]) || isOn(this.#trail, next)) continue;
      if (rules[node] >= 0 && (target === ANY_END || target === next))
        this.#record(rules[node], next, spread, nextBackSpread);
      if (goesOn) this.#descend(node, next, spread, nextBackSpread);
    }
  }

  #record(rule: number, end: number, spread: number, backSpread: number): void {
    const path = ++this.#count;
    if (path >= this.#rules.length) {
      this.#rules = withRoom(this.#rules, path + 1);
      this.#pathEnds = withRoom(this.#pathEnds, path + 1);
      this.#spreads = withRoom(this.#spreads, path + 1);
      this.#backSpreads = withRoom(this.#backSpreads, path + 1);
      this.#earlierToSameEnd = withRoom(this.#earlierToSameEnd, path + 1);
    }
    this.#rules[path] = rule;
    this.#pathEnds[path] = end;
    this.#spreads[path] = spread;
    this.#backSpreads[path] = backSpread;
    this.#earlierToSameEnd[path] = this.#latestTo[end];
    if (this.#latestTo[end] === 0) this.ends.push(end);
    this.#latestTo[end] = path;
    this.#onPath?.(rule, this.#trail);
  }
}

/** Several times quicker than `includes` on a handful of entries. */
export function isOn(trail: number[], entity: number): boolean {
  for (let i = 0; i < trail.length; i++) if (trail[i] === entity) return true;
  return false;
}
