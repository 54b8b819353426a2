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

/** What is kept of each path. `earlier` is the one before it to the same end. */
const PATH = { rule: 0, end: 1, spread: 2, backSpread: 3, earlier: 4, size: 5 };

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
  /** [path × PATH], with paths counted from 1. */
  #found = new Int32Array(0);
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
    const found = this.#found;
    for (let at = PATH.size; at <= this.#count * PATH.size; at += PATH.size)
      totals[found[at + PATH.end]] += weights[found[at + PATH.rule]] / found[at + PATH.spread];
    return totals;
  }

  forEachMatch(end: number, visit: MatchVisitor): void {
    const matched = this.#matched;
    const found = this.#found;
    for (let at = this.#latestTo[end] * PATH.size; at > 0; at = found[at + PATH.earlier] * PATH.size) {
      const rule = found[at + PATH.rule];
      if (this.#paths[rule]++ === 0) matched.push(rule);
      this.#outward[rule] += 1 / found[at + PATH.spread];
      this.#homeward[rule] += 1 / found[at + PATH.backSpread];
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
    const rule = rules[node];
    const trail = this.#trail;
    for (; edge < last; edge++) {
      const next = neighbours[edge];
      const backSize = backSizes[edge];
      if (!isWithinSpread(backSpread, backSize) || isOn(trail, next)) continue;
      const nextBackSpread = backSpread * backSize;
      if (rule >= 0 && (target === ANY_END || target === next))
        this.#record(rule, next, spread, nextBackSpread);
      if (goesOn) this.#descend(node, next, spread, nextBackSpread);
    }
  }

  #record(rule: number, end: number, spread: number, backSpread: number): void {
    const path = ++this.#count;
    const at = path * PATH.size;
    if (at + PATH.size > this.#found.length) this.#found = withRoom(this.#found, at + PATH.size);
    const found = this.#found;
    const earlier = this.#latestTo[end];
    found[at + PATH.rule] = rule;
    found[at + PATH.end] = end;
    found[at + PATH.spread] = spread;
    found[at + PATH.backSpread] = backSpread;
    found[at + PATH.earlier] = earlier;
    if (earlier === 0) this.ends.push(end);
    this.#latestTo[end] = path;
    this.#onPath?.(rule, this.#trail);
  }
}

/** Several times quicker than `includes` on a handful of entries. */
export function isOn(trail: number[], entity: number): boolean {
  for (let i = 0; i < trail.length; i++) if (trail[i] === entity) return true;
  return false;
}
