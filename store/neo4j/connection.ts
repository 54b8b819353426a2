import neo4j, { type Driver, type QueryResult, type SessionConfig } from 'neo4j-driver';
import type { Neo4jSettings } from '../open-store.js';

/** Sends one query. It need not wait for the answer to the one before. */
export type Run = <Row = unknown>(cypher: string, parameters?: object) => Promise<Row[]>;

// Neo4j has no transaction timeout by default. A write's includes its wait for the lock.
const readTimeout = { timeout: 60_000 };
const writeTimeout = { timeout: 600_000 };

export class Connection {
  private readonly driver: Driver;
  private readonly session: SessionConfig;

  constructor({ uri, username, password, database }: Neo4jSettings) {
    this.driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
      disableLosslessIntegers: true,
      telemetryDisabled: true,
      connectionTimeout: 10_000,
      // Enough to get past a deadlock or a new leader, without keeping a client waiting on a stopped database.
      maxTransactionRetryTime: 2000,
      notificationFilter: { minimumSeverityLevel: 'OFF' },
    });
    // In a cluster, bookmarks make a read wait for all that this process has written or read.
    // So a snapshot from one member is never older than the log position from another.
    this.session = { database, bookmarkManager: neo4j.bookmarkManager() };
  }

  /** One query that only reads, in one round trip. If its server has gone, the second try is routed afresh. */
  readonly read: Run = async (cypher, parameters) => {
    try {
      return await this.readOnce(cypher, parameters);
    } catch (error) {
      if (!neo4j.isRetryableError(error)) throw error;
      return this.readOnce(cypher, parameters);
    }
  };

  private async readOnce<Row>(cypher: string, parameters?: object): Promise<Row[]> {
    const session = this.driver.session({ ...this.session, defaultAccessMode: 'READ', fetchSize: -1 });
    try {
      return rowsOf<Row>(await session.run(cypher, parameters, readTimeout));
    } finally {
      await session.close();
    }
  }

  /** Runs `work` in a transaction, and again if Neo4j asks for that. */
  async transaction<Result>(work: (run: Run) => Promise<Result>): Promise<Result> {
    const session = this.driver.session({ ...this.session, fetchSize: -1 });
    try {
      return await session.executeWrite(
        (transaction) =>
          work(async (cypher, parameters) => rowsOf(await transaction.run(cypher, parameters))),
        writeTimeout,
      );
    } finally {
      await session.close();
    }
  }

  /** A long result, fetched as it is consumed. It has no timeout, since the consumer sets the pace. */
  async *stream<Row>(cypher: string, parameters: object = {}): AsyncIterable<Row> {
    const session = this.driver.session({ ...this.session, defaultAccessMode: 'READ' });
    try {
      for await (const record of session.run(cypher, parameters, { timeout: 0 }))
        yield record.toObject() as Row;
    } finally {
      await session.close();
    }
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}

function rowsOf<Row>({ records }: QueryResult): Row[] {
  return records.map((record) => record.toObject() as Row);
}
