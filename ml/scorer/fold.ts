import { fractionOf, mix } from '../compute/random.js';
import type { Graph } from '../graph/graph.js';
import { linkHash } from '../graph/signature.js';
import type { Learned } from './scene.js';

/** Factors and rules, with facts that they never saw. */
export interface Fold {
  learned: Learned;
  /** The graph that they learned from. */
  graph: Graph;
  heldOut: Graph;
  /** Every triple that is known to be true, held out or not. */
  known: Graph;
  /** [entity] */
  hashes: Int32Array;
  /** The log of this fold's held-out share over the usual one. */
  offset: number;
}

export const MEASURED_SHARE = 0.15;

/**
 * Whether a triple is kept for measuring the scorer. True or not, such a triple is never fitted on, so the split
 * tells the scorer nothing about any label.
 */
export function isMeasured({ learned, hashes }: Fold, entity: number, slot: number, answer: number): boolean {
  return fractionOf(mix(linkHash(learned.signature, hashes, entity, slot, answer), 1)) < MEASURED_SHARE;
}
