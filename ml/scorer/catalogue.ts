import type { Arena } from '../compute/arena.js';
import { type Matrix, rowOf, sketchSize } from '../compute/matrix.js';
import { fractionOf } from '../compute/random.js';
import { sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';
import { forEachGroup, forwardSlot, seekEdge } from '../graph/graph.js';
import { findMembers, type Members, WORD } from './members.js';
import type { Learned, GraphView } from './view.js';
import { TopItems } from './top-items.js';

/**
 * A view's entities, laid out for finding a question's best answers among millions. Those of a kind lie together,
 * so that a search reads memory in long runs. The longest vectors come first, so that it can skip the short ones.
 */
export interface Catalogue extends Members {
  /** [place × sketch] */
  table: Matrix;
  /** [word of places] → the length of its longest vector. */
  longest: Float32Array;
  /** [entity] */
  places: Int32Array;
  /** [slot] → the entities that have the most answers for it. */
  popular: Int32Array[];
  /** The entities that have changed or come since, of which the above says nothing reliable → their sketches. */
  stale: Map<number, number>;
}

/** A view that can be asked for the best answers, and not only about given ones. */
export interface CataloguedView extends GraphView {
  catalogue: Catalogue;
}

export const MAX_POPULAR = 2048;
/** Kinds that share a number are only searched a little more slowly. */
const KINDS = 4096;
const LENGTH_BANDS = 256;
const BANDS_PER_DOUBLING = 16;

/** Takes seconds for millions of entities. Threads can share the result without a copy. */
export function catalogued(arena: Arena, learned: Learned, view: GraphView): CataloguedView {
  const dimensions = learned.factors.entities.columns;
  const order = orderOf(learned, view);
  const table = arena.allocate(order.length, sketchSize(dimensions));
  const longest = sharedFloats(Math.ceil(order.length / WORD));
  const places = sharedIntegers(order.length);
  order.forEach((entity, place) => {
    const word = Math.floor(place / WORD);
    arena.kernels.sketch(rowOf(table, place), view.vectors[entity], dimensions);
    longest[word] = Math.max(longest[word], view.lengths[entity]);
    places[entity] = place;
  });
  const members = findMembers(view.graph, learned, order);
  const popular = findPopular(learned, view);
  return { ...view, catalogue: { ...members, table, longest, places, popular, stale: new Map() } };
}

/** By the first declared type, or else the first role, and then by falling length. */
function orderOf({ signature }: Learned, { graph, lengths }: GraphView): Int32Array {
  const { entityCount, starts, ends, slots, neighbours } = graph;
  const typeSlot = forwardSlot(signature.typePredicate);
  // All three share one number, so that the built-in numeric sort will do.
  const keys = new Float64Array(entityCount).map((_, entity) => {
    const edge = seekEdge(graph, entity, typeSlot, 0);
    const isTyped = edge < ends[entity] && slots[edge] === typeSlot;
    const kind = isTyped ? graph.slotCount + neighbours[edge] : (slots[starts[entity]] ?? 0);
    const band = Math.round(LENGTH_BANDS / 2 - BANDS_PER_DOUBLING * Math.log2(lengths[entity]));
    const shelf = (kind % KINDS) * LENGTH_BANDS + Math.max(0, Math.min(LENGTH_BANDS - 1, band || 0));
    return shelf * entityCount + entity;
  });
  return sharedIntegers(keys.sort().map((key) => key % entityCount));
}

function findPopular({ rules }: Learned, { graph, hashes }: GraphView): Int32Array[] {
  const tops = rules.map(() => new TopItems(Math.min(MAX_POPULAR, graph.entityCount)));
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (slot, size) => {
      if (slot < tops.length) tops[slot].offer(entity, size + fractionOf(hashes[entity]));
    });
  }
  return tops.map((top) => sharedIntegers(top.items()));
}
