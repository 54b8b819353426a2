import type { Episode } from '../records.js';

/** In milliseconds since 1970, with both ends included. */
export interface Span {
  from: number;
  to: number;
}

export const DAY = 86_400_000;

/** The years 0 to 9999, in which ISO 8601 text sorts as time does. */
export const ALL_TIME: Span = {
  from: Date.parse('0000-01-01T00:00:00Z'),
  to: Date.parse('9999-12-31T23:59:59.999Z'),
};

/** Given a month or a day out of range, `Date.parse` would guess at another order, in the machine's zone. */
const TIME =
  /^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01])(T([01]\d|2[0-3]):\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)?)?)?)?$/;
const [YEAR_LENGTH, MONTH_LENGTH, DAY_LENGTH] = ['2020', '2020-01', '2020-01-31'].map(({ length }) => length);

/** Whether this is a year, a month, a day or an instant, in the ISO 8601 form that an episode holds. */
export function isTime(text: string): boolean {
  if (!TIME.test(text)) return false;
  const from = firstInstant(text);
  if (!(from >= ALL_TIME.from && from <= ALL_TIME.to)) return false;
  // Date rolls 30 February over into March.
  const day = Number(text.slice(MONTH_LENGTH + 1, DAY_LENGTH));
  return day <= 28 || new Date(text.slice(0, DAY_LENGTH)).getUTCDate() === day;
}

/** All of a year, a month or a day, or else one instant. A time with no zone is in UTC, whatever the machine's is. */
export function spanOfTime(time: string): Span {
  const from = firstInstant(time);
  if (time.length > DAY_LENGTH) return { from, to: from };
  if (time.length === DAY_LENGTH) return { from, to: from + DAY - 1 };
  const date = new Date(from);
  return { from, to: date.setUTCMonth(date.getUTCMonth() + (time.length === YEAR_LENGTH ? 12 : 1)) - 1 };
}

/** From the first instant of its start to the last of its end. An open episode lasts until `ALL_TIME.to`. */
export function spanOf({ start, end }: Pick<Episode, 'start' | 'end'>): Span {
  if (end === start) return spanOfTime(start);
  return { from: firstInstant(start), to: end === null ? ALL_TIME.to : spanOfTime(end).to };
}

/** The day in UTC, such as `2020-01-31`. */
export function dayOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, DAY_LENGTH);
}

function firstInstant(time: string): number {
  return Date.parse(time.length > DAY_LENGTH && !/(Z|[+-]\d\d:\d\d)$/.test(time) ? `${time}Z` : time);
}
