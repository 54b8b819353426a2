import { mix } from '../compute/random.js';
import type { Graph } from './graph.js';

/** 32 bits, of which each of an entity's edges flips one, chosen by a hash. */
export function fingerprintOf(graph: Graph, hashes: Int32Array, entity: number): number {
  let bits = 0;
  for (let edge = graph.starts[entity]; edge < graph.ends[entity]; edge++) {
    bits ^= 1 << mix(hashes[graph.neighbours[edge]], graph.slots[edge]);
  }
  return bits;
}

/** At least this many edges were added or removed between two fingerprints. It levels off near 16. */
export function changesBetween(before: number, after: number): number {
  let changes = 0;
  for (let bits = before ^ after; bits !== 0; bits &= bits - 1) changes++;
  return changes;
}
