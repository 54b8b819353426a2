// What the resolvers of each type are given.
import type { Assessment } from '../knowledge/claims/assess.js';
import type { Proposal } from '../knowledge/claims/fill.js';
import type { listSourceRecords } from '../knowledge/claims/queues.js';
import type { Trends } from '../knowledge/episodes/trends.js';
import type { ModelReport, PredicateReport } from '../knowledge/inference/model-report.js';
import type { FactPage } from '../knowledge/list-facts.js';
import type { Import } from '../knowledge/knowledge.js';
import type { listScenes } from '../knowledge/perception/write-scenes.js';
import type { AuditEntry } from '../knowledge/review/audit.js';
import type { Suggestion } from '../knowledge/review/dossier.js';
import type { ExplainedFlag } from '../knowledge/review/explain-flag.js';
import type { Page } from '../knowledge/review/list-notes.js';

export type { ListedVersion as ModelVersion } from '../jobs/manage-models.js';
export type { TrainingRun } from '../jobs/runs.js';
export type { FillReport } from '../knowledge/claims/fill.js';
export type { OptionOutcome } from '../knowledge/decisions/compare-options.js';
export type { DeclaredTask as Task } from '../knowledge/decisions/declared-tasks.js';
export type { Forecast, Prognosis } from '../knowledge/decisions/forecast.js';
export type { Influence } from '../knowledge/decisions/influences.js';
export type { SimilarCase } from '../knowledge/decisions/similar-cases.js';
export type { Entry as DecisionPart } from '../knowledge/decisions/timeline.js';
export type { BelievedEpisode as Episode } from '../knowledge/episodes/episode.js';
export type { Fact } from '../knowledge/fact.js';
export type { CitedEvidence as Evidence } from '../knowledge/find-evidence.js';
export type { Predictor as Model, Rule } from '../knowledge/inference/predictor.js';
export type { Literal, Provenance as Source } from '../knowledge/knowledge.js';
export type { MergedPage as EpisodeConnection } from '../knowledge/memory/ask-episodes.js';
export type { EpisodeEvidence } from '../knowledge/memory/episode-evidence.js';
export type { LiveMemory as Memory } from '../knowledge/memory/live-memory.js';
export type { Moment } from '../knowledge/memory/moments.js';
export type { TimelessFact } from '../knowledge/memory/timeless-facts.js';
export type { AnswerPage as AnswerConnection } from '../knowledge/questions/ask.js';
export type { WhatIfAnswer, WhatIfResult as WhatIf } from '../knowledge/questions/what-if.js';
export type { Percept } from '../knowledge/perception/perceive.js';
export type { RevertPreview } from '../knowledge/review/imports.js';
export type { FlagPrecision } from '../knowledge/review/precision.js';
export type { LinkedMention as Mention } from '../knowledge/search/link-mentions.js';
export type {
  AuditEntry,
  ExplainedFlag as Flag,
  FactPage as FactConnection,
  Import,
  ModelReport,
  PredicateReport,
  Suggestion,
  Trends,
};

export type AuditConnection = Page<AuditEntry>;
export type Claim = Assessment;
export type ClaimConnection = Page<Claim>;
export type ClaimReport = Claim['reports'][number] & { predicate: string };
export type Fill = Proposal & { batch?: string };
export type FillConnection = Page<Fill>;
export type SourceRecordConnection = Awaited<ReturnType<typeof listSourceRecords>>;
export type SourceRecord = SourceRecordConnection['nodes'][number];
export type FlagConnection = Page<ExplainedFlag>;
export type ImportConnection = Page<Import>;
export type SceneConnection = Awaited<ReturnType<typeof listScenes>>;
export type SuggestionConnection = Page<Suggestion>;

/** Only the id, so that asking for nothing more costs no trip to the store. */
export type Entity = string;
export type Predicate = string;

/** GraphQL calls a property that is a function. */
export type PageInfo = FactPage | Page<unknown>['pageInfo'];
export type TrendSeries = Trends['series'][number];
export type Twin = PredicateReport['twins'][number];
