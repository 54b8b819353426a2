import { withRoom } from '../compute/growth.js';
import { answerCount, type Graph, hasEdge, inverse } from '../graph/graph.js';
import type { PathTrie } from './path-trie.js';

/**
 * A path's spread is the product of the sizes of the groups that it leaves by: one over the chance that a random walk
 * along the same slots takes it. A path counts only if its spread is within this limit from both ends. That bounds
 * the paths per rule however large a hub is, lets paths run long where the graph is sparse, and finds the same paths
 * from either end.
 */
export const MAX_SPREAD = Number(process.env.SP ?? 4096);

export const ANY_END = -1;

/** Called once for each rule that reaches an end, with the chances of random walks out along it and back. */
export type MatchVisitor = (rule: number, paths: number, outward: number, homeward: number) => void;

/** Called for each path, with its entities short of the last. */
export type PathVisitor = (rule: number, trail: number[]) => void;

/** Finds the paths from an entity that match a trie's rules. No path visits an entity twice. */
export class PathWalker {
  /** The entities that the last walk reached. */
  readonly ends: number[] = [];

  /** The entities of the path being walked. */
  readonly #trail: number[] = [];
  #onPath?: PathVisitor;
  #trie!: PathTrie;
  #target = ANY_END;
  #count = 0;
  #steps = 0;
  /** [path], counted from 1. The spread from the far end still lacks its last group, which is costly to look up. */
  #nodes = new Int32Array(0);
  #spreads = new Int32Array(0);
  #backSpreads = new Int32Array(0);
  #earlierToSameEnd = new Int32Array(0);
  /** [entity] */
  #latestTo = new Int32Array(0);
  /** [trie node], while one end's paths are added up. */
  #paths = new Int32Array(0);
  #outward = new Float64Array(0);
  #homeward = new Float64Array(0);
  #lastGroup = new Int32Array(0);
  readonly #matched: number[] = [];

  constructor(private readonly graph: Graph) {}

  /** Returns the work done, in edges followed. */
  walk(trie: PathTrie, start: number, target = ANY_END, onPath?: PathVisitor): number {
    for (const end of this.ends) this.#latestTo[end] = 0;
    this.#latestTo = withRoom(this.#latestTo, this.graph.entityCount);
    this.#paths = withRoom(this.#paths, trie.slots.length);
    this.#outward = withRoom(this.#outward, trie.slots.length);
    this.#homeward = withRoom(this.#homeward, trie.slots.length);
    this.#lastGroup = withRoom(this.#lastGroup, trie.slots.length);
    this.#trie = trie;
    this.#target = target;
    this.#onPath = onPath;
    this.#count = this.#steps = this.ends.length = 0;
    this.#descend(0, start, 1, 1);
    return this.#steps;
  }

  /** A quick sum over the paths to an end, of a rule's weight over the path's spread. */
  weigh(end: number, weights: Float32Array): number {
    let total = 0;
    for (let path = this.#latestTo[end]; path > 0; path = this.#earlierToSameEnd[path]) {
      total += weights[this.#trie.rules[this.#nodes[path]]] / this.#spreads[path];
    }
    return total;
  }

  forEachMatch(end: number, visit: MatchVisitor): void {
    const matched = this.#matched;
    for (let path = this.#latestTo[end]; path > 0; path = this.#earlierToSameEnd[path]) {
      const node = this.#nodes[path];
      if (this.#lastGroup[node] === 0) {
        this.#lastGroup[node] = answerCount(this.graph, end, inverse(this.#trie.slots[node]));
        this.#paths[node] = this.#outward[node] = this.#homeward[node] = 0;
        matched.push(node);
      }
      const backSpread = this.#backSpreads[path] * this.#lastGroup[node];
      if (backSpread > MAX_SPREAD) continue;
      this.#paths[node]++;
      this.#outward[node] += 1 / this.#spreads[path];
      this.#homeward[node] += 1 / backSpread;
    }
    while (matched.length > 0) {
      const node = matched.pop()!;
      this.#lastGroup[node] = 0;
      if (this.#paths[node] > 0) {
        visit(this.#trie.rules[node], this.#paths[node], this.#outward[node], this.#homeward[node]);
      }
    }
  }

  #descend(node: number, entity: number, spread: number, backSpread: number): void {
    const { slots, groupSizes } = this.graph;
    const { slots: trieSlots, firstChildren } = this.#trie;
    const rowEnd = this.graph.ends[entity];
    const lastChild = firstChildren[node + 1];
    this.#trail.push(entity);
    for (let edge = this.graph.starts[entity], child = firstChildren[node]; edge < rowEnd && child < lastChild; ) {
      if (trieSlots[child] < slots[edge]) child++;
      else {
        const size = groupSizes[edge];
        if (trieSlots[child] === slots[edge] && spread * size <= MAX_SPREAD) {
          this.#follow(child, entity, edge, spread * size, backSpread);
        }
        edge += size;
      }
    }
    this.#trail.pop();
  }

  #follow(node: number, entity: number, firstEdge: number, spread: number, backSpread: number): void {
    const { graph } = this;
    const trail = this.#trail;
    const { slots, firstChildren, rules } = this.#trie;
    const target = this.#target;
    const endsRule = rules[node] >= 0;
    const goesOn = firstChildren[node] < firstChildren[node + 1];
    if (target !== ANY_END) {
      if (endsRule && !isOn(trail, target) && hasEdge(graph, entity, slots[node], target)) {
        this.#record(node, target, spread, backSpread);
      }
      if (!goesOn) return;
    }
    this.#steps += graph.groupSizes[firstEdge];
    for (let edge = firstEdge, last = edge + graph.groupSizes[edge]; edge < last; edge++) {
      const next = graph.neighbours[edge];
      if (isOn(trail, next)) continue;
      if (endsRule && target === ANY_END) this.#record(node, next, spread, backSpread);
      if (!goesOn) continue;
      const nextBackSpread = backSpread * answerCount(graph, next, inverse(slots[node]));
      if (nextBackSpread <= MAX_SPREAD) this.#descend(node, next, spread, nextBackSpread);
    }
  }

  #record(node: number, end: number, spread: number, backSpread: number): void {
    const path = ++this.#count;
    if (path >= this.#nodes.length) {
      this.#nodes = withRoom(this.#nodes, path + 1);
      this.#spreads = withRoom(this.#spreads, path + 1);
      this.#backSpreads = withRoom(this.#backSpreads, path + 1);
      this.#earlierToSameEnd = withRoom(this.#earlierToSameEnd, path + 1);
    }
    this.#nodes[path] = node;
    this.#spreads[path] = spread;
    this.#backSpreads[path] = backSpread;
    this.#earlierToSameEnd[path] = this.#latestTo[end];
    if (this.#latestTo[end] === 0) this.ends.push(end);
    this.#latestTo[end] = path;
    if (this.#onPath && backSpread * answerCount(this.graph, end, inverse(this.#trie.slots[node])) <= MAX_SPREAD) {
      this.#onPath(this.#trie.rules[node], this.#trail);
    }
  }
}

/** Several times quicker than `includes` on a handful of entries. */
export function isOn(trail: number[], entity: number): boolean {
  for (let i = 0; i < trail.length; i++) if (trail[i] === entity) return true;
  return false;
}
