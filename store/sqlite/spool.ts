import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreError } from '../store-error.js';
import { Connection, sqliteCode } from './connection.js';

/** In characters of JSON. */
const batchLength = 1_000_000;
const heldLength = 16 * batchLength;

/**
 * Sets any number of JSON values aside and gives them back sorted, in bounded memory. What does not fit goes to a
 * temporary file that has no name, so not even a killed process leaves it behind.
 */
export class Spool<Item> {
  size = 0;
  private readonly connection = new Connection('');
  /** Items wait here so that those with one key can share a row, since SQLite's work goes by the row. */
  private readonly held = new Map<string, string>();
  private length = 0;

  /** Items with equal keys keep their order. */
  constructor(private readonly keyOf: (item: Item) => string = () => '') {
    this.connection.execute('PRAGMA journal_mode = OFF; CREATE TABLE items (key, items); BEGIN');
  }

  add(items: readonly Item[]): void {
    this.size += items.length;
    for (const item of items) {
      const [key, json] = [this.keyOf(item), JSON.stringify(item)];
      const earlier = this.held.get(key);
      const joined = earlier === undefined ? json : `${earlier},${json}`;
      this.held.set(key, joined);
      if ((this.length += json.length) > heldLength || joined.length > batchLength) this.flush();
    }
  }

  /** In batches of about a megabyte. */
  async *sorted(): AsyncGenerator<Item[]> {
    this.flush();
    const select = this.connection.sql<string>('SELECT items FROM items ORDER BY key, rowid').pluck();
    const rows: string[] = [];
    const take = () => JSON.parse(`[${rows.splice(0).join()}]`) as Item[];
    let length = 0;
    try {
      for (const row of select.iterate()) {
        rows.push(row);
        if ((length += row.length) < batchLength) continue;
        yield take();
        length = 0;
        await nextTurn();
      }
    } catch (error) {
      throw diagnose(error);
    }
    if (rows.length > 0) yield take();
  }

  [Symbol.dispose](): void {
    this.connection.close();
  }

  private flush(): void {
    try {
      this.connection.insertAll('INSERT INTO items', [...this.held], (row) => [...row]);
    } catch (error) {
      throw diagnose(error);
    }
    this.held.clear();
    this.length = 0;
  }
}

function diagnose(cause: unknown): unknown {
  if (!sqliteCode(cause)) return cause;
  const message = 'Cannot sort the input in the temporary folder. Free some space there, or set TMPDIR.';
  return new StoreError('UNAVAILABLE', message, { cause });
}
