import type { Item } from './items.js';

/** How many values some subjects have. */
export interface ValueCounts {
  subjects: number;
  withOne: number;
}

/** Fewer subjects than this say nothing. */
const LEAST_SUBJECTS = 5;

/**
 * The share of a predicate's subjects that have one value, by the witness that finds fewest: a thin graph, like a
 * source that misses much, makes any predicate look one-valued.
 */
export function oneValueShare(...witnesses: (ValueCounts | undefined)[]): number {
  const shares = witnesses.flatMap((counts) =>
    counts && counts.subjects >= LEAST_SUBJECTS ? counts.withOne / (counts.subjects + 1) : [],
  );
  return shares.length > 0 ? Math.min(...shares) : 0;
}

/** By predicate: how often a source that stands behind a value for a subject stands behind that one only. */
export function countClaimedValues(items: readonly Item[]): Map<string, ValueCounts> {
  const all = new Map<string, ValueCounts>();
  for (const { predicate, candidates } of items) {
    const values = new Map<string, number>();
    for (const { reports } of candidates)
      for (const { source, confidence = 1 } of reports)
        if (confidence > 0.5) values.set(source, (values.get(source) ?? 0) + 1);
    const counts = all.get(predicate) ?? all.set(predicate, { subjects: 0, withOne: 0 }).get(predicate)!;
    counts.subjects += values.size;
    for (const count of values.values()) counts.withOne += Number(count === 1);
  }
  return all;
}
