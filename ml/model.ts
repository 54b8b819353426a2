import type { Network } from './scorer/network.js';
import type { Learned } from './scorer/view.js';

/** Everything numeric that it takes to serve predictions. */
export interface Model {
  learned: Learned;
  networks: Network[];
  /** The share of the facts that the scorer's fitted chances take to be held out. */
  heldOutShare: number;
  /** [link predicate] → the share of its true facts that is thought to be stored. */
  coverages: number[];
  /** [link predicate] */
  abstains: boolean[];
  /** [entity] → its degree and a fingerprint of its edges when its vector was trained. */
  degrees: Int32Array;
  fingerprints: Int32Array;
}
