import type { Change, Direction, Triple } from '../../store/records.js';
import type { LiveLine } from './lines.js';
import type { LiveMemory } from '../memory/live-memory.js';
import type { ModelReport } from './model-report.js';

/** A triple between two entities. Only these are predicted; literals are not. */
export interface Link extends Triple {
  object: string;
}

export interface Prediction extends Link {
  probability: number;
  /** An end is new or much changed since training, so its vector is an estimate. */
  provisional: boolean;
}

/** Why the model has nothing to say: the entity has no facts, or the predicate was not learned. */
export type Abstention = 'no-facts' | 'unlearned-predicate';

/** One hop of a rule's body. */
export interface Step {
  predicate: string;
  direction: Direction;
  /** The hop is over a refuted triple. */
  refuted: boolean;
}

/** What a constant rule asks of an entity. */
export type Condition =
  | { kind: 'link'; step: Step; entity: string }
  | { kind: 'type'; type: string }
  | { kind: 'value'; predicate: string; text: string }
  /** `from` is included and `to` is not. One of them may be missing. */
  | { kind: 'range'; predicate: string; from?: string; to?: string };

/** A rule for one predicate, which held in `hits` of `cases`. */
export type Rule = { predicate: string; hits: number; cases: number } & (
  | /** A path of these steps from subject to object. */
    { kind: 'path'; steps: Step[] }
    /** Entities that meet the condition are linked, in this direction, to `constant`. */
  | { kind: 'constant'; condition: Condition; direction: Direction; constant: string }
);

export interface Evidence {
  rule: Rule;
  /** The statements that match the rule's body now. None for a condition on a type. */
  statements: Triple[];
}

/** What speaks most against a stored fact. */
export type Objection =
  /** Entities like this end hardly ever take this side of the predicate. */
  | { kind: 'wrong-type'; end: 'subject' | 'object' }
  /** The predicate fits much better the other way round. */
  | { kind: 'reversed' }
  /** One value is usual, and this other one, stored or predicted, is likelier. */
  | { kind: 'rival'; rival: Link; isStored: boolean }
  /** Four in five of the predicate's values lie between `low` and `high`. */
  | { kind: 'outlier'; low: string; high: string }
  /** It looks more like a random pairing than like the other facts. */
  | { kind: 'unlikely' };

export interface Doubt {
  objection: Objection;
  /** Likelier links that could take the fact's place, best first. */
  replacements: Prediction[];
}

export interface Likeness {
  entity: string;
  similarity: number;
}

/** One model version over the live graph. */
export interface Predictor {
  readonly version: string;
  readonly report: ModelReport;
  /** The likeliest links that are neither stored nor refuted: by falling probability. */
  rank(entity: string, predicate: string, direction: Direction): Prediction[] | Abstention;
  /** The probability that `rank` gives the same link. A stored link must not be asked about. */
  score(links: readonly Link[]): (Prediction | Abstention)[];
  /** The learned predicates whose types admit this entity. */
  predicatesOf(entity: string, direction: Direction): string[];
  /** The best rules that speak for a link, stored or not. */
  evidence(link: Link, limit: number): Evidence[];
  /** The chance that a fact stored since training is wrong; undefined if the model cannot say. */
  errorProbability(triple: Triple): number | undefined;
  /** The case against a stored fact, worked out as if it were absent. */
  doubt(triple: Triple): Doubt;
  /** Whether the model has a place for what a change says. */
  heeds(change: Change): boolean;
  /** Runs `work` as if the changes were written. A stored value replaces the subject's earlier ones. */
  supposing<Result>(changes: readonly Change[], work: () => Result): Result;
  vector(entity: string): number[] | undefined;
  /** By cosine, among entities of this type, or else of any type that the entity has. */
  similar(entity: string, count: number, type?: string): Likeness[];
}

export interface Inference {
  /**
   * The live model version, caught up with every committed write; undefined before the first training. While a server
   * reads a large graph again it lags, unless told not to.
   */
  current(mustNotLag?: boolean): Promise<Predictor | undefined>;
  /** Call it through `liveLine`. */
  line?(name: string): Promise<LiveLine<unknown> | undefined>;
  /** The same for the episodes' model. */
  memory?(): Promise<LiveMemory | undefined>;
}
