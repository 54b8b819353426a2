// What the resolvers of each type are given.
import type { ModelReport, PredicateReport } from '../knowledge/inference/model-report.js';
import type { FactPage } from '../knowledge/list-facts.js';
import type { FlagPage } from '../knowledge/list-flags.js';

export type { Fact } from '../knowledge/fact.js';
export type { CitedEvidence as Evidence } from '../knowledge/find-evidence.js';
export type { Predictor as Model, Rule } from '../knowledge/inference/predictor.js';
export type { Literal, Provenance as Source } from '../knowledge/knowledge.js';
export type { Flag } from '../knowledge/list-flags.js';
export type { FactPage as FactConnection, FlagPage as FlagConnection, ModelReport, PredicateReport };

/** Only the id, so that asking for nothing more costs no trip to the store. */
export type Entity = string;
export type Predicate = string;

/** GraphQL calls a property that is a function. */
export type PageInfo = FactPage | FlagPage;
export type Twin = PredicateReport['twins'][number];
