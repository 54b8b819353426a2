import { dayNumber } from '../../store/episodes/day-counts.js';
import { ALL_TIME, DAY, dayOf } from '../../store/episodes/time.js';
import type { Knowledge } from '../knowledge.js';
import type { Outcome } from '../outcome.js';
import type { EpisodeFilter } from '../plain/records.js';
import { enforce } from '../refusal.js';
import { checkPageSize } from '../sizes.js';
import { parsePeriod } from './parse-time.js';
import { outcomeOf } from './timeline.js';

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

const spanOfDays = (length: number, first = 0) => ({
  periodOf: (day: number) => Math.floor((day - first) / length),
  firstDayOf: (period: number) => period * length + first,
});

const spanOfMonths = (length: number) => ({
  periodOf: (day: number) => {
    const date = new Date(day * DAY);
    return Math.floor((date.getUTCFullYear() * 12 + date.getUTCMonth()) / length);
  },
  firstDayOf: (period: number) => new Date(0).setUTCFullYear(0, period * length) / DAY,
});

/** Each numbers its periods. Days count from 1 January 1970, three days after a Monday. */
export const grains = {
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
  const { entity, subject, predicate, object } = query;
  const counts = await knowledge.store.episodeCounts({ entity, subject, predicate, object, from, to });

  let least = from === undefined ? Infinity : periodOf(dayNumber(from));
  let most = to === undefined ? -Infinity : periodOf(dayNumber(to));
  const byPredicate = new Map<string, { total: number; byPeriod: Map<number, number> }>();
  for (const { day, predicate, count } of counts) {
    const period = periodOf(day);
    const series = byPredicate.get(predicate) ?? { total: 0, byPeriod: new Map<number, number>() };
    byPredicate.set(predicate, series);
    series.total += count;
    series.byPeriod.set(period, (series.byPeriod.get(period) ?? 0) + count);
    [least, most] = [Math.min(least, period), Math.max(most, period)];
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
