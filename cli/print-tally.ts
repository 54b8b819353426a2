import type { Tally } from '../knowledge/importing/import-rows.js';

export const EXIT_ROWS_REJECTED = 2;

/** `unit` is what was read, in the plural. */
export function describeTally({ added, present, skipped, rejected }: Tally, unit: string): string {
  const read = added + present + skipped + rejected;
  const counts = `${read} ${unit} read, ${added} added, ${present} already present, ${rejected} rejected`;
  return skipped > 0 ? `${counts}, ${skipped} skipped` : counts;
}
