import type { EpisodeRecord, Writer } from '../backend.js';
import { findNotes, noteDigest, putNotes } from '../notes.js';
import type { Shelf } from '../store.js';
import { DAY } from './time.js';

/** How many episodes of each predicate start on one day. Every write keeps these in step, so a trend reads no episode. */
export interface DayCounts {
  /** Since 1970, in UTC. */
  day: number;
  counts: [predicate: string, count: number][];
}

export const dayShelf: Shelf<DayCounts> = {
  name: 'episodes by day',
  keyOf: ({ day }) => String(day),
  rankOf: ({ day }) => day,
};

/** [day][predicate]: how many episodes a transaction gave or took. */
export type DayChanges = Map<number, Map<string, number>>;

export const dayNumber = (instant: number) => Math.floor(instant / DAY);

export function countDay(changes: DayChanges, instant: number, predicate: string, change: number): void {
  const day = dayNumber(instant);
  const counts = changes.get(day) ?? new Map<string, number>();
  changes.set(day, counts.set(predicate, (counts.get(predicate) ?? 0) + change));
}

/** Those that start on a day on which their predicate may have an episode already. */
export async function onBusyDays(writer: Writer, changes: DayChanges, records: readonly EpisodeRecord[]) {
  const days = [...new Set(records.map(({ from }) => dayNumber(from)))];
  const known = await findNotes(writer, dayShelf, days.map(String));
  const counted = new Map(days.map((day, index) => [day, new Map(known[index]?.counts)]));
  return records.filter(({ from, predicate }) =>
    [counted, changes].some((counts) => counts.get(dayNumber(from))?.has(predicate)),
  );
}

export async function updateDays(writer: Writer, changes: DayChanges): Promise<void> {
  const known = await findNotes(writer, dayShelf, Array.from(changes.keys(), String));
  const days = Array.from(changes, ([day, counts], index): DayCounts => {
    for (const [predicate, count] of known[index]?.counts ?? [])
      counts.set(predicate, count + (counts.get(predicate) ?? 0));
    return { day, counts: [...counts].filter(([, count]) => count > 0) };
  });
  await putNotes(
    writer,
    dayShelf,
    days.filter(({ counts }) => counts.length > 0),
  );
  await writer.deleteNotes(
    days.filter(({ counts }) => counts.length === 0).map(({ day }) => noteDigest(dayShelf, String(day))),
  );
}
