import { type Random, randomBelow } from '../compute/random.js';
import { answerCount, type Graph, hasEdge, holdersBySlot, inverse, type Triples } from '../graph/graph.js';
import { hasLinks } from '../graph/signature.js';
import { placesByPredicate } from '../graph/triples.js';
import type { SlotProfile } from '../paths/slot-profile.js';

// What a mistake is taken to look like: a true fact with one end replaced, or with its ends swapped.

/** The new end is any entity at all, any that is seen in that slot, or one drawn by how often it is seen there. */
const ANY_ENTITY = 0.3;
const ANY_HOLDER = 0.35;
const FREQUENT_HOLDER = 0.3;
const ATTEMPTS = 4;

export interface Edge {
  entity: number;
  slot: number;
  answer: number;
}

/** Makes mistakes from the links of a graph, which are named by their places. */
export function corrupter(graph: Graph, linkCount: number, links: Triples, random: Random) {
  const holders = holdersBySlot(graph);
  const entities = graph.starts
    .map((_, entity) => entity)
    .filter((entity) => hasLinks(graph, linkCount, entity));
  const { places, firsts } = placesByPredicate(links, linkCount);
  const peersOf = (fact: number) =>
    places.subarray(firsts[links.predicates[fact]], firsts[links.predicates[fact] + 1]);
  const pick = (items: ArrayLike<number>) => items[randomBelow(items.length, random)];

  /** It may find none. */
  function corrupt(fact: number): Edge | undefined {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const [side, kind] = [randomBelow(2, random), random()];
      const [kept, replaced] = side ? [links.objects, links.subjects] : [links.subjects, links.objects];
      const edge = { entity: kept[fact], slot: links.predicates[fact] * 2 + side, answer: replaced[fact] };
      if (kind < ANY_ENTITY) edge.answer = pick(entities);
      else if (kind < ANY_ENTITY + ANY_HOLDER) edge.answer = pick(holders[inverse(edge.slot)]);
      else if (kind < ANY_ENTITY + ANY_HOLDER + FREQUENT_HOLDER) edge.answer = replaced[pick(peersOf(fact))];
      else edge.slot = inverse(edge.slot);
      // The fact itself may be out of the graph for the while.
      const isChanged =
        (edge.slot & 1) === side ? edge.answer !== replaced[fact] : edge.answer !== edge.entity;
      if (isChanged && !hasEdge(graph, edge.entity, edge.slot, edge.answer)) return edge;
    }
    return undefined;
  }
  return { corrupt, peersOf };
}

/** How often an absent edge would come up if each fact of its predicate had one end replaced, as above. */
export function corruptionRate(
  graph: Graph,
  rules: { profile: SlotProfile }[],
  { entity, slot, answer }: Edge,
): number {
  const byReplacing = (kept: number, keptSlot: number, put: number) => {
    const { holders, facts } = rules[inverse(keptSlot)].profile;
    const seen = answerCount(graph, put, inverse(keptSlot));
    const chance =
      ANY_ENTITY / graph.entityCount + (seen && ANY_HOLDER / holders) + (FREQUENT_HOLDER * seen) / facts;
    // The mistake may have taken the place of the only fact.
    return Math.max(1, answerCount(graph, kept, keptSlot)) * chance;
  };
  return (byReplacing(entity, slot, answer) + byReplacing(answer, inverse(slot), entity)) / 2;
}
