import { answersOf, forEachGroup, type Graph, hasEdge, holdersBySlot } from '../graph/graph.js';

export interface Twin {
  /** A slot that joins the same subject to the same object. */
  slot: number;
  /** The share of the predicate's facts that it repeats. */
  share: number;
}

const MIN_SHARE = 0.5;
const FACTS_SAMPLED = 1000;

/** [link predicate] → the slots that say nearly the same: its inverses, its duplicates, or itself reversed. */
export function findTwins(graph: Graph, linkCount: number): Twin[][] {
  const holders = holdersBySlot(graph);
  return Array.from({ length: linkCount }, (_, predicate) => {
    const slot = predicate * 2;
    const stride = Math.ceil(holders[slot].length / FACTS_SAMPLED);
    const subjects = holders[slot].filter((_, i) => i % stride === 0);
    const repeats = new Map<number, number>();
    let facts = 0;
    for (const subject of subjects) {
      for (const object of answersOf(graph, subject, slot).subarray(0, FACTS_SAMPLED / 10)) {
        facts++;
        forEachGroup(graph, subject, (other) => {
          if (other === slot || other >= 2 * linkCount || !hasEdge(graph, subject, other, object)) return;
          repeats.set(other, (repeats.get(other) ?? 0) + 1);
        });
      }
    }
    return [...repeats]
      .map(([other, count]) => ({ slot: other, share: count / facts }))
      .filter(({ share }) => share >= MIN_SHARE)
      .sort((a, b) => b.share - a.share);
  });
}
