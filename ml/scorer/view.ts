import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { rowOf } from '../compute/matrix.js';
import { sharedBytes, sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';
import { type Factors, queryMaker } from '../factors/factors.js';
import { degreeOf, forEachGroup, type Graph, inverse } from '../graph/graph.js';
import type { Signature } from '../graph/signature.js';
import { MAX_CONDITION_GROUP } from '../paths/conditions.js';
import type { SlotRules } from '../paths/mine-rules.js';

/** What training learned from one graph, short of the scorer. */
export interface Learned {
  signature: Signature;
  factors: Factors;
  /** [slot of a link predicate] */
  rules: SlotRules[];
}

/** The entity has the vector that training gave it. */
export const TRAINED = 0;
/** Its facts have changed enough for its vector to be estimated afresh. Rules that name it still hold. */
export const CHANGED = 1;
/** Training never saw it. */
export const NEW = 2;

/** A graph as the model sees it now, which may differ from the one that it learned from. */
export interface GraphView {
  graph: Graph;
  /** [entity] */
  standings: Uint8Array;
  /** [entity] → the address of its vector, and that vector's length. */
  vectors: Int32Array;
  lengths: Float32Array;
  /** [entity] → a hash of its id, which breaks ties the same way whatever the entities' numbers. */
  hashes: Int32Array;
}

/** The graph that the factors were trained on. */
export function trainedView(arena: Arena, graph: Graph, factors: Factors, hashes: Int32Array): GraphView {
  const view = blankView(graph, hashes);
  for (let entity = 0; entity < graph.entityCount; entity++) {
    view.standings[entity] = degreeOf(graph, entity) > 0 ? TRAINED : NEW;
    setVector(arena, factors, view, entity, rowOf(factors.entities, entity));
  }
  return view;
}

/** With no standings or vectors yet. */
export function blankView(graph: Graph, hashes: Int32Array): GraphView {
  const count = graph.entityCount;
  return {
    graph,
    standings: sharedBytes(count),
    vectors: sharedIntegers(count),
    lengths: sharedFloats(count),
    hashes,
  };
}

export function setVector(
  { kernels }: Arena,
  factors: Factors,
  view: GraphView,
  entity: number,
  vector: Address,
): void {
  view.vectors[entity] = vector;
  view.lengths[entity] = Math.sqrt(kernels.dot(vector, vector, factors.entities.columns));
}

/**
 * Gives a function that sets an entity's vector to what its neighbours are looking for: the sum of their
 * queries, scaled to length 1. A group counts by the square root of its size, so that none drowns the others.
 */
export function vectorEstimator(arena: Arena, factors: Factors) {
  const { kernels } = arena;
  const dimensions = factors.entities.columns;
  const { ask } = queryMaker(arena, factors, MAX_CONDITION_GROUP);
  return (view: GraphView, entity: number, out: Address): void => {
    const { graph, standings } = view;
    kernels.zero(out, dimensions);
    forEachGroup(graph, entity, (slot, size, first) => {
      if (size > MAX_CONDITION_GROUP || slot >= factors.tables[0].rows) return;
      const known = graph.neighbours.slice(first, first + size).filter((other) => standings[other] !== NEW);
      const slots = known.map(() => inverse(slot));
      const { queries } = ask(slots, (i) => rowOf(factors.entities, known[i]));
      for (let i = 0; i < known.length; i++)
        kernels.addScaled(out, rowOf(queries, i), size ** -0.5, dimensions);
    });
    kernels.scale(out, 1 / Math.sqrt(kernels.dot(out, out, dimensions) || 1), dimensions);
    setVector(arena, factors, view, entity, out);
  };
}
