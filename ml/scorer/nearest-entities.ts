import type { Arena } from '../compute/arena.js';
import { fractionOf } from '../compute/random.js';
import { answersOf, forwardSlot, inverse } from '../graph/graph.js';
import type { Reasoner } from './reasoner.js';
import { TopItems } from './top-items.js';

/** Entities with the same facts can have the same vector. */
const TIE_BREAK = 1e-9;

/** The admitted entities whose vectors have the highest cosine with this one's, nearest first. */
export function nearestEntities(
  { kernels }: Arena,
  { view, learned }: Reasoner,
  entity: number,
  count: number,
  /** If any types are given, only the entities that have one of them are searched. */
  types: ArrayLike<number>,
  admits: (other: number) => boolean,
): { other: number; cosine: number }[] {
  const { graph, vectors, lengths, hashes } = view;
  if (lengths[entity] === 0 || count === 0) return [];
  const cosineWith = (other: number) =>
    kernels.dot(vectors[entity], vectors[other], learned.factors.entities.columns) /
    (lengths[entity] * lengths[other]);
  const top = new TopItems(count);
  const offered = new Set([entity]);
  const examine = (other: number) => {
    const key = cosineWith(other) + TIE_BREAK * fractionOf(hashes[other]);
    if (!(key > top.threshold) || offered.has(other) || !admits(other)) return;
    offered.add(other);
    top.offer(other, key);
  };
  const instanceSlot = inverse(forwardSlot(learned.signature.typePredicate));
  for (let i = 0; i < types.length; i++) answersOf(graph, types[i], instanceSlot).forEach(examine);
  if (types.length === 0) for (let other = 0; other < graph.entityCount; other++) examine(other);
  return top.items().map((other) => ({ other, cosine: Math.min(1, cosineWith(other)) }));
}
