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

export type Query = {
  /** The entity with this id, or null if there is none. */
  entity?: Maybe<Entity>;
  /** Every predicate in the graph. */
  predicates: Array<Predicate>;
  /**
   * The facts that match: stored ones, then refuted ones if asked for, then predicted ones from the likeliest down.
   * Predictions need a subject or an object.
   */
  facts: FactConnection;
  /** What is known or predicted of each triple. Result n answers input n, even if it is a repeat or names an unknown id. */
  check: Array<Fact>;
  /** The stored facts that the last scan doubted, from the most doubtful down. */
  flags: FlagConnection;
  /** The model version behind every prediction in this response; null until one is trained. */
  model?: Maybe<Model>;
};


export type QueryEntityArgs = {
  id: Scalars['ID']['input'];
};


export type QueryFactsArgs = {
  subject?: InputMaybe<Scalars['ID']['input']>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  object?: InputMaybe<Scalars['ID']['input']>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryCheckArgs = {
  triples: Array<TripleInput>;
};


export type QueryFlagsArgs = {
  status?: InputMaybe<FlagStatus>;
  predicate?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};

export type Mutation = {
  /** Sets labels and adds types, creating the entities that are new. */
  describeEntities: Array<Entity>;
  /** Sets labels, creating the predicates that are new. */
  describePredicates: Array<Predicate>;
  /**
   * Stores every fact or none, creating the entities and predicates that are new. Gives one result for each input.
   * A refuted triple is a `CONFLICT`.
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


export type MutationAddFactsArgs = {
  facts: Array<FactInput>;
};


export type MutationRefuteFactsArgs = {
  facts: Array<FactInput>;
  replaceStored?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationRemoveFactsArgs = {
  triples: Array<TripleInput>;
};

/** A thing in the graph: a patient, a disease, a city. */
export type Entity = {
  id: Scalars['ID']['output'];
  /** Its name for people; its id if it has none. */
  label: Scalars['String']['output'];
  /** The types declared for it. */
  types: Array<Scalars['ID']['output']>;
  /** The same as `Query.facts`, with this entity as the subject (`OUT`) or the object (`IN`). */
  facts: FactConnection;
};


/** A thing in the graph: a patient, a disease, a city. */
export type EntityFactsArgs = {
  predicate?: InputMaybe<Scalars['ID']['input']>;
  direction?: InputMaybe<Direction>;
  origin?: InputMaybe<Array<Origin>>;
  minProbability?: InputMaybe<Scalars['Float']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};

/** A kind of fact. Predicates are data, so a new one never changes this schema. */
export type Predicate = {
  id: Scalars['ID']['output'];
  /** Its name for people; its id if it has none. */
  label: Scalars['String']['output'];
};

export type EntityInput = {
  id: Scalars['ID']['input'];
  /** Leave it out to keep the present label. */
  label?: InputMaybe<Scalars['String']['input']>;
  /** Added to the types that the entity has. */
  types?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type PredicateInput = {
  id: Scalars['ID']['input'];
  label: Scalars['String']['input'];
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
  /** The best rules that speak for a stored or predicted fact. There may be none. */
  evidence: Array<Evidence>;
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
  | 'UNSUPPORTED_QUESTION';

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

/** A doubt about a stored fact. */
export type Flag = {
  /** The same for one triple from scan to scan. */
  id: Scalars['ID']['output'];
  fact: Fact;
  status: FlagStatus;
  /** How likely the fact is to be wrong, from 0 to 1. */
  errorProbability: Scalars['Float']['output'];
  /** Likelier triples that could take its place, with what is believed of them now. */
  suggestions: Array<Fact>;
  /** The model version that raised it. */
  modelVersion: Scalars['ID']['output'];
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
  /** The fact has been removed or refuted since. */
  | 'RESOLVED';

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
