import type { Arena } from '../compute/arena.js';
import { fractionOf } from '../compute/random.js';
import type { Reasoner } from './reasoner.js';
import { TopItems } from './top-items.js';

/** Entities with the same facts can have the same vector. */
const TIE_BREAK = 1e-9;

/** The admitted entities whose vectors have the highest cosine with this one's, nearest first. */
export function nearestEntities(
  { kernels }: Arena,
  { scene, learned }: Reasoner,
  entity: number,
  count: number,
  admits: (other: number) => boolean,
): { other: number; cosine: number }[] {
  const { graph, vectors, hashes } = scene;
  const dot = (a: number, b: number) => kernels.dot(vectors[a], vectors[b], learned.factors.entities.columns);
  const square = dot(entity, entity);
  if (square === 0 || count === 0) return [];
  const cosineWith = (other: number) => dot(entity, other) / Math.sqrt(square * dot(other, other));
  const top = new TopItems(count);
  for (let other = 0; other < graph.entityCount; other++) {
    const key = cosineWith(other) + TIE_BREAK * fractionOf(hashes[other]);
    if (key > top.threshold && other !== entity && admits(other)) top.offer(other, key);
  }
  return top.items().map((other) => ({ other, cosine: Math.min(1, cosineWith(other)) }));
}
