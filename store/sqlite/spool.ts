import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreError } from '../store-error.js';
import { Connection, sqliteCode } from './connection.js';

const batchLength = 1_000_000;

/**
 * Sets any number of JSON values aside and gives them back sorted, in bounded memory. What does not fit goes to a
 * temporary file that has no name, so not even a killed process leaves it behind.
 */
export class Spool<Item> {
  size = 0;
  private readonly connection = new Connection('');

  /** Items with equal keys keep their order. */
  constructor(private readonly keyOf: (item: Item) => string = () => '') {
    this.connection.execute('PRAGMA journal_mode = OFF; CREATE TABLE items (key, item); BEGIN');
  }

  add(items: readonly Item[]): void {
    this.size += items.length;
    try {
      this.connection.insertAll('INSERT INTO items', items, (item) => [
        this.keyOf(item),
        JSON.stringify(item),
      ]);
    } catch (error) {
      throw diagnose(error);
    }
  }

  /** In batches of about a megabyte. */
  async *sorted(): AsyncGenerator<Item[]> {
    const select = this.connection.sql<string>('SELECT item FROM items ORDER BY key, rowid').pluck();
    let batch: Item[] = [];
    let length = 0;
    try {
      for (const item of select.iterate()) {
        batch.push(JSON.parse(item) as Item);
        if ((length += item.length) < batchLength) continue;
        yield batch;
        [batch, length] = [[], 0];
        await nextTurn();
      }
    } catch (error) {
      throw diagnose(error);
    }
    if (batch.length > 0) yield batch;
  }

  [Symbol.dispose](): void {
    this.connection.close();
  }
}

function diagnose(cause: unknown): unknown {
  if (!sqliteCode(cause)) return cause;
  const message = 'Cannot sort the input in the temporary folder. Free some space there, or set TMPDIR.';
  return new StoreError('UNAVAILABLE', message, { cause });
}
