import type { Store } from '../store/store.js';
import type { Inference } from './inference/predictor.js';

/** What every question and write works on. A function calls `inference.current()` only if it needs the model. */
export interface Knowledge {
  store: Omit<Store, 'size' | 'changesSince' | 'dump' | 'load' | 'writeInBulk' | 'close'>;
  inference: Inference;
  /** Where the model versions are, for managing them. */
  modelsFolder?: string;
  /** Hears of a failure that must not fail the request. */
  warn?: (error: unknown, message: string) => void;
  /** Awaited before each piece of a long computation, so that a server can let other requests in. */
  pause?: () => Promise<void>;
}

// For the layers above, which may not import the store.
export type { Entity, Episode, Import, Literal, Predicate, Provenance, Triple } from '../store/records.js';
export type { EpisodeRequest, PageRequest, Shelf } from '../store/store.js';
export { isUnconfirmed } from '../store/fills.js';
export { StoreError } from '../store/store-error.js';
export { tripleKey } from '../store/triple-key.js';
