import { fractionOf, mix } from '../compute/random.js';
import type { Graph } from '../graph/graph.js';
import { linkHash } from '../graph/signature.js';
import type { CataloguedView } from './catalogue.js';
import type { Learned } from './view.js';

/** Factors and rules, with facts that they never saw. */
export interface Fold {
  learned: Learned;
  /** The graph that they learned from. */
  graph: Graph;
  /** That graph with their vectors. */
  view: CataloguedView;
  heldOut: Graph;
  /** Every triple that is known to be true, held out or not. */
  known: Graph;
  /** [entity] */
  hashes: Int32Array;
  /** [link predicate] → the log of its held-out share in this fold over the usual one. */
  offsets: number[];
}

export const MEASURED_SHARE = 0.15;

/**
 * Whether a triple is kept for measuring the scorer. True or not, such a triple is never fitted on, so the split
 * tells the scorer nothing about any label.
 */
export function isMeasured({ learned, hashes }: Fold, entity: number, slot: number, answer: number): boolean {
  return fractionOf(mix(linkHash(learned.signature, hashes, entity, slot, answer), 1)) < MEASURED_SHARE;
}
