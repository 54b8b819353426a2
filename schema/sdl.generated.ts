// Generated from schema/*.graphql by `npm run generate`. Do not edit.
export const sdl = `
extend type Query {
  "Who is asking."
  viewer: Viewer! @needs(role: READER)
}

type Viewer {
  "The name that the audit trail records. Null on a server with no credentials."
  name: String
  role: Role!
}

"What a caller may do. Each role includes those before it."
enum Role {
  "Reads facts, predictions and the model's report."
  READER
  "Adds, refutes and removes facts."
  WRITER
  "Reviews, reverts imports and reads the audit trail."
  STEWARD
  "Does everything."
  ADMIN
}

"The least role that may use a field or, on a type, any field that gives that type."
directive @needs(role: Role!) on FIELD_DEFINITION | OBJECT

extend type Query {
  "The stewards' queue of claims that are neither stored nor refuted, from the likeliest when last fused down."
  claims(
    predicate: ID
    "One of those who claim it."
    source: String
    "The subject or the object."
    entity: ID
    first: Int = 20
    after: String
  ): ClaimConnection! @needs(role: STEWARD)

  "What is claimed of each triple, in order. Null where nobody claims it."
  checkClaims(triples: [TripleInput!]!): [Claim]! @needs(role: WRITER)

  "How sources' claims had fared when last fused, over all predicates and for each. The busiest are first."
  sourceRecords(source: String, predicate: ID, first: Int = 20, after: String): SourceRecordConnection!
    @needs(role: STEWARD)
}

extend type Mutation {
  """
  Records every claim or none, and gives one result for each input. A claim is not a fact, and creates no entity. A
  source that repeats itself counts once, at its latest confidence.
  """
  addClaims(claims: [ClaimInput!]!): [Claim!]! @needs(role: WRITER)

  "Takes claims back, whatever their confidence, and counts those that were there."
  withdrawClaims(claims: [ClaimInput!]!): Int! @needs(role: WRITER)
}

"A triple, who claims it, and how surely. Give exactly one of \`object\` and \`value\`."
input ClaimInput {
  subject: ID!
  predicate: ID!
  object: ID
  value: Value
  "Reads \`value\` as this datatype, instead of going by its looks."
  datatype: String
  "The language tag of a string \`value\`."
  language: String
  source: String!
  "From 0 to 1, on the source's own scale."
  confidence: Float
}

"A triple that sources claim, and what their words add up to."
type Claim {
  "The same for one triple at all times."
  id: ID!
  "The triple, with what the graph and the model alone make of it."
  fact: Fact!
  "How likely it is to be true, all things considered. Null once it is refuted or a confirmed fact."
  probability: Float
  "What \`probability\` is made of, and null with it."
  parts: ClaimParts
  "The model's probability for the triple, if the claim is open and the model can say."
  prior: Float
  "Each source's word, the weightiest first."
  reports(first: Int = 10): [ClaimReport!]!
  "The other values that are claimed, where a subject usually has one. The likeliest are first."
  rivals(first: Int = 3): [Claim!]!
}

"Log odds that add up to those of a claim's probability. Above 0 a part speaks for the claim, and below 0 against it."
type ClaimParts {
  "The starting point for such a claim, before any source is counted."
  base: Float!
  "The sum of the reports' weights."
  sources: Float!
  "What the graph expects."
  prior: Float!
  "Other values that are claimed or stored."
  rivals: Float!
}

"One source's word for a claim."
type ClaimReport {
  source: String!
  confidence: Float
  "What it adds to the claim's log odds."
  weight: Float!
  "1 if it stands alone; 1/3 if two other sources that always repeat it make the claim too."
  independence: Float!
  "The source's record for this predicate. Null if it had none when claims were last fused."
  record: SourceRecord
}

"How a source's claims have fared. Unconfirmed fills count neither way."
type SourceRecord {
  source: String!
  "Null for the record over all predicates."
  predicate: Predicate
  claims: Int!
  "Those that are stored facts."
  agreed: Int!
  "Those that are refuted, or at odds with the one value that is stored."
  contradicted: Int!
  "The share of its claims that are true, counting the open ones at their probability."
  reliability: Float!
}

type ClaimConnection {
  nodes: [Claim!]!
  pageInfo: PageInfo!
}

type SourceRecordConnection {
  nodes: [SourceRecord!]!
  pageInfo: PageInfo!
}

extend type Query {
  "The declared tasks, by name."
  tasks: [Task!]! @needs(role: READER)

  "What a task's model expects for an entity, from what was recorded up to a time."
  forecast(
    "A task's name."
    task: ID!
    entity: ID!
    "Nothing later is used. A year, a month or a day counts whole. By default, the end of today in UTC."
    asOf: String
  ): Forecast! @needs(role: READER)
}

extend type Entity {
  "A forecast from each task that is declared for one of this entity's types."
  forecasts("As in \`Query.forecast\`." asOf: String): [Forecast!]!
}

"Something to predict for each entity of a type, from its facts and its episodes."
type Task {
  name: ID!
  "Its name for people; its \`name\` if it has none."
  label: String!
  entityType: ID!
  kind: TaskKind!
  "For an endpoint, the days that a risk looks ahead by default."
  horizonDays: Float
  "Null until a model of the present declaration is served."
  model: TaskModel
  "Why its last training gave no model to serve, such as too few events or a refusal by the gate."
  problem: String
}

enum TaskKind {
  "The next episode of some predicates."
  DECISION
  "The time to an event."
  ENDPOINT
}

type TaskModel {
  version: String!
  trainedAt: String!
  "The one that did better on held-out entities."
  method: TaskMethod!
  "How many it learned from."
  entities: Int!
  "How many of those had the event, or a decision."
  events: Int!
  "Each method on entities that it was not trained on, over all the steps of their histories."
  scores: [TaskScore!]!
}

enum TaskMethod {
  "The same prediction for everyone. It never serves."
  BASELINE
  LINEAR
  RECURRENT
}

type TaskScore {
  method: TaskMethod!
  "Lower is better."
  logLoss: Float!
  "For a decision, how often the likeliest was made."
  accuracy: Float
  "For an endpoint, the area under the ROC curve at the horizon, leaving out those censored before it."
  auc: Float
}

"""
Associations in the recorded data. They are not causal effects, and not medical advice: they say what tended to follow
for entities with such records, not what should be done.
"""
type Forecast {
  task: Task!
  entity: Entity!
  "The last instant whose records were used."
  asOf: String!
  "Unless it is \`OK\`, the lists are empty and the figures null."
  status: ForecastStatus!
  "When the endpoint's event happened, if the status is \`HAPPENED\`."
  eventAt: String
  "When the last step of the history was recorded. Null if there is none."
  lastRecordedAt: String
  "For a decision task: what is recorded next, if anything is, the likeliest first."
  decisions(first: Int = 5): [PredictedDecision!]!
  "For an endpoint task."
  prognosis: Prognosis
  """
  For an endpoint task with \`under\`: the prognosis if each decision were recorded at \`asOf\`. Differences between them
  hold whatever led to those decisions, so they are not the effects of treatment. The commonest among similar entities come first.
  """
  options(first: Int = 5): [OptionOutcome!]!
  "The inputs that most moved the risk at the horizon, or the probability of the likeliest decision."
  influences(first: Int = 5): [Influence!]!
  "Other entities that were once most like this one, among those trained on. Nothing after \`asOf\` is shown of them."
  similar(first: Int = 5): [SimilarCase!]!
}

enum ForecastStatus {
  OK
  UNKNOWN_ENTITY
  "The entity does not have the task's type."
  WRONG_TYPE
  "No model of the task is served. \`Task.problem\` may say why."
  NO_MODEL
  "The endpoint's event had happened by \`asOf\`."
  HAPPENED
}

"One part of a decision, such as a therapy's type."
type DecisionPart {
  predicate: Predicate!
  "Null if it has a \`value\` instead."
  object: Entity
  value: Literal
}

type PredictedDecision {
  parts: [DecisionPart!]!
  "Of all the parts together."
  probability: Float!
}

"The time to an event, counted from \`asOf\`. An association, not a causal effect or medical advice."
type Prognosis {
  "The probability of the event within these days; by default, the task's horizon."
  risk(days: Float): Float!
  "Whether these days end further from the last record than any entity was followed, so that the risk is a guess."
  isExtrapolated(days: Float): Boolean!
  "\`first\` points, evenly spaced from day 0 to \`days\`; by default, to between one and three horizons."
  curve(days: Float, first: Int = 25): [SurvivalPoint!]!
}

type SurvivalPoint {
  days: Float!
  "The probability that the event has not happened by then."
  survival: Float!
}

type OptionOutcome {
  parts: [DecisionPart!]!
  prognosis: Prognosis!
  "False if fewer than 3 of the similar entities got it. The data then says little about it for this entity."
  isSupported: Boolean!
  "How many of the similar entities got it."
  chosenCount: Int!
  "How many were compared: the most similar sixth, from 10 to 50, of those that by \`asOf\` had faced a first decision, or a later one if this entity has had its first."
  similarCount: Int!
}

type Influence {
  predicate: Predicate!
  "Null if it has a \`value\` instead."
  object: Entity
  "The latest."
  value: Literal
  "When it was last recorded. Null for a timeless fact."
  recordedAt: String
  "The prediction, less what it would be if this had never been recorded or, for a number, had always been average."
  effect: Float!
}

type SimilarCase {
  entity: Entity!
  "From 0 to 1. Two at random have about 0.4."
  similarity: Float!
  "When it was most like this one."
  at: String!
  "What was decided for it next."
  decided: [DecisionPart!]!
  "When the endpoint's event happened to it."
  eventAt: String
}

type Query {
  "The entity with this id, or null if there is none."
  entity(id: ID!): Entity @needs(role: READER)

  "Every predicate in the graph."
  predicates: [Predicate!]! @needs(role: READER)
}

type Mutation {
  "Sets labels and adds types and aliases, creating the entities that are new."
  describeEntities(entities: [EntityInput!]!): [Entity!]! @needs(role: WRITER)

  "Sets labels, creating the predicates that are new."
  describePredicates(predicates: [PredicateInput!]!): [Predicate!]! @needs(role: WRITER)
}

"A thing in the graph: a patient, a disease, a city."
type Entity {
  id: ID!
  "Its name for people; its id if it has none."
  label: String!
  "The types declared for it."
  types: [ID!]!
}

"A kind of fact. Predicates are data, so a new one never changes this schema."
type Predicate {
  id: ID!
  "Its name for people; its id if it has none."
  label: String!
}

input EntityInput {
  id: ID!
  "Leave it out to keep the present label."
  label: String
  "Added to the types that the entity has."
  types: [ID!]
}

input PredicateInput {
  id: ID!
  label: String!
}

extend type Query {
  "The stored episodes that match, by the time at which they start."
  episodes(
    "As the subject or the object."
    entity: ID
    subject: ID
    predicate: ID
    object: ID
    "Only those that hold at some time from this one on: a year, a month, a day or an instant."
    from: String
    "Only those that hold at some time up to the end of this one."
    to: String
    newestFirst: Boolean = false
    first: Int = 20
    after: String
  ): EpisodeConnection! @needs(role: READER)

  "How many episodes start in each period, by predicate. Days are in UTC."
  trends(
    "As the subject or the object."
    entity: ID
    subject: ID
    predicate: ID
    object: ID
    "From the start of this time's day. By default, from the first episode."
    from: String
    "To the end of this time's day. By default, to the last episode."
    to: String
    grain: TrendGrain = MONTH
    "How many predicates."
    first: Int = 10
  ): Trends! @needs(role: READER)
}

extend type Mutation {
  """
  Stores every episode or none, creating the entities and predicates that are new. Gives one result for each input.
  To close an open interval, give it again with the same start and an end.
  """
  addEpisodes(episodes: [EpisodeInput!]!): [Episode!]! @needs(role: WRITER)

  "Forgets episodes. Lists those that were there."
  removeEpisodes(
    episodes: [EpisodeInput!]!
    "For the audit trail, which records each removal."
    steward: String
    comment: String
  ): [Episode!]! @needs(role: WRITER)
}

extend type Entity {
  "The same as \`Query.episodes\`, with this entity as the subject (\`OUT\`), the object (\`IN\`) or, by default, either."
  timeline(
    predicate: ID
    direction: Direction
    from: String
    to: String
    newestFirst: Boolean = false
    first: Int = 20
    after: String
  ): EpisodeConnection!
}

extend type Fact {
  "In an answer \`asOf\` a time, the episode that makes it hold then. Null for a timeless fact."
  episode: Episode
}

"A triple at a time or over an interval, and what is believed of it."
type Episode {
  subject: Entity!
  predicate: Predicate!
  "Null if the episode has a \`value\` instead."
  object: Entity
  "Null if the episode has an \`object\` instead."
  value: Literal
  "In ISO 8601, as precise as it was given: \`2020\`, \`2020-01\`, \`2020-01-31\` or \`2020-01-31T09:30:00Z\`."
  start: String!
  "Included. The same as \`start\` for an episode at one time, and null while an interval is open."
  end: String
  origin: Origin!
  "How likely a \`PREDICTED\` episode is to be true, from 0 to 1. Other origins have none."
  probability: Float
  "Who stored it, oldest first."
  sources: [Source!]!
}

type EpisodeConnection {
  nodes: [Episode!]!
  pageInfo: PageInfo!
  "Whether the question could be answered in full. Stored episodes are listed whatever it says."
  outcome: Outcome!
}

"Counts of episodes, ready to plot."
type Trends {
  "The first day of each period, with none left out."
  periods: [String!]!
  "The commonest predicates first."
  series: [TrendSeries!]!
  outcome: Outcome!
}

type TrendSeries {
  predicate: Predicate!
  total: Int!
  "One for each of \`periods\`."
  counts: [Int!]!
}

enum TrendGrain {
  DAY
  "From Monday."
  WEEK
  MONTH
  QUARTER
  YEAR
}

"A triple and when it held. Give exactly one of \`object\` and \`value\`, and exactly one of \`time\` and \`start\`."
input EpisodeInput {
  subject: ID!
  predicate: ID!
  object: ID
  value: Value
  "Reads \`value\` as this datatype, instead of going by its looks."
  datatype: String
  "The language tag of a string \`value\`."
  language: String
  "A year, a month, a day or an instant, such as \`2020-01-31\` or \`31 Jan 2020 09:30\`. With no zone it is in UTC."
  time: String
  start: String
  "Included. Leave it out for an interval that is still open."
  end: String
  "\`api\` if left out. A removal ignores it."
  source: String
}

extend type Mutation {
  """
  Erases every entity or none, for good: its facts and episodes in both directions, its label and types, and its flags,
  suggestions and claims. Audit entries about it are emptied, and no model version names it any more.
  """
  eraseEntities(
    ids: [ID!]!
    "Who erases, on a server with no credentials."
    steward: String
    "Why, for the audit trail. The ids and labels are masked in it."
    comment: String
  ): [Erasure!]! @needs(role: ADMIN)
}

"What was erased of one entity."
type Erasure {
  id: ID!
  "False if nothing had this id. Check its spelling."
  found: Boolean!
  "The stored and refuted facts that were deleted."
  facts: Int!
  "The episodes that were deleted."
  episodes: Int!
}

extend type Fact {
  "The best rules that speak for a stored or predicted fact. There may be none."
  evidence(first: Int = 3): [Evidence!]!
}

"A rule that applies to a fact, and what makes it apply."
type Evidence {
  "The rule in a sentence, such as: 31 of 40 patients with symptom Fever have disease Influenza."
  summary: String!
  rule: Rule!
  "The stored facts that match the rule now."
  facts: [Fact!]!
  "The refuted triples that match it, for a rule about something known to be false."
  refuted: [Fact!]!
}

"A pattern counted in the graph."
type Rule {
  "The rule in a sentence, with its counts."
  summary: String!
  "How often its condition was met."
  cases: Int!
  "In how many of those cases its conclusion held."
  hits: Int!
}

extend type Query {
  """
  The facts that match: stored ones, then refuted ones if asked for, then predicted ones from the likeliest down.
  Predictions need a subject or an object.
  """
  facts(
    subject: ID
    predicate: ID
    object: ID
    "Which facts to list. \`UNKNOWN\` lists none."
    origin: [Origin!] = [STORED, PREDICTED]
    "Leaves out predictions below this, before paging. Stored facts always pass."
    minProbability: Float
    "A year, a month, a day or an instant. The list then begins with a stored fact for each episode that holds then."
    asOf: String
    first: Int = 10
    "The \`endCursor\` of the page before."
    after: String
  ): FactConnection! @needs(role: READER)

  "What is known or predicted of each triple. Result n answers input n, even if it is a repeat or names an unknown id."
  check(triples: [TripleInput!]!): [Fact!]! @needs(role: READER)
}

extend type Entity {
  "The same as \`Query.facts\`, with this entity as the subject (\`OUT\`) or the object (\`IN\`)."
  facts(
    predicate: ID
    direction: Direction = OUT
    origin: [Origin!] = [STORED, PREDICTED]
    minProbability: Float
    asOf: String
    first: Int = 10
    after: String
  ): FactConnection!
}

"A triple, and what is believed of it."
type Fact {
  subject: Entity!
  predicate: Predicate!
  "Null if the fact has a \`value\` instead."
  object: Entity
  "Null if the fact has an \`object\` instead."
  value: Literal
  origin: Origin!
  "How likely a \`PREDICTED\` fact is to be true, from 0 to 1. Other origins have none."
  probability: Float
  "The prediction is about an entity that is new or much changed since training, so it is less sure."
  provisional: Boolean!
  "Why the origin is \`UNKNOWN\`; \`OK\` for the other origins."
  outcome: Outcome!
  "Who stored or refuted it, oldest first."
  sources: [Source!]!
  "When it was first stored or refuted, as an ISO 8601 instant."
  writtenAt: String
}

"A value that is not an entity: an age, a date, a name."
type Literal {
  "The exact value, in the XML Schema form of its datatype."
  text: String!
  "\`string\`, \`integer\`, \`decimal\`, \`double\`, \`boolean\`, \`date\`, \`dateTime\`, or an IRI."
  datatype: String!
  "The language tag of a string."
  language: String
  "The nearest float, if the value is a finite number."
  number: Float
}

"One source's word for a fact."
type Source {
  "A verdict's is \`steward:NAME\`, which callers below that role see as \`steward\`."
  name: String!
  "The import that brought it; null if it came through the API."
  importId: ID
  "An ISO 8601 instant."
  writtenAt: String!
}

type FactConnection {
  nodes: [Fact!]!
  pageInfo: PageInfo!
  "Whether the question could be answered in full. Stored facts are listed whatever it says."
  outcome: Outcome!
}

type PageInfo {
  hasNextPage: Boolean!
  "Pass it as \`after\`, with the same filters, for the next page."
  endCursor: String
}

"Where a belief comes from."
enum Origin {
  "Someone stated it."
  STORED
  "The model finds it possible, with a probability."
  PREDICTED
  "Someone stated that it is false."
  REFUTED
  "Nothing is stated and the model cannot say. It does not mean false."
  UNKNOWN
}

"Why an answer has no predictions."
enum Outcome {
  "Nothing stood in the way."
  OK
  "No entity has the subject's or the object's id."
  UNKNOWN_ENTITY
  "No predicate has this id."
  UNKNOWN_PREDICATE
  "Nothing has been trained yet."
  NO_MODEL
  "The entity exists, but has no facts to predict from."
  NO_FACTS
  "The model cannot tell this predicate from chance, or has not been trained on it."
  UNLEARNED_PREDICATE
  "The question names neither a subject nor an object, or asks about a literal."
  UNSUPPORTED_QUESTION
}

enum Direction {
  "From a subject to its objects."
  OUT
  "From an object to its subjects."
  IN
}

"A number, a boolean or a string. A string that is an ISO 8601 date or instant is read as one."
scalar Value

"A triple. Give exactly one of \`object\` and \`value\`."
input TripleInput {
  subject: ID!
  predicate: ID!
  object: ID
  value: Value
  "Reads \`value\` as this datatype, instead of going by its looks."
  datatype: String
  "The language tag of a string \`value\`."
  language: String
}

extend type Query {
  "The facts that were filled in and wait to be confirmed, the least sure first."
  fills(
    predicate: ID
    "The subject or the object."
    entity: ID
    batch: ID
    first: Int = 20
    after: String
  ): FillConnection! @needs(role: STEWARD)

  "What \`fill\` would do. It changes nothing."
  previewFill(threshold: Float!, again: Boolean = false): FillReport! @needs(role: STEWARD)
}

extend type Mutation {
  "Stores the queued claims and suggestions that reach a probability, as one batch. \`revertImport\` undoes it."
  fill(
    "Above 0.5, and at most 1."
    threshold: Float!
    "Also fills what was filled before and then taken back."
    again: Boolean = false
    steward: String
    comment: String
  ): FillReport! @needs(role: ADMIN)
}

extend type Fact {
  "It was filled in automatically, and no steward or other source has vouched for it. The model does not see it."
  unconfirmed: Boolean!
  "How it was filled in, if it was."
  fill: Fill
}

"A fact that was stored because its probability reached a threshold."
type Fill {
  "The same for one triple at all times."
  id: ID!
  fact: Fact!
  "The id of its batch among the imports. Null in a preview."
  batch: ID
  "At the time of filling."
  probability: Float!
  "The model version that had a say."
  modelVersion: ID
  "The sources that claimed it; none for a prediction."
  claimedBy: [String!]!
}

type FillConnection {
  nodes: [Fill!]!
  pageInfo: PageInfo!
}

"What a batch of fills holds, or would hold."
type FillReport {
  "Its id among the imports. Null for a preview, or if nothing was filled."
  batch: ID
  claims: Int!
  predictions: Int!
  "How many of them are false, going by their probabilities."
  expectedErrors: Float!
  "Triples that reach the threshold but stay in the queue: they were taken back before, or another value has their place."
  heldBack: Int!
  "The least sure of the fills."
  sample(first: Int = 10): [Fill!]!
}

extend type Query {
  "Stored facts that the model doubts, from the most doubtful down. A muted predicate's flags show only once resolved."
  flags(
    status: FlagStatus = OPEN
    predicate: ID
    "The name of one of the fact's sources."
    source: String
    "The fact's subject or object."
    entity: ID
    first: Int = 20
    after: String
  ): FlagConnection! @needs(role: STEWARD)

  "The missing facts that the last scan found likeliest, from the likeliest down."
  suggestions(
    predicate: ID
    "The subject or the object."
    entity: ID
    first: Int = 20
    after: String
  ): SuggestionConnection! @needs(role: STEWARD)

  "How the flags that stewards decided turned out, for each predicate and week. The latest week is first."
  flagPrecision(predicate: ID): [FlagPrecision!]! @needs(role: STEWARD)
}

extend type Mutation {
  "Hides a predicate's flags, or with \`muted: false\` shows them again."
  mutePredicate(predicate: ID!, muted: Boolean = true, steward: String, comment: String): Predicate!
    @needs(role: STEWARD)
}

extend type Predicate {
  "Its flags are hidden."
  muted: Boolean!
}

"A doubt about a stored fact."
type Flag @needs(role: STEWARD) {
  "The same for one triple from scan to scan."
  id: ID!
  fact: Fact!
  status: FlagStatus!
  "How likely the fact is to be wrong, from 0 to 1."
  errorProbability: Float!
  "What speaks most against the fact."
  objection: Objection!
  "The objection in a sentence."
  reason: String!
  "The likelier fact, stored or predicted, that a \`RIVAL\` objection names."
  rival: Fact
  "The best rules that speak for the rival, or else for the first suggestion."
  evidence(first: Int = 3): [Evidence!]!
  "Likelier triples that could take its place, best first, with what is believed of them now."
  suggestions(first: Int = 3): [Fact!]!
  "The model version that raised it."
  modelVersion: ID!
}

type FlagConnection {
  nodes: [Flag!]!
  pageInfo: PageInfo!
}

enum FlagStatus {
  OPEN
  "A steward could not tell. It waits, out of the open queue, for another verdict."
  UNSURE
  "A verdict settled it, or the fact has been removed or refuted."
  RESOLVED
}

enum Objection {
  "Entities like the subject or the object hardly ever take that side of the predicate."
  WRONG_TYPE
  "The predicate fits much better the other way round."
  REVERSED
  "One value is usual, and another is likelier."
  RIVAL
  "The value is far from the predicate's other values."
  OUTLIER
  "It looks more like a random pairing than like the other facts."
  UNLIKELY
}

"A fact that is probably true, and neither stored nor refuted."
type Suggestion @needs(role: STEWARD) {
  "The same for one triple from scan to scan."
  id: ID!
  "The triple, with what the live model believes of it now."
  fact: Fact!
  "Its probability at the time of the scan, which orders the queue."
  probability: Float!
  "The model version that found it."
  modelVersion: ID!
}

type SuggestionConnection {
  nodes: [Suggestion!]!
  pageInfo: PageInfo!
}

"The flags of one predicate that were decided in one week. Unsure and undone verdicts do not count."
type FlagPrecision @needs(role: STEWARD) {
  predicate: Predicate!
  "The week's Monday in UTC, as an ISO 8601 date."
  week: String!
  "Flags that got a verdict of \`WRONG\`, \`REPLACE\` or \`RIGHT\`."
  decided: Int!
  "Those whose fact was indeed an error: \`WRONG\` or \`REPLACE\`."
  errors: Int!
  "\`errors\` divided by \`decided\`."
  precision: Float!
}

extend type Query {
  "The imports, newest first."
  imports(first: Int = 20, after: String): ImportConnection! @needs(role: STEWARD)

  "What \`revertImport\` would do. It reads the whole graph, and changes nothing."
  previewRevert(id: ID!): RevertPreview! @needs(role: STEWARD)
}

extend type Mutation {
  "Takes an import's word back. Facts and episodes that another source or import also gave stay. With none left, it is a \`CONFLICT\`."
  revertImport(id: ID!, steward: String, comment: String): Import! @needs(role: STEWARD)

  "Puts back what \`revertImport\` took, except what has since been given the opposite status. With nothing to put back, it is a \`CONFLICT\`."
  restoreImport(id: ID!, steward: String, comment: String): Import! @needs(role: STEWARD)
}

"One file of facts or episodes that was imported."
type Import @needs(role: STEWARD) {
  id: ID!
  "The source of its first fact."
  source: String!
  "An ISO 8601 instant."
  importedAt: String!
  "The triples in the graph that have it among their sources."
  facts: Int!
  "The triples that it was taken back from, and that \`restoreImport\` would give it again."
  revertedFacts: Int!
  "The same as \`facts\`, for episodes."
  episodes: Int!
  revertedEpisodes: Int!
  "It was reverted, and has not been restored or imported again."
  reverted: Boolean!
}

type ImportConnection {
  nodes: [Import!]!
  pageInfo: PageInfo!
}

type RevertPreview @needs(role: STEWARD) {
  "Triples that only this import gave, which would go."
  removed: Int!
  "Triples that would stay, because another source or import also gave them."
  kept: Int!
  "The same two counts, for episodes."
  removedEpisodes: Int!
  keptEpisodes: Int!
  "Some of the facts that would go."
  sample(first: Int = 10): [Fact!]!
}

extend type Query {
  """
  Who or what at a time: the stored episodes that hold in it, then predicted ones from the likeliest down. A time that
  covers several periods lists each predicted triple once, in its likeliest. Predictions need a subject or an object.
  """
  episodesAt(
    "A year, a month, a day or an instant."
    time: String!
    subject: ID
    predicate: ID
    object: ID
    origin: [Origin!] = [STORED, PREDICTED]
    "Leaves out predictions below this, before paging."
    minProbability: Float
    first: Int = 10
    after: String
  ): EpisodeConnection! @needs(role: READER)

  "When a triple held: its stored episodes, then the other periods from the likeliest down."
  whenHeld(
    subject: ID!
    predicate: ID!
    object: ID!
    from: String
    "By default, predictions end where the record does."
    to: String
    origin: [Origin!] = [STORED, PREDICTED]
    minProbability: Float
    first: Int = 10
    after: String
  ): EpisodeConnection! @needs(role: READER)

  """
  What starts next: the episodes that are stored for the coming periods, then forecasts from the likeliest down, each
  triple in its likeliest period. A forecast reads no episode after the period of \`since\`.
  """
  nextEpisodes(
    subject: ID
    predicate: ID
    object: ID
    "Look ahead from the end of this time's period. By default, from the latest period up to now that has an episode."
    since: String
    "How many periods to look ahead."
    periods: Int = 1
    origin: [Origin!] = [STORED, PREDICTED]
    minProbability: Float
    first: Int = 10
    after: String
  ): EpisodeConnection! @needs(role: READER)

  "The period in which a time begins. Null if it has no vector: outside the periods of \`memory\`, or before any training."
  moment(time: String!): Moment @needs(role: READER)

  "What is left of a subject's episodes when time is marginalised out, likeliest first. It needs a trained subject."
  timelessFacts(
    subject: ID!
    "By default, each that the subject has episodes of."
    predicate: ID
    "By default, \`STARTS_MINUS_ENDS\` for a predicate whose episodes are mostly intervals, and otherwise \`SUM\`."
    by: Marginal
    first: Int = 10
  ): [TimelessFact!]! @needs(role: READER)

  "The version of the episodes' model that answers this request; null before its first training."
  memory: Memory @needs(role: READER)
}

extend type Episode {
  "What speaks most for a stored or predicted episode. There may be nothing."
  evidence(first: Int = 3): [EpisodeEvidence!]!
}

extend type Suggestion {
  "It was consolidated from episodes, and \`modelVersion\` is a version of their model."
  consolidated: Boolean!
  "The triple's stored episodes, newest first."
  episodes(first: Int = 5): [Episode!]!
}

extend enum Outcome {
  "The time is before the first episode, or too far after the last one to forecast."
  OUTSIDE_RECORD
}

"A rule with time that applies to an episode, or a path between its ends."
type EpisodeEvidence {
  "Such as: In 31 of 40 cases where A orders B, A receives B 2 to 3 days later."
  summary: String!
  "How often the rule's condition was met. Null for a path."
  cases: Int
  "In how many of those cases its conclusion held."
  hits: Int
  "Up to five stored episodes that it rests on."
  episodes: [Episode!]!
}

"One period of the model's grain, which has a vector of its own."
type Moment {
  start: String!
  "Included."
  end: String!
  "The triples that its vector decodes into, strongest first. Those that are not on record for it are \`PREDICTED\`."
  recall(first: Int = 10): [Episode!]!
  "The moments whose vectors are most like this one's."
  similar(
    first: Int = 5
    "Leaves out this many periods on either side, since neighbours are nearly always alike."
    apart: Int = 0
  ): [Moment!]!
  "In a list of \`similar\` moments: the cosine of the two vectors, from -1 to 1."
  similarity: Float
}

"A triple that the episodes show, with time taken out."
type TimelessFact {
  "The triple, with what is stated or predicted of it as a fact."
  fact: Fact!
  by: Marginal!
  "Its logit at the summed time vector, over the number of periods."
  score: Float!
  "The chance that it holds beyond the episodes on record: at some other time (\`SUM\`), or still (\`STARTS_MINUS_ENDS\`)."
  probability: Float!
}

"A way to take time out of the model."
enum Marginal {
  "Add up the time vectors: what tends to hold."
  SUM
  "Add up the vectors of starts, and take away those of ends: what has begun and not ended."
  STARTS_MINUS_ENDS
}

"A version of the episodes' model."
type Memory {
  version: ID!
  "The length of a period, chosen from the episodes."
  grain: Grain!
  "The start of the first period that has a vector."
  start: String!
  "The end of the last one."
  end: String!
  "How many periods after the latest episode it can forecast."
  horizon: Int!
  "The share of a predicate's episodes that it takes to be on record. Null if it did not learn the predicate."
  coverage(predicate: ID!): Float
  "On held-out episodes."
  fillIn: MemoryQuality!
  "On the latest episodes, from one period to \`horizon\` periods ahead. Null if the record is too short to forecast."
  forecast: MemoryQuality
}

"How well true answers that training never saw were ranked."
type MemoryQuality {
  count: Int!
  "The mean reciprocal rank."
  mrr: Float!
  "The same for listing the question's most frequent answers at other times."
  baselineMrr: Float!
}

enum Grain {
  SECOND
  MINUTE
  HOUR
  DAY
  "From Monday."
  WEEK
  MONTH
  QUARTER
  YEAR
}

extend type Query {
  "The model version behind every prediction in this response; null until one is trained."
  model: Model @needs(role: READER)
}

type Model {
  version: ID!
  report: ModelReport!
}

"What a model version learned, and how well it did on facts held out of its training."
type ModelReport {
  "An ISO 8601 instant."
  trainedAt: String!
  "The kind of factorization."
  factorModel: String!
  "Floats per entity."
  dimensions: Int!
  "The compute engine that trained it."
  engine: String!
  entities: Int!
  facts: Int!
  quality: RankingQuality!
  "The same without the easy facts, whose inverse or duplicate is stored."
  qualityWithoutTwins: RankingQuality!
  "The baseline: always answer with a predicate's commonest entities."
  popularity: RankingQuality!
  "The mean gap between the expected and the observed share of held-out facts among top-10 answers."
  calibrationError: Float!
  learningCurve: [LearningPoint!]!
  "Every predicate, or the one asked for."
  predicates(predicate: ID): [PredicateReport!]!
}

"Filtered ranking of held-out facts, over both directions."
type RankingQuality {
  "Facts ranked."
  count: Int!
  "Mean reciprocal rank."
  mrr: Float!
  hits1: Float!
  hits3: Float!
  hits10: Float!
}

type LearningPoint {
  epoch: Int!
  loss: Float!
  mrr: Float!
}

type PredicateReport {
  predicate: Predicate!
  facts: Int!
  heldOut: Int!
  mrr: Float!
  popularityMrr: Float!
  "The model cannot tell this predicate from chance, so it predicts nothing for it."
  abstains: Boolean!
  "The share of the true facts that is stored: an estimate, unless an operator set it."
  coverage: Float!
  reliability: [ReliabilityBin!]!
  "Its best rules."
  rules(first: Int = 10): [Rule!]!
  twins: [Twin!]!
}

"Top-10 answers whose fitted chance of being a held-out fact was at least \`from\` and below \`to\`."
type ReliabilityBin {
  from: Float!
  to: Float!
  count: Int!
  "Their mean fitted chance."
  expected: Float!
  "The share of them that were held-out facts."
  observed: Float!
}

"A predicate that says nearly the same as another."
type Twin {
  predicate: Predicate!
  kind: TwinKind!
  "The share of the other's facts that it repeats."
  share: Float!
}

enum TwinKind {
  "It links the same entities the other way round."
  INVERSE
  "It links the same entities the same way round."
  DUPLICATE
  "The predicate is its own inverse."
  SYMMETRIC
}

extend type Query {
  "The likeliest triples of a scene, from a detector's output, the boxes, and what earlier scenes held."
  perceive(
    scene: DetectionsInput!
    first: Int = 20
    "At most this many triples for each ordered pair of regions."
    perPair: Int = 1
    minProbability: Float = 0
  ): Percept! @needs(role: READER)

  scene(id: ID!): Scene @needs(role: READER)

  "The labelled scenes, in no useful order."
  scenes(
    "Only those with a region of this class or entity."
    showing: ID
    first: Int = 20
    after: String
  ): SceneConnection! @needs(role: READER)
}

extend type Mutation {
  """
  Stores every labelled scene or none, each in place of any with its id, and counts those that are new or changed.
  The next training run learns from them.
  """
  addScenes(scenes: [SceneInput!]!): Int! @needs(role: WRITER)

  "Forgets labelled scenes, and counts those that were there."
  removeScenes(ids: [ID!]!): Int! @needs(role: WRITER)

  """
  Perceives a scene, and stores its triples as episodes. A region stands for its \`entity\`, or else for its class.
  Perception itself does not learn from them.
  """
  rememberScene(
    scene: DetectionsInput!
    "When it was seen, such as \`2020-01-31T09:30:00Z\`."
    time: String!
    "Only triples at least this likely are stored."
    minProbability: Float!
    first: Int = 20
    perPair: Int = 1
    source: String = "perception"
  ): RememberedScene! @needs(role: WRITER)
}

"What a detector found in one picture."
input DetectionsInput {
  "Up to 200."
  regions: [DetectedRegionInput!]!
  "What the detector says of pairs of regions, if anything."
  pairs: [DetectedPairInput!]
  "Leaves out the pairs that \`pairs\` does not list."
  onlyListedPairs: Boolean = false
}

input DetectedRegionInput {
  "Left, top, right and bottom, in any units."
  box: [Float!]!
  "Up to 1,000, of which the five likeliest are tried."
  classes: [ScoreInput!]!
  "Who or what it is, if that is known."
  entity: ID
}

input DetectedPairInput {
  "A place in \`regions\`, from 0."
  subject: Int!
  object: Int!
  "The chance that the two are related at all, to use in place of the model's."
  score: Float
  "Evidence for predicates, which is weighed with the model's."
  predicates: [ScoreInput!]
}

"A class or a predicate, and a detector's probability for it."
input ScoreInput {
  id: ID!
  "From 0 to 1."
  score: Float!
}

type Percept {
  "The likeliest first."
  nodes: [PerceivedTriple!]!
  "Those of the classes tried that the model does not know. It goes by their boxes and their partners."
  unknownClasses: [ID!]!
  "Those of the detector's predicates that the model does not know. They go by the detector's scores."
  unknownPredicates: [ID!]!
  "With \`NO_MODEL\`, the triples are those that the detector itself scored."
  outcome: Outcome!
  modelVersion: ID
}

type PerceivedTriple {
  subject: PerceivedRegion!
  predicate: ID!
  object: PerceivedRegion!
  "The chance that it would be labelled: the product of the two classes' scores and the next two fields."
  probability: Float!
  "That the two regions are related at all."
  pairProbability: Float!
  "That this predicate holds, if they are."
  predicateProbability: Float!
  "How often the scenes that the model learned from had this triple of classes. 0 for an unseen combination."
  timesSeen: Int!
}

"A region, taken to be of one of its classes."
type PerceivedRegion {
  "Its place in \`regions\`, from 0."
  region: Int!
  class: ID!
  "The detector's score for that class."
  score: Float!
  entity: ID
}

type RememberedScene {
  percept: Percept!
  "One for each distinct triple."
  episodes: [Episode!]!
}

"A picture's regions, and the relations that are known to hold among them."
input SceneInput {
  id: ID!
  "Up to 200."
  regions: [SceneRegionInput!]!
  "Up to 2,000."
  relations: [SceneRelationInput!]!
}

input SceneRegionInput {
  class: ID!
  "Left, top, right and bottom, in any units."
  box: [Float!]!
  "Who or what it is. Erasing that entity deletes the scene."
  entity: ID
}

input SceneRelationInput {
  "A place in \`regions\`, from 0."
  subject: Int!
  predicate: ID!
  object: Int!
}

"A labelled scene, which perception learns from."
type Scene {
  id: ID!
  regions: [SceneRegion!]!
  relations: [SceneRelation!]!
}

type SceneRegion {
  class: ID!
  box: [Float!]!
  entity: ID
}

type SceneRelation {
  subject: Int!
  predicate: ID!
  object: Int!
}

type SceneConnection {
  nodes: [Scene!]!
  pageInfo: PageInfo!
}

extend type Query {
  """
  The entities that \`target\` can stand for, so that every clause holds. Answers that follow from stored and refuted
  facts alone come first, then the rest by falling score.
  """
  ask(
    "The name of a variable."
    target: String!
    where: [Clause!]!
    "Leaves out answers below this. 1 gives only the certain ones, and needs no model."
    minScore: Float
    first: Int = 10
    after: String
  ): AnswerConnection! @needs(role: READER)

  "What would be predicted for an entity if some facts about it held. Nothing is written."
  whatIf(
    "A stored entity. Leave it out to describe a new one by \`types\` and \`assume\` alone."
    entity: ID
    "Added to the types that the entity has."
    types: [ID!]
    assume: [Assumption!]!
    "What to predict. Every predicate that admits the entity, if left out."
    predicate: ID
    direction: Direction = OUT
    minProbability: Float
    first: Int = 10
  ): WhatIf! @needs(role: READER)

  """
  One fact for each candidate: stored ones, predicted ones from the likeliest down, unknown ones, then refuted ones.
  Give exactly one of \`subject\` and \`object\`, and the candidates take the other's place.
  """
  rerank(subject: ID, predicate: ID!, object: ID, candidates: [ID!]!): [Fact!]! @needs(role: READER)
}

extend enum Outcome {
  "No entity has the type of a variable in \`ask\`."
  UNKNOWN_TYPE
}

extend type Entity {
  "The entities with the nearest vectors, nearest first. None without a model, or if it has no facts."
  similar(
    "Only entities of this type, which some entity must have. If left out, those that share a type with this one, if it has any."
    type: ID
    first: Int = 10
  ): [SimilarEntity!]!

  "Its latent vector, which is comparable only within one model version. Null without a model, or if it has no facts."
  vector: [Float!]
}

"A triple, or exactly one of \`and\`, \`or\` and \`not\`."
input Clause {
  subject: Term
  predicate: ID
  object: Term
  and: [Clause!]
  or: [Clause!]
  "Certain only of a refuted triple. Its variables must also be in a triple that is not negated."
  not: Clause
}

"One end of a triple. Give exactly one of \`id\`, \`variable\` and \`value\`."
input Term {
  id: ID
  "Any name. It stands for the same entity wherever it occurs."
  variable: String
  "The variable stands only for entities of this type."
  type: ID
  "A literal object. Literals are never predicted."
  value: Value
  datatype: String
  language: String
}

type AnswerConnection {
  nodes: [Answer!]!
  pageInfo: PageInfo!
  "The search reached a bound on its work, and an answer that belongs on this page may be missing or scored too low."
  cutOff: Boolean!
  "Even a certain answer may be missing. Narrow the question."
  certainCutOff: Boolean!
  "Whether every triple of the pattern could be answered in full. Whatever was found is listed all the same."
  outcome: Outcome!
}

type Answer {
  entity: Entity!
  "The product of the chances along its chain, from 0 to 1."
  score: Float!
  "It follows from stored and refuted facts alone, with no unconfirmed fill among them. Only then is the score 1."
  certain: Boolean!
  "Its best proof, in the order of the clauses."
  chain: [ChainLink!]!
}

type ChainLink {
  "If it is an unconfirmed fill, it has the \`probability\` at which it was filled in."
  fact: Fact!
  "The answer needs this triple to be false."
  negated: Boolean!
}

"A fact about the entity of a what-if. Give exactly one of \`object\` and \`value\`."
input Assumption {
  predicate: ID!
  "The entity at the other end."
  object: ID
  "It replaces the values that the entity has for this predicate."
  value: Value
  datatype: String
  language: String
  "With \`IN\`, the fact runs from \`object\` to the entity."
  direction: Direction = OUT
  truth: Truth = TRUE
}

enum Truth {
  "As if it were stored."
  TRUE
  "As if it were refuted."
  FALSE
  "As if nothing were stated of it."
  UNKNOWN
}

type WhatIf {
  "From the likeliest down."
  nodes: [WhatIfAnswer!]!
  "The indexes in \`assume\` that changed nothing, because the model has not learned that predicate or such a value."
  ignored: [Int!]!
  outcome: Outcome!
}

"A prediction under assumptions."
type WhatIfAnswer {
  predicate: Predicate!
  "The entity at the other end."
  entity: Entity!
  probability: Float!
  "Its probability without the assumptions. Null for a new entity, and for a triple that is stored or refuted."
  before: Float
  "The best rules that would speak for it."
  rules(first: Int = 3): [Rule!]!
}

type SimilarEntity {
  entity: Entity!
  "The cosine of the two vectors, from -1 to 1."
  similarity: Float!
}

extend type Query {
  "The saved model versions, line by line and newest first."
  modelVersions: [ModelVersion!]! @needs(role: ADMIN)

  "The latest training runs, newest first. A hundred are kept."
  trainingRuns(first: Int = 10): [TrainingRun!]! @needs(role: ADMIN)

  "Ask again and again to follow a run."
  trainingRun(id: ID!): TrainingRun @needs(role: ADMIN)
}

extend type Mutation {
  "Queues a run that trains and scans, for the first worker that is free. If one is queued already, gives that one."
  retrain: TrainingRun! @needs(role: ADMIN)

  "Serves a saved version, even one that the gate refused. Every server takes it up within seconds."
  promoteModel(version: ID!): ModelVersion! @needs(role: ADMIN)

  "Serves the version that served before the current one of a line, and gives it."
  rollBackModel(line: ID! = "facts"): ModelVersion! @needs(role: ADMIN)

  "Deletes all but \`keep\` versions of each line, and names those deleted. The live one always stays."
  pruneModels(keep: Int = 5): [ID!]! @needs(role: ADMIN)
}

"A saved model version. One that is unreadable has no figures."
type ModelVersion {
  "What it learned: \`facts\`, \`episodes\`, \`scenes\`, or \`task-\` and the name of a task."
  line: ID!
  version: ID!
  state: ModelState!
  "Why the gate refused it, or why it cannot be read."
  reasons: [String!]!
  "An ISO 8601 instant."
  trainedAt: String
  "The kind of model, such as \`complex\`."
  method: String
  "How many facts, episodes, scenes or entities it learned from."
  examples: Int
  "What \`score\` and \`baseline\` are, such as \`MRR\`. Higher is better."
  measure: String
  "On held-out cases."
  score: Float
  "The score of the commonest answers."
  baseline: Float
}

enum ModelState {
  LIVE
  "It served before, and a rollback can return to it."
  PREVIOUS
  REFUSED
  "It passed the gate, but was rolled back or never served."
  SET_ASIDE
  "Its file is corrupt, or from a later release."
  UNREADABLE
}

type TrainingRun {
  id: ID!
  trigger: RunTrigger!
  status: RunStatus!
  "Above 1 if it repeats a run that was cut off."
  attempt: Int!
  "An ISO 8601 instant, as are the next two."
  queuedAt: String!
  startedAt: String
  finishedAt: String
  "Only while it runs."
  progress: RunProgress
  "The version of the facts' model that it trained."
  version: ID
  "Why the gate refused a version, or why the run failed."
  reasons: [String!]!
  "What came of each line that it set out to train."
  lines: [LineOutcome!]!
  "What its scan found."
  findings: RunFindings
}

type LineOutcome {
  line: ID!
  "Null if there was too little to learn from."
  version: ID
  "Why there is no version, or why the gate refused it."
  reasons: [String!]!
}

enum RunTrigger {
  SCHEDULE
  "The \`retrain\` mutation."
  REQUEST
  "The command line."
  COMMAND
}

enum RunStatus {
  QUEUED
  RUNNING
  "Its models passed the gate, and went live."
  PROMOTED
  REFUSED
  "It scanned, and trained nothing."
  SCANNED
  "Nothing had changed."
  SKIPPED
  FAILED
}

type RunProgress {
  stage: String!
  done: Int!
  "Null if it is not known."
  total: Int
  note: String
}

type RunFindings {
  "Facts judged."
  facts: Int!
  flags: Int!
  suggestions: Int!
}

extend type Query {
  """
  The entities whose label, alias or id is closest to \`text\`, best first. Its words may come in any order, be only
  begun, differ in case and accents, and hold a typo or two.
  """
  search(text: String!, "Only entities of this type." type: ID, first: Int = 10): [Entity!]!
    @needs(role: READER)

  """
  Links the names in one sentence or question to entities, all together, so that each helps to settle the others.
  Gives one result for each mention, in order.
  """
  linkMentions("At most 32." mentions: [MentionInput!]!): [Mention!]! @needs(role: READER)
}

extend type Entity {
  "Its other names: its values for \`alias\`, \`skos:altLabel\` and the like. At most 1,000 are listed."
  aliases: [String!]!
}

extend input EntityInput {
  "Added to the aliases that the entity has, as facts with the predicate \`alias\`."
  aliases: [String!]
}

"Words that name an entity."
input MentionInput {
  text: String!
  "Only entities of this type."
  type: ID
}

type Mention {
  text: String!
  "The best candidate; null if no name matches."
  entity: Entity
  "Best first."
  candidates(first: Int = 5): [MentionCandidate!]!
}

type MentionCandidate {
  entity: Entity!
  "The chance that it is the one meant, if one of the mention's candidates is."
  score: Float!
}

extend type Query {
  "What stewards decided and what was removed, newest first. Only an erasure changes an entry."
  auditTrail(
    action: AuditAction
    steward: String
    predicate: ID
    "The subject or the object of the fact or of its replacement."
    entity: ID
    first: Int = 20
    after: String
  ): AuditConnection! @needs(role: STEWARD)
}

extend type Mutation {
  """
  Applies every verdict or none, and gives one entry for each. A triple that is already decided, or is not in the state
  that its verdict needs, is a \`CONFLICT\`.
  """
  decide(
    verdicts: [VerdictInput!]!
    "Who decides, on a server with no credentials. Otherwise the caller's name is recorded instead."
    steward: String
  ): [AuditEntry!]! @needs(role: STEWARD)

  """
  Takes back every verdict or none, restoring facts, sources and flags. Gives one \`UNDO\` entry for each. A verdict that
  is already undone, or whose triples have changed since, is a \`CONFLICT\`.
  """
  undo(
    "The ids of the entries that \`decide\` gave."
    ids: [ID!]!
    steward: String
    comment: String
  ): [AuditEntry!]! @needs(role: STEWARD)
}

extend type Fact {
  "The verdict that stands on this triple. For an accepted prediction it has the probability and the model version."
  verdict: AuditEntry
}

input VerdictInput {
  triple: TripleInput!
  verdict: Verdict!
  "The fact to store instead. \`REPLACE\` needs it, and no other verdict takes it."
  replacement: TripleInput
  "Why."
  comment: String
}

enum Verdict {
  "The stored fact is false. It becomes refuted."
  WRONG
  "The stored fact is true, however unusual. It is not flagged again."
  RIGHT
  "The stored fact becomes refuted, and the replacement is stored."
  REPLACE
  "The stored fact stays, and its flag is set aside."
  UNSURE
  "The prediction or claim becomes a stored fact, or the fill is confirmed."
  ACCEPT
  "The prediction, claim or unconfirmed fill becomes refuted."
  REJECT
}

"One thing that was done."
type AuditEntry @needs(role: STEWARD) {
  id: ID!
  action: AuditAction!
  "An ISO 8601 instant."
  at: String!
  "Null for a removal whose caller gave no name."
  steward: String
  comment: String
  "The model version that was live for a verdict."
  modelVersion: ID
  "The triple that it was about, with what is believed of it now."
  fact: Fact
  "What a \`REMOVE_EPISODE\` forgot."
  episode: Episode
  "What a \`REPLACE\` stored."
  replacement: Fact
  "At the time: the error probability of a flagged fact, the probability of a prediction or a claim, or the threshold of a \`FILL\`."
  probability: Float
  "The fact's predicate, or the one that was muted or unmuted."
  predicate: Predicate
  "The import that was reverted or restored or that lost a fact, or the batch that was filled in."
  importId: ID
  "The id of the entry that an \`UNDO\` took back."
  undoes: ID
  "It is a verdict that has been taken back."
  undone: Boolean!
  "It was about an entity that has been erased, so it keeps only who did what kind of thing, and when."
  redacted: Boolean!
}

enum AuditAction {
  WRONG
  RIGHT
  REPLACE
  UNSURE
  ACCEPT
  REJECT
  UNDO
  "\`removeFacts\` forgot the triple, or the Neo4j source that gave it no longer does."
  REMOVE
  "\`removeEpisodes\` forgot an episode."
  REMOVE_EPISODE
  "\`refuteFacts\` replaced the stored fact."
  REFUTE
  MUTE
  UNMUTE
  REVERT_IMPORT
  RESTORE_IMPORT
  "An entity was erased. The entry does not say which."
  ERASE
  "A batch of facts was filled in."
  FILL
}

type AuditConnection {
  nodes: [AuditEntry!]!
  pageInfo: PageInfo!
}

extend type Mutation {
  """
  Stores every fact or none, creating the entities and predicates that are new. Gives one result for each input.
  A refuted triple is a \`CONFLICT\`. A new fact that the model doubts is flagged.
  """
  addFacts(facts: [FactInput!]!): [Fact!]! @needs(role: WRITER)

  """
  Records every triple as false, or none. A refuted triple is never predicted. Gives one result for each input.
  A stored fact is a \`CONFLICT\`.
  """
  refuteFacts(
    facts: [FactInput!]!
    "Replaces stored facts instead, and forgets their sources."
    replaceStored: Boolean = false
    "For the audit trail, which records each stored fact that is replaced."
    steward: String
    comment: String
  ): [Fact!]! @needs(role: WRITER)

  "Forgets stored and refuted triples. Lists those that were there, with what is believed of them now."
  removeFacts(
    triples: [TripleInput!]!
    "For the audit trail, which records each removal."
    steward: String
    comment: String
  ): [Fact!]! @needs(role: WRITER)
}

"A triple and who gives it. Give exactly one of \`object\` and \`value\`."
input FactInput {
  subject: ID!
  predicate: ID!
  object: ID
  value: Value
  "Reads \`value\` as this datatype, instead of going by its looks."
  datatype: String
  "The language tag of a string \`value\`."
  language: String
  "\`api\` if left out."
  source: String
}
`;
