import { mix } from '../compute/random.js';
import { answerCount, degreeOf, forwardSlot, type Graph, isForward, predicateOf } from './graph.js';

/**
 * What the predicate ids mean. Links between entities come first, and only they are predicted. The others are
 * evidence: declared types, attributes (whose values are entities too), and the refutation of each link.
 */
export interface Signature {
  linkCount: number;
  predicateCount: number;
  typePredicate: number;
  /** [link predicate] → the predicate that holds its refuted triples. */
  refutations: Int32Array;
  /** [link predicate] → a hash of its name. */
  hashes: Int32Array;
}

/** A type alone is no fact. An entity with no facts is neither asked about nor offered as an answer. */
export function hasFacts(graph: Graph, signature: Signature, entity: number): boolean {
  return degreeOf(graph, entity) > answerCount(graph, entity, forwardSlot(signature.typePredicate));
}

export function hasLinks(graph: Graph, linkCount: number, entity: number): boolean {
  return degreeOf(graph, entity) > 0 && predicateOf(graph.slots[graph.starts[entity]]) < linkCount;
}

/** The slot that holds the refuted answers of a link's slot. */
export function refutedSlot(signature: Signature, slot: number): number {
  return signature.refutations[predicateOf(slot)] * 2 + (slot & 1);
}

/** A hash of a link's names, given the entities' hashes. It is the same from either end, and from night to night. */
export function linkHash(
  signature: Signature,
  hashes: Int32Array,
  entity: number,
  slot: number,
  answer: number,
): number {
  const [subject, object] = isForward(slot) ? [entity, answer] : [answer, entity];
  return mix(mix(hashes[subject], hashes[object]), signature.hashes[predicateOf(slot)]);
}
