// Times are shown as they were given, so that no browser's zone moves an episode to another day.

const formatIn = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(undefined, { ...options, timeZone: 'UTC' });
const [months, days] = [formatIn({ year: 'numeric', month: 'short' }), formatIn({ dateStyle: 'medium' })];

export const datePart = (time: string) => time.split('T')[0];

/** A year, a month or a day. */
export function dateText(time: string): string {
  const date = datePart(time);
  return date.includes('-') ? (date.length > 'yyyy-mm'.length ? days : months).format(new Date(date)) : date;
}

/** Such as `09:30 UTC`; empty if the time is no instant. */
export function clockText(time: string): string {
  const [, clock, zone] = /T(\d\d:\d\d)[^Z+-]*(.*)$/.exec(time) ?? [];
  return [clock, zone && `UTC${zone.replace('Z', '')}`].filter(Boolean).join(' ');
}

/** Empty for an episode at one time. */
export function endText({ start, end }: { start: string; end?: string | null }): string {
  if (!end) return 'ongoing';
  if (end === start) return '';
  const date = datePart(end) === datePart(start) && clockText(end) ? '' : dateText(end);
  return `until ${[date, clockText(end)].filter(Boolean).join(', ')}`;
}
