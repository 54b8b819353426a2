// Generated from schema/*.graphql by `npm run generate`. Do not edit.
export const sdl = `
type Query {
  """The entity with this id, or null if there is none."""
  entity(id: ID!): Entity

  """Every predicate in the graph."""
  predicates: [Predicate!]!

  """
  The facts that match: stored ones, then refuted ones if asked for, then predicted ones from the likeliest down.
  Predictions need a subject or an object.
  """
  facts(
    subject: ID
    predicate: ID
    object: ID

    """Which facts to list. \`UNKNOWN\` lists none."""
    origin: [Origin!] = [STORED, PREDICTED]

    """
    Leaves out predictions below this, before paging. Stored facts always pass.
    """
    minProbability: Float
    first: Int = 10

    """The \`endCursor\` of the page before."""
    after: String
  ): FactConnection!

  """
  What is known or predicted of each triple. Result n answers input n, even if it is a repeat or names an unknown id.
  """
  check(triples: [TripleInput!]!): [Fact!]!

  """
  The stored facts that the last scan doubted, from the most doubtful down.
  """
  flags(status: FlagStatus = OPEN, predicate: ID, first: Int = 20, after: String): FlagConnection!

  """
  The model version behind every prediction in this response; null until one is trained.
  """
  model: Model
}

type Mutation {
  """Sets labels and adds types, creating the entities that are new."""
  describeEntities(entities: [EntityInput!]!): [Entity!]!

  """Sets labels, creating the predicates that are new."""
  describePredicates(predicates: [PredicateInput!]!): [Predicate!]!

  """
  Stores every fact or none, creating the entities and predicates that are new. Gives one result for each input.
  A refuted triple is a \`CONFLICT\`.
  """
  addFacts(facts: [FactInput!]!): [Fact!]!

  """
  Records every triple as false, or none. A refuted triple is never predicted. Gives one result for each input.
  A stored fact is a \`CONFLICT\`.
  """
  refuteFacts(
    facts: [FactInput!]!

    """Replaces stored facts instead, and forgets their sources."""
    replaceStored: Boolean = false
  ): [Fact!]!

  """
  Forgets stored and refuted triples. Lists those that were there, with what is believed of them now.
  """
  removeFacts(triples: [TripleInput!]!): [Fact!]!
}

"""A thing in the graph: a patient, a disease, a city."""
type Entity {
  id: ID!

  """Its name for people; its id if it has none."""
  label: String!

  """The types declared for it."""
  types: [ID!]!

  """
  The same as \`Query.facts\`, with this entity as the subject (\`OUT\`) or the object (\`IN\`).
  """
  facts(predicate: ID, direction: Direction = OUT, origin: [Origin!] = [STORED, PREDICTED], minProbability: Float, first: Int = 10, after: String): FactConnection!
}

"""
A kind of fact. Predicates are data, so a new one never changes this schema.
"""
type Predicate {
  id: ID!

  """Its name for people; its id if it has none."""
  label: String!
}

input EntityInput {
  id: ID!

  """Leave it out to keep the present label."""
  label: String

  """Added to the types that the entity has."""
  types: [ID!]
}

input PredicateInput {
  id: ID!
  label: String!
}

"""A rule that applies to a fact, and what makes it apply."""
type Evidence {
  """
  The rule in a sentence, such as: 31 of 40 patients with symptom Fever have disease Influenza.
  """
  summary: String!
  rule: Rule!

  """The stored facts that match the rule now."""
  facts: [Fact!]!

  """
  The refuted triples that match it, for a rule about something known to be false.
  """
  refuted: [Fact!]!
}

"""A pattern counted in the graph."""
type Rule {
  """The rule in a sentence, with its counts."""
  summary: String!

  """How often its condition was met."""
  cases: Int!

  """In how many of those cases its conclusion held."""
  hits: Int!
}

"""A triple, and what is believed of it."""
type Fact {
  subject: Entity!
  predicate: Predicate!

  """Null if the fact has a \`value\` instead."""
  object: Entity

  """Null if the fact has an \`object\` instead."""
  value: Literal
  origin: Origin!

  """
  How likely a \`PREDICTED\` fact is to be true, from 0 to 1. Other origins have none.
  """
  probability: Float

  """
  The prediction is about an entity that is new or much changed since training, so it is less sure.
  """
  provisional: Boolean!

  """Why the origin is \`UNKNOWN\`; \`OK\` for the other origins."""
  outcome: Outcome!

  """Who stored or refuted it, oldest first."""
  sources: [Source!]!

  """When it was first stored or refuted, as an ISO 8601 instant."""
  writtenAt: String

  """
  The best rules that speak for a stored or predicted fact. There may be none.
  """
  evidence(first: Int = 3): [Evidence!]!
}

"""A value that is not an entity: an age, a date, a name."""
type Literal {
  """The exact value, in the XML Schema form of its datatype."""
  text: String!

  """
  \`string\`, \`integer\`, \`decimal\`, \`double\`, \`boolean\`, \`date\`, \`dateTime\`, or an IRI.
  """
  datatype: String!

  """The language tag of a string."""
  language: String

  """The nearest float, if the value is a finite number."""
  number: Float
}

"""One source's word for a fact."""
type Source {
  name: String!

  """The import that brought it; null if it came through the API."""
  importId: ID

  """An ISO 8601 instant."""
  writtenAt: String!
}

type FactConnection {
  nodes: [Fact!]!
  pageInfo: PageInfo!

  """
  Whether the question could be answered in full. Stored facts are listed whatever it says.
  """
  outcome: Outcome!
}

type PageInfo {
  hasNextPage: Boolean!

  """Pass it as \`after\`, with the same filters, for the next page."""
  endCursor: String
}

"""Where a belief comes from."""
enum Origin {
  """Someone stated it."""
  STORED

  """The model finds it possible, with a probability."""
  PREDICTED

  """Someone stated that it is false."""
  REFUTED

  """Nothing is stated and the model cannot say. It does not mean false."""
  UNKNOWN
}

"""Why an answer has no predictions."""
enum Outcome {
  """Nothing stood in the way."""
  OK

  """No entity has the subject's or the object's id."""
  UNKNOWN_ENTITY

  """No predicate has this id."""
  UNKNOWN_PREDICATE

  """Nothing has been trained yet."""
  NO_MODEL

  """The entity exists, but has no facts to predict from."""
  NO_FACTS

  """
  The model cannot tell this predicate from chance, or has not been trained on it.
  """
  UNLEARNED_PREDICATE

  """
  The question names neither a subject nor an object, or asks about a literal.
  """
  UNSUPPORTED_QUESTION
}

enum Direction {
  """From a subject to its objects."""
  OUT

  """From an object to its subjects."""
  IN
}

"""
A number, a boolean or a string. A string that is an ISO 8601 date or instant is read as one.
"""
scalar Value

"""A triple. Give exactly one of \`object\` and \`value\`."""
input TripleInput {
  subject: ID!
  predicate: ID!
  object: ID
  value: Value

  """Reads \`value\` as this datatype, instead of going by its looks."""
  datatype: String

  """The language tag of a string \`value\`."""
  language: String
}

"""A doubt about a stored fact."""
type Flag {
  """The same for one triple from scan to scan."""
  id: ID!
  fact: Fact!
  status: FlagStatus!

  """How likely the fact is to be wrong, from 0 to 1."""
  errorProbability: Float!

  """
  Likelier triples that could take its place, with what is believed of them now.
  """
  suggestions(first: Int = 3): [Fact!]!

  """The model version that raised it."""
  modelVersion: ID!
}

type FlagConnection {
  nodes: [Flag!]!
  pageInfo: PageInfo!
}

enum FlagStatus {
  OPEN

  """The fact has been removed or refuted since."""
  RESOLVED
}

type Model {
  version: ID!
  report: ModelReport!
}

"""
What a model version learned, and how well it did on facts held out of its training.
"""
type ModelReport {
  """An ISO 8601 instant."""
  trainedAt: String!

  """The kind of factorization."""
  factorModel: String!

  """Floats per entity."""
  dimensions: Int!

  """The compute engine that trained it."""
  engine: String!
  entities: Int!
  facts: Int!
  quality: RankingQuality!

  """The same without the easy facts, whose inverse or duplicate is stored."""
  qualityWithoutTwins: RankingQuality!

  """The baseline: always answer with a predicate's commonest entities."""
  popularity: RankingQuality!

  """
  The mean gap between the expected and the observed share of held-out facts among top-10 answers.
  """
  calibrationError: Float!
  learningCurve: [LearningPoint!]!

  """Every predicate, or the one asked for."""
  predicates(predicate: ID): [PredicateReport!]!
}

"""Filtered ranking of held-out facts, over both directions."""
type RankingQuality {
  """Facts ranked."""
  count: Int!

  """Mean reciprocal rank."""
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

  """
  The model cannot tell this predicate from chance, so it predicts nothing for it.
  """
  abstains: Boolean!

  """
  The share of the true facts that is stored: an estimate, unless an operator set it.
  """
  coverage: Float!
  reliability: [ReliabilityBin!]!

  """Its best rules."""
  rules(first: Int = 10): [Rule!]!
  twins: [Twin!]!
}

"""
Top-10 answers whose fitted chance of being a held-out fact was at least \`from\` and below \`to\`.
"""
type ReliabilityBin {
  from: Float!
  to: Float!
  count: Int!

  """Their mean fitted chance."""
  expected: Float!

  """The share of them that were held-out facts."""
  observed: Float!
}

"""A predicate that says nearly the same as another."""
type Twin {
  predicate: Predicate!
  kind: TwinKind!

  """The share of the other's facts that it repeats."""
  share: Float!
}

enum TwinKind {
  """It links the same entities the other way round."""
  INVERSE

  """It links the same entities the same way round."""
  DUPLICATE

  """The predicate is its own inverse."""
  SYMMETRIC
}

"""A triple and who gives it. Give exactly one of \`object\` and \`value\`."""
input FactInput {
  subject: ID!
  predicate: ID!
  object: ID
  value: Value

  """Reads \`value\` as this datatype, instead of going by its looks."""
  datatype: String

  """The language tag of a string \`value\`."""
  language: String

  """\`api\` if left out."""
  source: String
}
`;
