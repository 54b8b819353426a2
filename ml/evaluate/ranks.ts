import type { Triples } from '../graph/graph.js';

/** Two for each triple: the rank of its object, then of its subject. Infinity where the answer was never listed. */
export type Ranks = Float32Array;

export interface Quality {
  count: number;
  mrr: number;
  hits1: number;
  hits3: number;
  hits10: number;
}

/** Tied answers share the mean of their ranks. */
export function meanRank(better: number, tied: number): number {
  return 1 + better + tied / 2;
}

export function qualityOf(ranks: ArrayLike<number>): Quality {
  const values = Array.from(ranks);
  const mean = (of: (rank: number) => number) =>
    values.reduce((sum, rank) => sum + of(rank), 0) / (values.length || 1);
  return {
    count: values.length / 2,
    mrr: mean((rank) => 1 / rank),
    hits1: mean((rank) => Number(rank <= 1)),
    hits3: mean((rank) => Number(rank <= 3)),
    hits10: mean((rank) => Number(rank <= 10)),
  };
}

/** The question and the answer behind one place in `Ranks`. */
export function questionAt({ subjects, predicates, objects }: Triples, place: number) {
  const triple = place >> 1;
  const backward = place & 1;
  return {
    entity: (backward ? objects : subjects)[triple],
    slot: predicates[triple] * 2 + backward,
    answer: (backward ? subjects : objects)[triple],
  };
}
