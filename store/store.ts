import type {
  Change,
  Direction,
  Entity,
  Flag,
  Predicate,
  Provenance,
  SourcedStatement,
  Statement,
  Triple,
} from './records.js';

/**
 * What Neo4j and SQLite both provide. Reads take batches, answer in the order asked, and see only what is committed.
 * Failures that a user can act on are `StoreError`s.
 */
export interface Store {
  entities(ids: readonly string[]): Promise<(Entity | undefined)[]>;
  /** By id. */
  predicates(): Promise<Predicate[]>;
  statements(triples: readonly Triple[]): Promise<(SourcedStatement | undefined)[]>;
  /**
   * Stored facts, in one order that is the same in every store: by subject, predicate and object, or by predicate and
   * subject where the object is given. Ids sort by code point, and literals follow entities.
   */
  pages(requests: readonly PageRequest[]): Promise<SourcedStatement[][]>;

  /** The whole graph, in batches. Writes made meanwhile may or may not show. */
  allEntities(): AsyncIterable<Entity[]>;
  allStatements(): AsyncIterable<Statement[]>;

  /** Runs `work` as one transaction, alone among writers. It may run more than once, and must not call `write`. */
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;

  /** How many changes have ever been committed. */
  logPosition(): Promise<number>;
  /** The changes after a position, in commit order; undefined if the log no longer reaches back that far. */
  changesSince(position: number): Promise<Change[] | undefined>;

  /** Most doubtful first. */
  flags(request: FlagRequest): Promise<Flag[]>;

  close(): Promise<void>;
}

/**
 * Every method that changes statements or types also appends to the change log. Input past `limits` is refused.
 * A method that fails, even if the failure is caught, rolls the whole transaction back.
 */
export interface Transaction {
  statements(triples: readonly Triple[]): Promise<(SourcedStatement | undefined)[]>;
  /**
   * Records statements, creating the entities and predicates that they name, and gives the status that each had
   * before. One that is there with the same status gains the provenance, once for each source and import; one with
   * the other status is left alone. A repeat within the list finds the first one there.
   */
  add(statements: readonly Statement[], provenance: Provenance): Promise<(Statement['status'] | undefined)[]>;
  /** Forgets triples, whatever their status, and resolves their flags. */
  remove(triples: readonly Triple[]): Promise<void>;
  /** Creates the entities, sets the labels that are given and adds the types. */
  describeEntities(entities: readonly Entity[]): Promise<void>;
  describePredicates(predicates: readonly Predicate[]): Promise<void>;
  /** Replaces the open flags, leaving out any whose fact is no longer stored. */
  replaceFlags(flags: readonly Flag[]): Promise<void>;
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
}

export interface FlagRequest {
  status: Flag['status'];
  predicate?: string;
  after?: Pick<Flag, 'triple' | 'errorProbability'>;
  limit: number;
}
