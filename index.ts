// The package's entry point. See docs/api/library.md.
export type * from './knowledge/plain/records.js';
export type { Clause, Term } from './knowledge/questions/parse-question.js';
export { Refusal } from './knowledge/refusal.js';
export type { TripleInput } from './knowledge/triple-input.js';
export { openSurmise } from './library/open-surmise.js';
export type * from './library/surmise.js';
export type { Literal } from './store/records.js';
export { StoreError } from './store/store-error.js';
