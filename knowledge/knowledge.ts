import type { Store } from '../store/store.js';
import type { Inference } from './inference/predictor.js';

/** What every question and write works on. A function calls `inference.current()` only if it needs the model. */
export interface Knowledge {
  store: Pick<Store, 'entities' | 'predicates' | 'statements' | 'pages' | 'flags' | 'write' | 'logPosition'>;
  inference: Inference;
}

// For the layers above, which may not import the store.
export type { Entity, Literal, Predicate, Provenance, Triple } from '../store/records.js';
export type { PageRequest } from '../store/store.js';
export { StoreError } from '../store/store-error.js';
export { tripleKey } from '../store/triple-key.js';
