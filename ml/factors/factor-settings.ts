import type { FactorShape } from './factors.js';

export interface FactorSettings extends FactorShape {
  /** Examples per thread and step. */
  batchSize: number;
  negativeCount: number;
  rate: number;
  penaltyWeight: number;
  epochs: number;
}
