import { isTime, spanOfTime, type Span } from '../../store/episodes/time.js';
import { readCell } from '../importing/column-kinds.js';
import { canonicalText } from '../literals.js';
import { Refusal } from '../refusal.js';

/** Which comes first in a date such as 03/04/2020. */
export type DayOrder = 'dmy' | 'mdy';

export class TimeError extends Error {}

const LONGEST = 80;
const CLOCK =
  /[t\s,]+(?:at )?(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?:([ap])\.?m\.?)? ?(z|utc|gmt)? ?(?:([+-]\d\d):?(\d\d)?)?$/;

/** A time as people write it, in the form that an episode holds. It keeps its precision and its zone. */
export function parseTime(text: string, order?: DayOrder): string {
  // Only a fraction of a second, and an offset of nothing, can be spelled in two such ways.
  if (isTime(text) && !/\.|[+-]00:00$/.test(text)) return text;
  const { dmy, mdy } = readingsOf(text);
  const time = (order === 'mdy' ? mdy : dmy) ?? dmy ?? mdy;
  if (!time)
    throw new TimeError(
      `${JSON.stringify(text.slice(0, LONGEST))} is not a time: expected one with a full year, such as 2020-01-31, 31 Jan 2020 or 2020-01-31T09:30:00Z`,
    );
  if (!order && dmy && mdy && dmy !== mdy && !isDotted(text))
    throw new TimeError(
      `The day and the month of ${JSON.stringify(text)} are ambiguous: write ${dmy} or ${mdy}`,
    );
  return time;
}

/** As in 03.04.2020, where the day comes first unless something says otherwise. */
export const isDotted = (text: string) => /\d\.\d\d?\.\d{4}/.test(text);

/** What the text means with the day first, and with the month first. They differ only if it has both as small numbers. */
export function readingsOf(text: string): Partial<Record<DayOrder, string>> {
  if (text.length > LONGEST) return {};
  const tidy = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(\d{8}t\d\d)(\d\d)(\d\d)/, '$1:$2:$3');
  const clock = CLOCK.exec(tidy);
  const day = plainDay(tidy.slice(0, clock?.index));
  const [datatype, spelled] = clock ? ['dateTime', `${day} ${plainClock(clock)}`] : ['date', day];
  function reading(order: DayOrder) {
    const respelled = readCell(spelled, `${datatype}-${order}`)?.text ?? '';
    const time = canonicalText(respelled, datatype) ?? (clock ? undefined : yearOrMonth(day));
    return time && isTime(time) ? time : undefined;
  }
  return { dmy: reading('dmy'), mdy: reading('mdy') };
}

/** The instants between two arguments, each of which counts whole: `to: "2020"` includes 31 December. */
export function parsePeriod({ from, to }: { from?: string; to?: string }): Partial<Span> {
  const period = {
    from: from === undefined ? undefined : parseArgument('from', from).from,
    to: to === undefined ? undefined : parseArgument('to', to).to,
  };
  if ((period.to ?? Infinity) < (period.from ?? -Infinity))
    throw new Refusal('bad-input', `to (${to}) is before from (${from}). Swap them.`);
  return period;
}

/** The instants that a caller's time covers. */
export function parseArgument(name: string, text: string): Span {
  return spanOfTime(timeInArgument(name, text));
}

/** Like `parseTime`, but a mistake is refused under the argument's `name`. */
export function timeInArgument(name: string, text: string): string {
  try {
    return parseTime(text);
  } catch (error) {
    throw error instanceof TimeError ? new Refusal('bad-input', `${name}: ${error.message}.`) : error;
  }
}

/** Without what adds nothing, as in `Friday, 31st of Jan., 2020`. */
function plainDay(text: string): string {
  return text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* (the )?/, '')
    .replace(/(?<=\d)(st|nd|rd|th|\.)( of)?(?=,? )/, '')
    .replace(/(?<=[a-z])[.,]+ /, ' ')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/^(\d\d?)\.(\d\d?)\.(\d{4})$/, '$1/$2/$3');
}

function plainClock([, hours, rest, half, utc, zoneHours, zoneMinutes = '00']: string[]): string {
  // An hour such as 13 AM becomes one that no clock has.
  const hour = half && +hours <= 12 ? (+hours % 12) + (half === 'p' ? 12 : 0) : half === 'a' ? 99 : hours;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : utc ? 'Z' : '';
  return `${hour}${rest.replace(',', '.')}${zone}`;
}

function yearOrMonth(text: string): string | undefined {
  if (/^\d{4}$/.test(text)) return text;
  const parts = (
    /^(?<year>\d{4})[-/](?<month>\d\d?)$/.exec(text) ?? /^(?<month>\w+)[-/ ](?<year>\d{4})$/.exec(text)
  )?.groups;
  if (!parts) return undefined;
  const { year, month } = parts;
  return canonicalText(/\d/.test(month) ? `${year}-${month}-1` : `1 ${month} ${year}`, 'date')?.slice(0, -3);
}
