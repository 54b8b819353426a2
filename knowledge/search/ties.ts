import { fractionOf, mix } from '../../ml/compute/random.js';
import { inverse } from '../../ml/graph/graph.js';
import type { Knowledge } from '../knowledge.js';
import { type Links, MAX_DEGREE } from './links.js';

/** What the stored facts say of each pair of some entities. All three are [place × place], and symmetric. */
export interface Ties {
  /** 1 if a fact links the two. */
  stored: Float64Array;
  /** Their shared neighbours, each counting one over its degree (Zhou, Lü and Zhang, 2009). */
  shared: Float64Array;
  /** How many facts would link the two if each predicate's subjects and objects were paired at random. */
  expected: Float64Array;
  /** [place] → how many facts it has in each slot. */
  roles: Map<number, number>[];
}

/** Of an entity with more neighbours, about this many stand for all. */
const NEIGHBOURS_SAMPLED = 400;

export async function findTies({ pause }: Knowledge, links: Links, entities: number[]): Promise<Ties> {
  const size = entities.length;
  const [stored, shared, expected] = [0, 1, 2].map(() => new Float64Array(size * size));
  const roles = entities.map(() => new Map<number, number>());
  function add(table: Float64Array, a: number, b: number, amount: number) {
    table[b * size + a] = table[a * size + b] += amount;
  }

  // Each meets those with fewer facts, so that of a pair only the lighter one is sampled.
  const order = entities.map((_, place) => place);
  order.sort((a, b) => links.degreeOf(entities[a]) - links.degreeOf(entities[b]) || a - b);
  const byNeighbour = new Map<number, number[]>();
  const bySlot = new Map<number, { place: number; count: number }[]>();
  const sampleShares: number[] = [];
  for (const [turn, place] of order.entries()) {
    await pause?.();
    const entity = entities[place];
    if (links.degreeOf(entity) > MAX_DEGREE) {
      for (const other of order.slice(0, turn))
        if (links.areLinked(entity, entities[other])) add(stored, place, other, 1);
      continue;
    }
    const neighbours = new Set<number>();
    links.forEachEdge(entity, (neighbour, slot) => {
      neighbours.add(neighbour);
      roles[place].set(slot, (roles[place].get(slot) ?? 0) + 1);
    });
    for (const other of order.slice(0, turn))
      if (neighbours.has(entities[other])) add(stored, place, other, 1);

    const share = (sampleShares[place] = Math.min(1, NEIGHBOURS_SAMPLED / neighbours.size));
    for (const neighbour of neighbours) {
      const others = byNeighbour.get(neighbour);
      for (const other of others ?? [])
        add(shared, place, other, 1 / (links.degreeOf(neighbour) * sampleShares[other]));
      // By a hash of the id, so that the sample does not depend on the order of writes.
      const isSampled = share === 1 || fractionOf(mix(links.directory.tieBreakOf(neighbour), 1)) < share;
      if (isSampled && !others?.push(place)) byNeighbour.set(neighbour, [place]);
    }

    for (const [slot, count] of roles[place])
      for (const other of bySlot.get(inverse(slot)) ?? [])
        add(expected, place, other.place, (count * other.count) / Math.max(1, links.predicateAt(slot).count));
    for (const [slot, count] of roles[place])
      if (!bySlot.get(slot)?.push({ place, count })) bySlot.set(slot, [{ place, count }]);
  }
  return { stored, shared, expected, roles };
}
