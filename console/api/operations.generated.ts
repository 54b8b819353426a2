// Generated from schema/*.graphql by `npm run generate`. Do not edit.
import type { Operation } from './request.js';
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What a caller may do. Each role includes those before it. */
export type Role =
  /** Reads facts, predictions and the model's report. */
  | 'READER'
  /** Adds, refutes and removes facts. */
  | 'WRITER'
  /** Reviews, reverts imports and reads the audit trail. */
  | 'STEWARD'
  /** Does everything. */
  | 'ADMIN';

export type TaskMethod =
  /** The same prediction for everyone. It never serves. */
  | 'BASELINE'
  | 'LINEAR'
  | 'RECURRENT';

export type ForecastStatus =
  | 'OK'
  | 'UNKNOWN_ENTITY'
  /** The entity does not have the task's type. */
  | 'WRONG_TYPE'
  /** No model of the task is served. `Task.problem` may say why. */
  | 'NO_MODEL'
  /** The endpoint's event had happened by `asOf`. */
  | 'HAPPENED';

export type TrendGrain =
  | 'DAY'
  /** From Monday. */
  | 'WEEK'
  | 'MONTH'
  | 'QUARTER'
  | 'YEAR';

/** Where a belief comes from. */
export type Origin =
  /** Someone stated it. */
  | 'STORED'
  /** The model finds it possible, with a probability. */
  | 'PREDICTED'
  /** Someone stated that it is false. */
  | 'REFUTED'
  /** Nothing is stated and the model cannot say. It does not mean false. */
  | 'UNKNOWN';

/** Why an answer has no predictions. */
export type Outcome =
  /** Nothing stood in the way. */
  | 'OK'
  /** No entity has the subject's or the object's id. */
  | 'UNKNOWN_ENTITY'
  /** No predicate has this id. */
  | 'UNKNOWN_PREDICATE'
  /** Nothing has been trained yet. */
  | 'NO_MODEL'
  /** The entity exists, but has no facts to predict from. */
  | 'NO_FACTS'
  /** The model cannot tell this predicate from chance, or has not been trained on it. */
  | 'UNLEARNED_PREDICATE'
  /** The question names neither a subject nor an object, or asks about a literal. */
  | 'UNSUPPORTED_QUESTION'
  /** The time is before the first episode, or too far after the last one to forecast. */
  | 'OUTSIDE_RECORD'
  /** No entity has the type of a variable in `ask`. */
  | 'UNKNOWN_TYPE';

export type Direction =
  /** From a subject to its objects. */
  | 'OUT'
  /** From an object to its subjects. */
  | 'IN';

/** A triple. Give exactly one of `object` and `value`. */
export type TripleInput = {
  subject: string;
  predicate: string;
  object?: string | null | undefined;
  value?: string | number | boolean | null | undefined;
  /** Reads `value` as this datatype, instead of going by its looks. */
  datatype?: string | null | undefined;
  /** The language tag of a string `value`. */
  language?: string | null | undefined;
};

export type FlagStatus =
  | 'OPEN'
  /** A steward could not tell. It waits, out of the open queue, for another verdict. */
  | 'UNSURE'
  /** A verdict settled it, or the fact has been removed or refuted. */
  | 'RESOLVED';

export type Objection =
  /** Entities like the subject or the object hardly ever take that side of the predicate. */
  | 'WRONG_TYPE'
  /** The predicate fits much better the other way round. */
  | 'REVERSED'
  /** One value is usual, and another is likelier. */
  | 'RIVAL'
  /** The value is far from the predicate's other values. */
  | 'OUTLIER'
  /** It looks more like a random pairing than like the other facts. */
  | 'UNLIKELY';

export type TwinKind =
  /** It links the same entities the other way round. */
  | 'INVERSE'
  /** It links the same entities the same way round. */
  | 'DUPLICATE'
  /** The predicate is its own inverse. */
  | 'SYMMETRIC';

/** A triple, or exactly one of `and`, `or` and `not`. */
export type Clause = {
  subject?: Term | null | undefined;
  predicate?: string | null | undefined;
  object?: Term | null | undefined;
  and?: Array<Clause> | null | undefined;
  or?: Array<Clause> | null | undefined;
  /** Certain only of a refuted triple. Its variables must also be in a triple that is not negated. */
  not?: Clause | null | undefined;
};

/** One end of a triple. Give exactly one of `id`, `variable` and `value`. */
export type Term = {
  id?: string | null | undefined;
  /** Any name. It stands for the same entity wherever it occurs. */
  variable?: string | null | undefined;
  /** The variable stands only for entities of this type. */
  type?: string | null | undefined;
  /** A literal object. Literals are never predicted. */
  value?: string | number | boolean | null | undefined;
  datatype?: string | null | undefined;
  language?: string | null | undefined;
};

/** A fact about the entity of a what-if. Give exactly one of `object` and `value`. */
export type Assumption = {
  predicate: string;
  /** The entity at the other end. */
  object?: string | null | undefined;
  /** It replaces the values that the entity has for this predicate. */
  value?: string | number | boolean | null | undefined;
  datatype?: string | null | undefined;
  language?: string | null | undefined;
  /** With `IN`, the fact runs from `object` to the entity. */
  direction?: Direction | null | undefined;
  truth?: Truth | null | undefined;
};

export type Truth =
  /** As if it were stored. */
  | 'TRUE'
  /** As if it were refuted. */
  | 'FALSE'
  /** As if nothing were stated of it. */
  | 'UNKNOWN';

export type ModelState =
  | 'LIVE'
  /** It served before, and a rollback can return to it. */
  | 'PREVIOUS'
  | 'REFUSED'
  /** It passed the gate, but was rolled back or never served. */
  | 'SET_ASIDE'
  /** Its file is corrupt, or from a later release. */
  | 'UNREADABLE';

export type RunTrigger =
  | 'SCHEDULE'
  /** The `retrain` mutation. */
  | 'REQUEST'
  /** The command line. */
  | 'COMMAND';

export type RunStatus =
  | 'QUEUED'
  | 'RUNNING'
  /** Its models passed the gate, and went live. */
  | 'PROMOTED'
  | 'REFUSED'
  /** It scanned, and trained nothing. */
  | 'SCANNED'
  /** Nothing had changed. */
  | 'SKIPPED'
  | 'FAILED';

export type VerdictInput = {
  triple: TripleInput;
  verdict: Verdict;
  /** The fact to store instead. `REPLACE` needs it, and no other verdict takes it. */
  replacement?: TripleInput | null | undefined;
  /** Why. */
  comment?: string | null | undefined;
};

export type Verdict =
  /** The stored fact is false. It becomes refuted. */
  | 'WRONG'
  /** The stored fact is true, however unusual. It is not flagged again. */
  | 'RIGHT'
  /** The stored fact becomes refuted, and the replacement is stored. */
  | 'REPLACE'
  /** The stored fact stays, and its flag is set aside. */
  | 'UNSURE'
  /** The prediction or claim becomes a stored fact, or the fill is confirmed. */
  | 'ACCEPT'
  /** The prediction, claim or unconfirmed fill becomes refuted. */
  | 'REJECT';

export type AuditAction =
  | 'WRONG'
  | 'RIGHT'
  | 'REPLACE'
  | 'UNSURE'
  | 'ACCEPT'
  | 'REJECT'
  | 'UNDO'
  /** `removeFacts` forgot the triple, or the Neo4j source that gave it no longer does. */
  | 'REMOVE'
  /** `removeEpisodes` forgot an episode. */
  | 'REMOVE_EPISODE'
  /** `refuteFacts` replaced the stored fact. */
  | 'REFUTE'
  | 'MUTE'
  | 'UNMUTE'
  | 'REVERT_IMPORT'
  | 'RESTORE_IMPORT'
  /** An entity was erased. The entry does not say which. */
  | 'ERASE'
  /** A batch of facts was filled in. */
  | 'FILL';

/** A triple and who gives it. Give exactly one of `object` and `value`. */
export type FactInput = {
  subject: string;
  predicate: string;
  object?: string | null | undefined;
  value?: string | number | boolean | null | undefined;
  /** Reads `value` as this datatype, instead of going by its looks. */
  datatype?: string | null | undefined;
  /** The language tag of a string `value`. */
  language?: string | null | undefined;
  /** `api` if left out. */
  source?: string | null | undefined;
};

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { name: string | null, role: Role } };

export type AuditTrailQueryVariables = Exact<{
  action?: AuditAction | null | undefined;
  steward?: string | null | undefined;
  predicate?: string | null | undefined;
  entity?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type AuditTrailQuery = { auditTrail: { nodes: Array<{ id: string, action: AuditAction, at: string, steward: string | null, comment: string | null, modelVersion: string | null, probability: number | null, importId: string | null, undoes: string | null, undone: boolean, redacted: boolean, fact: { subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } | null, episode: { start: string, end: string | null } | null, replacement: { subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } | null, predicate: { id: string, label: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type EntryFragment = { id: string, action: AuditAction, at: string, steward: string | null, comment: string | null, modelVersion: string | null, probability: number | null, importId: string | null, undoes: string | null, undone: boolean, redacted: boolean, fact: { subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } | null, episode: { start: string, end: string | null } | null, replacement: { subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } | null, predicate: { id: string, label: string } | null };

export type PreviewFillQueryVariables = Exact<{
  threshold: number;
}>;


export type PreviewFillQuery = { previewFill: { claims: number, predictions: number, expectedErrors: number, heldBack: number, sample: Array<{ id: string, probability: number, fact: { subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } }> } };

export type FillGraphMutationVariables = Exact<{
  threshold: number;
  steward: string;
}>;


export type FillGraphMutation = { fill: { claims: number, predictions: number } };

export type ClaimFragment = { id: string, probability: number | null, prior: number | null, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }, parts: { base: number, sources: number, prior: number, rivals: number } | null, reports: Array<{ source: string, confidence: number | null, weight: number, record: { claims: number, reliability: number } | null }>, rivals: Array<{ id: string, probability: number | null, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } }> };

export type FillFragment = { id: string, probability: number, claimedBy: Array<string>, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } };

export type TasksForQueryVariables = Exact<{
  entity: string;
}>;


export type TasksForQuery = { tasks: Array<{ name: string, label: string, entityType: string }>, episodes: { nodes: Array<{ start: string }> } };

export type ForecastOfQueryVariables = Exact<{
  task: string;
  entity: string;
  asOf?: string | null | undefined;
}>;


export type ForecastOfQuery = { forecast: { status: ForecastStatus, eventAt: string | null, task: { horizonDays: number | null, problem: string | null, model: { method: TaskMethod, entities: number } | null }, decisions: Array<{ probability: number, parts: Array<{ predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }> }>, prognosis: { risk: number, isExtrapolated: boolean, curve: Array<{ days: number, survival: number }> } | null, options: Array<{ isSupported: boolean, chosenCount: number, similarCount: number, parts: Array<{ predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }>, prognosis: { risk: number, isExtrapolated: boolean, curve: Array<{ days: number, survival: number }> } }>, influences: Array<{ effect: number, predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }>, similar: Array<{ eventAt: string | null, entity: { id: string, label: string }, decided: Array<{ predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }> }> } };

export type ForecastFragment = { status: ForecastStatus, eventAt: string | null, task: { horizonDays: number | null, problem: string | null, model: { method: TaskMethod, entities: number } | null }, decisions: Array<{ probability: number, parts: Array<{ predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }> }>, prognosis: { risk: number, isExtrapolated: boolean, curve: Array<{ days: number, survival: number }> } | null, options: Array<{ isSupported: boolean, chosenCount: number, similarCount: number, parts: Array<{ predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }>, prognosis: { risk: number, isExtrapolated: boolean, curve: Array<{ days: number, survival: number }> } }>, influences: Array<{ effect: number, predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }>, similar: Array<{ eventAt: string | null, entity: { id: string, label: string }, decided: Array<{ predicate: { label: string }, object: { label: string } | null, value: { text: string } | null }> }> };

export type PartFragment = { predicate: { label: string }, object: { label: string } | null, value: { text: string } | null };

export type PrognosisFragment = { risk: number, isExtrapolated: boolean, curve: Array<{ days: number, survival: number }> };

export type SomeFactsQueryVariables = Exact<{ [key: string]: never; }>;


export type SomeFactsQuery = { facts: { nodes: Array<{ subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> }, episodes: { nodes: Array<{ start: string, end: string | null, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null, sources: Array<{ name: string }> }> } };

export type StatedFactsQueryVariables = Exact<{
  subject?: string | null | undefined;
  predicate?: string | null | undefined;
  object?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type StatedFactsQuery = { facts: { nodes: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, sources: Array<{ name: string }>, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PredictedFactsQueryVariables = Exact<{
  subject?: string | null | undefined;
  predicate?: string | null | undefined;
  object?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type PredictedFactsQuery = { facts: { outcome: Outcome, nodes: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type NeighboursQueryVariables = Exact<{
  id: string;
}>;


export type NeighboursQuery = { outgoing: { nodes: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> }, incoming: { nodes: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> }, likely: { nodes: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> } };

export type AddFactMutationVariables = Exact<{
  fact: FactInput;
}>;


export type AddFactMutation = { addFacts: Array<{ subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> };

export type SourcedFactFragment = { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, sources: Array<{ name: string }>, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null };

export type AskQueryVariables = Exact<{
  target: string;
  where: Array<Clause> | Clause;
  minScore?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type AskQuery = { ask: { outcome: Outcome, cutOff: boolean, certainCutOff: boolean, nodes: Array<{ score: number, certain: boolean, entity: { id: string, label: string }, chain: Array<{ negated: boolean, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WhatIfQueryVariables = Exact<{
  entity?: string | null | undefined;
  types?: Array<string> | string | null | undefined;
  assume: Array<Assumption> | Assumption;
  predicate?: string | null | undefined;
}>;


export type WhatIfQuery = { whatIf: { outcome: Outcome, ignored: Array<number>, nodes: Array<{ probability: number, before: number | null, predicate: { id: string, label: string }, entity: { id: string, label: string } }> } };

export type WhatIfRulesQueryVariables = Exact<{
  entity?: string | null | undefined;
  types?: Array<string> | string | null | undefined;
  assume: Array<Assumption> | Assumption;
  predicate?: string | null | undefined;
  first?: number | null | undefined;
}>;


export type WhatIfRulesQuery = { whatIf: { nodes: Array<{ entity: { id: string }, rules: Array<{ summary: string }> }> } };

export type TypesAroundQueryVariables = Exact<{
  predicate: string;
}>;


export type TypesAroundQuery = { facts: { nodes: Array<{ subject: { types: Array<string> }, object: { types: Array<string> } | null }> } };

export type AnswerFragment = { score: number, certain: boolean, entity: { id: string, label: string }, chain: Array<{ negated: boolean, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } }> };

export type SupposedFragment = { probability: number, before: number | null, predicate: { id: string, label: string }, entity: { id: string, label: string } };

export type PredicatesQueryVariables = Exact<{ [key: string]: never; }>;


export type PredicatesQuery = { predicates: Array<{ id: string, label: string, muted: boolean }> };

export type SearchQueryVariables = Exact<{
  text: string;
  first?: number | null | undefined;
}>;


export type SearchQuery = { search: Array<{ id: string, label: string, types: Array<string> }> };

export type EntityNameQueryVariables = Exact<{
  id: string;
}>;


export type EntityNameQuery = { entity: { id: string, label: string, types: Array<string> } | null };

export type WhyQueryVariables = Exact<{
  triple: TripleInput;
}>;


export type WhyQuery = { check: Array<{ evidence: Array<{ summary: string, facts: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, refuted: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> }> }> };

export type TripleFragment = { subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null };

export type BeliefFragment = { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean };

export type FactFragment = { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null };

export type EvidenceFragment = { summary: string, facts: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, refuted: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> };

export type PageFragment = { hasNextPage: boolean, endCursor: string | null };

export type ImportsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ImportsQuery = { imports: { nodes: Array<{ id: string, source: string, importedAt: string, facts: number, revertedFacts: number, episodes: number, revertedEpisodes: number, reverted: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PreviewRevertQueryVariables = Exact<{
  id: string;
}>;


export type PreviewRevertQuery = { previewRevert: { removed: number, kept: number, removedEpisodes: number, keptEpisodes: number, sample: Array<{ subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> } };

export type RevertImportMutationVariables = Exact<{
  id: string;
  steward: string;
  comment?: string | null | undefined;
}>;


export type RevertImportMutation = { revertImport: { id: string } };

export type RestoreImportMutationVariables = Exact<{
  id: string;
  steward: string;
}>;


export type RestoreImportMutation = { restoreImport: { id: string } };

export type ImportFragment = { id: string, source: string, importedAt: string, facts: number, revertedFacts: number, episodes: number, revertedEpisodes: number, reverted: boolean };

export type ReportQueryVariables = Exact<{ [key: string]: never; }>;


export type ReportQuery = { model: { version: string, report: { trainedAt: string, factorModel: string, dimensions: number, entities: number, facts: number, calibrationError: number, quality: { count: number, mrr: number, hits1: number, hits10: number }, qualityWithoutTwins: { count: number, mrr: number, hits1: number, hits10: number }, popularity: { count: number, mrr: number, hits1: number, hits10: number }, learningCurve: Array<{ epoch: number, loss: number, mrr: number }>, predicates: Array<{ facts: number, heldOut: number, mrr: number, popularityMrr: number, abstains: boolean, coverage: number, predicate: { id: string, label: string }, reliability: Array<{ from: number, count: number, expected: number, observed: number }>, twins: Array<{ kind: TwinKind, share: number, predicate: { id: string, label: string } }> }> } } | null };

export type RulesQueryVariables = Exact<{
  predicate?: string | null | undefined;
}>;


export type RulesQuery = { model: { report: { predicates: Array<{ rules: Array<{ summary: string, cases: number, hits: number }> }> } } | null };

export type QualityFragment = { count: number, mrr: number, hits1: number, hits10: number };

export type PredicateReportFragment = { facts: number, heldOut: number, mrr: number, popularityMrr: number, abstains: boolean, coverage: number, predicate: { id: string, label: string }, reliability: Array<{ from: number, count: number, expected: number, observed: number }>, twins: Array<{ kind: TwinKind, share: number, predicate: { id: string, label: string } }> };

export type PrecisionQueryVariables = Exact<{ [key: string]: never; }>;


export type PrecisionQuery = { flagPrecision: Array<{ week: string, decided: number, errors: number, precision: number, predicate: { id: string, label: string, muted: boolean } }> };

export type ModelRegistryQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelRegistryQuery = { model: { version: string } | null, modelVersions: Array<{ line: string, version: string, state: ModelState, reasons: Array<string>, trainedAt: string | null, examples: number | null, measure: string | null, score: number | null }>, trainingRuns: Array<{ id: string, trigger: RunTrigger, status: RunStatus, queuedAt: string, startedAt: string | null, version: string | null, reasons: Array<string>, lines: Array<{ line: string, version: string | null, reasons: Array<string> }>, progress: { stage: string, done: number, total: number | null } | null, findings: { flags: number, suggestions: number } | null }> };

export type VersionFragment = { line: string, version: string, state: ModelState, reasons: Array<string>, trainedAt: string | null, examples: number | null, measure: string | null, score: number | null };

export type RunFragment = { id: string, trigger: RunTrigger, status: RunStatus, queuedAt: string, startedAt: string | null, version: string | null, reasons: Array<string>, lines: Array<{ line: string, version: string | null, reasons: Array<string> }>, progress: { stage: string, done: number, total: number | null } | null, findings: { flags: number, suggestions: number } | null };

export type RetrainMutationVariables = Exact<{ [key: string]: never; }>;


export type RetrainMutation = { retrain: { id: string } };

export type PromoteModelMutationVariables = Exact<{
  version: string;
}>;


export type PromoteModelMutation = { promoteModel: { version: string } };

export type RollBackModelMutationVariables = Exact<{
  line: string;
}>;


export type RollBackModelMutation = { rollBackModel: { version: string } };

export type PruneModelsMutationVariables = Exact<{
  keep: number;
}>;


export type PruneModelsMutation = { pruneModels: Array<string> };

export type QueueQueryVariables = Exact<{
  ofFlags: boolean;
  ofSuggestions: boolean;
  ofClaims: boolean;
  ofFills: boolean;
  status?: FlagStatus | null | undefined;
  predicate?: string | null | undefined;
  source?: string | null | undefined;
  entity?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type QueueQuery = { flags?: { nodes: Array<{ id: string, objection: Objection, reason: string, probability: number, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, sources: Array<{ name: string, writtenAt: string }>, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }, rival: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } | null, suggestions: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, evidence: Array<{ summary: string, facts: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, refuted: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, suggestions?: { nodes: Array<{ id: string, probability: number, consolidated: boolean, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }, episodes: Array<{ start: string, end: string | null, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null, sources: Array<{ name: string }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, claims?: { nodes: Array<{ id: string, probability: number | null, prior: number | null, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }, parts: { base: number, sources: number, prior: number, rivals: number } | null, reports: Array<{ source: string, confidence: number | null, weight: number, record: { claims: number, reliability: number } | null }>, rivals: Array<{ id: string, probability: number | null, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, fills?: { nodes: Array<{ id: string, probability: number, claimedBy: Array<string>, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SignsOfScanQueryVariables = Exact<{ [key: string]: never; }>;


export type SignsOfScanQuery = { model: { version: string } | null, open: { nodes: Array<{ id: string }> }, unsure: { nodes: Array<{ id: string }> }, resolved: { nodes: Array<{ id: string }> }, suggestions: { nodes: Array<{ id: string }> } };

export type DecideMutationVariables = Exact<{
  verdicts: Array<VerdictInput> | VerdictInput;
  steward: string;
}>;


export type DecideMutation = { decide: Array<{ id: string }> };

export type UndoMutationVariables = Exact<{
  ids: Array<string> | string;
  steward: string;
}>;


export type UndoMutation = { undo: Array<{ id: string }> };

export type MuteMutationVariables = Exact<{
  predicate: string;
  muted: boolean;
  steward: string;
}>;


export type MuteMutation = { mutePredicate: { label: string } };

export type FlagFragment = { id: string, objection: Objection, reason: string, probability: number, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, sources: Array<{ name: string, writtenAt: string }>, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }, rival: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null } | null, suggestions: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, evidence: Array<{ summary: string, facts: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }>, refuted: Array<{ origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }> }> };

export type SuggestionFragment = { id: string, probability: number, consolidated: boolean, fact: { origin: Origin, probability: number | null, provisional: boolean, unconfirmed: boolean, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null }, episodes: Array<{ start: string, end: string | null, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null, sources: Array<{ name: string }> }> };

export type TimelineEndsQueryVariables = Exact<{
  entity: string;
  predicate?: string | null | undefined;
}>;


export type TimelineEndsQuery = { oldest: { nodes: Array<{ start: string }> }, newest: { nodes: Array<{ start: string }> } };

export type TimelinePageQueryVariables = Exact<{
  entity: string;
  predicate?: string | null | undefined;
  period?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type TimelinePageQuery = { episodes: { nodes: Array<{ start: string, end: string | null, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null, sources: Array<{ name: string }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ActivityQueryVariables = Exact<{
  entity: string;
  predicate?: string | null | undefined;
  grain: TrendGrain;
}>;


export type ActivityQuery = { trends: { periods: Array<string>, series: Array<{ counts: Array<number> }> } };

export type EpisodeFragment = { start: string, end: string | null, subject: { id: string, label: string }, predicate: { id: string, label: string }, object: { id: string, label: string } | null, value: { text: string, datatype: string, language: string | null } | null, sources: Array<{ name: string }> };

export const Viewer: Operation<ViewerQuery, ViewerQueryVariables> = "query Viewer{viewer{name role}}";
export const AuditTrail: Operation<AuditTrailQuery, AuditTrailQueryVariables> = "query AuditTrail($action:AuditAction$steward:String$predicate:ID$entity:ID$first:Int$after:String){auditTrail(action:$action steward:$steward predicate:$predicate entity:$entity first:$first after:$after){nodes{...Entry}pageInfo{...Page}}}fragment Entry on AuditEntry{id action at steward comment modelVersion probability importId undoes undone redacted fact{...Triple}episode{start end}replacement{...Triple}predicate{id label}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Page on PageInfo{hasNextPage endCursor}";
export const PreviewFill: Operation<PreviewFillQuery, PreviewFillQueryVariables> = "query PreviewFill($threshold:Float!){previewFill(threshold:$threshold){claims predictions expectedErrors heldBack sample(first:5){id probability fact{...Triple}}}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}";
export const FillGraph: Operation<FillGraphMutation, FillGraphMutationVariables> = "mutation FillGraph($threshold:Float!$steward:String!){fill(threshold:$threshold steward:$steward){claims predictions}}";
export const TasksFor: Operation<TasksForQuery, TasksForQueryVariables> = "query TasksFor($entity:ID!){tasks{name label entityType}episodes(subject:$entity newestFirst:true first:1){nodes{start}}}";
export const ForecastOf: Operation<ForecastOfQuery, ForecastOfQueryVariables> = "query ForecastOf($task:ID!$entity:ID!$asOf:String){forecast(task:$task entity:$entity asOf:$asOf){...Forecast}}fragment Forecast on Forecast{task{horizonDays problem model{method entities}}status eventAt decisions{parts{...Part}probability}prognosis{...Prognosis}options(first:4){parts{...Part}prognosis{...Prognosis}isSupported chosenCount similarCount}influences(first:4){predicate{label}object{label}value{text}effect}similar(first:4){entity{id label}decided{...Part}eventAt}}fragment Part on DecisionPart{predicate{label}object{label}value{text}}fragment Prognosis on Prognosis{risk isExtrapolated curve(first:49){days survival}}";
export const SomeFacts: Operation<SomeFactsQuery, SomeFactsQueryVariables> = "query SomeFacts{facts(origin:[STORED]first:100){nodes{...Triple}}episodes(newestFirst:true first:20){nodes{...Episode}}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Episode on Episode{subject{id label}predicate{id label}object{id label}value{text datatype language}start end sources{name}}";
export const StatedFacts: Operation<StatedFactsQuery, StatedFactsQueryVariables> = "query StatedFacts($subject:ID$predicate:ID$object:ID$after:String){facts(subject:$subject predicate:$predicate object:$object origin:[STORED REFUTED]first:25 after:$after){nodes{...SourcedFact}pageInfo{...Page}}}fragment SourcedFact on Fact{...Fact sources{name}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Belief on Fact{origin probability provisional unconfirmed}fragment Fact on Fact{...Triple ...Belief}fragment Page on PageInfo{hasNextPage endCursor}";
export const PredictedFacts: Operation<PredictedFactsQuery, PredictedFactsQueryVariables> = "query PredictedFacts($subject:ID$predicate:ID$object:ID$after:String){facts(subject:$subject predicate:$predicate object:$object origin:[PREDICTED]minProbability:0.01 first:10 after:$after){outcome nodes{...Fact}pageInfo{...Page}}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Belief on Fact{origin probability provisional unconfirmed}fragment Fact on Fact{...Triple ...Belief}fragment Page on PageInfo{hasNextPage endCursor}";
export const Neighbours: Operation<NeighboursQuery, NeighboursQueryVariables> = "query Neighbours($id:ID!){outgoing:facts(subject:$id origin:[STORED]first:8){nodes{...Fact}}incoming:facts(object:$id origin:[STORED]first:6){nodes{...Fact}}likely:facts(subject:$id origin:[PREDICTED]minProbability:0.3 first:4){nodes{...Fact}}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Belief on Fact{origin probability provisional unconfirmed}fragment Fact on Fact{...Triple ...Belief}";
export const AddFact: Operation<AddFactMutation, AddFactMutationVariables> = "mutation AddFact($fact:FactInput!){addFacts(facts:[$fact]){...Triple}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}";
export const Ask: Operation<AskQuery, AskQueryVariables> = "query Ask($target:String!$where:[Clause!]!$minScore:Float$after:String){ask(target:$target where:$where minScore:$minScore first:10 after:$after){outcome cutOff certainCutOff nodes{...Answer}pageInfo{...Page}}}fragment Answer on Answer{entity{id label}score certain chain{negated fact{...Fact}}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Belief on Fact{origin probability provisional unconfirmed}fragment Fact on Fact{...Triple ...Belief}fragment Page on PageInfo{hasNextPage endCursor}";
export const WhatIf: Operation<WhatIfQuery, WhatIfQueryVariables> = "query WhatIf($entity:ID$types:[ID!]$assume:[Assumption!]!$predicate:ID){whatIf(entity:$entity types:$types assume:$assume predicate:$predicate first:100){outcome ignored nodes{...Supposed}}}fragment Supposed on WhatIfAnswer{predicate{id label}entity{id label}probability before}";
export const WhatIfRules: Operation<WhatIfRulesQuery, WhatIfRulesQueryVariables> = "query WhatIfRules($entity:ID$types:[ID!]$assume:[Assumption!]!$predicate:ID$first:Int){whatIf(entity:$entity types:$types assume:$assume predicate:$predicate first:$first){nodes{entity{id}rules{summary}}}}";
export const TypesAround: Operation<TypesAroundQuery, TypesAroundQueryVariables> = "query TypesAround($predicate:ID!){facts(predicate:$predicate origin:[STORED]first:200){nodes{subject{types}object{types}}}}";
export const Predicates: Operation<PredicatesQuery, PredicatesQueryVariables> = "query Predicates{predicates{id label muted}}";
export const Search: Operation<SearchQuery, SearchQueryVariables> = "query Search($text:String!$first:Int){search(text:$text first:$first){id label types}}";
export const EntityName: Operation<EntityNameQuery, EntityNameQueryVariables> = "query EntityName($id:ID!){entity(id:$id){id label types}}";
export const Why: Operation<WhyQuery, WhyQueryVariables> = "query Why($triple:TripleInput!){check(triples:[$triple]){evidence{...Evidence}}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Belief on Fact{origin probability provisional unconfirmed}fragment Fact on Fact{...Triple ...Belief}fragment Evidence on Evidence{summary facts{...Fact}refuted{...Fact}}";
export const Imports: Operation<ImportsQuery, ImportsQueryVariables> = "fragment Page on PageInfo{hasNextPage endCursor}query Imports($after:String){imports(after:$after){nodes{...Import}pageInfo{...Page}}}fragment Import on Import{id source importedAt facts revertedFacts episodes revertedEpisodes reverted}";
export const PreviewRevert: Operation<PreviewRevertQuery, PreviewRevertQueryVariables> = "fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}query PreviewRevert($id:ID!){previewRevert(id:$id){removed kept removedEpisodes keptEpisodes sample{...Triple}}}";
export const RevertImport: Operation<RevertImportMutation, RevertImportMutationVariables> = "mutation RevertImport($id:ID!$steward:String!$comment:String){revertImport(id:$id steward:$steward comment:$comment){id}}";
export const RestoreImport: Operation<RestoreImportMutation, RestoreImportMutationVariables> = "mutation RestoreImport($id:ID!$steward:String!){restoreImport(id:$id steward:$steward){id}}";
export const Report: Operation<ReportQuery, ReportQueryVariables> = "query Report{model{version report{trainedAt factorModel dimensions entities facts calibrationError quality{...Quality}qualityWithoutTwins{...Quality}popularity{...Quality}learningCurve{epoch loss mrr}predicates{...PredicateReport}}}}fragment Quality on RankingQuality{count mrr hits1 hits10}fragment PredicateReport on PredicateReport{predicate{id label}facts heldOut mrr popularityMrr abstains coverage reliability{from count expected observed}twins{predicate{id label}kind share}}";
export const Rules: Operation<RulesQuery, RulesQueryVariables> = "query Rules($predicate:ID){model{report{predicates(predicate:$predicate){rules(first:6){summary cases hits}}}}}";
export const Precision: Operation<PrecisionQuery, PrecisionQueryVariables> = "query Precision{flagPrecision{predicate{id label muted}week decided errors precision}}";
export const ModelRegistry: Operation<ModelRegistryQuery, ModelRegistryQueryVariables> = "query ModelRegistry{model{version}modelVersions{...Version}trainingRuns(first:8){...Run}}fragment Version on ModelVersion{line version state reasons trainedAt examples measure score}fragment Run on TrainingRun{id trigger status queuedAt startedAt version reasons lines{line version reasons}progress{stage done total}findings{flags suggestions}}";
export const Retrain: Operation<RetrainMutation, RetrainMutationVariables> = "mutation Retrain{retrain{id}}";
export const PromoteModel: Operation<PromoteModelMutation, PromoteModelMutationVariables> = "mutation PromoteModel($version:ID!){promoteModel(version:$version){version}}";
export const RollBackModel: Operation<RollBackModelMutation, RollBackModelMutationVariables> = "mutation RollBackModel($line:ID!){rollBackModel(line:$line){version}}";
export const PruneModels: Operation<PruneModelsMutation, PruneModelsMutationVariables> = "mutation PruneModels($keep:Int!){pruneModels(keep:$keep)}";
export const Queue: Operation<QueueQuery, QueueQueryVariables> = "fragment Claim on Claim{id probability prior fact{...Fact}parts{base sources prior rivals}reports{source confidence weight record{claims reliability}}rivals{id probability fact{...Fact}}}fragment Fill on Fill{id probability claimedBy fact{...Fact}}fragment Triple on Fact{subject{id label}predicate{id label}object{id label}value{text datatype language}}fragment Belief on Fact{origin probability provisional unconfirmed}fragment Fact on Fact{...Triple ...Belief}fragment Evidence on Evidence{summary facts{...Fact}refuted{...Fact}}fragment Page on PageInfo{hasNextPage endCursor}query Queue($ofFlags:Boolean!$ofSuggestions:Boolean!$ofClaims:Boolean!$ofFills:Boolean!$status:FlagStatus$predicate:ID$source:String$entity:ID$after:String){flags(status:$status predicate:$predicate source:$source entity:$entity after:$after)@include(if:$ofFlags){nodes{...Flag}pageInfo{...Page}}suggestions(predicate:$predicate entity:$entity after:$after)@include(if:$ofSuggestions){nodes{...Suggestion}pageInfo{...Page}}claims(predicate:$predicate source:$source entity:$entity after:$after)@include(if:$ofClaims){nodes{...Claim}pageInfo{...Page}}fills(predicate:$predicate entity:$entity after:$after)@include(if:$ofFills){nodes{...Fill}pageInfo{...Page}}}fragment Flag on Flag{id probability:errorProbability objection reason fact{...Fact sources{name writtenAt}}rival{...Fact}suggestions{...Fact}evidence{...Evidence}}fragment Suggestion on Suggestion{id probability consolidated fact{...Fact}episodes{...Episode}}fragment Episode on Episode{subject{id label}predicate{id label}object{id label}value{text datatype language}start end sources{name}}";
export const SignsOfScan: Operation<SignsOfScanQuery, SignsOfScanQueryVariables> = "query SignsOfScan{model{version}open:flags(first:1){nodes{id}}unsure:flags(status:UNSURE first:1){nodes{id}}resolved:flags(status:RESOLVED first:1){nodes{id}}suggestions(first:1){nodes{id}}}";
export const Decide: Operation<DecideMutation, DecideMutationVariables> = "mutation Decide($verdicts:[VerdictInput!]!$steward:String!){decide(verdicts:$verdicts steward:$steward){id}}";
export const Undo: Operation<UndoMutation, UndoMutationVariables> = "mutation Undo($ids:[ID!]!$steward:String!){undo(ids:$ids steward:$steward){id}}";
export const Mute: Operation<MuteMutation, MuteMutationVariables> = "mutation Mute($predicate:ID!$muted:Boolean!$steward:String!){mutePredicate(predicate:$predicate muted:$muted steward:$steward){label}}";
export const TimelineEnds: Operation<TimelineEndsQuery, TimelineEndsQueryVariables> = "query TimelineEnds($entity:ID!$predicate:ID){oldest:episodes(entity:$entity predicate:$predicate first:1){nodes{start}}newest:episodes(entity:$entity predicate:$predicate newestFirst:true first:1){nodes{start}}}";
export const TimelinePage: Operation<TimelinePageQuery, TimelinePageQueryVariables> = "fragment Page on PageInfo{hasNextPage endCursor}query TimelinePage($entity:ID!$predicate:ID$period:String$after:String){episodes(entity:$entity predicate:$predicate from:$period to:$period newestFirst:true first:15 after:$after){nodes{...Episode}pageInfo{...Page}}}fragment Episode on Episode{subject{id label}predicate{id label}object{id label}value{text datatype language}start end sources{name}}";
export const Activity: Operation<ActivityQuery, ActivityQueryVariables> = "query Activity($entity:ID!$predicate:ID$grain:TrendGrain!){trends(entity:$entity predicate:$predicate grain:$grain first:1000){periods series{counts}}}";
