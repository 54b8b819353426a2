// Generated from schema/*.graphql by `npm run generate`. Do not edit.
export type Maybe<T> = T | null;
export type InputMaybe<T> = T;
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** A number, a boolean or a string. A string that is an ISO 8601 date or instant is read as one. */
  Value: { input: string | number | boolean; output: string | number | boolean; }
};

export type Viewer = {
  /** The name that the audit trail records. Null on a server with no credentials. */
  name?: Maybe<Scalars['String']['output']>;
  role: Role;
};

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

/** A triple, who claims it, and how surely. Give exactly one of `object` and `value`. */
export type ClaimInput = {
  subject: Scalars['ID']['input'];
  predicate: Scalars['ID']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  value?: InputMaybe<Scalars['Value']['input']>;
  /** Reads `value` as this datatype, instead of going by its looks. */
  datatype?: InputMaybe<Scalars['String']['input']>;
  /** The language tag of a string `value`. */
  language?: InputMaybe<Scalars['String']['input']>;
  source: Scalars['String']['input'];
  /** From 0 to 1, on the source's own scale. */
  confidence?: InputMaybe<Scalars['Float']['input']>;
};

/** A triple that sources claim, and what their words add up to. */
export type Claim = {
  /** The same for one triple at all times. */
  id: Scalars['ID']['output'];
  /** The triple, with what the graph and the model alone make of it. */
  fact: Fact;
  /** How likely it is to be true, all things considered. Null once it is refuted or a confirmed fact. */
  probability?: Maybe<Scalars['Float']['output']>;
  /** What `probability` is made of, and null with it. */
  parts?: Maybe<ClaimParts>;
  /** The model's probability for the triple, if the claim is open and the model can say. */
  prior?: Maybe<Scalars['Float']['output']>;
  /** Each source's word, the weightiest first. */
  reports: Array<ClaimReport>;
  /** The other values that are claimed, where a subject usually has one. The likeliest are first. */
  rivals: Array<Claim>;
};


/** A triple that sources claim, and what their words add up to. */
export type ClaimReportsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A triple that sources claim, and what their words add up to. */
export type ClaimRivalsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** Log odds that add up to those of a claim's probability. Above 0 a part speaks for the claim, and below 0 against it. */
export type ClaimParts = {
  /** The starting point for such a claim, before any source is counted. */
  base: Scalars['Float']['output'];
  /** The sum of the reports' weights. */
  sources: Scalars['Float']['output'];
  /** What the graph expects. */
  prior: Scalars['Float']['output'];
  /** Other values that are claimed or stored. */
  rivals: Scalars['Float']['output'];
};

/** One source's word for a claim. */
export type ClaimReport = {
  source: Scalars['String']['output'];
  confidence?: Maybe<Scalars['Float']['output']>;
  /** What it adds to the claim's log odds. */
  weight: Scalars['Float']['output'];
  /** 1 if it stands alone; 1/3 if two other sources that always repeat it make the claim too. */
  independence: Scalars['Float']['output'];
  /** The source's record for this predicate. Null if it had none when claims were last fused. */
  record?: Maybe<SourceRecord>;
};

/** How a source's claims have fared. Unconfirmed fills count neither way. */
export type SourceRecord = {
  source: Scalars['String']['output'];
  /** Null for the record over all predicates. */
  predicate?: Maybe<Predicate>;
  claims: Scalars['Int']['output'];
  /** Those that are stored facts. */
  agreed: Scalars['Int']['output'];
  /** Those that are refuted, or at odds with the one value that is stored. */
  contradicted: Scalars['Int']['output'];
  /** The share of its claims that are true, counting the open ones at their probability. */
  reliability: Scalars['Float']['output'];
};

export type ClaimConnection = {
  nodes: Array<Claim>;
  pageInfo: PageInfo;
};

export type SourceRecordConnection = {
  nodes: Array<SourceRecord>;
  pageInfo: PageInfo;
};

/** Something to predict for each entity of a type, from its facts and its episodes. */
export type Task = {
  name: Scalars['ID']['output'];
  /** Its name for people; its `name` if it has none. */
  label: Scalars['String']['output'];
  entityType: Scalars['ID']['output'];
  kind: TaskKind;
  /** For an endpoint, the days that a risk looks ahead by default. */
  horizonDays?: Maybe<Scalars['Float']['output']>;
  /** Null until a model of the present declaration is served. */
  model?: Maybe<TaskModel>;
  /** Why its last training gave no model to serve, such as too few events or a refusal by the gate. */
  problem?: Maybe<Scalars['String']['output']>;
};

export type TaskKind =
  /** The next episode of some predicates. */
  | 'DECISION'
  /** The time to an event. */
  | 'ENDPOINT';

export type TaskModel = {
  version: Scalars['String']['output'];
  trainedAt: Scalars['String']['output'];
  /** The one that did better on held-out entities. */
  method: TaskMethod;
  /** How many it learned from. */
  entities: Scalars['Int']['output'];
  /** How many of those had the event, or a decision. */
  events: Scalars['Int']['output'];
  /** Each method on entities that it was not trained on, over all the steps of their histories. */
  scores: Array<TaskScore>;
};

export type TaskMethod =
  /** The same prediction for everyone. It never serves. */
  | 'BASELINE'
  | 'LINEAR'
  | 'RECURRENT';

export type TaskScore = {
  method: TaskMethod;
  /** Lower is better. */
  logLoss: Scalars['Float']['output'];
  /** For a decision, how often the likeliest was made. */
  accuracy?: Maybe<Scalars['Float']['output']>;
  /** For an endpoint, the area under the ROC curve at the horizon, leaving out those censored before it. */
  auc?: Maybe<Scalars['Float']['output']>;
};

/**
 * Associations in the recorded data. They are not causal effects, and not medical advice: they say what tended to follow
 * for entities with such records, not what should be done.
 */
export type Forecast = {
  task: Task;
  entity: Entity;
  /** The last instant whose records were used. */
  asOf: Scalars['String']['output'];
  /** Unless it is `OK`, the lists are empty and the figures null. */
  status: ForecastStatus;
  /** When the endpoint's event happened, if the status is `HAPPENED`. */
  eventAt?: Maybe<Scalars['String']['output']>;
  /** When the last step of the history was recorded. Null if there is none. */
  lastRecordedAt?: Maybe<Scalars['String']['output']>;
  /** For a decision task: what is recorded next, if anything is, the likeliest first. */
  decisions: Array<PredictedDecision>;
  /** For an endpoint task. */
  prognosis?: Maybe<Prognosis>;
  /**
   * For an endpoint task with `under`: the prognosis if each decision were recorded at `asOf`. Differences between them
   * hold whatever led to those decisions, so they are not the effects of treatment. The commonest among similar entities come first.
   */
  options: Array<OptionOutcome>;
  /** The inputs that most moved the risk at the horizon, or the probability of the likeliest decision. */
  influences: Array<Influence>;
  /** Other entities that were once most like this one, among those trained on. Nothing after `asOf` is shown of them. */
  similar: Array<SimilarCase>;
};


/**
 * Associations in the recorded data. They are not causal effects, and not medical advice: they say what tended to follow
 * for entities with such records, not what should be done.
 */
export type ForecastDecisionsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Associations in the recorded data. They are not causal effects, and not medical advice: they say what tended to follow
 * for entities with such records, not what should be done.
 */
export type ForecastOptionsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Associations in the recorded data. They are not causal effects, and not medical advice: they say what tended to follow
 * for entities with such records, not what should be done.
 */
export type ForecastInfluencesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/**
 * Associations in the recorded data. They are not causal effects, and not medical advice: they say what tended to follow
 * for entities with such records, not what should be done.
 */
export type ForecastSimilarArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type ForecastStatus =
  | 'OK'
  | 'UNKNOWN_ENTITY'
  /** The entity does not have the task's type. */
  | 'WRONG_TYPE'
  /** No model of the task is served. `Task.problem` may say why. */
  | 'NO_MODEL'
  /** The endpoint's event had happened by `asOf`. */
  | 'HAPPENED';

/** One part of a decision, such as a therapy's type. */
export type DecisionPart = {
  predicate: Predicate;
  /** Null if it has a `value` instead. */
  object?: Maybe<Entity>;
  value?: Maybe<Literal>;
};

export type PredictedDecision = {
  parts: Array<DecisionPart>;
  /** Of all the parts together. */
  probability: Scalars['Float']['output'];
};

/** The time to an event, counted from `asOf`. An association, not a causal effect or medical advice. */
export type Prognosis = {
  /** The probability of the event within these days; by default, the task's horizon. */
  risk: Scalars['Float']['output'];
  /** Whether these days end further from the last record than any entity was followed, so that the risk is a guess. */
  isExtrapolated: Scalars['Boolean']['output'];
  /** `first` points, evenly spaced from day 0 to `days`; by default, to between one and three horizons. */
  curve: Array<SurvivalPoint>;
};


/** The time to an event, counted from `asOf`. An association, not a causal effect or medical advice. */
export type PrognosisRiskArgs = {
  days?: InputMaybe<Scalars['Float']['input']>;
};


/** The time to an event, counted from `asOf`. An association, not a causal effect or medical advice. */
export type PrognosisIsExtrapolatedArgs = {
  days?: InputMaybe<Scalars['Float']['input']>;
};


/** The time to an event, counted from `asOf`. An association, not a causal effect or medical advice. */
export type PrognosisCurveArgs = {
  days?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type SurvivalPoint = {
  days: Scalars['Float']['output'];
  /** The probability that the event has not happened by then. */
  survival: Scalars['Float']['output'];
};

export type OptionOutcome = {
  parts: Array<DecisionPart>;
  prognosis: Prognosis;
  /** False if fewer than 3 of the similar entities got it. The data then says little about it for this entity. */
  isSupported: Scalars['Boolean']['output'];
  /** How many of the similar entities got it. */
  chosenCount: Scalars['Int']['output'];
  /** How many were compared: the most similar sixth, from 10 to 50, of those that by `asOf` had faced a first decision, or a later one if this entity has had its first. */
  similarCount: Scalars['Int']['output'];
};

export type Influence = {
  predicate: Predicate;
  /** Null if it has a `value` instead. */
  object?: Maybe<Entity>;
  /** The latest. */
  value?: Maybe<Literal>;
  /** When it was last recorded. Null for a timeless fact. */
  recordedAt?: Maybe<Scalars['String']['output']>;
  /** The prediction, less what it would be if this had never been recorded or, for a number, had always been average. */
  effect: Scalars['Float']['output'];
};

export type SimilarCase = {
  entity: Entity;
  /** From 0 to 1. Two at random have about 0.4. */
  similarity: Scalars['Float']['output'];
  /** When it was most like this one. */
  at: Scalars['String']['output'];
  /** What was decided for it next. */
  decided: Array<DecisionPart>;
  /** When the endpoint's event happened to it. */
  eventAt?: Maybe<Scalars['String']['output']>;
};

export type Query = {
  /** The entity with this id, or null if there is none. */
  entity?: Maybe<Entity>;
  /** Every predicate in the graph. */
  predicates: Array<Predicate>;
  /** Who is asking. */
  viewer: Viewer;
  /** The stewards' queue of claims that are neither stored nor refuted, from the likeliest when last fused down. */
  claims: ClaimConnection;
  /** What is claimed of each triple, in order. Null where nobody claims it. */
  checkClaims: Array<Maybe<Claim>>;
  /** How sources' claims had fared when last fused, over all predicates and for each. The busiest are first. */
  sourceRecords: SourceRecordConnection;
  /** The declared tasks, by name. */
  tasks: Array<Task>;
  /** What a task's model expects for an entity, from what was recorded up to a time. */
  forecast: Forecast;
  /** The stored episodes that match, by the time at which they start. */
  episodes: EpisodeConnection;
  /** How many episodes start in each period, by predicate. Days are in UTC. */
  trends: Trends;
  /**
   * The facts that match: stored ones, then refuted ones if asked for, then predicted ones from the likeliest down.
   * Predictions need a subject or an object.
   */
  facts: FactConnection;
  /** What is known or predicted of each triple. Result n answers input n, even if it is a repeat or names an unknown id. */
  check: Array<Fact>;
  /** The facts that were filled in and wait to be confirmed, the least sure first. */
  fills: FillConnection;
  /** What `fill` would do. It changes nothing. */
  previewFill: FillReport;
  /** Stored facts that the model doubts, from the most doubtful down. A muted predicate's flags show only once resolved. */
  flags: FlagConnection;
  /** The missing facts that the last scan found likeliest, from the likeliest down. */
  suggestions: SuggestionConnection;
  /** How the flags that stewards decided turned out, for each predicate and week. The latest week is first. */
  flagPrecision: Array<FlagPrecision>;
  /** The imports, newest first. */
  imports: ImportConnection;
  /** What `revertImport` would do. It reads the whole graph, and changes nothing. */
  previewRevert: RevertPreview;
  /**
   * Who or what at a time: the stored episodes that hold in it, then predicted ones from the likeliest down. A time that
   * covers several periods lists each predicted triple once, in its likeliest. Predictions need a subject or an object.
   */
  episodesAt: EpisodeConnection;
  /** When a triple held: its stored episodes, then the other periods from the likeliest down. */
  whenHeld: EpisodeConnection;
  /**
   * What starts next: the episodes that are stored for the coming periods, then forecasts from the likeliest down, each
   * triple in its likeliest period. A forecast reads no episode after the period of `since`.
   */
  nextEpisodes: EpisodeConnection;
  /** The period in which a time begins. Null if it has no vector: outside the periods of `memory`, or before any training. */
  moment?: Maybe<Moment>;
  /** What is left of a subject's episodes when time is marginalised out, likeliest first. It needs a trained subject. */
  timelessFacts: Array<TimelessFact>;
  /** The version of the episodes' model that answers this request; null before its first training. */
  memory?: Maybe<Memory>;
  /** The model version behind every prediction in this response; null until one is trained. */
  model?: Maybe<Model>;
  /** The likeliest triples of a scene, from a detector's output, the boxes, and what earlier scenes held. */
  perceive: Percept;
  scene?: Maybe<Scene>;
  /** The labelled scenes, in no useful order. */
  scenes: SceneConnection;
  /**
   * The entities that `target` can stand for, so that every clause holds. Answers that follow from stored and refuted
   * facts alone come first, then the rest by falling score.
   */
  ask: AnswerConnection;
  /** What would be predicted for an entity if some facts about it held. Nothing is written. */
  whatIf: WhatIf;
  /**
   * One fact for each candidate: stored ones, predicted ones from the likeliest down, unknown ones, then refuted ones.
   * Give exactly one of `subject` and `object`, and the candidates take the other's place.
   */
  rerank: Array<Fact>;
  /** The saved model versions, line by line and newest first. */
  modelVersions: Array<ModelVersion>;
  /** The latest training runs, newest first. A hundred are kept. */
  trainingRuns: Array<TrainingRun>;
  /** Ask again and again to follow a run. */
  trainingRun?: Maybe<TrainingRun>;
  /**
   * The entities whose label, alias or id is closest to `text`, best first. Its words may come in any order, be only
   * begun, differ in case and accents, and hold a typo or two.
   */
  search: Array<Entity>;
  /**
   * Links the names in one sentence or question to entities, all together, so that each helps to settle the others.
   * Gives one result for each mention, in order.
   */
  linkMentions: Array<Mention>;
  /** What stewards decided and what was removed, newest first. Only an erasure changes an entry. */
  auditTrail: AuditConnection;
};


export type QueryEntityArgs = {
  id: Scalars['ID']['input'];
};


export type QueryClaimsArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
  source?: InputMaybe<Scalars['String']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryCheckClaimsArgs = {
  triples: Array<TripleInput>;
};


export type QuerySourceRecordsArgs = {
  source?: InputMaybe<Scalars['String']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryForecastArgs = {
  task: Scalars['ID']['input'];
  entity: Scalars['ID']['input'];
  asOf?: InputMaybe<Scalars['String']['input']>;
};


export type QueryEpisodesArgs = {
  entity?: InputMaybe<Scalars['ID']['input']>;
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['String']['input']>;
  newestFirst?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryTrendsArgs = {
  entity?: InputMaybe<Scalars['ID']['input']>;
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['String']['input']>;
  grain?: InputMaybe<TrendGrain>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryFactsArgs = {
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Scalars['ID']['input']>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  asOf?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryCheckArgs = {
  triples: Array<TripleInput>;
};


export type QueryFillsArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  batch?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPreviewFillArgs = {
  threshold: Scalars['Float']['input'];
  again?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryFlagsArgs = {
  status?: InputMaybe<FlagStatus>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  source?: InputMaybe<Scalars['String']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySuggestionsArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryFlagPrecisionArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryImportsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPreviewRevertArgs = {
  id: Scalars['ID']['input'];
};


export type QueryEpisodesAtArgs = {
  time: Scalars['String']['input'];
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Scalars['ID']['input']>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryWhenHeldArgs = {
  subject: Scalars['ID']['input'];
  predicate: Scalars['ID']['input'];
  object: Scalars['ID']['input'];
  from?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['String']['input']>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryNextEpisodesArgs = {
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Scalars['ID']['input']>;
  since?: InputMaybe<Scalars['String']['input']>;
  periods?: InputMaybe<Scalars['Int']['input']>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryMomentArgs = {
  time: Scalars['String']['input'];
};


export type QueryTimelessFactsArgs = {
  subject: Scalars['ID']['input'];
  predicate?: InputMaybe<Scalars['ID']['input']>;
  by?: InputMaybe<Marginal>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPerceiveArgs = {
  scene: DetectionsInput;
  first?: InputMaybe<Scalars['Int']['input']>;
  perPair?: InputMaybe<Scalars['Int']['input']>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
};


export type QuerySceneArgs = {
  id: Scalars['ID']['input'];
};


export type QueryScenesArgs = {
  showing?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryAskArgs = {
  target: Scalars['String']['input'];
  where: Array<Clause>;
  minScore?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryWhatIfArgs = {
  entity?: InputMaybe<Scalars['ID']['input']>;
  types?: InputMaybe<Array<Scalars['ID']['input']>>;
  assume: Array<Assumption>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  direction?: InputMaybe<Direction>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRerankArgs = {
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate: Scalars['ID']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  candidates: Array<Scalars['ID']['input']>;
};


export type QueryTrainingRunsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryTrainingRunArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySearchArgs = {
  text: Scalars['String']['input'];
  type?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryLinkMentionsArgs = {
  mentions: Array<MentionInput>;
};


export type QueryAuditTrailArgs = {
  action?: InputMaybe<AuditAction>;
  steward?: InputMaybe<Scalars['String']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  entity?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};

export type Mutation = {
  /** Sets labels and adds types and aliases, creating the entities that are new. */
  describeEntities: Array<Entity>;
  /** Sets labels, creating the predicates that are new. */
  describePredicates: Array<Predicate>;
  /**
   * Records every claim or none, and gives one result for each input. A claim is not a fact, and creates no entity. A
   * source that repeats itself counts once, at its latest confidence.
   */
  addClaims: Array<Claim>;
  /** Takes claims back, whatever their confidence, and counts those that were there. */
  withdrawClaims: Scalars['Int']['output'];
  /**
   * Stores every episode or none, creating the entities and predicates that are new. Gives one result for each input.
   * To close an open interval, give it again with the same start and an end.
   */
  addEpisodes: Array<Episode>;
  /** Forgets episodes. Lists those that were there. */
  removeEpisodes: Array<Episode>;
  /**
   * Erases every entity or none, for good: its facts and episodes in both directions, its label and types, and its flags,
   * suggestions and claims. Audit entries about it are emptied, and no model version names it any more.
   */
  eraseEntities: Array<Erasure>;
  /** Stores the queued claims and suggestions that reach a probability, as one batch. `revertImport` undoes it. */
  fill: FillReport;
  /** Hides a predicate's flags, or with `muted: false` shows them again. */
  mutePredicate: Predicate;
  /** Takes an import's word back. Facts and episodes that another source or import also gave stay. With none left, it is a `CONFLICT`. */
  revertImport: Import;
  /** Puts back what `revertImport` took, except what has since been given the opposite status. With nothing to put back, it is a `CONFLICT`. */
  restoreImport: Import;
  /**
   * Stores every labelled scene or none, each in place of any with its id, and counts those that are new or changed.
   * The next training run learns from them.
   */
  addScenes: Scalars['Int']['output'];
  /** Forgets labelled scenes, and counts those that were there. */
  removeScenes: Scalars['Int']['output'];
  /**
   * Perceives a scene, and stores its triples as episodes. A region stands for its `entity`, or else for its class.
   * Perception itself does not learn from them.
   */
  rememberScene: RememberedScene;
  /** Queues a run that trains and scans, for the first worker that is free. If one is queued already, gives that one. */
  retrain: TrainingRun;
  /** Serves a saved version, even one that the gate refused. Every server takes it up within seconds. */
  promoteModel: ModelVersion;
  /** Serves the version that served before the current one of a line, and gives it. */
  rollBackModel: ModelVersion;
  /** Deletes all but `keep` versions of each line, and names those deleted. The live one always stays. */
  pruneModels: Array<Scalars['ID']['output']>;
  /**
   * Applies every verdict or none, and gives one entry for each. A triple that is already decided, or is not in the state
   * that its verdict needs, is a `CONFLICT`.
   */
  decide: Array<AuditEntry>;
  /**
   * Takes back every verdict or none, restoring facts, sources and flags. Gives one `UNDO` entry for each. A verdict that
   * is already undone, or whose triples have changed since, is a `CONFLICT`.
   */
  undo: Array<AuditEntry>;
  /**
   * Stores every fact or none, creating the entities and predicates that are new. Gives one result for each input.
   * A refuted triple is a `CONFLICT`. A new fact that the model doubts is flagged.
   */
  addFacts: Array<Fact>;
  /**
   * Records every triple as false, or none. A refuted triple is never predicted. Gives one result for each input.
   * A stored fact is a `CONFLICT`.
   */
  refuteFacts: Array<Fact>;
  /** Forgets stored and refuted triples. Lists those that were there, with what is believed of them now. */
  removeFacts: Array<Fact>;
};


export type MutationDescribeEntitiesArgs = {
  entities: Array<EntityInput>;
};


export type MutationDescribePredicatesArgs = {
  predicates: Array<PredicateInput>;
};


export type MutationAddClaimsArgs = {
  claims: Array<ClaimInput>;
};


export type MutationWithdrawClaimsArgs = {
  claims: Array<ClaimInput>;
};


export type MutationAddEpisodesArgs = {
  episodes: Array<EpisodeInput>;
};


export type MutationRemoveEpisodesArgs = {
  episodes: Array<EpisodeInput>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationEraseEntitiesArgs = {
  ids: Array<Scalars['ID']['input']>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationFillArgs = {
  threshold: Scalars['Float']['input'];
  again?: InputMaybe<Scalars['Boolean']['input']>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationMutePredicateArgs = {
  predicate: Scalars['ID']['input'];
  muted?: InputMaybe<Scalars['Boolean']['input']>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationRevertImportArgs = {
  id: Scalars['ID']['input'];
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationRestoreImportArgs = {
  id: Scalars['ID']['input'];
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationAddScenesArgs = {
  scenes: Array<SceneInput>;
};


export type MutationRemoveScenesArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationRememberSceneArgs = {
  scene: DetectionsInput;
  time: Scalars['String']['input'];
  minProbability: Scalars['Float']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  perPair?: InputMaybe<Scalars['Int']['input']>;
  source?: InputMaybe<Scalars['String']['input']>;
};


export type MutationPromoteModelArgs = {
  version: Scalars['ID']['input'];
};


export type MutationRollBackModelArgs = {
  line?: Scalars['ID']['input'];
};


export type MutationPruneModelsArgs = {
  keep?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationDecideArgs = {
  verdicts: Array<VerdictInput>;
  steward?: InputMaybe<Scalars['String']['input']>;
};


export type MutationUndoArgs = {
  ids: Array<Scalars['ID']['input']>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationAddFactsArgs = {
  facts: Array<FactInput>;
};


export type MutationRefuteFactsArgs = {
  facts: Array<FactInput>;
  replaceStored?: InputMaybe<Scalars['Boolean']['input']>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};


export type MutationRemoveFactsArgs = {
  triples: Array<TripleInput>;
  steward?: InputMaybe<Scalars['String']['input']>;
  comment?: InputMaybe<Scalars['String']['input']>;
};

/** A thing in the graph: a patient, a disease, a city. */
export type Entity = {
  id: Scalars['ID']['output'];
  /** Its name for people; its id if it has none. */
  label: Scalars['String']['output'];
  /** The types declared for it. */
  types: Array<Scalars['ID']['output']>;
  /** A forecast from each task that is declared for one of this entity's types. */
  forecasts: Array<Forecast>;
  /** The same as `Query.episodes`, with this entity as the subject (`OUT`), the object (`IN`) or, by default, either. */
  timeline: EpisodeConnection;
  /** The same as `Query.facts`, with this entity as the subject (`OUT`) or the object (`IN`). */
  facts: FactConnection;
  /** The entities with the nearest vectors, nearest first. None without a model, or if it has no facts. */
  similar: Array<SimilarEntity>;
  /** Its latent vector, which is comparable only within one model version. Null without a model, or if it has no facts. */
  vector?: Maybe<Array<Scalars['Float']['output']>>;
  /** Its other names: its values for `alias`, `skos:altLabel` and the like. At most 1,000 are listed. */
  aliases: Array<Scalars['String']['output']>;
};


/** A thing in the graph: a patient, a disease, a city. */
export type EntityForecastsArgs = {
  asOf?: InputMaybe<Scalars['String']['input']>;
};


/** A thing in the graph: a patient, a disease, a city. */
export type EntityTimelineArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
  direction?: InputMaybe<Direction>;
  from?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['String']['input']>;
  newestFirst?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


/** A thing in the graph: a patient, a disease, a city. */
export type EntityFactsArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
  direction?: InputMaybe<Direction>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  asOf?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


/** A thing in the graph: a patient, a disease, a city. */
export type EntitySimilarArgs = {
  type?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A kind of fact. Predicates are data, so a new one never changes this schema. */
export type Predicate = {
  id: Scalars['ID']['output'];
  /** Its name for people; its id if it has none. */
  label: Scalars['String']['output'];
  /** Its flags are hidden. */
  muted: Scalars['Boolean']['output'];
};

export type EntityInput = {
  id: Scalars['ID']['input'];
  /** Leave it out to keep the present label. */
  label?: InputMaybe<Scalars['String']['input']>;
  /** Added to the types that the entity has. */
  types?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Added to the aliases that the entity has, as facts with the predicate `alias`. */
  aliases?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type PredicateInput = {
  id: Scalars['ID']['input'];
  label: Scalars['String']['input'];
};

/** A triple at a time or over an interval, and what is believed of it. */
export type Episode = {
  subject: Entity;
  predicate: Predicate;
  /** Null if the episode has a `value` instead. */
  object?: Maybe<Entity>;
  /** Null if the episode has an `object` instead. */
  value?: Maybe<Literal>;
  /** In ISO 8601, as precise as it was given: `2020`, `2020-01`, `2020-01-31` or `2020-01-31T09:30:00Z`. */
  start: Scalars['String']['output'];
  /** Included. The same as `start` for an episode at one time, and null while an interval is open. */
  end?: Maybe<Scalars['String']['output']>;
  origin: Origin;
  /** How likely a `PREDICTED` episode is to be true, from 0 to 1. Other origins have none. */
  probability?: Maybe<Scalars['Float']['output']>;
  /** Who stored it, oldest first. */
  sources: Array<Source>;
  /** What speaks most for a stored or predicted episode. There may be nothing. */
  evidence: Array<EpisodeEvidence>;
};


/** A triple at a time or over an interval, and what is believed of it. */
export type EpisodeEvidenceArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type EpisodeConnection = {
  nodes: Array<Episode>;
  pageInfo: PageInfo;
  /** Whether the question could be answered in full. Stored episodes are listed whatever it says. */
  outcome: Outcome;
};

/** Counts of episodes, ready to plot. */
export type Trends = {
  /** The first day of each period, with none left out. */
  periods: Array<Scalars['String']['output']>;
  /** The commonest predicates first. */
  series: Array<TrendSeries>;
  outcome: Outcome;
};

export type TrendSeries = {
  predicate: Predicate;
  total: Scalars['Int']['output'];
  /** One for each of `periods`. */
  counts: Array<Scalars['Int']['output']>;
};

export type TrendGrain =
  | 'DAY'
  /** From Monday. */
  | 'WEEK'
  | 'MONTH'
  | 'QUARTER'
  | 'YEAR';

/** A triple and when it held. Give exactly one of `object` and `value`, and exactly one of `time` and `start`. */
export type EpisodeInput = {
  subject: Scalars['ID']['input'];
  predicate: Scalars['ID']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  value?: InputMaybe<Scalars['Value']['input']>;
  /** Reads `value` as this datatype, instead of going by its looks. */
  datatype?: InputMaybe<Scalars['String']['input']>;
  /** The language tag of a string `value`. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** A year, a month, a day or an instant, such as `2020-01-31` or `31 Jan 2020 09:30`. With no zone it is in UTC. */
  time?: InputMaybe<Scalars['String']['input']>;
  start?: InputMaybe<Scalars['String']['input']>;
  /** Included. Leave it out for an interval that is still open. */
  end?: InputMaybe<Scalars['String']['input']>;
  /** `api` if left out. A removal ignores it. */
  source?: InputMaybe<Scalars['String']['input']>;
};

/** What was erased of one entity. */
export type Erasure = {
  id: Scalars['ID']['output'];
  /** False if nothing had this id. Check its spelling. */
  found: Scalars['Boolean']['output'];
  /** The stored and refuted facts that were deleted. */
  facts: Scalars['Int']['output'];
  /** The episodes that were deleted. */
  episodes: Scalars['Int']['output'];
};

/** A rule that applies to a fact, and what makes it apply. */
export type Evidence = {
  /** The rule in a sentence, such as: 31 of 40 patients with symptom Fever have disease Influenza. */
  summary: Scalars['String']['output'];
  rule: Rule;
  /** The stored facts that match the rule now. */
  facts: Array<Fact>;
  /** The refuted triples that match it, for a rule about something known to be false. */
  refuted: Array<Fact>;
};

/** A pattern counted in the graph. */
export type Rule = {
  /** The rule in a sentence, with its counts. */
  summary: Scalars['String']['output'];
  /** How often its condition was met. */
  cases: Scalars['Int']['output'];
  /** In how many of those cases its conclusion held. */
  hits: Scalars['Int']['output'];
};

/** A triple, and what is believed of it. */
export type Fact = {
  subject: Entity;
  predicate: Predicate;
  /** Null if the fact has a `value` instead. */
  object?: Maybe<Entity>;
  /** Null if the fact has an `object` instead. */
  value?: Maybe<Literal>;
  origin: Origin;
  /** How likely a `PREDICTED` fact is to be true, from 0 to 1. Other origins have none. */
  probability?: Maybe<Scalars['Float']['output']>;
  /** The prediction is about an entity that is new or much changed since training, so it is less sure. */
  provisional: Scalars['Boolean']['output'];
  /** Why the origin is `UNKNOWN`; `OK` for the other origins. */
  outcome: Outcome;
  /** Who stored or refuted it, oldest first. */
  sources: Array<Source>;
  /** When it was first stored or refuted, as an ISO 8601 instant. */
  writtenAt?: Maybe<Scalars['String']['output']>;
  /** In an answer `asOf` a time, the episode that makes it hold then. Null for a timeless fact. */
  episode?: Maybe<Episode>;
  /** The best rules that speak for a stored or predicted fact. There may be none. */
  evidence: Array<Evidence>;
  /** It was filled in automatically, and no steward or other source has vouched for it. The model does not see it. */
  unconfirmed: Scalars['Boolean']['output'];
  /** How it was filled in, if it was. */
  fill?: Maybe<Fill>;
  /** The verdict that stands on this triple. For an accepted prediction it has the probability and the model version. */
  verdict?: Maybe<AuditEntry>;
};


/** A triple, and what is believed of it. */
export type FactEvidenceArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A value that is not an entity: an age, a date, a name. */
export type Literal = {
  /** The exact value, in the XML Schema form of its datatype. */
  text: Scalars['String']['output'];
  /** `string`, `integer`, `decimal`, `double`, `boolean`, `date`, `dateTime`, or an IRI. */
  datatype: Scalars['String']['output'];
  /** The language tag of a string. */
  language?: Maybe<Scalars['String']['output']>;
  /** The nearest float, if the value is a finite number. */
  number?: Maybe<Scalars['Float']['output']>;
};

/** One source's word for a fact. */
export type Source = {
  /** A verdict's is `steward:NAME`, which callers below that role see as `steward`. */
  name: Scalars['String']['output'];
  /** The import that brought it; null if it came through the API. */
  importId?: Maybe<Scalars['ID']['output']>;
  /** An ISO 8601 instant. */
  writtenAt: Scalars['String']['output'];
};

export type FactConnection = {
  nodes: Array<Fact>;
  pageInfo: PageInfo;
  /** Whether the question could be answered in full. Stored facts are listed whatever it says. */
  outcome: Outcome;
};

export type PageInfo = {
  hasNextPage: Scalars['Boolean']['output'];
  /** Pass it as `after`, with the same filters, for the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
};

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
  subject: Scalars['ID']['input'];
  predicate: Scalars['ID']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  value?: InputMaybe<Scalars['Value']['input']>;
  /** Reads `value` as this datatype, instead of going by its looks. */
  datatype?: InputMaybe<Scalars['String']['input']>;
  /** The language tag of a string `value`. */
  language?: InputMaybe<Scalars['String']['input']>;
};

/** A fact that was stored because its probability reached a threshold. */
export type Fill = {
  /** The same for one triple at all times. */
  id: Scalars['ID']['output'];
  fact: Fact;
  /** The id of its batch among the imports. Null in a preview. */
  batch?: Maybe<Scalars['ID']['output']>;
  /** At the time of filling. */
  probability: Scalars['Float']['output'];
  /** The model version that had a say. */
  modelVersion?: Maybe<Scalars['ID']['output']>;
  /** The sources that claimed it; none for a prediction. */
  claimedBy: Array<Scalars['String']['output']>;
};

export type FillConnection = {
  nodes: Array<Fill>;
  pageInfo: PageInfo;
};

/** What a batch of fills holds, or would hold. */
export type FillReport = {
  /** Its id among the imports. Null for a preview, or if nothing was filled. */
  batch?: Maybe<Scalars['ID']['output']>;
  claims: Scalars['Int']['output'];
  predictions: Scalars['Int']['output'];
  /** How many of them are false, going by their probabilities. */
  expectedErrors: Scalars['Float']['output'];
  /** Triples that reach the threshold but stay in the queue: they were taken back before, or another value has their place. */
  heldBack: Scalars['Int']['output'];
  /** The least sure of the fills. */
  sample: Array<Fill>;
};


/** What a batch of fills holds, or would hold. */
export type FillReportSampleArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A doubt about a stored fact. */
export type Flag = {
  /** The same for one triple from scan to scan. */
  id: Scalars['ID']['output'];
  fact: Fact;
  status: FlagStatus;
  /** How likely the fact is to be wrong, from 0 to 1. */
  errorProbability: Scalars['Float']['output'];
  /** What speaks most against the fact. */
  objection: Objection;
  /** The objection in a sentence. */
  reason: Scalars['String']['output'];
  /** The likelier fact, stored or predicted, that a `RIVAL` objection names. */
  rival?: Maybe<Fact>;
  /** The best rules that speak for the rival, or else for the first suggestion. */
  evidence: Array<Evidence>;
  /** Likelier triples that could take its place, best first, with what is believed of them now. */
  suggestions: Array<Fact>;
  /** The model version that raised it. */
  modelVersion: Scalars['ID']['output'];
};


/** A doubt about a stored fact. */
export type FlagEvidenceArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A doubt about a stored fact. */
export type FlagSuggestionsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type FlagConnection = {
  nodes: Array<Flag>;
  pageInfo: PageInfo;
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

/** A fact that is probably true, and neither stored nor refuted. */
export type Suggestion = {
  /** The same for one triple from scan to scan. */
  id: Scalars['ID']['output'];
  /** The triple, with what the live model believes of it now. */
  fact: Fact;
  /** Its probability at the time of the scan, which orders the queue. */
  probability: Scalars['Float']['output'];
  /** The model version that found it. */
  modelVersion: Scalars['ID']['output'];
  /** It was consolidated from episodes, and `modelVersion` is a version of their model. */
  consolidated: Scalars['Boolean']['output'];
  /** The triple's stored episodes, newest first. */
  episodes: Array<Episode>;
};


/** A fact that is probably true, and neither stored nor refuted. */
export type SuggestionEpisodesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type SuggestionConnection = {
  nodes: Array<Suggestion>;
  pageInfo: PageInfo;
};

/** The flags of one predicate that were decided in one week. Unsure and undone verdicts do not count. */
export type FlagPrecision = {
  predicate: Predicate;
  /** The week's Monday in UTC, as an ISO 8601 date. */
  week: Scalars['String']['output'];
  /** Flags that got a verdict of `WRONG`, `REPLACE` or `RIGHT`. */
  decided: Scalars['Int']['output'];
  /** Those whose fact was indeed an error: `WRONG` or `REPLACE`. */
  errors: Scalars['Int']['output'];
  /** `errors` divided by `decided`. */
  precision: Scalars['Float']['output'];
};

/** One file of facts or episodes that was imported. */
export type Import = {
  id: Scalars['ID']['output'];
  /** The source of its first fact. */
  source: Scalars['String']['output'];
  /** An ISO 8601 instant. */
  importedAt: Scalars['String']['output'];
  /** The triples in the graph that have it among their sources. */
  facts: Scalars['Int']['output'];
  /** The triples that it was taken back from, and that `restoreImport` would give it again. */
  revertedFacts: Scalars['Int']['output'];
  /** The same as `facts`, for episodes. */
  episodes: Scalars['Int']['output'];
  revertedEpisodes: Scalars['Int']['output'];
  /** It was reverted, and has not been restored or imported again. */
  reverted: Scalars['Boolean']['output'];
};

export type ImportConnection = {
  nodes: Array<Import>;
  pageInfo: PageInfo;
};

export type RevertPreview = {
  /** Triples that only this import gave, which would go. */
  removed: Scalars['Int']['output'];
  /** Triples that would stay, because another source or import also gave them. */
  kept: Scalars['Int']['output'];
  /** The same two counts, for episodes. */
  removedEpisodes: Scalars['Int']['output'];
  keptEpisodes: Scalars['Int']['output'];
  /** Some of the facts that would go. */
  sample: Array<Fact>;
};


export type RevertPreviewSampleArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A rule with time that applies to an episode, or a path between its ends. */
export type EpisodeEvidence = {
  /** Such as: In 31 of 40 cases where A orders B, A receives B 2 to 3 days later. */
  summary: Scalars['String']['output'];
  /** How often the rule's condition was met. Null for a path. */
  cases?: Maybe<Scalars['Int']['output']>;
  /** In how many of those cases its conclusion held. */
  hits?: Maybe<Scalars['Int']['output']>;
  /** Up to five stored episodes that it rests on. */
  episodes: Array<Episode>;
};

/** One period of the model's grain, which has a vector of its own. */
export type Moment = {
  start: Scalars['String']['output'];
  /** Included. */
  end: Scalars['String']['output'];
  /** The triples that its vector decodes into, strongest first. Those that are not on record for it are `PREDICTED`. */
  recall: Array<Episode>;
  /** The moments whose vectors are most like this one's. */
  similar: Array<Moment>;
  /** In a list of `similar` moments: the cosine of the two vectors, from -1 to 1. */
  similarity?: Maybe<Scalars['Float']['output']>;
};


/** One period of the model's grain, which has a vector of its own. */
export type MomentRecallArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** One period of the model's grain, which has a vector of its own. */
export type MomentSimilarArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  apart?: InputMaybe<Scalars['Int']['input']>;
};

/** A triple that the episodes show, with time taken out. */
export type TimelessFact = {
  /** The triple, with what is stated or predicted of it as a fact. */
  fact: Fact;
  by: Marginal;
  /** Its logit at the summed time vector, over the number of periods. */
  score: Scalars['Float']['output'];
  /** The chance that it holds beyond the episodes on record: at some other time (`SUM`), or still (`STARTS_MINUS_ENDS`). */
  probability: Scalars['Float']['output'];
};

/** A way to take time out of the model. */
export type Marginal =
  /** Add up the time vectors: what tends to hold. */
  | 'SUM'
  /** Add up the vectors of starts, and take away those of ends: what has begun and not ended. */
  | 'STARTS_MINUS_ENDS';

/** A version of the episodes' model. */
export type Memory = {
  version: Scalars['ID']['output'];
  /** The length of a period, chosen from the episodes. */
  grain: Grain;
  /** The start of the first period that has a vector. */
  start: Scalars['String']['output'];
  /** The end of the last one. */
  end: Scalars['String']['output'];
  /** How many periods after the latest episode it can forecast. */
  horizon: Scalars['Int']['output'];
  /** The share of a predicate's episodes that it takes to be on record. Null if it did not learn the predicate. */
  coverage?: Maybe<Scalars['Float']['output']>;
  /** On held-out episodes. */
  fillIn: MemoryQuality;
  /** On the latest episodes, from one period to `horizon` periods ahead. Null if the record is too short to forecast. */
  forecast?: Maybe<MemoryQuality>;
};


/** A version of the episodes' model. */
export type MemoryCoverageArgs = {
  predicate: Scalars['ID']['input'];
};

/** How well true answers that training never saw were ranked. */
export type MemoryQuality = {
  count: Scalars['Int']['output'];
  /** The mean reciprocal rank. */
  mrr: Scalars['Float']['output'];
  /** The same for listing the question's most frequent answers at other times. */
  baselineMrr: Scalars['Float']['output'];
};

export type Grain =
  | 'SECOND'
  | 'MINUTE'
  | 'HOUR'
  | 'DAY'
  /** From Monday. */
  | 'WEEK'
  | 'MONTH'
  | 'QUARTER'
  | 'YEAR';

export type Model = {
  version: Scalars['ID']['output'];
  report: ModelReport;
};

/** What a model version learned, and how well it did on facts held out of its training. */
export type ModelReport = {
  /** An ISO 8601 instant. */
  trainedAt: Scalars['String']['output'];
  /** The kind of factorization. */
  factorModel: Scalars['String']['output'];
  /** Floats per entity. */
  dimensions: Scalars['Int']['output'];
  /** The compute engine that trained it. */
  engine: Scalars['String']['output'];
  entities: Scalars['Int']['output'];
  facts: Scalars['Int']['output'];
  quality: RankingQuality;
  /** The same without the easy facts, whose inverse or duplicate is stored. */
  qualityWithoutTwins: RankingQuality;
  /** The baseline: always answer with a predicate's commonest entities. */
  popularity: RankingQuality;
  /** The mean gap between the expected and the observed share of held-out facts among top-10 answers. */
  calibrationError: Scalars['Float']['output'];
  learningCurve: Array<LearningPoint>;
  /** Every predicate, or the one asked for. */
  predicates: Array<PredicateReport>;
};


/** What a model version learned, and how well it did on facts held out of its training. */
export type ModelReportPredicatesArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
};

/** Filtered ranking of held-out facts, over both directions. */
export type RankingQuality = {
  /** Facts ranked. */
  count: Scalars['Int']['output'];
  /** Mean reciprocal rank. */
  mrr: Scalars['Float']['output'];
  hits1: Scalars['Float']['output'];
  hits3: Scalars['Float']['output'];
  hits10: Scalars['Float']['output'];
};

export type LearningPoint = {
  epoch: Scalars['Int']['output'];
  loss: Scalars['Float']['output'];
  mrr: Scalars['Float']['output'];
};

export type PredicateReport = {
  predicate: Predicate;
  facts: Scalars['Int']['output'];
  heldOut: Scalars['Int']['output'];
  mrr: Scalars['Float']['output'];
  popularityMrr: Scalars['Float']['output'];
  /** The model cannot tell this predicate from chance, so it predicts nothing for it. */
  abstains: Scalars['Boolean']['output'];
  /** The share of the true facts that is stored: an estimate, unless an operator set it. */
  coverage: Scalars['Float']['output'];
  reliability: Array<ReliabilityBin>;
  /** Its best rules. */
  rules: Array<Rule>;
  twins: Array<Twin>;
};


export type PredicateReportRulesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** Top-10 answers whose fitted chance of being a held-out fact was at least `from` and below `to`. */
export type ReliabilityBin = {
  from: Scalars['Float']['output'];
  to: Scalars['Float']['output'];
  count: Scalars['Int']['output'];
  /** Their mean fitted chance. */
  expected: Scalars['Float']['output'];
  /** The share of them that were held-out facts. */
  observed: Scalars['Float']['output'];
};

/** A predicate that says nearly the same as another. */
export type Twin = {
  predicate: Predicate;
  kind: TwinKind;
  /** The share of the other's facts that it repeats. */
  share: Scalars['Float']['output'];
};

export type TwinKind =
  /** It links the same entities the other way round. */
  | 'INVERSE'
  /** It links the same entities the same way round. */
  | 'DUPLICATE'
  /** The predicate is its own inverse. */
  | 'SYMMETRIC';

/** What a detector found in one picture. */
export type DetectionsInput = {
  /** Up to 200. */
  regions: Array<DetectedRegionInput>;
  /** What the detector says of pairs of regions, if anything. */
  pairs?: InputMaybe<Array<DetectedPairInput>>;
  /** Leaves out the pairs that `pairs` does not list. */
  onlyListedPairs?: InputMaybe<Scalars['Boolean']['input']>;
};

export type DetectedRegionInput = {
  /** Left, top, right and bottom, in any units. */
  box: Array<Scalars['Float']['input']>;
  /** Up to 1,000, of which the five likeliest are tried. */
  classes: Array<ScoreInput>;
  /** Who or what it is, if that is known. */
  entity?: InputMaybe<Scalars['ID']['input']>;
};

export type DetectedPairInput = {
  /** A place in `regions`, from 0. */
  subject: Scalars['Int']['input'];
  object: Scalars['Int']['input'];
  /** The chance that the two are related at all, to use in place of the model's. */
  score?: InputMaybe<Scalars['Float']['input']>;
  /** Evidence for predicates, which is weighed with the model's. */
  predicates?: InputMaybe<Array<ScoreInput>>;
};

/** A class or a predicate, and a detector's probability for it. */
export type ScoreInput = {
  id: Scalars['ID']['input'];
  /** From 0 to 1. */
  score: Scalars['Float']['input'];
};

export type Percept = {
  /** The likeliest first. */
  nodes: Array<PerceivedTriple>;
  /** Those of the classes tried that the model does not know. It goes by their boxes and their partners. */
  unknownClasses: Array<Scalars['ID']['output']>;
  /** Those of the detector's predicates that the model does not know. They go by the detector's scores. */
  unknownPredicates: Array<Scalars['ID']['output']>;
  /** With `NO_MODEL`, the triples are those that the detector itself scored. */
  outcome: Outcome;
  modelVersion?: Maybe<Scalars['ID']['output']>;
};

export type PerceivedTriple = {
  subject: PerceivedRegion;
  predicate: Scalars['ID']['output'];
  object: PerceivedRegion;
  /** The chance that it would be labelled: the product of the two classes' scores and the next two fields. */
  probability: Scalars['Float']['output'];
  /** That the two regions are related at all. */
  pairProbability: Scalars['Float']['output'];
  /** That this predicate holds, if they are. */
  predicateProbability: Scalars['Float']['output'];
  /** How often the scenes that the model learned from had this triple of classes. 0 for an unseen combination. */
  timesSeen: Scalars['Int']['output'];
};

/** A region, taken to be of one of its classes. */
export type PerceivedRegion = {
  /** Its place in `regions`, from 0. */
  region: Scalars['Int']['output'];
  class: Scalars['ID']['output'];
  /** The detector's score for that class. */
  score: Scalars['Float']['output'];
  entity?: Maybe<Scalars['ID']['output']>;
};

export type RememberedScene = {
  percept: Percept;
  /** One for each distinct triple. */
  episodes: Array<Episode>;
};

/** A picture's regions, and the relations that are known to hold among them. */
export type SceneInput = {
  id: Scalars['ID']['input'];
  /** Up to 200. */
  regions: Array<SceneRegionInput>;
  /** Up to 2,000. */
  relations: Array<SceneRelationInput>;
};

export type SceneRegionInput = {
  class: Scalars['ID']['input'];
  /** Left, top, right and bottom, in any units. */
  box: Array<Scalars['Float']['input']>;
  /** Who or what it is. Erasing that entity deletes the scene. */
  entity?: InputMaybe<Scalars['ID']['input']>;
};

export type SceneRelationInput = {
  /** A place in `regions`, from 0. */
  subject: Scalars['Int']['input'];
  predicate: Scalars['ID']['input'];
  object: Scalars['Int']['input'];
};

/** A labelled scene, which perception learns from. */
export type Scene = {
  id: Scalars['ID']['output'];
  regions: Array<SceneRegion>;
  relations: Array<SceneRelation>;
};

export type SceneRegion = {
  class: Scalars['ID']['output'];
  box: Array<Scalars['Float']['output']>;
  entity?: Maybe<Scalars['ID']['output']>;
};

export type SceneRelation = {
  subject: Scalars['Int']['output'];
  predicate: Scalars['ID']['output'];
  object: Scalars['Int']['output'];
};

export type SceneConnection = {
  nodes: Array<Scene>;
  pageInfo: PageInfo;
};

/** A triple, or exactly one of `and`, `or` and `not`. */
export type Clause = {
  subject?: InputMaybe<Term>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Term>;
  and?: InputMaybe<Array<Clause>>;
  or?: InputMaybe<Array<Clause>>;
  /** Certain only of a refuted triple. Its variables must also be in a triple that is not negated. */
  not?: InputMaybe<Clause>;
};

/** One end of a triple. Give exactly one of `id`, `variable` and `value`. */
export type Term = {
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Any name. It stands for the same entity wherever it occurs. */
  variable?: InputMaybe<Scalars['String']['input']>;
  /** The variable stands only for entities of this type. */
  type?: InputMaybe<Scalars['ID']['input']>;
  /** A literal object. Literals are never predicted. */
  value?: InputMaybe<Scalars['Value']['input']>;
  datatype?: InputMaybe<Scalars['String']['input']>;
  language?: InputMaybe<Scalars['String']['input']>;
};

export type AnswerConnection = {
  nodes: Array<Answer>;
  pageInfo: PageInfo;
  /** The search reached a bound on its work, and an answer that belongs on this page may be missing or scored too low. */
  cutOff: Scalars['Boolean']['output'];
  /** Even a certain answer may be missing. Narrow the question. */
  certainCutOff: Scalars['Boolean']['output'];
  /** Whether every triple of the pattern could be answered in full. Whatever was found is listed all the same. */
  outcome: Outcome;
};

export type Answer = {
  entity: Entity;
  /** The product of the chances along its chain, from 0 to 1. */
  score: Scalars['Float']['output'];
  /** It follows from stored and refuted facts alone, with no unconfirmed fill among them. Only then is the score 1. */
  certain: Scalars['Boolean']['output'];
  /** Its best proof, in the order of the clauses. */
  chain: Array<ChainLink>;
};

export type ChainLink = {
  /** If it is an unconfirmed fill, it has the `probability` at which it was filled in. */
  fact: Fact;
  /** The answer needs this triple to be false. */
  negated: Scalars['Boolean']['output'];
};

/** A fact about the entity of a what-if. Give exactly one of `object` and `value`. */
export type Assumption = {
  predicate: Scalars['ID']['input'];
  /** The entity at the other end. */
  object?: InputMaybe<Scalars['ID']['input']>;
  /** It replaces the values that the entity has for this predicate. */
  value?: InputMaybe<Scalars['Value']['input']>;
  datatype?: InputMaybe<Scalars['String']['input']>;
  language?: InputMaybe<Scalars['String']['input']>;
  /** With `IN`, the fact runs from `object` to the entity. */
  direction?: InputMaybe<Direction>;
  truth?: InputMaybe<Truth>;
};

export type Truth =
  /** As if it were stored. */
  | 'TRUE'
  /** As if it were refuted. */
  | 'FALSE'
  /** As if nothing were stated of it. */
  | 'UNKNOWN';

export type WhatIf = {
  /** From the likeliest down. */
  nodes: Array<WhatIfAnswer>;
  /** The indexes in `assume` that changed nothing, because the model has not learned that predicate or such a value. */
  ignored: Array<Scalars['Int']['output']>;
  outcome: Outcome;
};

/** A prediction under assumptions. */
export type WhatIfAnswer = {
  predicate: Predicate;
  /** The entity at the other end. */
  entity: Entity;
  probability: Scalars['Float']['output'];
  /** Its probability without the assumptions. Null for a new entity, and for a triple that is stored or refuted. */
  before?: Maybe<Scalars['Float']['output']>;
  /** The best rules that would speak for it. */
  rules: Array<Rule>;
};


/** A prediction under assumptions. */
export type WhatIfAnswerRulesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type SimilarEntity = {
  entity: Entity;
  /** The cosine of the two vectors, from -1 to 1. */
  similarity: Scalars['Float']['output'];
};

/** A saved model version. One that is unreadable has no figures. */
export type ModelVersion = {
  /** What it learned: `facts`, `episodes`, `scenes`, or `task-` and the name of a task. */
  line: Scalars['ID']['output'];
  version: Scalars['ID']['output'];
  state: ModelState;
  /** Why the gate refused it, or why it cannot be read. */
  reasons: Array<Scalars['String']['output']>;
  /** An ISO 8601 instant. */
  trainedAt?: Maybe<Scalars['String']['output']>;
  /** The kind of model, such as `complex`. */
  method?: Maybe<Scalars['String']['output']>;
  /** How many facts, episodes, scenes or entities it learned from. */
  examples?: Maybe<Scalars['Int']['output']>;
  /** What `score` and `baseline` are, such as `MRR`. Higher is better. */
  measure?: Maybe<Scalars['String']['output']>;
  /** On held-out cases. */
  score?: Maybe<Scalars['Float']['output']>;
  /** The score of the commonest answers. */
  baseline?: Maybe<Scalars['Float']['output']>;
};

export type ModelState =
  | 'LIVE'
  /** It served before, and a rollback can return to it. */
  | 'PREVIOUS'
  | 'REFUSED'
  /** It passed the gate, but was rolled back or never served. */
  | 'SET_ASIDE'
  /** Its file is corrupt, or from a later release. */
  | 'UNREADABLE';

export type TrainingRun = {
  id: Scalars['ID']['output'];
  trigger: RunTrigger;
  status: RunStatus;
  /** Above 1 if it repeats a run that was cut off. */
  attempt: Scalars['Int']['output'];
  /** An ISO 8601 instant, as are the next two. */
  queuedAt: Scalars['String']['output'];
  startedAt?: Maybe<Scalars['String']['output']>;
  finishedAt?: Maybe<Scalars['String']['output']>;
  /** Only while it runs. */
  progress?: Maybe<RunProgress>;
  /** The version of the facts' model that it trained. */
  version?: Maybe<Scalars['ID']['output']>;
  /** Why the gate refused a version, or why the run failed. */
  reasons: Array<Scalars['String']['output']>;
  /** What came of each line that it set out to train. */
  lines: Array<LineOutcome>;
  /** What its scan found. */
  findings?: Maybe<RunFindings>;
};

export type LineOutcome = {
  line: Scalars['ID']['output'];
  /** Null if there was too little to learn from. */
  version?: Maybe<Scalars['ID']['output']>;
  /** Why there is no version, or why the gate refused it. */
  reasons: Array<Scalars['String']['output']>;
};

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

export type RunProgress = {
  stage: Scalars['String']['output'];
  done: Scalars['Int']['output'];
  /** Null if it is not known. */
  total?: Maybe<Scalars['Int']['output']>;
  note?: Maybe<Scalars['String']['output']>;
};

export type RunFindings = {
  /** Facts judged. */
  facts: Scalars['Int']['output'];
  flags: Scalars['Int']['output'];
  suggestions: Scalars['Int']['output'];
};

/** Words that name an entity. */
export type MentionInput = {
  text: Scalars['String']['input'];
  /** Only entities of this type. */
  type?: InputMaybe<Scalars['ID']['input']>;
};

export type Mention = {
  text: Scalars['String']['output'];
  /** The best candidate; null if no name matches. */
  entity?: Maybe<Entity>;
  /** Best first. */
  candidates: Array<MentionCandidate>;
};


export type MentionCandidatesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type MentionCandidate = {
  entity: Entity;
  /** The chance that it is the one meant, if one of the mention's candidates is. */
  score: Scalars['Float']['output'];
};

export type VerdictInput = {
  triple: TripleInput;
  verdict: Verdict;
  /** The fact to store instead. `REPLACE` needs it, and no other verdict takes it. */
  replacement?: InputMaybe<TripleInput>;
  /** Why. */
  comment?: InputMaybe<Scalars['String']['input']>;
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

/** One thing that was done. */
export type AuditEntry = {
  id: Scalars['ID']['output'];
  action: AuditAction;
  /** An ISO 8601 instant. */
  at: Scalars['String']['output'];
  /** Null for a removal whose caller gave no name. */
  steward?: Maybe<Scalars['String']['output']>;
  comment?: Maybe<Scalars['String']['output']>;
  /** The model version that was live for a verdict. */
  modelVersion?: Maybe<Scalars['ID']['output']>;
  /** The triple that it was about, with what is believed of it now. */
  fact?: Maybe<Fact>;
  /** What a `REMOVE_EPISODE` forgot. */
  episode?: Maybe<Episode>;
  /** What a `REPLACE` stored. */
  replacement?: Maybe<Fact>;
  /** At the time: the error probability of a flagged fact, the probability of a prediction or a claim, or the threshold of a `FILL`. */
  probability?: Maybe<Scalars['Float']['output']>;
  /** The fact's predicate, or the one that was muted or unmuted. */
  predicate?: Maybe<Predicate>;
  /** The import that was reverted or restored or that lost a fact, or the batch that was filled in. */
  importId?: Maybe<Scalars['ID']['output']>;
  /** The id of the entry that an `UNDO` took back. */
  undoes?: Maybe<Scalars['ID']['output']>;
  /** It is a verdict that has been taken back. */
  undone: Scalars['Boolean']['output'];
  /** It was about an entity that has been erased, so it keeps only who did what kind of thing, and when. */
  redacted: Scalars['Boolean']['output'];
};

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

export type AuditConnection = {
  nodes: Array<AuditEntry>;
  pageInfo: PageInfo;
};

/** A triple and who gives it. Give exactly one of `object` and `value`. */
export type FactInput = {
  subject: Scalars['ID']['input'];
  predicate: Scalars['ID']['input'];
  object?: InputMaybe<Scalars['ID']['input']>;
  value?: InputMaybe<Scalars['Value']['input']>;
  /** Reads `value` as this datatype, instead of going by its looks. */
  datatype?: InputMaybe<Scalars['String']['input']>;
  /** The language tag of a string `value`. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** `api` if left out. */
  source?: InputMaybe<Scalars['String']['input']>;
};
