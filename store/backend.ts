import type { Entity, Predicate, Provenance, SourcedStatement, Statement, Triple } from './records.js';
import type { FlagRequest, PageRequest, Store } from './store.js';

/**
 * The part of a store that is SQL or Cypher. `createStore` adds what is the same in all: the limits, the order of
 * writers, and what counts as a change. Input that reaches a backend is within the limits.
 */
export interface Backend extends Pick<Store, 'allEntities' | 'allStatements'> {
  reader: Reader;
  /** Runs `work` in a transaction that holds the one write lock, which all processes share. */
  write<Result>(work: (writer: Writer) => Promise<Result>): Promise<Result>;
  /** A `StoreError` for a driver's error that a user can act on; any other error as it is. */
  diagnose(error: unknown): unknown;
  close(): Eventually<void>;
}

/** SQLite answers at once, and Neo4j later. */
export type Eventually<Value> = Value | Promise<Value>;

export interface Reader {
  entities(ids: readonly string[]): Eventually<(Entity | undefined)[]>;
  predicates(): Eventually<Predicate[]>;
  statements(triples: readonly Triple[]): Eventually<(SourcedStatement | undefined)[]>;
  pages(queries: readonly PageQuery[]): Eventually<SourcedStatement[][]>;
  flags(query: FlagQuery): Eventually<FlagRecord[]>;
  /** The `end` of the last log record, or 0. */
  logPosition(): Eventually<number>;
  /** The records that end after a position, oldest first. */
  logRecords(position: number): Eventually<LogRecord[]>;
}

/** Sees its own writes. No list that it is given names the same thing twice. */
export interface Writer extends Pick<Reader, 'entities' | 'statements' | 'logPosition'> {
  /** Creates those that are missing. */
  ensureEntities(ids: readonly string[]): Eventually<void>;
  /** Creates or overwrites. */
  putEntities(entities: readonly Entity[]): Eventually<void>;
  /** Creates those that are missing, sets the labels that are given, and counts all predicates. */
  putPredicates(predicates: readonly Predicate[]): Eventually<number>;
  /** The statements are new, and their entities and predicates exist. */
  insert(statements: readonly Statement[], provenance: Provenance): Eventually<void>;
  addProvenance(statements: readonly Statement[], provenance: Provenance): Eventually<void>;
  delete(triples: readonly Triple[]): Eventually<void>;
  /** Deletes the open flags, then creates or overwrites these. */
  replaceFlags(flags: readonly FlagRecord[]): Eventually<void>;
  resolveFlags(digests: readonly string[]): Eventually<void>;
  /** Also deletes the records that end before `keepFrom`. */
  appendLog(record: LogRecord, keepFrom: number): Eventually<void>;
}

/** Stored facts that match the parts given, sorted by the other parts. */
export interface PageQuery extends Pick<PageRequest, 'status'> {
  subject?: string;
  predicate?: string;
  object?: string;
  /** Text sorts by code point. Literals follow entities, and sort by `literalKey`. */
  order: (keyof Triple)[];
  /** Compared on the parts in `order`, which is then not empty. */
  after?: Triple;
  limit: number;
}

export interface FlagRecord extends Pick<FlagRequest, 'status'> {
  /** Of the triple's key. It names the flag and breaks ties. */
  digest: string;
  predicate: string;
  errorProbability: number;
  /** The rest of the flag, as JSON. */
  details: string;
}

export interface FlagQuery extends Omit<FlagRequest, 'after'> {
  after: Pick<FlagRecord, 'errorProbability' | 'digest'>;
}

/** The changes of one transaction. */
export interface LogRecord {
  /** The log position after them. */
  end: number;
  /** JSON. */
  changes: string;
}
