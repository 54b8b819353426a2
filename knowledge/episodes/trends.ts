import { countDay, type DayChanges, dayShelf } from '../../store/episodes/day-counts.js';
import { ALL_TIME, DAY, dayOf, spanOfTime } from '../../store/episodes/time.js';
import type { Knowledge } from '../knowledge.js';
import type { Outcome } from '../outcome.js';
import { enforce } from '../refusal.js';
import { checkPageSize } from '../sizes.js';
import { parsePeriod } from './parse-time.js';
import { type EpisodeFilter, outcomeOf, readEpisodes } from './timeline.js';

export type TrendGrain = 'day' | 'week' | 'month' | 'quarter' | 'year';

export interface Trends {
  /** The first day of each. */
  periods: string[];
  /** The commonest predicates first, each with a count for every period. */
  series: { predicate: string; total: number; counts: number[] }[];
  outcome: () => Promise<Outcome>;
}

const PERIODS = {
  name: 'trend',
  maximum: 4000,
  unit: 'periods',
  advice: 'Choose a coarser grain, or give from and to.',
};
const DAYS_PER_TRIP = 400;

const spanOfDays = (length: number, first = 0) => ({
  periodOf: (day: number) => Math.floor((day - first) / length),
  firstDayOf: (period: number) => period * length + first,
});

const spanOfMonths = (length: number) => ({
  periodOf(day: number) {
    const date = new Date(day * DAY);
    return Math.floor((date.getUTCFullYear() * 12 + date.getUTCMonth()) / length);
  },
  firstDayOf: (period: number) => new Date(0).setUTCFullYear(0, period * length) / DAY,
});

/** Each numbers its periods. Days count from 1 January 1970, three days after a Monday. */
const grains = {
  day: spanOfDays(1),
  week: spanOfDays(7, -3),
  month: spanOfMonths(1),
  quarter: spanOfMonths(3),
  year: spanOfMonths(12),
};

/** How many episodes start in each period, for the `first` commonest predicates. Days are in UTC, and count whole. */
export async function countTrends(
  knowledge: Knowledge,
  query: EpisodeFilter & { grain: TrendGrain; first: number },
): Promise<Trends> {
  const first = checkPageSize(query.first);
  const { periodOf, firstDayOf } = grains[query.grain];
  const { from, to } = parsePeriod(query);
  const days = { from: Math.floor((from ?? ALL_TIME.from) / DAY), to: Math.floor((to ?? ALL_TIME.to) / DAY) };

  let [least, most] = [
    from === undefined ? Infinity : periodOf(days.from),
    to === undefined ? -Infinity : periodOf(days.to),
  ];
  const byPredicate = new Map<string, { total: number; byPeriod: Map<number, number> }>();
  for await (const batch of dailyCounts(knowledge, query, days))
    for (const [day, counts] of batch) {
      if (day < days.from || day > days.to) continue;
      const period = periodOf(day);
      for (const [predicate, count] of counts) {
        if (predicate !== (query.predicate ?? predicate)) continue;
        const series = byPredicate.get(predicate) ?? { total: 0, byPeriod: new Map<number, number>() };
        byPredicate.set(predicate, series);
        series.total += count;
        series.byPeriod.set(period, (series.byPeriod.get(period) ?? 0) + count);
        [least, most] = [Math.min(least, period), Math.max(most, period)];
      }
    }

  const length = Math.max(most - least + 1, 0);
  enforce(PERIODS, length);
  const periods = Array.from({ length }, (_, index) => least + index);
  return {
    periods: periods.map((period) => dayOf(Math.max(firstDayOf(period) * DAY, ALL_TIME.from))),
    series: [...byPredicate]
      .sort(([a, one], [b, other]) => other.total - one.total || (a < b ? -1 : 1))
      .slice(0, first)
      .map(([predicate, { total, byPeriod }]) => ({
        predicate,
        total,
        counts: periods.map((period) => byPeriod.get(period) ?? 0),
      })),
    outcome: () => outcomeOf(knowledge, query),
  };
}

/** At least those of the days asked for. The whole graph's are kept ready, and an entity's are counted. */
async function* dailyCounts(
  { store, pause }: Knowledge,
  { entity, subject, predicate, object }: EpisodeFilter,
  days: { from: number; to: number },
): AsyncGenerator<Iterable<[day: number, counts: Iterable<[predicate: string, count: number]>]>> {
  if ((entity ?? subject ?? object) !== undefined) {
    const period = { from: days.from * DAY, to: (days.to + 1) * DAY - 1 };
    for await (const episodes of readEpisodes(store, { entity, subject, predicate, object, ...period })) {
      const counts: DayChanges = new Map();
      for (const episode of episodes) countDay(counts, spanOfTime(episode.start).from, episode.predicate, 1);
      yield counts;
    }
    return;
  }
  for (let last = days.to + 1; last > days.from; await pause?.()) {
    const after = { key: String(last), rank: last };
    const notes = await store.notePage(dayShelf, { after, limit: Math.min(DAYS_PER_TRIP, last - days.from) });
    if (notes.length === 0) return;
    yield notes.map(({ day, counts }) => [day, counts]);
    last = notes[notes.length - 1].day;
  }
}
