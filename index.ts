// The package's entry point. See docs/library.md.
export { openSurmise } from './library/open-surmise.js';
export type * from './library/surmise.js';
export type * from './knowledge/plain/records.js';
export type { Origin } from './knowledge/fact.js';
export type { ModelReport } from './knowledge/inference/model-report.js';
export type { Outcome } from './knowledge/outcome.js';
export { Refusal } from './knowledge/refusal.js';
export type { TripleInput } from './knowledge/triple-input.js';
export type { FactInput } from './knowledge/write-facts.js';
export type { Literal } from './store/records.js';
export { StoreError } from './store/store-error.js';
