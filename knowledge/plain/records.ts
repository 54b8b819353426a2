// Answers as plain, labelled data: what the library returns and the MCP server sends.
import type { Literal } from '../../store/records.js';
import type { Origin } from '../fact.js';
import type { Outcome } from '../outcome.js';

/** An entity or a predicate. */
export interface Named {
  id: string;
  /** Its name for people; its id if it has none. */
  label: string;
}

export interface Entity extends Named {
  types: string[];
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
}

export interface FactPage {
  facts: Fact[];
  /** Why there are no predictions, unless it is `ok`. Stored facts are listed whatever it says. */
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
