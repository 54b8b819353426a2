import type { Span } from './episodes/time.js';
import type {
  Entity,
  GraphSize,
  Episode,
  ListedStatement,
  Predicate,
  Provenance,
  SourcedEpisode,
  SourcedStatement,
  Statement,
  Triple,
} from './records.js';
import type { PageRequest, Store } from './store.js';

/**
 * The part of a store that is SQL or Cypher. `createStore` adds what is the same in all: the limits, the order of
 * writers, and what counts as a change. Input that reaches a backend is within the limits.
 */
export interface Backend extends Pick<Store, 'allEntities' | 'allStatements' | 'packedGraph' | 'dump'> {
  reader: Reader;
  /** The superseded ones too. Equal lists of provenance in one batch should be the same array. */
  allEpisodes(): AsyncIterable<KeptEpisode[]>;
  /** Runs `work` in a transaction that holds the one write lock, which all processes share. */
  write<Result>(work: (writer: Writer, purger: Purger) => Promise<Result>): Promise<Result>;
  /** Takes what has been deleted off the disk, where the database can. */
  scrub?(): Promise<void>;
  /** For a database that takes a very large addition faster as one transaction. */
  bulk?: Pick<Backend, 'write'> & { suits(count: number): boolean };
  /** A `StoreError` for a driver's error that a user can act on; any other error as it is. */
  diagnose(error: unknown): unknown;
  close(): Eventually<void>;
}

/** SQLite answers at once, and Neo4j later. */
export type Eventually<Value> = Value | Promise<Value>;

export interface Reader extends EpisodeReader {
  entities(ids: readonly string[]): Eventually<(Entity | undefined)[]>;
  predicates(): Eventually<Predicate[]>;
  statements(triples: readonly Triple[]): Eventually<(SourcedStatement | undefined)[]>;
  pages(queries: readonly PageQuery[]): Eventually<ListedStatement[][]>;
  /** Their bodies. */
  notes(digests: readonly string[]): Eventually<(string | undefined)[]>;
  /** Bodies, by falling rank and then by digest. */
  notePage(query: NoteQuery): Eventually<string[]>;
  size(): Eventually<GraphSize>;
  /** The `end` of the last log record, or 0. */
  logPosition(): Eventually<number>;
  /** The records that end after a position, oldest first. */
  logRecords(position: number): Eventually<LogRecord[]>;
}

/** Sees its own writes. No list that it is given names the same thing twice. */
export interface Writer extends Reader, EpisodeWriter {
  /** Creates or overwrites. */
  putEntities(entities: readonly Entity[]): Eventually<void>;
  /** Creates those that are missing, sets the labels that are given, and counts all predicates. */
  putPredicates(predicates: readonly Predicate[]): Eventually<number>;
  /** The statements are new, and their predicates exist. Creates the entities that are missing. */
  insert(statements: readonly Statement[], provenance: readonly Provenance[]): Eventually<void>;
  addProvenance(statements: readonly Statement[], provenance: Provenance): Eventually<void>;
  delete(triples: readonly Triple[]): Eventually<void>;
  /** Creates or overwrites. */
  putNotes(notes: readonly NoteRecord[]): Eventually<void>;
  deleteNotes(digests: readonly string[]): Eventually<void>;
  clearNotes(filter: NoteFilter): Eventually<void>;
  /** Also deletes the records that end before `keepFrom`. */
  appendLog(record: LogRecord, keepFrom: number): Eventually<void>;
}

export interface EpisodeReader {
  /** Those whose keys start with any of these, the superseded ones too. */
  episodesUnder(prefixes: readonly string[]): Eventually<KeptEpisode[]>;
  episodePages(queries: readonly EpisodeQuery[]): Eventually<KeptEpisode[][]>;
  /** `day` is the first `DAY_DIGITS` of their stamps. */
  episodeCounts(range: EpisodeRange): Eventually<[day: string, predicate: string, count: number][]>;
}

export interface EpisodeWriter {
  /** The episodes are new. Creates the entities that are missing. */
  insertEpisodes(records: readonly EpisodeRecord[], provenance: readonly Provenance[]): Eventually<void>;
  deleteEpisodes(keys: readonly string[]): Eventually<void>;
}

/** The deletions that only erasing and loading need, in a writer's transaction. */
export interface Purger {
  /** It has no statements or episodes left. */
  deleteEntity(id: string): Eventually<void>;
  /** At least those with one of these tags, or with one of these ids as a `subject` or `object` in their bodies. */
  notesThatMayName(ids: readonly string[], tags: readonly string[]): AsyncIterable<NoteRecord[]>;
  /** Empties every record of the log. The positions stay. */
  blankLog(): Eventually<void>;
  /** But for the log, and the notes on the kept shelves. */
  isEmpty(kept: readonly string[]): Eventually<boolean>;
  /** Deletes some of what `isEmpty` looks for, and says whether more may be left. */
  wipeSome(kept: readonly string[]): Eventually<boolean>;
}

/** Stored facts that match the parts given, sorted by the other parts. */
export interface PageQuery extends Pick<PageRequest, 'status' | 'brief'> {
  subject?: string;
  predicate?: string;
  object?: string;
  /** Text sorts by code point. Literals follow entities, and sort by `literalKey`. */
  order: (keyof Triple)[];
  /** Compared on the parts in `order`, which is then not empty. */
  after?: Triple;
  limit: number;
}

/** See `episodes/keys.ts`. */
export interface EpisodeRecord extends Episode, Span, Pick<KeptEpisode, 'key' | 'isSuperseded'> {}

export interface KeptEpisode extends SourcedEpisode {
  key: string;
}

/** The episodes that match the parts given and are not superseded, with keys between two bounds. */
export interface EpisodeRange {
  subject?: string;
  predicate?: string;
  object?: string;
  above: string;
  below: string;
  /** Only those that last until this instant or later. */
  reaching: number;
}

/** By key. */
export interface EpisodeQuery extends EpisodeRange {
  newestFirst: boolean;
  limit: number;
}

export interface NoteRecord {
  /** Of its shelf and key. */
  digest: string;
  shelf: string;
  rank: number;
  tags: string;
  /** JSON. */
  body: string;
}

/** The notes of a shelf whose `tags` contain all of `having` and none of `without`. */
export interface NoteFilter {
  shelf: string;
  having: string[];
  without: string[];
}

export interface NoteQuery extends NoteFilter {
  after: Pick<NoteRecord, 'rank' | 'digest'>;
  limit: number;
}

/** The changes of one transaction. */
export interface LogRecord {
  /** The log position after them. */
  end: number;
  /** JSON. */
  changes: string;
}
