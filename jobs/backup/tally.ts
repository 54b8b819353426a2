import type { Entry } from './backup-file.js';

/** What has been copied. */
export interface Tally {
  entities: number;
  /** Stored and refuted. */
  facts: number;
  episodes: number;
  notes: number;
  models: number;
}

export const emptyTally = (): Tally => ({ entities: 0, facts: 0, episodes: 0, notes: 0, models: 0 });

export function countInto(tally: Tally, entry: Entry): void {
  if (entry.kind === 'model') tally.models++;
  if (entry.kind === 'statements') tally.facts += entry.items.length;
  if (entry.kind === 'entities' || entry.kind === 'episodes' || entry.kind === 'notes')
    tally[entry.kind] += entry.items.length;
}

/** Counts entries as they pass. */
export async function* tallied<Some extends Entry>(
  entries: AsyncIterable<Some>,
  tally: Tally,
  onProgress?: (tally: Tally) => void,
): AsyncIterable<Some> {
  for await (const entry of entries) {
    countInto(tally, entry);
    onProgress?.(tally);
    yield entry;
  }
}
