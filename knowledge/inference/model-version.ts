import type { Arena } from '../../ml/compute/arena.js';
import type { Model } from '../../ml/model.js';
import type { HeldOutScores } from './held-out-scores.js';
import type { ModelReport } from './model-report.js';
import type { Names } from './vocabulary.js';

/** Everything that one training run leaves behind. It never changes. */
export interface ModelVersion {
  version: string;
  names: Names;
  report: ModelReport;
  heldOut: HeldOutScores;
  model: Model;
  /** Holds the model's matrices. */
  arena: Arena;
}
