import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { rowOf, sketchSize } from '../compute/matrix.js';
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
export interface Scene {
  graph: Graph;
  /** [entity] */
  standings: Uint8Array;
  /** [entity] → the address of its vector, and of that vector's sketch. */
  vectors: Int32Array;
  sketches: Int32Array;
  /** [entity] → a hash of its id, which breaks ties the same way whatever the entities' numbers. */
  hashes: Int32Array;
  /** The entities whose edges have changed since the scene was set. */
  touched: Set<number>;
}

/** The graph that the factors were trained on. */
export function trainedScene(arena: Arena, graph: Graph, factors: Factors, hashes: Int32Array): Scene {
  const { entities } = factors;
  const sketches = arena.allocate(entities.rows, sketchSize(entities.columns));
  for (let entity = 0; entity < entities.rows; entity++) {
    arena.kernels.sketch(rowOf(sketches, entity), rowOf(entities, entity), entities.columns);
  }
  return {
    graph,
    standings: new Uint8Array(graph.entityCount).map((_, entity) =>
      degreeOf(graph, entity) > 0 ? TRAINED : NEW,
    ),
    vectors: new Int32Array(graph.entityCount).map((_, entity) => rowOf(entities, entity)),
    sketches: new Int32Array(graph.entityCount).map((_, entity) => rowOf(sketches, entity)),
    hashes,
    touched: new Set(),
  };
}

/**
 * Gives a function that estimates an entity's vector as what its neighbours are looking for: the sum of their
 * queries, scaled to length 1. A group counts by the square root of its size, so that none drowns the others.
 */
export function vectorEstimator(arena: Arena, factors: Factors) {
  const { kernels } = arena;
  const dimensions = factors.entities.columns;
  const { ask } = queryMaker(arena, factors, MAX_CONDITION_GROUP);
  return ({ graph, standings }: Scene, entity: number, out: Address): void => {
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
  };
}
