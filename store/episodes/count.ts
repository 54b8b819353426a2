import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Reader } from '../backend.js';
import { findNotePage } from '../notes.js';
import type { EpisodeCount, EpisodeFilter } from '../store.js';
import { dayNumber, dayShelf } from './day-counts.js';
import { queriesFor } from './find.js';
import { ALL_TIME, DAY } from './time.js';

const DAYS_PER_TRIP = 400;

/** The whole graph's counts are kept ready, and an entity's are made when they are asked for. */
export async function countEpisodes(reader: Reader, filter: EpisodeFilter): Promise<EpisodeCount[]> {
  const [first, last] = [filter.from ?? ALL_TIME.from, filter.to ?? ALL_TIME.to].map(dayNumber);
  const counts = await ((filter.entity ?? filter.subject ?? filter.object) === undefined
    ? ofGraph(reader, first, last)
    : ofEntity(reader, { ...filter, from: first * DAY, to: (last + 1) * DAY - 1 }));
  return counts.filter(({ day, predicate }) => day >= first && predicate === (filter.predicate ?? predicate));
}

async function ofGraph(reader: Reader, first: number, last: number): Promise<EpisodeCount[]> {
  const found: EpisodeCount[] = [];
  for (let above = last + 1; above > first; await nextTurn()) {
    const after = { key: String(above), rank: above };
    const notes = await findNotePage(reader, dayShelf, {
      after,
      limit: Math.min(DAYS_PER_TRIP, above - first),
    });
    if (notes.length === 0) break;
    for (const { day, counts } of notes)
      for (const [predicate, count] of counts) found.push({ day, predicate, count });
    above = notes[notes.length - 1].day;
  }
  return found;
}

async function ofEntity(reader: Reader, { entity, ...filter }: EpisodeFilter): Promise<EpisodeCount[]> {
  async function count(some: EpisodeFilter, sign: number) {
    const rows = await Promise.all(
      queriesFor({ ...some, limit: 1 }).map(async (range) => reader.episodeCounts(range)),
    );
    return rows.flat().map(([digits, predicate, count]) => ({
      day: dayNumber(Date.parse(digits.replace(/(\d\d)(\d\d)$/, '-$1-$2'))),
      predicate,
      count: sign * count,
    }));
  }
  if (entity === undefined) return count(filter, 1);
  const loop = { subject: filter.subject ?? entity, object: filter.object ?? entity };
  // An episode from an entity to itself is found at both ends.
  const twice =
    loop.subject === entity && loop.object === entity ? await count({ ...filter, ...loop }, -1) : [];
  return [...(await count({ ...filter, entity }, 1)), ...twice];
}
