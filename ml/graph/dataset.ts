import { fractionOf } from '../compute/random.js';
import { buildGraph, forwardSlot, type Graph, type Triples } from './graph.js';
import { linkHash, type Signature } from './signature.js';
import { filterTriples } from './triples.js';

/** A whole knowledge graph in integers. */
export interface Dataset {
  signature: Signature;
  /** [entity] → a hash of its id. */
  hashes: Int32Array;
  triples: Triples;
}

export function graphOf({ signature, hashes }: Omit<Dataset, 'triples'>, triples: Triples): Graph {
  return buildGraph(triples, hashes.length, signature.predicateCount);
}

/** A link's hash, as a fraction. */
export function hashPlaceOf(
  { signature, hashes }: Dataset,
  { subjects, predicates, objects }: Triples,
  i: number,
): number {
  return fractionOf(linkHash(signature, hashes, subjects[i], forwardSlot(predicates[i]), objects[i]));
}

/** Holds out the links whose hash lies in [from, to). */
export function splitLinks(dataset: Dataset, from: number, to: number) {
  const { signature, triples } = dataset;
  const isHeldOut = (i: number) => {
    if (triples.predicates[i] >= signature.linkCount) return false;
    const place = hashPlaceOf(dataset, triples, i);
    return place >= from && place < to;
  };
  return { kept: filterTriples(triples, (i) => !isHeldOut(i)), heldOut: filterTriples(triples, isHeldOut) };
}
