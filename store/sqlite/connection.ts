import Sqlite from 'better-sqlite3';
import { setTimeout as sleep } from 'node:timers/promises';

const lockPollMs = 2;
const lockWaitMs = 60_000;
/** After holding the write lock this long, a process leaves it free for long enough that others' polls find it. */
const longTurnMs = 50;
const rowsPerInsert = 64;

export class Connection {
  private readonly database: Sqlite.Database;
  private readonly prepared = new Map<string, Sqlite.Statement>();
  private nextTurn = 0;

  constructor(path: string, options?: Sqlite.Options) {
    this.database = new Sqlite(path, options);
  }

  /** The statement for this SQL, prepared once. */
  sql<Row = unknown>(source: string): Sqlite.Statement<unknown[], Row> {
    let statement = this.prepared.get(source);
    if (!statement) this.prepared.set(source, (statement = this.database.prepare(source)));
    return statement as Sqlite.Statement<unknown[], Row>;
  }

  /** Runs an `INSERT INTO …` for each item, many to a statement, since each call into SQLite has its price. */
  insertAll<Item>(insert: string, items: readonly Item[], columnsOf: (item: Item) => unknown[]): void {
    if (items.length === 0) return;
    const row = `(${columnsOf(items[0]).fill('?').join()})`;
    let next = 0;
    for (const count of [rowsPerInsert, 1]) {
      const statement = this.sql(`${insert} VALUES ${Array(count).fill(row).join()}`);
      for (; next + count <= items.length; next += count)
        statement.run(...items.slice(next, next + count).map(columnsOf));
    }
  }

  execute(script: string): void {
    this.database.exec(script);
  }

  /** Runs several reads on one snapshot. */
  snapshot<Result>(read: () => Result): Result {
    if (this.database.inTransaction) return read();
    this.sql('BEGIN').run();
    try {
      return read();
    } finally {
      this.rollBack();
    }
  }

  /** Holds the write lock while `work` runs. The caller lets only one run at a time. */
  async transaction<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (performance.now() < this.nextTurn) await sleep(this.nextTurn - performance.now());
    await whenUnlocked(() => this.sql('BEGIN IMMEDIATE').run());
    const start = performance.now();
    try {
      const result = await work();
      this.sql('COMMIT').run();
      return result;
    } finally {
      this.rollBack();
      if (performance.now() - start > longTurnMs) this.nextTurn = performance.now() + 3 * lockPollMs;
    }
  }

  close(): void {
    this.database.close();
  }

  private rollBack(): void {
    if (this.database.inTransaction) this.sql('ROLLBACK').run();
  }
}

/** Waits for another process's lock on a timer, because SQLite's own waiting would freeze the event loop. */
export async function whenUnlocked<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + lockWaitMs;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!sqliteCode(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
    await sleep(lockPollMs);
  }
}

export function sqliteCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' && code.startsWith('SQLITE_') ? code : undefined;
}
