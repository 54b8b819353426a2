// Generated from schema/*.graphql by `npm run generate`. Do not edit.
import type * as Schema from '../schema/types.generated.js';
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { Entity, Predicate, Mention, Fact, Literal, Source, FactConnection, Episode, EpisodeConnection, EpisodeEvidence, Memory, Moment, TimelessFact, Trends, TrendSeries, FlagConnection, PageInfo, AnswerConnection, WhatIf, WhatIfAnswer, Task, Forecast, Prognosis, OptionOutcome, Influence, SimilarCase, DecisionPart, Evidence, Rule, Flag, FlagPrecision, Suggestion, SuggestionConnection, AuditEntry, AuditConnection, Import, ImportConnection, RevertPreview, Claim, ClaimConnection, ClaimReport, SourceRecord, SourceRecordConnection, Fill, FillConnection, FillReport, Percept, SceneConnection, Model, ModelVersion, TrainingRun, ModelReport, PredicateReport, Twin } from './parents.js';
import type { Context } from './context.js';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };


export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Schema.Maybe<TTypes> | Promise<Schema.Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Viewer: ResolverTypeWrapper<Schema.Viewer>;
  String: ResolverTypeWrapper<Schema.Scalars['String']['output']>;
  Role: Schema.Role;
  ClaimInput: Schema.ClaimInput;
  ID: ResolverTypeWrapper<Schema.Scalars['ID']['output']>;
  Float: ResolverTypeWrapper<Schema.Scalars['Float']['output']>;
  Claim: ResolverTypeWrapper<Claim>;
  Int: ResolverTypeWrapper<Schema.Scalars['Int']['output']>;
  ClaimParts: ResolverTypeWrapper<Schema.ClaimParts>;
  ClaimReport: ResolverTypeWrapper<ClaimReport>;
  SourceRecord: ResolverTypeWrapper<SourceRecord>;
  ClaimConnection: ResolverTypeWrapper<ClaimConnection>;
  SourceRecordConnection: ResolverTypeWrapper<SourceRecordConnection>;
  Task: ResolverTypeWrapper<Task>;
  TaskKind: Schema.TaskKind;
  TaskModel: ResolverTypeWrapper<Schema.TaskModel>;
  TaskMethod: Schema.TaskMethod;
  TaskScore: ResolverTypeWrapper<Schema.TaskScore>;
  Forecast: ResolverTypeWrapper<Forecast>;
  ForecastStatus: Schema.ForecastStatus;
  DecisionPart: ResolverTypeWrapper<DecisionPart>;
  PredictedDecision: ResolverTypeWrapper<Omit<Schema.PredictedDecision, 'parts'> & { parts: Array<ResolversTypes['DecisionPart']> }>;
  Prognosis: ResolverTypeWrapper<Prognosis>;
  Boolean: ResolverTypeWrapper<Schema.Scalars['Boolean']['output']>;
  SurvivalPoint: ResolverTypeWrapper<Schema.SurvivalPoint>;
  OptionOutcome: ResolverTypeWrapper<OptionOutcome>;
  Influence: ResolverTypeWrapper<Influence>;
  SimilarCase: ResolverTypeWrapper<SimilarCase>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Entity: ResolverTypeWrapper<Entity>;
  Predicate: ResolverTypeWrapper<Predicate>;
  EntityInput: Schema.EntityInput;
  PredicateInput: Schema.PredicateInput;
  Episode: ResolverTypeWrapper<Episode>;
  EpisodeConnection: ResolverTypeWrapper<EpisodeConnection>;
  Trends: ResolverTypeWrapper<Trends>;
  TrendSeries: ResolverTypeWrapper<TrendSeries>;
  TrendGrain: Schema.TrendGrain;
  EpisodeInput: Schema.EpisodeInput;
  Erasure: ResolverTypeWrapper<Schema.Erasure>;
  Evidence: ResolverTypeWrapper<Evidence>;
  Rule: ResolverTypeWrapper<Rule>;
  Fact: ResolverTypeWrapper<Fact>;
  Literal: ResolverTypeWrapper<Literal>;
  Source: ResolverTypeWrapper<Source>;
  FactConnection: ResolverTypeWrapper<FactConnection>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Origin: Schema.Origin;
  Outcome: Schema.Outcome;
  Direction: Schema.Direction;
  Value: ResolverTypeWrapper<Schema.Scalars['Value']['output']>;
  TripleInput: Schema.TripleInput;
  Fill: ResolverTypeWrapper<Fill>;
  FillConnection: ResolverTypeWrapper<FillConnection>;
  FillReport: ResolverTypeWrapper<FillReport>;
  Flag: ResolverTypeWrapper<Flag>;
  FlagConnection: ResolverTypeWrapper<FlagConnection>;
  FlagStatus: Schema.FlagStatus;
  Objection: Schema.Objection;
  Suggestion: ResolverTypeWrapper<Suggestion>;
  SuggestionConnection: ResolverTypeWrapper<SuggestionConnection>;
  FlagPrecision: ResolverTypeWrapper<FlagPrecision>;
  Import: ResolverTypeWrapper<Import>;
  ImportConnection: ResolverTypeWrapper<ImportConnection>;
  RevertPreview: ResolverTypeWrapper<RevertPreview>;
  EpisodeEvidence: ResolverTypeWrapper<EpisodeEvidence>;
  Moment: ResolverTypeWrapper<Moment>;
  TimelessFact: ResolverTypeWrapper<TimelessFact>;
  Marginal: Schema.Marginal;
  Memory: ResolverTypeWrapper<Memory>;
  MemoryQuality: ResolverTypeWrapper<Schema.MemoryQuality>;
  Grain: Schema.Grain;
  Model: ResolverTypeWrapper<Model>;
  ModelReport: ResolverTypeWrapper<ModelReport>;
  RankingQuality: ResolverTypeWrapper<Schema.RankingQuality>;
  LearningPoint: ResolverTypeWrapper<Schema.LearningPoint>;
  PredicateReport: ResolverTypeWrapper<PredicateReport>;
  ReliabilityBin: ResolverTypeWrapper<Schema.ReliabilityBin>;
  Twin: ResolverTypeWrapper<Twin>;
  TwinKind: Schema.TwinKind;
  DetectionsInput: Schema.DetectionsInput;
  DetectedRegionInput: Schema.DetectedRegionInput;
  DetectedPairInput: Schema.DetectedPairInput;
  ScoreInput: Schema.ScoreInput;
  Percept: ResolverTypeWrapper<Percept>;
  PerceivedTriple: ResolverTypeWrapper<Schema.PerceivedTriple>;
  PerceivedRegion: ResolverTypeWrapper<Schema.PerceivedRegion>;
  RememberedScene: ResolverTypeWrapper<Omit<Schema.RememberedScene, 'percept' | 'episodes'> & { percept: ResolversTypes['Percept'], episodes: Array<ResolversTypes['Episode']> }>;
  SceneInput: Schema.SceneInput;
  SceneRegionInput: Schema.SceneRegionInput;
  SceneRelationInput: Schema.SceneRelationInput;
  Scene: ResolverTypeWrapper<Schema.Scene>;
  SceneRegion: ResolverTypeWrapper<Schema.SceneRegion>;
  SceneRelation: ResolverTypeWrapper<Schema.SceneRelation>;
  SceneConnection: ResolverTypeWrapper<SceneConnection>;
  Clause: Schema.Clause;
  Term: Schema.Term;
  AnswerConnection: ResolverTypeWrapper<AnswerConnection>;
  Answer: ResolverTypeWrapper<Omit<Schema.Answer, 'entity' | 'chain'> & { entity: ResolversTypes['Entity'], chain: Array<ResolversTypes['ChainLink']> }>;
  ChainLink: ResolverTypeWrapper<Omit<Schema.ChainLink, 'fact'> & { fact: ResolversTypes['Fact'] }>;
  Assumption: Schema.Assumption;
  Truth: Schema.Truth;
  WhatIf: ResolverTypeWrapper<WhatIf>;
  WhatIfAnswer: ResolverTypeWrapper<WhatIfAnswer>;
  SimilarEntity: ResolverTypeWrapper<Omit<Schema.SimilarEntity, 'entity'> & { entity: ResolversTypes['Entity'] }>;
  ModelVersion: ResolverTypeWrapper<ModelVersion>;
  ModelState: Schema.ModelState;
  TrainingRun: ResolverTypeWrapper<TrainingRun>;
  LineOutcome: ResolverTypeWrapper<Schema.LineOutcome>;
  RunTrigger: Schema.RunTrigger;
  RunStatus: Schema.RunStatus;
  RunProgress: ResolverTypeWrapper<Schema.RunProgress>;
  RunFindings: ResolverTypeWrapper<Schema.RunFindings>;
  MentionInput: Schema.MentionInput;
  Mention: ResolverTypeWrapper<Mention>;
  MentionCandidate: ResolverTypeWrapper<Omit<Schema.MentionCandidate, 'entity'> & { entity: ResolversTypes['Entity'] }>;
  VerdictInput: Schema.VerdictInput;
  Verdict: Schema.Verdict;
  AuditEntry: ResolverTypeWrapper<AuditEntry>;
  AuditAction: Schema.AuditAction;
  AuditConnection: ResolverTypeWrapper<AuditConnection>;
  FactInput: Schema.FactInput;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Viewer: Schema.Viewer;
  String: Schema.Scalars['String']['output'];
  ClaimInput: Schema.ClaimInput;
  ID: Schema.Scalars['ID']['output'];
  Float: Schema.Scalars['Float']['output'];
  Claim: Claim;
  Int: Schema.Scalars['Int']['output'];
  ClaimParts: Schema.ClaimParts;
  ClaimReport: ClaimReport;
  SourceRecord: SourceRecord;
  ClaimConnection: ClaimConnection;
  SourceRecordConnection: SourceRecordConnection;
  Task: Task;
  TaskModel: Schema.TaskModel;
  TaskScore: Schema.TaskScore;
  Forecast: Forecast;
  DecisionPart: DecisionPart;
  PredictedDecision: Omit<Schema.PredictedDecision, 'parts'> & { parts: Array<ResolversParentTypes['DecisionPart']> };
  Prognosis: Prognosis;
  Boolean: Schema.Scalars['Boolean']['output'];
  SurvivalPoint: Schema.SurvivalPoint;
  OptionOutcome: OptionOutcome;
  Influence: Influence;
  SimilarCase: SimilarCase;
  Query: Record<PropertyKey, never>;
  Mutation: Record<PropertyKey, never>;
  Entity: Entity;
  Predicate: Predicate;
  EntityInput: Schema.EntityInput;
  PredicateInput: Schema.PredicateInput;
  Episode: Episode;
  EpisodeConnection: EpisodeConnection;
  Trends: Trends;
  TrendSeries: TrendSeries;
  EpisodeInput: Schema.EpisodeInput;
  Erasure: Schema.Erasure;
  Evidence: Evidence;
  Rule: Rule;
  Fact: Fact;
  Literal: Literal;
  Source: Source;
  FactConnection: FactConnection;
  PageInfo: PageInfo;
  Value: Schema.Scalars['Value']['output'];
  TripleInput: Schema.TripleInput;
  Fill: Fill;
  FillConnection: FillConnection;
  FillReport: FillReport;
  Flag: Flag;
  FlagConnection: FlagConnection;
  Suggestion: Suggestion;
  SuggestionConnection: SuggestionConnection;
  FlagPrecision: FlagPrecision;
  Import: Import;
  ImportConnection: ImportConnection;
  RevertPreview: RevertPreview;
  EpisodeEvidence: EpisodeEvidence;
  Moment: Moment;
  TimelessFact: TimelessFact;
  Memory: Memory;
  MemoryQuality: Schema.MemoryQuality;
  Model: Model;
  ModelReport: ModelReport;
  RankingQuality: Schema.RankingQuality;
  LearningPoint: Schema.LearningPoint;
  PredicateReport: PredicateReport;
  ReliabilityBin: Schema.ReliabilityBin;
  Twin: Twin;
  DetectionsInput: Schema.DetectionsInput;
  DetectedRegionInput: Schema.DetectedRegionInput;
  DetectedPairInput: Schema.DetectedPairInput;
  ScoreInput: Schema.ScoreInput;
  Percept: Percept;
  PerceivedTriple: Schema.PerceivedTriple;
  PerceivedRegion: Schema.PerceivedRegion;
  RememberedScene: Omit<Schema.RememberedScene, 'percept' | 'episodes'> & { percept: ResolversParentTypes['Percept'], episodes: Array<ResolversParentTypes['Episode']> };
  SceneInput: Schema.SceneInput;
  SceneRegionInput: Schema.SceneRegionInput;
  SceneRelationInput: Schema.SceneRelationInput;
  Scene: Schema.Scene;
  SceneRegion: Schema.SceneRegion;
  SceneRelation: Schema.SceneRelation;
  SceneConnection: SceneConnection;
  Clause: Schema.Clause;
  Term: Schema.Term;
  AnswerConnection: AnswerConnection;
  Answer: Omit<Schema.Answer, 'entity' | 'chain'> & { entity: ResolversParentTypes['Entity'], chain: Array<ResolversParentTypes['ChainLink']> };
  ChainLink: Omit<Schema.ChainLink, 'fact'> & { fact: ResolversParentTypes['Fact'] };
  Assumption: Schema.Assumption;
  WhatIf: WhatIf;
  WhatIfAnswer: WhatIfAnswer;
  SimilarEntity: Omit<Schema.SimilarEntity, 'entity'> & { entity: ResolversParentTypes['Entity'] };
  ModelVersion: ModelVersion;
  TrainingRun: TrainingRun;
  LineOutcome: Schema.LineOutcome;
  RunProgress: Schema.RunProgress;
  RunFindings: Schema.RunFindings;
  MentionInput: Schema.MentionInput;
  Mention: Mention;
  MentionCandidate: Omit<Schema.MentionCandidate, 'entity'> & { entity: ResolversParentTypes['Entity'] };
  VerdictInput: Schema.VerdictInput;
  AuditEntry: AuditEntry;
  AuditConnection: AuditConnection;
  FactInput: Schema.FactInput;
};

export type NeedsDirectiveArgs = {
  role: Schema.Role;
};

export type NeedsDirectiveResolver<Result, Parent, ContextType = Context, Args = NeedsDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type ViewerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Viewer'] = ResolversParentTypes['Viewer']> = {
  name?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
};

export type ClaimResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Claim'] = ResolversParentTypes['Claim']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  probability?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  parts?: Resolver<Schema.Maybe<ResolversTypes['ClaimParts']>, ParentType, ContextType>;
  prior?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  reports?: Resolver<Array<ResolversTypes['ClaimReport']>, ParentType, ContextType, RequireFields<Schema.ClaimReportsArgs, 'first'>>;
  rivals?: Resolver<Array<ResolversTypes['Claim']>, ParentType, ContextType, RequireFields<Schema.ClaimRivalsArgs, 'first'>>;
};

export type ClaimPartsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClaimParts'] = ResolversParentTypes['ClaimParts']> = {
  base?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  sources?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  prior?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  rivals?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ClaimReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClaimReport'] = ResolversParentTypes['ClaimReport']> = {
  source?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  confidence?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  independence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  record?: Resolver<Schema.Maybe<ResolversTypes['SourceRecord']>, ParentType, ContextType>;
};

export type SourceRecordResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceRecord'] = ResolversParentTypes['SourceRecord']> = {
  source?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  predicate?: Resolver<Schema.Maybe<ResolversTypes['Predicate']>, ParentType, ContextType>;
  claims?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  agreed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  contradicted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reliability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ClaimConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClaimConnection'] = ResolversParentTypes['ClaimConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Claim']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type SourceRecordConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SourceRecordConnection'] = ResolversParentTypes['SourceRecordConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['SourceRecord']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type TaskResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Task'] = ResolversParentTypes['Task']> = {
  name?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entityType?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['TaskKind'], ParentType, ContextType>;
  horizonDays?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  model?: Resolver<Schema.Maybe<ResolversTypes['TaskModel']>, ParentType, ContextType>;
  problem?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type TaskModelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskModel'] = ResolversParentTypes['TaskModel']> = {
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  trainedAt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  method?: Resolver<ResolversTypes['TaskMethod'], ParentType, ContextType>;
  entities?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  events?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scores?: Resolver<Array<ResolversTypes['TaskScore']>, ParentType, ContextType>;
};

export type TaskScoreResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaskScore'] = ResolversParentTypes['TaskScore']> = {
  method?: Resolver<ResolversTypes['TaskMethod'], ParentType, ContextType>;
  logLoss?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  accuracy?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  auc?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type ForecastResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Forecast'] = ResolversParentTypes['Forecast']> = {
  task?: Resolver<ResolversTypes['Task'], ParentType, ContextType>;
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  asOf?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['ForecastStatus'], ParentType, ContextType>;
  eventAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lastRecordedAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  decisions?: Resolver<Array<ResolversTypes['PredictedDecision']>, ParentType, ContextType, RequireFields<Schema.ForecastDecisionsArgs, 'first'>>;
  prognosis?: Resolver<Schema.Maybe<ResolversTypes['Prognosis']>, ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['OptionOutcome']>, ParentType, ContextType, RequireFields<Schema.ForecastOptionsArgs, 'first'>>;
  influences?: Resolver<Array<ResolversTypes['Influence']>, ParentType, ContextType, RequireFields<Schema.ForecastInfluencesArgs, 'first'>>;
  similar?: Resolver<Array<ResolversTypes['SimilarCase']>, ParentType, ContextType, RequireFields<Schema.ForecastSimilarArgs, 'first'>>;
};

export type DecisionPartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['DecisionPart'] = ResolversParentTypes['DecisionPart']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  object?: Resolver<Schema.Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  value?: Resolver<Schema.Maybe<ResolversTypes['Literal']>, ParentType, ContextType>;
};

export type PredictedDecisionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PredictedDecision'] = ResolversParentTypes['PredictedDecision']> = {
  parts?: Resolver<Array<ResolversTypes['DecisionPart']>, ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type PrognosisResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Prognosis'] = ResolversParentTypes['Prognosis']> = {
  risk?: Resolver<ResolversTypes['Float'], ParentType, ContextType, Partial<Schema.PrognosisRiskArgs>>;
  isExtrapolated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, Partial<Schema.PrognosisIsExtrapolatedArgs>>;
  curve?: Resolver<Array<ResolversTypes['SurvivalPoint']>, ParentType, ContextType, RequireFields<Schema.PrognosisCurveArgs, 'first'>>;
};

export type SurvivalPointResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SurvivalPoint'] = ResolversParentTypes['SurvivalPoint']> = {
  days?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  survival?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type OptionOutcomeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OptionOutcome'] = ResolversParentTypes['OptionOutcome']> = {
  parts?: Resolver<Array<ResolversTypes['DecisionPart']>, ParentType, ContextType>;
  prognosis?: Resolver<ResolversTypes['Prognosis'], ParentType, ContextType>;
  isSupported?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chosenCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  similarCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type InfluenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Influence'] = ResolversParentTypes['Influence']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  object?: Resolver<Schema.Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  value?: Resolver<Schema.Maybe<ResolversTypes['Literal']>, ParentType, ContextType>;
  recordedAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  effect?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type SimilarCaseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SimilarCase'] = ResolversParentTypes['SimilarCase']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  decided?: Resolver<Array<ResolversTypes['DecisionPart']>, ParentType, ContextType>;
  eventAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  entity?: Resolver<Schema.Maybe<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<Schema.QueryEntityArgs, 'id'>>;
  predicates?: Resolver<Array<ResolversTypes['Predicate']>, ParentType, ContextType>;
  viewer?: Resolver<ResolversTypes['Viewer'], ParentType, ContextType>;
  claims?: Resolver<ResolversTypes['ClaimConnection'], ParentType, ContextType, RequireFields<Schema.QueryClaimsArgs, 'first'>>;
  checkClaims?: Resolver<Array<Schema.Maybe<ResolversTypes['Claim']>>, ParentType, ContextType, RequireFields<Schema.QueryCheckClaimsArgs, 'triples'>>;
  sourceRecords?: Resolver<ResolversTypes['SourceRecordConnection'], ParentType, ContextType, RequireFields<Schema.QuerySourceRecordsArgs, 'first'>>;
  tasks?: Resolver<Array<ResolversTypes['Task']>, ParentType, ContextType>;
  forecast?: Resolver<ResolversTypes['Forecast'], ParentType, ContextType, RequireFields<Schema.QueryForecastArgs, 'task' | 'entity'>>;
  episodes?: Resolver<ResolversTypes['EpisodeConnection'], ParentType, ContextType, RequireFields<Schema.QueryEpisodesArgs, 'newestFirst' | 'first'>>;
  trends?: Resolver<ResolversTypes['Trends'], ParentType, ContextType, RequireFields<Schema.QueryTrendsArgs, 'grain' | 'first'>>;
  facts?: Resolver<ResolversTypes['FactConnection'], ParentType, ContextType, RequireFields<Schema.QueryFactsArgs, 'origin' | 'first'>>;
  check?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.QueryCheckArgs, 'triples'>>;
  fills?: Resolver<ResolversTypes['FillConnection'], ParentType, ContextType, RequireFields<Schema.QueryFillsArgs, 'first'>>;
  previewFill?: Resolver<ResolversTypes['FillReport'], ParentType, ContextType, RequireFields<Schema.QueryPreviewFillArgs, 'threshold' | 'again'>>;
  flags?: Resolver<ResolversTypes['FlagConnection'], ParentType, ContextType, RequireFields<Schema.QueryFlagsArgs, 'status' | 'first'>>;
  suggestions?: Resolver<ResolversTypes['SuggestionConnection'], ParentType, ContextType, RequireFields<Schema.QuerySuggestionsArgs, 'first'>>;
  flagPrecision?: Resolver<Array<ResolversTypes['FlagPrecision']>, ParentType, ContextType, Partial<Schema.QueryFlagPrecisionArgs>>;
  imports?: Resolver<ResolversTypes['ImportConnection'], ParentType, ContextType, RequireFields<Schema.QueryImportsArgs, 'first'>>;
  previewRevert?: Resolver<ResolversTypes['RevertPreview'], ParentType, ContextType, RequireFields<Schema.QueryPreviewRevertArgs, 'id'>>;
  episodesAt?: Resolver<ResolversTypes['EpisodeConnection'], ParentType, ContextType, RequireFields<Schema.QueryEpisodesAtArgs, 'time' | 'origin' | 'first'>>;
  whenHeld?: Resolver<ResolversTypes['EpisodeConnection'], ParentType, ContextType, RequireFields<Schema.QueryWhenHeldArgs, 'subject' | 'predicate' | 'object' | 'origin' | 'first'>>;
  nextEpisodes?: Resolver<ResolversTypes['EpisodeConnection'], ParentType, ContextType, RequireFields<Schema.QueryNextEpisodesArgs, 'periods' | 'origin' | 'first'>>;
  moment?: Resolver<Schema.Maybe<ResolversTypes['Moment']>, ParentType, ContextType, RequireFields<Schema.QueryMomentArgs, 'time'>>;
  timelessFacts?: Resolver<Array<ResolversTypes['TimelessFact']>, ParentType, ContextType, RequireFields<Schema.QueryTimelessFactsArgs, 'subject' | 'first'>>;
  memory?: Resolver<Schema.Maybe<ResolversTypes['Memory']>, ParentType, ContextType>;
  model?: Resolver<Schema.Maybe<ResolversTypes['Model']>, ParentType, ContextType>;
  perceive?: Resolver<ResolversTypes['Percept'], ParentType, ContextType, RequireFields<Schema.QueryPerceiveArgs, 'scene' | 'first' | 'perPair' | 'minProbability'>>;
  scene?: Resolver<Schema.Maybe<ResolversTypes['Scene']>, ParentType, ContextType, RequireFields<Schema.QuerySceneArgs, 'id'>>;
  scenes?: Resolver<ResolversTypes['SceneConnection'], ParentType, ContextType, RequireFields<Schema.QueryScenesArgs, 'first'>>;
  ask?: Resolver<ResolversTypes['AnswerConnection'], ParentType, ContextType, RequireFields<Schema.QueryAskArgs, 'target' | 'where' | 'first'>>;
  whatIf?: Resolver<ResolversTypes['WhatIf'], ParentType, ContextType, RequireFields<Schema.QueryWhatIfArgs, 'assume' | 'direction' | 'first'>>;
  rerank?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.QueryRerankArgs, 'predicate' | 'candidates'>>;
  modelVersions?: Resolver<Array<ResolversTypes['ModelVersion']>, ParentType, ContextType>;
  trainingRuns?: Resolver<Array<ResolversTypes['TrainingRun']>, ParentType, ContextType, RequireFields<Schema.QueryTrainingRunsArgs, 'first'>>;
  trainingRun?: Resolver<Schema.Maybe<ResolversTypes['TrainingRun']>, ParentType, ContextType, RequireFields<Schema.QueryTrainingRunArgs, 'id'>>;
  search?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<Schema.QuerySearchArgs, 'text' | 'first'>>;
  linkMentions?: Resolver<Array<ResolversTypes['Mention']>, ParentType, ContextType, RequireFields<Schema.QueryLinkMentionsArgs, 'mentions'>>;
  auditTrail?: Resolver<ResolversTypes['AuditConnection'], ParentType, ContextType, RequireFields<Schema.QueryAuditTrailArgs, 'first'>>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  describeEntities?: Resolver<Array<ResolversTypes['Entity']>, ParentType, ContextType, RequireFields<Schema.MutationDescribeEntitiesArgs, 'entities'>>;
  describePredicates?: Resolver<Array<ResolversTypes['Predicate']>, ParentType, ContextType, RequireFields<Schema.MutationDescribePredicatesArgs, 'predicates'>>;
  addClaims?: Resolver<Array<ResolversTypes['Claim']>, ParentType, ContextType, RequireFields<Schema.MutationAddClaimsArgs, 'claims'>>;
  withdrawClaims?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationWithdrawClaimsArgs, 'claims'>>;
  addEpisodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<Schema.MutationAddEpisodesArgs, 'episodes'>>;
  removeEpisodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<Schema.MutationRemoveEpisodesArgs, 'episodes'>>;
  eraseEntities?: Resolver<Array<ResolversTypes['Erasure']>, ParentType, ContextType, RequireFields<Schema.MutationEraseEntitiesArgs, 'ids'>>;
  fill?: Resolver<ResolversTypes['FillReport'], ParentType, ContextType, RequireFields<Schema.MutationFillArgs, 'threshold' | 'again'>>;
  mutePredicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType, RequireFields<Schema.MutationMutePredicateArgs, 'predicate' | 'muted'>>;
  revertImport?: Resolver<ResolversTypes['Import'], ParentType, ContextType, RequireFields<Schema.MutationRevertImportArgs, 'id'>>;
  restoreImport?: Resolver<ResolversTypes['Import'], ParentType, ContextType, RequireFields<Schema.MutationRestoreImportArgs, 'id'>>;
  addScenes?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationAddScenesArgs, 'scenes'>>;
  removeScenes?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<Schema.MutationRemoveScenesArgs, 'ids'>>;
  rememberScene?: Resolver<ResolversTypes['RememberedScene'], ParentType, ContextType, RequireFields<Schema.MutationRememberSceneArgs, 'scene' | 'time' | 'minProbability' | 'first' | 'perPair' | 'source'>>;
  retrain?: Resolver<ResolversTypes['TrainingRun'], ParentType, ContextType>;
  promoteModel?: Resolver<ResolversTypes['ModelVersion'], ParentType, ContextType, RequireFields<Schema.MutationPromoteModelArgs, 'version'>>;
  rollBackModel?: Resolver<ResolversTypes['ModelVersion'], ParentType, ContextType, RequireFields<Schema.MutationRollBackModelArgs, 'line'>>;
  pruneModels?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType, RequireFields<Schema.MutationPruneModelsArgs, 'keep'>>;
  decide?: Resolver<Array<ResolversTypes['AuditEntry']>, ParentType, ContextType, RequireFields<Schema.MutationDecideArgs, 'verdicts'>>;
  undo?: Resolver<Array<ResolversTypes['AuditEntry']>, ParentType, ContextType, RequireFields<Schema.MutationUndoArgs, 'ids'>>;
  addFacts?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.MutationAddFactsArgs, 'facts'>>;
  refuteFacts?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.MutationRefuteFactsArgs, 'facts' | 'replaceStored'>>;
  removeFacts?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.MutationRemoveFactsArgs, 'triples'>>;
};

export type EntityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Entity'] = ResolversParentTypes['Entity']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  types?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  forecasts?: Resolver<Array<ResolversTypes['Forecast']>, ParentType, ContextType, Partial<Schema.EntityForecastsArgs>>;
  timeline?: Resolver<ResolversTypes['EpisodeConnection'], ParentType, ContextType, RequireFields<Schema.EntityTimelineArgs, 'newestFirst' | 'first'>>;
  facts?: Resolver<ResolversTypes['FactConnection'], ParentType, ContextType, RequireFields<Schema.EntityFactsArgs, 'direction' | 'origin' | 'first'>>;
  similar?: Resolver<Array<ResolversTypes['SimilarEntity']>, ParentType, ContextType, RequireFields<Schema.EntitySimilarArgs, 'first'>>;
  vector?: Resolver<Schema.Maybe<Array<ResolversTypes['Float']>>, ParentType, ContextType>;
  aliases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PredicateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Predicate'] = ResolversParentTypes['Predicate']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  muted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type EpisodeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Episode'] = ResolversParentTypes['Episode']> = {
  subject?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  object?: Resolver<Schema.Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  value?: Resolver<Schema.Maybe<ResolversTypes['Literal']>, ParentType, ContextType>;
  start?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  end?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['Origin'], ParentType, ContextType>;
  probability?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Source']>, ParentType, ContextType>;
  evidence?: Resolver<Array<ResolversTypes['EpisodeEvidence']>, ParentType, ContextType, RequireFields<Schema.EpisodeEvidenceArgs, 'first'>>;
};

export type EpisodeConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EpisodeConnection'] = ResolversParentTypes['EpisodeConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type TrendsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Trends'] = ResolversParentTypes['Trends']> = {
  periods?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  series?: Resolver<Array<ResolversTypes['TrendSeries']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type TrendSeriesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TrendSeries'] = ResolversParentTypes['TrendSeries']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  counts?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type ErasureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Erasure'] = ResolversParentTypes['Erasure']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  found?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  episodes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type EvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['Rule'], ParentType, ContextType>;
  facts?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  refuted?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
};

export type RuleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Rule'] = ResolversParentTypes['Rule']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  cases?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  hits?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Fact'] = ResolversParentTypes['Fact']> = {
  subject?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  object?: Resolver<Schema.Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  value?: Resolver<Schema.Maybe<ResolversTypes['Literal']>, ParentType, ContextType>;
  origin?: Resolver<ResolversTypes['Origin'], ParentType, ContextType>;
  probability?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  provisional?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['Source']>, ParentType, ContextType>;
  writtenAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  episode?: Resolver<Schema.Maybe<ResolversTypes['Episode']>, ParentType, ContextType>;
  evidence?: Resolver<Array<ResolversTypes['Evidence']>, ParentType, ContextType, RequireFields<Schema.FactEvidenceArgs, 'first'>>;
  unconfirmed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  fill?: Resolver<Schema.Maybe<ResolversTypes['Fill']>, ParentType, ContextType>;
  verdict?: Resolver<Schema.Maybe<ResolversTypes['AuditEntry']>, ParentType, ContextType>;
};

export type LiteralResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Literal'] = ResolversParentTypes['Literal']> = {
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  datatype?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  language?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  number?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type SourceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Source'] = ResolversParentTypes['Source']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  importId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  writtenAt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type FactConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FactConnection'] = ResolversParentTypes['FactConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  endCursor?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export interface ValueScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Value'], any> {
  name: 'Value';
}

export type FillResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Fill'] = ResolversParentTypes['Fill']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  batch?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  modelVersion?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  claimedBy?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FillConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FillConnection'] = ResolversParentTypes['FillConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Fill']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type FillReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FillReport'] = ResolversParentTypes['FillReport']> = {
  batch?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  claims?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  predictions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  expectedErrors?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  heldBack?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sample?: Resolver<Array<ResolversTypes['Fill']>, ParentType, ContextType, RequireFields<Schema.FillReportSampleArgs, 'first'>>;
};

export type FlagResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Flag'] = ResolversParentTypes['Flag']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['FlagStatus'], ParentType, ContextType>;
  errorProbability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  objection?: Resolver<ResolversTypes['Objection'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rival?: Resolver<Schema.Maybe<ResolversTypes['Fact']>, ParentType, ContextType>;
  evidence?: Resolver<Array<ResolversTypes['Evidence']>, ParentType, ContextType, RequireFields<Schema.FlagEvidenceArgs, 'first'>>;
  suggestions?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.FlagSuggestionsArgs, 'first'>>;
  modelVersion?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type FlagConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FlagConnection'] = ResolversParentTypes['FlagConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Flag']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type SuggestionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Suggestion'] = ResolversParentTypes['Suggestion']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  modelVersion?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  consolidated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  episodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<Schema.SuggestionEpisodesArgs, 'first'>>;
};

export type SuggestionConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SuggestionConnection'] = ResolversParentTypes['SuggestionConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Suggestion']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type FlagPrecisionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FlagPrecision'] = ResolversParentTypes['FlagPrecision']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  week?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  decided?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  errors?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  precision?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ImportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Import'] = ResolversParentTypes['Import']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  source?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  importedAt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  revertedFacts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  episodes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  revertedEpisodes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reverted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ImportConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ImportConnection'] = ResolversParentTypes['ImportConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Import']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type RevertPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RevertPreview'] = ResolversParentTypes['RevertPreview']> = {
  removed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kept?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  removedEpisodes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  keptEpisodes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sample?: Resolver<Array<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<Schema.RevertPreviewSampleArgs, 'first'>>;
};

export type EpisodeEvidenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['EpisodeEvidence'] = ResolversParentTypes['EpisodeEvidence']> = {
  summary?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  cases?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  hits?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  episodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType>;
};

export type MomentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Moment'] = ResolversParentTypes['Moment']> = {
  start?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  recall?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType, RequireFields<Schema.MomentRecallArgs, 'first'>>;
  similar?: Resolver<Array<ResolversTypes['Moment']>, ParentType, ContextType, RequireFields<Schema.MomentSimilarArgs, 'first' | 'apart'>>;
  similarity?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type TimelessFactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimelessFact'] = ResolversParentTypes['TimelessFact']> = {
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  by?: Resolver<ResolversTypes['Marginal'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type MemoryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Memory'] = ResolversParentTypes['Memory']> = {
  version?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  grain?: Resolver<ResolversTypes['Grain'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  horizon?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  coverage?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType, RequireFields<Schema.MemoryCoverageArgs, 'predicate'>>;
  fillIn?: Resolver<ResolversTypes['MemoryQuality'], ParentType, ContextType>;
  forecast?: Resolver<Schema.Maybe<ResolversTypes['MemoryQuality']>, ParentType, ContextType>;
};

export type MemoryQualityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MemoryQuality'] = ResolversParentTypes['MemoryQuality']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mrr?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  baselineMrr?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ModelResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Model'] = ResolversParentTypes['Model']> = {
  version?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  report?: Resolver<ResolversTypes['ModelReport'], ParentType, ContextType>;
};

export type ModelReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ModelReport'] = ResolversParentTypes['ModelReport']> = {
  trainedAt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  factorModel?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dimensions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  engine?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entities?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  quality?: Resolver<ResolversTypes['RankingQuality'], ParentType, ContextType>;
  qualityWithoutTwins?: Resolver<ResolversTypes['RankingQuality'], ParentType, ContextType>;
  popularity?: Resolver<ResolversTypes['RankingQuality'], ParentType, ContextType>;
  calibrationError?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  learningCurve?: Resolver<Array<ResolversTypes['LearningPoint']>, ParentType, ContextType>;
  predicates?: Resolver<Array<ResolversTypes['PredicateReport']>, ParentType, ContextType, Partial<Schema.ModelReportPredicatesArgs>>;
};

export type RankingQualityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RankingQuality'] = ResolversParentTypes['RankingQuality']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mrr?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  hits1?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  hits3?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  hits10?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type LearningPointResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LearningPoint'] = ResolversParentTypes['LearningPoint']> = {
  epoch?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  loss?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  mrr?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type PredicateReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PredicateReport'] = ResolversParentTypes['PredicateReport']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  heldOut?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  mrr?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  popularityMrr?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  abstains?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  coverage?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  reliability?: Resolver<Array<ResolversTypes['ReliabilityBin']>, ParentType, ContextType>;
  rules?: Resolver<Array<ResolversTypes['Rule']>, ParentType, ContextType, RequireFields<Schema.PredicateReportRulesArgs, 'first'>>;
  twins?: Resolver<Array<ResolversTypes['Twin']>, ParentType, ContextType>;
};

export type ReliabilityBinResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReliabilityBin'] = ResolversParentTypes['ReliabilityBin']> = {
  from?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  expected?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  observed?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type TwinResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Twin'] = ResolversParentTypes['Twin']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['TwinKind'], ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type PerceptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Percept'] = ResolversParentTypes['Percept']> = {
  nodes?: Resolver<Array<ResolversTypes['PerceivedTriple']>, ParentType, ContextType>;
  unknownClasses?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  unknownPredicates?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  modelVersion?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type PerceivedTripleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PerceivedTriple'] = ResolversParentTypes['PerceivedTriple']> = {
  subject?: Resolver<ResolversTypes['PerceivedRegion'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['PerceivedRegion'], ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  pairProbability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  predicateProbability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  timesSeen?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PerceivedRegionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PerceivedRegion'] = ResolversParentTypes['PerceivedRegion']> = {
  region?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  class?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  entity?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type RememberedSceneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RememberedScene'] = ResolversParentTypes['RememberedScene']> = {
  percept?: Resolver<ResolversTypes['Percept'], ParentType, ContextType>;
  episodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType>;
};

export type SceneResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Scene'] = ResolversParentTypes['Scene']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  regions?: Resolver<Array<ResolversTypes['SceneRegion']>, ParentType, ContextType>;
  relations?: Resolver<Array<ResolversTypes['SceneRelation']>, ParentType, ContextType>;
};

export type SceneRegionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SceneRegion'] = ResolversParentTypes['SceneRegion']> = {
  class?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  box?: Resolver<Array<ResolversTypes['Float']>, ParentType, ContextType>;
  entity?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type SceneRelationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SceneRelation'] = ResolversParentTypes['SceneRelation']> = {
  subject?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  predicate?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  object?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SceneConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SceneConnection'] = ResolversParentTypes['SceneConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Scene']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type AnswerConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AnswerConnection'] = ResolversParentTypes['AnswerConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Answer']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  cutOff?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  certainCutOff?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type AnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Answer'] = ResolversParentTypes['Answer']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  certain?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chain?: Resolver<Array<ResolversTypes['ChainLink']>, ParentType, ContextType>;
};

export type ChainLinkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChainLink'] = ResolversParentTypes['ChainLink']> = {
  fact?: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
  negated?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type WhatIfResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WhatIf'] = ResolversParentTypes['WhatIf']> = {
  nodes?: Resolver<Array<ResolversTypes['WhatIfAnswer']>, ParentType, ContextType>;
  ignored?: Resolver<Array<ResolversTypes['Int']>, ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type WhatIfAnswerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WhatIfAnswer'] = ResolversParentTypes['WhatIfAnswer']> = {
  predicate?: Resolver<ResolversTypes['Predicate'], ParentType, ContextType>;
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  before?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  rules?: Resolver<Array<ResolversTypes['Rule']>, ParentType, ContextType, RequireFields<Schema.WhatIfAnswerRulesArgs, 'first'>>;
};

export type SimilarEntityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SimilarEntity'] = ResolversParentTypes['SimilarEntity']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ModelVersionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ModelVersion'] = ResolversParentTypes['ModelVersion']> = {
  line?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ModelState'], ParentType, ContextType>;
  reasons?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  trainedAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  method?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  examples?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  measure?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  score?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  baseline?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type TrainingRunResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TrainingRun'] = ResolversParentTypes['TrainingRun']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  trigger?: Resolver<ResolversTypes['RunTrigger'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['RunStatus'], ParentType, ContextType>;
  attempt?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  queuedAt?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  startedAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  finishedAt?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  progress?: Resolver<Schema.Maybe<ResolversTypes['RunProgress']>, ParentType, ContextType>;
  version?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  reasons?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  lines?: Resolver<Array<ResolversTypes['LineOutcome']>, ParentType, ContextType>;
  findings?: Resolver<Schema.Maybe<ResolversTypes['RunFindings']>, ParentType, ContextType>;
};

export type LineOutcomeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LineOutcome'] = ResolversParentTypes['LineOutcome']> = {
  line?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  reasons?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RunProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RunProgress'] = ResolversParentTypes['RunProgress']> = {
  stage?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  done?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  total?: Resolver<Schema.Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  note?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RunFindingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RunFindings'] = ResolversParentTypes['RunFindings']> = {
  facts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  flags?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  suggestions?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MentionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mention'] = ResolversParentTypes['Mention']> = {
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entity?: Resolver<Schema.Maybe<ResolversTypes['Entity']>, ParentType, ContextType>;
  candidates?: Resolver<Array<ResolversTypes['MentionCandidate']>, ParentType, ContextType, RequireFields<Schema.MentionCandidatesArgs, 'first'>>;
};

export type MentionCandidateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MentionCandidate'] = ResolversParentTypes['MentionCandidate']> = {
  entity?: Resolver<ResolversTypes['Entity'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type AuditEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEntry'] = ResolversParentTypes['AuditEntry']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  action?: Resolver<ResolversTypes['AuditAction'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  steward?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  comment?: Resolver<Schema.Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  modelVersion?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  fact?: Resolver<Schema.Maybe<ResolversTypes['Fact']>, ParentType, ContextType>;
  episode?: Resolver<Schema.Maybe<ResolversTypes['Episode']>, ParentType, ContextType>;
  replacement?: Resolver<Schema.Maybe<ResolversTypes['Fact']>, ParentType, ContextType>;
  probability?: Resolver<Schema.Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  predicate?: Resolver<Schema.Maybe<ResolversTypes['Predicate']>, ParentType, ContextType>;
  importId?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  undoes?: Resolver<Schema.Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  undone?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  redacted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type AuditConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditConnection'] = ResolversParentTypes['AuditConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['AuditEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Viewer?: ViewerResolvers<ContextType>;
  Claim?: ClaimResolvers<ContextType>;
  ClaimParts?: ClaimPartsResolvers<ContextType>;
  ClaimReport?: ClaimReportResolvers<ContextType>;
  SourceRecord?: SourceRecordResolvers<ContextType>;
  ClaimConnection?: ClaimConnectionResolvers<ContextType>;
  SourceRecordConnection?: SourceRecordConnectionResolvers<ContextType>;
  Task?: TaskResolvers<ContextType>;
  TaskModel?: TaskModelResolvers<ContextType>;
  TaskScore?: TaskScoreResolvers<ContextType>;
  Forecast?: ForecastResolvers<ContextType>;
  DecisionPart?: DecisionPartResolvers<ContextType>;
  PredictedDecision?: PredictedDecisionResolvers<ContextType>;
  Prognosis?: PrognosisResolvers<ContextType>;
  SurvivalPoint?: SurvivalPointResolvers<ContextType>;
  OptionOutcome?: OptionOutcomeResolvers<ContextType>;
  Influence?: InfluenceResolvers<ContextType>;
  SimilarCase?: SimilarCaseResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Entity?: EntityResolvers<ContextType>;
  Predicate?: PredicateResolvers<ContextType>;
  Episode?: EpisodeResolvers<ContextType>;
  EpisodeConnection?: EpisodeConnectionResolvers<ContextType>;
  Trends?: TrendsResolvers<ContextType>;
  TrendSeries?: TrendSeriesResolvers<ContextType>;
  Erasure?: ErasureResolvers<ContextType>;
  Evidence?: EvidenceResolvers<ContextType>;
  Rule?: RuleResolvers<ContextType>;
  Fact?: FactResolvers<ContextType>;
  Literal?: LiteralResolvers<ContextType>;
  Source?: SourceResolvers<ContextType>;
  FactConnection?: FactConnectionResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Value?: GraphQLScalarType;
  Fill?: FillResolvers<ContextType>;
  FillConnection?: FillConnectionResolvers<ContextType>;
  FillReport?: FillReportResolvers<ContextType>;
  Flag?: FlagResolvers<ContextType>;
  FlagConnection?: FlagConnectionResolvers<ContextType>;
  Suggestion?: SuggestionResolvers<ContextType>;
  SuggestionConnection?: SuggestionConnectionResolvers<ContextType>;
  FlagPrecision?: FlagPrecisionResolvers<ContextType>;
  Import?: ImportResolvers<ContextType>;
  ImportConnection?: ImportConnectionResolvers<ContextType>;
  RevertPreview?: RevertPreviewResolvers<ContextType>;
  EpisodeEvidence?: EpisodeEvidenceResolvers<ContextType>;
  Moment?: MomentResolvers<ContextType>;
  TimelessFact?: TimelessFactResolvers<ContextType>;
  Memory?: MemoryResolvers<ContextType>;
  MemoryQuality?: MemoryQualityResolvers<ContextType>;
  Model?: ModelResolvers<ContextType>;
  ModelReport?: ModelReportResolvers<ContextType>;
  RankingQuality?: RankingQualityResolvers<ContextType>;
  LearningPoint?: LearningPointResolvers<ContextType>;
  PredicateReport?: PredicateReportResolvers<ContextType>;
  ReliabilityBin?: ReliabilityBinResolvers<ContextType>;
  Twin?: TwinResolvers<ContextType>;
  Percept?: PerceptResolvers<ContextType>;
  PerceivedTriple?: PerceivedTripleResolvers<ContextType>;
  PerceivedRegion?: PerceivedRegionResolvers<ContextType>;
  RememberedScene?: RememberedSceneResolvers<ContextType>;
  Scene?: SceneResolvers<ContextType>;
  SceneRegion?: SceneRegionResolvers<ContextType>;
  SceneRelation?: SceneRelationResolvers<ContextType>;
  SceneConnection?: SceneConnectionResolvers<ContextType>;
  AnswerConnection?: AnswerConnectionResolvers<ContextType>;
  Answer?: AnswerResolvers<ContextType>;
  ChainLink?: ChainLinkResolvers<ContextType>;
  WhatIf?: WhatIfResolvers<ContextType>;
  WhatIfAnswer?: WhatIfAnswerResolvers<ContextType>;
  SimilarEntity?: SimilarEntityResolvers<ContextType>;
  ModelVersion?: ModelVersionResolvers<ContextType>;
  TrainingRun?: TrainingRunResolvers<ContextType>;
  LineOutcome?: LineOutcomeResolvers<ContextType>;
  RunProgress?: RunProgressResolvers<ContextType>;
  RunFindings?: RunFindingsResolvers<ContextType>;
  Mention?: MentionResolvers<ContextType>;
  MentionCandidate?: MentionCandidateResolvers<ContextType>;
  AuditEntry?: AuditEntryResolvers<ContextType>;
  AuditConnection?: AuditConnectionResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = Context> = {
  needs?: NeedsDirectiveResolver<any, any, ContextType>;
};
