import { fractionOf, mix } from '../compute/random.js';
import type { Graph } from '../graph/graph.js';
import type { Learned } from './scene.js';

/** Factors and rules, with facts that they never saw. */
export interface Fold {
  learned: Learned;
  /** The graph that they learned from. */
  graph: Graph;
  heldOut: Graph;
  /** [entity] */
  hashes: Int32Array;
  /** The log of this fold's held-out share over the usual one. */
  offset: number;
}

const MEASURED_SHARE = 0.15;

/**
 * Whether a triple is kept for measuring the scorer. True or not, such a triple is never fitted on, so the split
 * tells the scorer nothing about any label.
 */
export function isMeasured(hashes: Int32Array, entity: number, slot: number, answer: number): boolean {
  const [subject, object] = slot & 1 ? [answer, entity] : [entity, answer];
  return fractionOf(mix(mix(hashes[subject], hashes[object]), slot >> 1)) < MEASURED_SHARE;
}
