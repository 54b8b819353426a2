/** A value that is not an entity: an age, a date, a name. */
export interface Literal {
  /** The value as text, in the XML Schema form of its datatype. */
  text: string;
  /** An XML Schema name (`string`, `integer`, `decimal`, `double`, `boolean`, `date`, `dateTime`) or an IRI. */
  datatype: string;
  /** A language tag, on strings only. */
  language?: string;
}

export interface Triple {
  subject: string;
  predicate: string;
  /** An entity's id, or a literal. */
  object: string | Literal;
}

/** A triple that the store has an opinion on: a fact, or one known to be false. */
export interface Statement extends Triple {
  status: 'stored' | 'refuted';
}

/** Who gave a statement. Each source and import is kept apart, so that one can be taken back alone. */
export interface Provenance {
  source: string;
  importId?: string;
  /** An ISO 8601 instant. */
  writtenAt: string;
}

export interface SourcedStatement extends Statement {
  /** Oldest first. Empty for a fact that was written directly in Cypher. */
  provenance: Provenance[];
}

export interface ListedStatement extends SourcedStatement {
  /** On a brief page: the subject if the object was given, or else the object if it is an entity. */
  neighbour?: { id: string; label: string };
}

export interface ScannedStatement extends Statement {
  /** See `fills.ts`. */
  isUnconfirmed?: true;
}

/**
 * A triple at a time, or over an interval. A time is ISO 8601 text, kept as it was given: a year (`2020`), a month
 * (`2020-01`), a day (`2020-01-31`) or an instant (`2020-01-31T09:30:00Z`). `episodes/time.ts` turns it into numbers.
 */
export interface Episode extends Triple {
  start: string;
  /** Included. The same as `start` for an episode at one time, and null while an interval is open. */
  end: string | null;
}

export interface SourcedEpisode extends Episode {
  /** Oldest first. */
  provenance: Provenance[];
  /** It is open, and another episode with its triple and start has an end. No page, scan or count shows it. */
  isSuperseded?: true;
}

export interface Entity {
  id: string;
  label?: string;
  types: string[];
}

export interface Predicate {
  id: string;
  label?: string;
}

/** From an entity to its objects, or to the subjects that point at it. */
export type Direction = 'out' | 'in';

/** One entry of the change log: something that did change, in a form that is safe to apply twice. */
export type Change =
  /** `filled` is stored but unconfirmed. */
  | { kind: 'stored' | 'filled' | 'refuted' | 'removed'; triple: Triple }
  | { kind: 'episode-stored' | 'episode-removed'; episode: Episode }
  | { kind: 'typed'; entity: string; type: string }
  /** A new label, or a new entity that no other entry names. */
  | { kind: 'named'; entity: string; label?: string };

/** A stored fact that the model doubts. */
export interface Flag {
  triple: Triple;
  errorProbability: number;
  modelVersion: string;
  status: 'open' | 'unsure' | 'resolved';
  /** The names of the fact's sources, to filter by. */
  sources: string[];
}

/** What is known of an `importId`. */
export interface Import {
  id: string;
  /** From the first provenance that named it. */
  source: string;
  importedAt: string;
  /** How many statements have it in their provenance now. */
  facts: number;
  /** How many it has been taken back from. */
  revertedFacts: number;
  /** The same two counts of episodes, if it ever had any. */
  episodes?: number;
  revertedEpisodes?: number;
}

export interface GraphSize {
  entities: number;
  /** Neo4j leaves out the refuted ones. */
  statements: number;
}
