import { firstAtLeast } from '../compute/search.js';
import { answerCount, answersOf, type Graph, holdersBySlot, inverse } from '../graph/graph.js';
import { meanRank } from './ranks.js';

/**
 * The baseline, which orders all entities by how often each is an answer to the slot in `graph`. Gives a function
 * from a true answer to its rank among those that are not `known` to be true.
 */
export function popularityRanker(graph: Graph, known: Graph) {
  const countsBySlot = holdersBySlot(graph).map((holders, slot) =>
    Int32Array.from(holders, (holder) => answerCount(graph, holder, slot)).sort(),
  );
  return (entity: number, slot: number, answer: number): number => {
    const back = inverse(slot);
    const own = answerCount(graph, answer, back);
    let better = countAbove(countsBySlot[back], own);
    let tied = (own === 0 ? graph.entityCount : countAbove(countsBySlot[back], own - 1)) - better;
    for (const other of answersOf(known, entity, slot)) {
      const count = answerCount(graph, other, back);
      if (count > own) better--;
      else if (count === own) tied--;
    }
    return meanRank(better, tied);
  };
}

function countAbove(ascending: Int32Array, value: number): number {
  return ascending.length - firstAtLeast(ascending, value + 1);
}
