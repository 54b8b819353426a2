import type { Part } from './dump.js';
import type { PackedBatch } from './packed-graph.js';
import type {
  Change,
  Direction,
  Entity,
  GraphSize,
  Episode,
  ListedStatement,
  Predicate,
  Provenance,
  ScannedStatement,
  SourcedEpisode,
  SourcedStatement,
  Statement,
  Triple,
} from './records.js';

/**
 * What Neo4j and SQLite both provide. Reads take batches, answer in the order asked, and see only what is committed.
 * Failures that a user can act on are `StoreError`s.
 */
export interface Store extends NoteReader {
  entities(ids: readonly string[]): Promise<(Entity | undefined)[]>;
  /** By id. */
  predicates(): Promise<Predicate[]>;
  statements(triples: readonly Triple[]): Promise<(SourcedStatement | undefined)[]>;
  /**
   * Stored facts, in one order that is the same in every store: by subject, predicate and object, or by predicate and
   * subject where the object is given. Ids sort by code point, and literals follow entities.
   */
  pages(requests: readonly PageRequest[]): Promise<ListedStatement[][]>;
  episodes(episodes: readonly Episode[]): Promise<(SourcedEpisode | undefined)[]>;
  /** By the instant at which they start. Ties are in an order that is arbitrary, but the same in every store. */
  episodePages(requests: readonly EpisodeRequest[]): Promise<SourcedEpisode[][]>;
  /** How many start on each day of the period, in no set order. A day and predicate may have several, which add up. */
  episodeCounts(filter: EpisodeFilter): Promise<EpisodeCount[]>;

  /** The whole graph, in batches. Writes made meanwhile may or may not show. */
  allEntities(): AsyncIterable<Entity[]>;
  /** With an id, only those that have this import in their provenance. */
  allStatements(importId?: string): AsyncIterable<ScannedStatement[]>;
  /** The types of `allEntities` and all that `allStatements` gives, in a form that is far quicker to read. */
  packedGraph(): AsyncIterable<PackedBatch>;
  /** In no set order. With an id, those that have this import in their provenance, even if they are superseded. */
  allEpisodes(importId?: string): AsyncIterable<SourcedEpisode[]>;

  /** Runs `work` as one transaction, alone among writers. It may run more than once, and must not call `write`. */
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /**
   * Lets `work` run the transactions of one import of about `count` statements. The store may commit them all as one,
   * so `work` writes only through the function that it is given, and gives up if that fails. The entities that its
   * statements name may not show until it ends.
   */
  writeInBulk<Result>(count: number, work: (write: Store['write']) => Promise<Result>): Promise<Result>;

  /** Counted without reading the graph. */
  size(): Promise<GraphSize>;

  /** How many changes have ever been committed. */
  logPosition(): Promise<number>;
  /** The changes after a position, in commit order; undefined if the log no longer reaches back that far. */
  changesSince(position: number): Promise<Change[] | undefined>;
  /** What `create` gave when it was first passed here. It lives as long as the store, as an index in memory must. */
  companion<Companion>(create: (store: Store) => Companion): Promise<Companion>;

  /** All that the store held at one moment, but for the entries of its log. In Neo4j, writers wait until it ends. */
  dump(): AsyncIterable<Part>;
  /**
   * Fills an empty store from a dump. Notes on the spared shelves do not count, and stay. A load that is cut short
   * leaves a store that refuses to open or to be written, until another load replaces what it left.
   */
  load(parts: AsyncIterable<Part>, spared?: readonly string[]): Promise<void>;

  close(): Promise<void>;
}

/**
 * Every method that changes statements, episodes, labels or types also appends to the change log. Input past `limits`
 * is refused. It keeps the flags and the imports of `shelves.ts` in step, too.
 * A method that fails, even if the failure is caught, rolls the whole transaction back.
 */
export interface Transaction extends NoteReader {
  entities(ids: readonly string[]): Promise<(Entity | undefined)[]>;
  statements(triples: readonly Triple[]): Promise<(SourcedStatement | undefined)[]>;
  /**
   * Records statements, creating the entities and predicates that they name, and gives the status that each had
   * before. One that is there with the same status gains the provenance, once for each source and import; one with
   * the other status is left alone. A repeat within the list finds the first one there.
   */
  add(statements: readonly Statement[], provenance: Provenance): Promise<(Statement['status'] | undefined)[]>;
  /** Gives triples exactly this status and provenance, whatever they had. */
  put(statements: readonly SourcedStatement[]): Promise<void>;
  /** Forgets triples, whatever their status, and resolves their flags. */
  remove(triples: readonly Triple[]): Promise<void>;
  episodes(episodes: readonly Episode[]): Promise<(SourcedEpisode | undefined)[]>;
  /** As `add`, and says of each whether it was there before. */
  addEpisodes(episodes: readonly Episode[], provenance: Provenance): Promise<boolean[]>;
  /** Gives episodes exactly this provenance, whatever they had. */
  putEpisodes(episodes: readonly SourcedEpisode[]): Promise<void>;
  removeEpisodes(episodes: readonly Episode[]): Promise<void>;
  /**
   * Deletes entities, their statements and episodes, and every note that has one as an `entity` tag or as an end of a triple. It
   * blanks the log, so that followers reload, and leaves a tombstone each. SQLite then rewrites its file before `write` resolves.
   */
  erase(ids: readonly string[]): Promise<Erased[]>;
  /** Creates the entities, sets the labels that are given and adds the types. */
  describeEntities(entities: readonly Entity[]): Promise<void>;
  describePredicates(predicates: readonly Predicate[]): Promise<void>;
  /** Creates or overwrites. */
  putNotes<Note>(shelf: Shelf<Note>, notes: readonly Note[]): Promise<void>;
  deleteNotes<Note>(shelf: Shelf<Note>, keys: readonly string[]): Promise<void>;
  /** Deletes a shelf's notes that have all of these tags. */
  clearNotes<Note>(shelf: Shelf<Note>, having?: Tags): Promise<void>;
}

export interface Erased {
  /** Something named it. */
  found: boolean;
  statements: number;
  episodes: number;
  /** The shelf of each note that was deleted. One that named several of the entities counts for one. */
  notes: string[];
}

export interface PageRequest {
  /** Without one, the page runs over the whole graph. */
  entity?: string;
  direction: Direction;
  predicate?: string;
  /** The entity at the other end. */
  neighbour?: string;
  /** `refuted` lists refuted triples instead of stored facts. */
  status?: Statement['status'];
  /** The last fact of the page before. */
  after?: Triple;
  limit: number;
  /** Stored facts then come with an empty `provenance`, and with their `neighbour`, whose label is its id if it has none. */
  brief?: boolean;
}

export interface EpisodeFilter {
  /** At either end. */
  entity?: string;
  subject?: string;
  predicate?: string;
  object?: string;
  /** Only those that hold at some time from this instant to that one, in milliseconds since 1970. */
  from?: number;
  to?: number;
}

export interface EpisodeRequest extends EpisodeFilter {
  newestFirst?: boolean;
  /** The last episode of the page before. */
  after?: Episode;
  limit: number;
}

export interface EpisodeCount {
  /** Since 1970, in UTC. */
  day: number;
  predicate: string;
  count: number;
}

/** One kind of note: a JSON record kept beside the graph, such as a flag or a verdict. */
export interface Shelf<Note> {
  name: string;
  keyOf(note: Note): string;
  /** Pages run from the highest rank down. Ties are in an order that is arbitrary, but the same in every store. */
  rankOf?(note: Note): number;
  tagsOf?(note: Note): Tags;
}

/** Names and values to filter notes by. A list is a tag for each value, and undefined is none. */
export type Tags = Record<string, string | readonly string[] | undefined>;

export interface NoteReader {
  notes<Note>(shelf: Shelf<Note>, keys: readonly string[]): Promise<(Note | undefined)[]>;
  notePage<Note>(shelf: Shelf<Note>, request: NoteRequest): Promise<Note[]>;
}

export interface NoteRequest {
  /** Only notes with all of these tags. */
  having?: Tags;
  /** Only notes with none of these. */
  without?: Tags;
  /** The last note of the page before. */
  after?: { key: string; rank: number };
  limit: number;
}
