// A line is a succession of model versions that learn one thing: the facts, the episodes, the scenes, or one task.
// Each is gated, served and rolled back by itself, so that a bad night for one holds back no other.
import type { Arena } from '../../ml/compute/arena.js';
import type { Knowledge } from '../knowledge.js';

export const FACTS_LINE = 'facts';

/** What training leaves behind for any line but the facts'. */
export interface Trained<Contents> {
  /** Plain data: objects, lists, text, finite numbers, the typed arrays of `jobs/bundle.ts`, and matrices. */
  contents: Contents;
  /** Holds the matrices, if there are any. */
  arena?: Arena;
  /** Such as `complex` or `recurrent`. */
  method: string;
  /** How many episodes, scenes or entities it learned from. */
  examples: number;
  heldOut: HeldOutCases;
}

/** How each case fared before the model trained on it. Higher is better. */
export interface HeldOutCases {
  /** What the mean of the scores is called, such as `MRR` or `log likelihood`. */
  measure: string;
  /** [case] → a hash that is the same from night to night, as long as its score means the same. */
  keys: Int32Array;
  model: Float32Array;
  /** What a caller could have with no model, such as the commonest answer. */
  baseline: Float32Array;
}

export interface LineVersion<Contents> extends Trained<Contents> {
  version: string;
  /** An ISO 8601 instant. */
  trainedAt: string;
  /** The key of the last erasure before its data was read. */
  lastTombstone?: string;
  arena: Arena;
}

/** It stays the same object until a swap or an erasure, so what is derived from it can be kept in a `WeakMap`. */
export interface LiveLine<Contents> extends LineVersion<Contents> {
  /** Erased since training. Nothing that the contents hold for such an id may be served, even if the id returns. */
  isErased(id: string): boolean;
}

/** The version that a line serves, which is the same throughout a request; undefined before its first training. */
export async function liveLine<Contents>({ inference }: Knowledge, line: string) {
  return (await inference.line?.(line)) as LiveLine<Contents> | undefined;
}
