import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreError } from '../store-error.js';
import { Connection, sqliteCode } from './connection.js';

/** In characters of JSON. */
const chunkLength = 16_000;
const batchLength = 1_000_000;
const runLength = 4_000_000;

/** A place in the sorted order. Among equal keys, what was written earlier has a lower or the same chunk. */
interface Place {
  key: string;
  chunk: number;
}

const byPlace = (a: Place, b: Place) => (a.key < b.key ? -1 : a.key > b.key ? 1 : a.chunk - b.chunk);

/**
 * Sets any number of JSON values aside and gives them back sorted, with little of them in memory. They go to a
 * temporary file that has no name, so not even a killed process leaves it behind. It holds sorted runs, cut into
 * chunks. SQLite could do the sorting, but its work goes by the row, which is slower.
 */
export class Spool<Item> {
  size = 0;
  private readonly connection = new Connection('');
  private held: (Place & { json: string })[] = [];
  private length = 0;
  /** Of each chunk's first item. */
  private readonly firsts: Place[] = [];

  /** Items with equal keys keep their order. */
  constructor(private readonly keyOf: (item: Item) => string = () => '') {
    this.connection.execute('PRAGMA journal_mode = OFF; CREATE TABLE chunks (items); BEGIN');
  }

  add(items: readonly Item[]): void {
    this.size += items.length;
    for (const item of items) {
      const json = JSON.stringify(item);
      this.held.push({ key: this.keyOf(item), chunk: 0, json });
      if ((this.length += json.length) > runLength) this.writeRun();
    }
  }

  /** In batches of about a megabyte. */
  async *sorted(): AsyncGenerator<Item[]> {
    this.writeRun();
    const select = this.connection.sql<string>('SELECT items FROM chunks WHERE rowid = ?').pluck();
    const firsts = this.firsts.sort(byPlace);
    const pending: (Place & { item: Item })[] = [];
    for (let next = 0; next < firsts.length; await nextTurn()) {
      for (let length = 0; length < batchLength && next < firsts.length; next++) {
        const { chunk } = firsts[next];
        const json = diagnosed(() => select.get(chunk)!);
        for (const item of JSON.parse(json) as Item[]) pending.push({ key: this.keyOf(item), chunk, item });
        length += json.length;
      }
      // Nothing that is still unread can come before the first item of the next chunk.
      pending.sort(byPlace);
      const ready = pending.findLastIndex((own) => next === firsts.length || byPlace(own, firsts[next]) < 0);
      yield pending.splice(0, ready + 1).map(({ item }) => item);
    }
  }

  [Symbol.dispose](): void {
    this.connection.close();
  }

  private writeRun(): void {
    const insert = this.connection.sql('INSERT INTO chunks VALUES (?)');
    const run = this.held.sort(byPlace);
    for (let next = 0; next < run.length;) {
      const { key } = run[next];
      const items: string[] = [];
      for (let length = 0; length < chunkLength && next < run.length; length += run[next++].json.length)
        items.push(run[next].json);
      const { lastInsertRowid } = diagnosed(() => insert.run(`[${items.join()}]`));
      this.firsts.push({ key, chunk: Number(lastInsertRowid) });
    }
    [this.held, this.length] = [[], 0];
  }
}

function diagnosed<Result>(run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    if (!sqliteCode(cause)) throw cause;
    const message = 'Cannot sort the input in the temporary folder. Free some space there, or set TMPDIR.';
    throw new StoreError('UNAVAILABLE', message, { cause });
  }
}
