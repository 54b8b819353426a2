import type { Store, Transaction } from '../../store/store.js';
import type { DayOrder } from '../episodes/parse-time.js';

/** The part of a store that an import uses, so that a preview can stand in for it. */
export interface ImportTarget extends Pick<Store, 'entities' | 'predicates' | 'allEntities'> {
  write: Write;
  writeInBulk<Result>(count: number, work: (write: Write) => Promise<Result>): Promise<Result>;
}

export type Write = <Result>(
  work: (
    transaction: Pick<Transaction, 'add' | 'addEpisodes' | 'describeEntities' | 'describePredicates'>,
  ) => Promise<Result>,
) => Promise<Result>;

export interface Rejection {
  line: number;
  problem: string;
}

export type Row<Item> = { line: number; record: Item } | Rejection;

export interface Input<Item> {
  batches: AsyncIterable<Row<Item>[]> | Iterable<Row<Item>[]>;
  onRejected: (rejection: Rejection) => void;
  /** For messages. */
  name?: string;
  /** How to read a time such as 03/04/2020. */
  dayOrder?: DayOrder;
  /** Hears how many facts or episodes are done, once all have been read. */
  onSaved?: (done: number, total: number) => void;
}

export type Outcome = 'added' | 'present' | 'skipped' | { problem: string };

/** Every row that was read counts in exactly one of these. */
export type Tally = Record<'added' | 'present' | 'skipped' | 'rejected', number>;

/** Each commit rewrites much of the indexes, so fewer are faster; but other writers wait for each. */
const ROWS_PER_TRANSACTION = 50_000;
/** A batch is bounded in bytes, so this bounds memory where rows are long. */
const BATCHES_PER_TRANSACTION = 8;

/** Checks each row, saves the good ones a transaction at a time, and accounts for all of them. */
export async function importRows<Item>(
  input: Input<Item>,
  check: (record: Item) => Item | Error,
  save: (records: Item[]) => Promise<Outcome[]>,
): Promise<Tally> {
  const tally: Tally = { added: 0, present: 0, skipped: 0, rejected: 0 };
  for await (const group of readingAhead(transactions(input.batches))) {
    const rows = group.map((row): Row<Item> => {
      if ('problem' in row) return row;
      const checked = check(row.record);
      return checked instanceof Error
        ? { line: row.line, problem: checked.message }
        : { ...row, record: checked };
    });
    const outcomes = await save(rows.filter((row) => 'record' in row).map((row) => row.record));
    const rejections: Rejection[] = [];
    let saved = 0;
    for (const row of rows) {
      const outcome = 'problem' in row ? row : outcomes[saved++];
      tally[typeof outcome === 'string' ? outcome : 'rejected']++;
      if (typeof outcome !== 'string') rejections.push({ line: row.line, problem: outcome.problem });
    }
    // The cells of one row may all have the same fault, such as its time.
    const distinct = new Map(rejections.map((own) => [`${own.line} ${own.problem}`, own]));
    for (const rejection of [...distinct.values()].sort((a, b) => a.line - b.line))
      input.onRejected(rejection);
  }
  return tally;
}

/** Prepares the next item while a database works on this one. */
async function* readingAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let current = await items.next(); !current.done;) {
      const next = items.next();
      // A failure to read waits until its turn.
      next.catch(() => {});
      yield current.value;
      current = await next;
    }
  } finally {
    await items.return(undefined);
  }
}

async function* transactions<Item>(
  batches: AsyncIterable<Item[]> | Iterable<Item[]>,
): AsyncGenerator<Item[]> {
  let pending: Item[] = [];
  let count = 0;
  for await (const batch of batches) {
    pending = pending.concat(batch);
    const least = ++count >= BATCHES_PER_TRANSACTION ? 1 : ROWS_PER_TRANSACTION;
    for (; pending.length >= least; count = 0) yield pending.splice(0, ROWS_PER_TRANSACTION);
  }
  if (pending.length > 0) yield pending;
}
