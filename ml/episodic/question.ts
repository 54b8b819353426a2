import type { Factors } from '../factors/factors.js';
import type { TimeRules } from './time-rules.js';

/** Who or what answers an entity's slot in one step. */
export interface Question {
  entity: number;
  slot: number;
  step: number;
  /** The last step that may be looked at. It is `OPEN` for all of them, and before `step` for a forecast. */
  known: number;
}

export const isForecast = ({ step, known }: Question): boolean => known < step;

/** The step around which episodes are counted: that of the question, or else the last one known. */
export const centreOf = ({ step, known }: Question): number => Math.min(step, known);

/** What training learned from some episodes, short of the scorers. */
export interface Recollection {
  stepCount: number;
  rules: TimeRules;
  vectors?: Vectors;
}

export interface Vectors {
  factors: Factors;
  /** [entity] → 1 if training gave it a vector. */
  isTrained: Uint8Array;
  /** The entities among which the factors look for answers: the busiest, if there are very many. */
  pool: Int32Array;
}
