import type { Triple } from '../../store/records.js';
import type { Prediction } from './predictor.js';

/** A fact is flagged from this error probability up. */
export const FLAG_THRESHOLD = 0.1;

/** What a scan of the whole graph turns up. */
export interface Findings {
  modelVersion: string;
  /** The most doubtful stored facts, worst first. */
  doubts: { triple: Triple; errorProbability: number }[];
  /** The most probable missing facts, best first. */
  suggestions: Prediction[];
}
