// Questions and answers as plain, labelled data, for the library and the MCP server. These are the package's public
// types, so they import nothing that leads to `Knowledge`: a user's compiler would have to check all of that.
import type { Literal } from '../../store/records.js';
import type { Clause } from '../questions/parse-question.js';
import type { TripleInput } from '../triple-input.js';

export type Origin = 'stored' | 'refuted' | 'predicted' | 'unknown';

/** Why there are no predictions, unless it is `ok`. */
export type Outcome =
  | 'ok'
  | 'unknown-entity'
  | 'unknown-predicate'
  | 'unknown-type'
  | 'no-model'
  | 'no-facts'
  | 'unlearned-predicate'
  | 'unsupported-question';

export interface Paging {
  /** 10, if left out. */
  first?: number;
  /** The `next` of the page before. */
  after?: string;
}

/** An entity or a predicate. */
export interface Named {
  id: string;
  /** Its name for people; its id if it has none. */
  label: string;
}

export interface Entity extends Named {
  types: string[];
}

export interface Mention {
  text: string;
  /** Best first. Each score is the chance that it is the one meant, if any of them is. */
  candidates: { entity: Entity; score: number }[];
}

export interface Likeness {
  entity: Entity;
  /** The cosine of the two vectors, from -1 to 1. */
  similarity: number;
}

/** A triple, and what is believed of it. It has either an `object` or a `value`. */
export interface Fact {
  subject: Named;
  predicate: Named;
  object?: Named;
  value?: Literal;
  /** Only `stored` is on record as true. `unknown` does not mean false. */
  origin: Origin;
  /** How likely a predicted fact is to be true, from 0 to 1. */
  probability?: number;
  /** The prediction is about an entity that is new or much changed since training, so it is less sure. */
  provisional?: true;
  /** It was stored by automatic filling, and nobody has confirmed it. */
  unconfirmed?: true;
  /** Who stored or refuted it, oldest first. */
  sources?: string[];
  /** Why an unknown triple is unknown. */
  outcome?: Outcome;
  /** In an answer as of a time, the episode that makes it hold then. */
  episode?: Pick<Episode, 'start' | 'end'>;
}

/** A fact at a time or over an interval. */
export interface Episode extends Fact {
  /** In ISO 8601, as precise as it was given. */
  start: string;
  /** Included. The same as `start` for an episode at one time, and null while an interval is open. */
  end: string | null;
}

export interface EpisodeFilter {
  /** At either end. */
  entity?: string;
  subject?: string;
  predicate?: string;
  object?: string;
  /** A year, a month, a day or an instant. Each end counts whole. */
  from?: string;
  to?: string;
}

export interface EpisodePage extends Omit<FactPage, 'facts'> {
  episodes: Episode[];
}

export interface Trends {
  /** The first day of each. */
  periods: string[];
  /** The commonest predicates first, each with a count for every period. */
  series: { predicate: string; total: number; counts: number[] }[];
  outcome: Outcome;
}

export interface FactQuery extends Paging {
  subject?: string;
  predicate?: string;
  object?: string;
  /** Stored and predicted, if left out. */
  origins?: readonly Origin[];
  /** Leaves out predictions below this. */
  minProbability?: number;
  /** Also lists the episodes that hold at this time. */
  asOf?: string;
}

export interface FactPage {
  facts: Fact[];
  /** Stored facts are listed whatever it says. */
  outcome: Outcome;
  /** There if more facts follow. Pass it as `after`, with the same filters. */
  next?: string;
}

/** A rule that applies to a fact. It held in `hits` of `cases`. */
export interface Evidence {
  /** The rule in a sentence, with its counts. */
  summary: string;
  hits: number;
  cases: number;
  /** The stored and refuted facts that make it apply. */
  facts: Fact[];
}

export interface Explanation {
  fact: Fact;
  /** Best first. There may be none. */
  evidence: Evidence[];
}

export interface Question extends Paging {
  /** The variable that answers. */
  target: string;
  /** All must hold. */
  where: readonly Clause[];
  /** Leaves out answers below this. 1 gives only the certain ones. */
  minScore?: number;
}

export interface Answer {
  entity: Entity;
  /** The product of the chances along its chain. */
  score: number;
  /** It follows from stored and refuted facts alone. */
  certain: boolean;
  /** Its best proof. The answer needs a `negated` triple to be false. */
  chain: (Fact & { negated?: true })[];
}

export interface AnswerPage {
  answers: Answer[];
  /** The search reached a bound on its work, so an answer may be missing or scored too low. */
  cutOff: boolean;
  /** Even a certain one may be missing. */
  certainCutOff: boolean;
  outcome: Outcome;
  /** There if more answers follow. Pass it as `after`, with the same question. */
  next?: string;
}

/** A fact about the entity of a what-if. */
export interface Assumption extends Omit<TripleInput, 'subject'> {
  /** With `in`, the fact runs from `object` to the entity. */
  direction?: 'out' | 'in';
  /** `true` if left out. `unknown` forgets what is stated. */
  truth?: 'true' | 'false' | 'unknown';
}

export interface Scenario {
  /** A stored entity. Without one, the entity is new, and has only these types and the assumed facts. */
  entity?: string;
  types?: readonly string[];
  assume: readonly Assumption[];
  /** What to predict. Every predicate that admits the entity, if left out. */
  predicate?: string;
  /** With `in`, it predicts the subjects that point at the entity. */
  direction?: 'out' | 'in';
  minProbability?: number;
  /** 10, if left out. */
  first?: number;
}

export interface ScenarioResult {
  /** From the likeliest down. */
  predictions: {
    predicate: Named;
    /** The entity at the other end. */
    entity: Entity;
    probability: number;
    /** Without the assumptions. A new entity has none, nor has a triple that is stored or refuted. */
    before?: number;
  }[];
  /** The indexes in `assume` that the model has no use for. */
  ignored: number[];
  outcome: Outcome;
}
