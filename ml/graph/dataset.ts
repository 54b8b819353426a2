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

/** Holds out the links whose hash, as a fraction, lies in [from, to). */
export function splitLinks({ signature, hashes, triples }: Dataset, from: number, to: number) {
  const { subjects, predicates, objects } = triples;
  const isHeldOut = (i: number) => {
    if (predicates[i] >= signature.linkCount) return false;
    const place = fractionOf(linkHash(signature, hashes, subjects[i], forwardSlot(predicates[i]), objects[i]));
    return place >= from && place < to;
  };
  return { kept: filterTriples(triples, (i) => !isHeldOut(i)), heldOut: filterTriples(triples, isHeldOut) };
}
