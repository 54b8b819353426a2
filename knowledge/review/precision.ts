import type { Shelf, Transaction } from '../../store/store.js';
import type { Knowledge } from '../knowledge.js';
import type { AuditEntry } from './audit.js';

/** The flags of one predicate that were decided in one week. */
export interface FlagPrecision {
  predicate: string;
  /** Its Monday, in UTC. */
  week: string;
  decided: number;
  /** Those whose fact was indeed wrong. */
  errors: number;
}

const precisionShelf: Shelf<FlagPrecision> = {
  name: 'flag precision',
  keyOf: ({ week, predicate }) => `${week} ${predicate}`,
  rankOf: ({ week }) => Date.parse(week),
  tagsOf: ({ predicate }) => ({ predicate }),
};

/** The latest week first. */
export async function listPrecision({ store }: Knowledge, predicate?: string): Promise<FlagPrecision[]> {
  const weeks = await store.notePage(precisionShelf, {
    having: { predicate },
    limit: Number.MAX_SAFE_INTEGER,
  });
  return weeks.filter(({ decided }) => decided > 0);
}

/** Counts those verdicts that settled a flag; with a `step` of -1, takes them out again. */
export async function countVerdicts(transaction: Transaction, verdicts: readonly AuditEntry[], step: 1 | -1) {
  const counts = verdicts
    .filter(
      ({ action, probability }) =>
        ['wrong', 'replace', 'right'].includes(action) && probability !== undefined,
    )
    .map(({ action, triple, at }) => ({
      predicate: triple!.predicate,
      week: mondayOf(at),
      decided: step,
      errors: action === 'right' ? 0 : step,
    }));
  const keys = counts.map((count) => precisionShelf.keyOf(count));
  const known = await transaction.notes(precisionShelf, keys);
  const totals = new Map<string, FlagPrecision>();
  for (const [index, count] of counts.entries()) {
    const { decided = 0, errors = 0 } = totals.get(keys[index]) ?? known[index] ?? {};
    totals.set(keys[index], { ...count, decided: decided + count.decided, errors: errors + count.errors });
  }
  await transaction.putNotes(precisionShelf, [...totals.values()]);
}

function mondayOf(instant: string): string {
  const date = new Date(instant);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}
