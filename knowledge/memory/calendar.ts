import { OPEN } from '../../ml/episodic/episodes.js';
import { ALL_TIME, DAY, dayOf, type Span } from '../../store/episodes/time.js';
import type { Episode } from '../../store/records.js';
import { grains as dayGrains } from '../episodes/trends.js';

const SECONDS = { second: 1, minute: 60, hour: 3600 };
const GRAINS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'] as const;
export type Grain = (typeof GRAINS)[number];

/** How one model version cuts time into steps. Those from 0 to just below `stepCount` have vectors. */
export interface Calendar {
  grain: Grain;
  firstStep: number;
  stepCount: number;
}

const isClockGrain = (grain: Grain): grain is keyof typeof SECONDS => grain in SECONDS;

function periodOf(grain: Grain, instant: number): number {
  if (isClockGrain(grain)) return Math.floor(instant / (1000 * SECONDS[grain]));
  return dayGrains[grain].periodOf(Math.floor(instant / DAY));
}

function firstInstantOf(grain: Grain, period: number): number {
  return isClockGrain(grain) ? period * 1000 * SECONDS[grain] : dayGrains[grain].firstDayOf(period) * DAY;
}

export function stepOf({ grain, firstStep }: Calendar, instant: number): number {
  return Math.max(1 - OPEN, Math.min(OPEN - 1, periodOf(grain, instant) - firstStep));
}

/** An episode's first and last step. */
export function stepsOf(calendar: Calendar, { from, to }: Span): [start: number, end: number] {
  return [stepOf(calendar, from), to === ALL_TIME.to ? OPEN : stepOf(calendar, to)];
}

export function spanOfSteps({ grain, firstStep }: Calendar, first: number, last = first): Span {
  return {
    from: firstInstantOf(grain, firstStep + first),
    to: firstInstantOf(grain, firstStep + last + 1) - 1,
  };
}

/** A step as an episode's times, no more precise than the grain. */
export function timesOf(calendar: Calendar, step: number): Pick<Episode, 'start'> & { end: string } {
  const { grain } = calendar;
  const write = (instant: number) => {
    if (isClockGrain(grain)) return `${new Date(instant).toISOString().slice(0, -'.000Z'.length)}Z`;
    const example = {
      day: '2020-01-31',
      week: '2020-01-31',
      month: '2020-01',
      quarter: '2020-01',
      year: '2020',
    };
    return dayOf(instant).slice(0, example[grain].length);
  };
  const { from, to } = spanOfSteps(calendar, step);
  return { start: write(from), end: write(to) };
}

const MAX_STEPS = 4096;
/** A step's vector needs about this many episodes. */
const MIN_PER_STEP = 8;
/** A grain must tell apart this many times as many moments as the next coarser one, or the dates are not that exact. */
const MIN_GAIN = 1.5;
/** This share at either end may be strays, such as a mistyped year. They get vectors only if they are near the rest. */
const STRAY_SHARE = 0.01;

/** The finest grain that the episodes fill. `instants` are their starts and their ends. */
export function chooseCalendar(instants: Float64Array, episodes: number): Calendar {
  const sorted = instants.toSorted();
  const strays = Math.floor(STRAY_SHARE * sorted.length);
  const [low, high] = [sorted[strays], sorted[sorted.length - 1 - strays]];
  const usual = sorted.filter((instant) => Math.max(low - instant, instant - high) <= (high - low) / 4);
  const distinct = usual.filter((instant, i) => instant !== usual[i - 1]);
  const occupied = GRAINS.map((grain) => {
    const periods = distinct.map((instant) => periodOf(grain, instant));
    return periods.reduce((count, period, i) => count + Number(period !== periods[i - 1]), 0);
  });
  const calendars = GRAINS.map((grain) => {
    const [first, last] = [usual.at(0), usual.at(-1)].map((instant = 0) => periodOf(grain, instant));
    return { grain, firstStep: first, stepCount: last - first + 1 };
  });
  const finest = calendars.find(
    ({ stepCount }, i) =>
      stepCount <= MAX_STEPS &&
      episodes >= MIN_PER_STEP * occupied[i] &&
      occupied[i] >= MIN_GAIN * occupied[i + 1],
  );
  const { grain, firstStep, stepCount } = finest ?? calendars.at(-1)!;
  const excess = Math.max(0, stepCount - MAX_STEPS);
  return { grain, firstStep: firstStep + excess, stepCount: stepCount - excess };
}
