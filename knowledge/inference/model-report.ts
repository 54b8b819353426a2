import type { Rule } from './predictor.js';

/** Filtered ranking of held-out facts, over both directions. */
export interface RankingQuality {
  /** Facts ranked. */
  count: number;
  mrr: number;
  hits1: number;
  hits3: number;
  hits10: number;
}

/** Served top-10 answers whose fitted chance of being a held-out fact lay in [from, to). */
export interface ReliabilityBin {
  from: number;
  to: number;
  count: number;
  expected: number;
  observed: number;
}

export interface PredicateReport {
  predicate: string;
  facts: number;
  heldOut: number;
  mrr: number;
  popularityMrr: number;
  /** The model cannot tell this predicate from chance, so it predicts nothing for it. */
  abstains: boolean;
  /** The share of the true facts that is stored: an estimate, unless an operator set it. */
  coverage: number;
  reliability: ReliabilityBin[];
  rules: Rule[];
  /** Predicates that say nearly the same, and the share of this one's facts that they repeat. */
  twins: { predicate: string; kind: 'inverse' | 'duplicate' | 'symmetric'; share: number }[];
}

export interface ModelReport {
  /** An ISO 8601 instant. */
  trainedAt: string;
  factorModel: string;
  /** Floats per entity. */
  dimensions: number;
  engine: string;
  entities: number;
  facts: number;
  quality: RankingQuality;
  /** The same without facts whose inverse or duplicate is stored, which are easy. */
  qualityWithoutTwins: RankingQuality;
  popularity: RankingQuality;
  calibrationError: number;
  learningCurve: { epoch: number; loss: number; mrr: number }[];
  predicates: PredicateReport[];
}
