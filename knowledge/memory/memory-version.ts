import type { ReliabilityBin } from '../../ml/evaluate/reliability.js';
import type { Memory } from '../../ml/episodic/train-memory.js';
import type { MemoryNames } from './episode-log.js';

export const EPISODES_LINE = 'episodes';

/** What a version of the episodes' line holds. */
export interface MemoryContents {
  names: MemoryNames;
  memory: Memory;
  fillIn: MemoryQuality;
  forecast?: MemoryQuality;
}

/** How a scorer fared on answers that it was not fitted on. */
export interface MemoryQuality {
  count: number;
  mrr: number;
  /** Of the question's most frequent answers at other times. */
  baselineMrr: number;
  /** Of the first ten answers, over all questions. */
  reliability: ReliabilityBin[];
}
