// When each cell of a table of visits or outcomes held: at its row's time, at that of another column, or always.
import { ALL_TIME, DAY, dayOf, spanOfTime } from '../../store/episodes/time.js';
import type { Episode } from '../../store/records.js';
import { type DayOrder, parseTime, readingsOf, TimeError } from '../episodes/parse-time.js';
import { isMissing, readCell } from './column-kinds.js';

export interface TableTimes {
  /** The column that dates a row's cells, and the one that ends their interval. */
  start?: string;
  end?: string;
  /** For the columns that differ from that: another column, `always` or `day-zero`. */
  when: Map<string, string>;
  /** Times count days from this date, or from the one in this column. */
  dayZero?: string;
  dayOrder?: DayOrder;
}

export const ALWAYS = 'always';
export const DAY_ZERO = 'day-zero';
const COUNT = /^[+-]?\d+([.,]\d+)?$/;
/** A year, or a day such as 20200131. */
const DIGITS_OF_A_DATE = /^(\d{4}|\d{8})$/;

const isColumn = (dayZero: string) => !Object.values(readingsOf(dayZero)).some(Boolean);

/** The columns that hold times. They are never stored as values, so that a follow-up's length cannot become an input. */
export function timeColumnsOf({ start, end, when, dayZero }: TableTimes): string[] {
  const others = [...when.values()].filter((name) => name !== ALWAYS && name !== DAY_ZERO);
  const names = [start, end, ...others, dayZero && isColumn(dayZero) ? dayZero : undefined];
  return [...new Set(names.filter((name) => name !== undefined))];
}

export class CellTimes {
  readonly columns: string[];
  /** Day zero, if it is the same for all rows. */
  readonly #origin?: number;
  /** For each column and mark, a count that has a fraction if that mark is its decimal one. */
  readonly #marked = new Map<string, [column: string, text: string]>();

  constructor(readonly times: TableTimes) {
    const { dayZero, when, dayOrder } = times;
    if (dayZero === undefined && [...when.values()].includes(DAY_ZERO))
      throw new Error(`--when NAME=${DAY_ZERO} needs --day-zero`);
    if (dayZero !== undefined && !isColumn(dayZero))
      this.#origin = spanOfTime(parseTime(dayZero, dayOrder)).from;
    this.columns = timeColumnsOf(times);
  }

  isTimeless(column: string): boolean {
    return (this.times.when.get(column) ?? this.times.start ?? ALWAYS) === ALWAYS;
  }

  /** Sees each time before any is read. `place` is the file and the line. */
  see(column: string, text: string, place: string): void {
    if (this.times.dayZero === undefined && COUNT.test(text) && !DIGITS_OF_A_DATE.test(text))
      throw new Error(
        `${place}: The ${column} "${text}" is a count, not a time. If it counts days, give the date that they start from as --day-zero`,
      );
    const mark = /([.,])\d*[1-9]\d*$/.exec(text)?.[1];
    if (mark && column !== this.times.dayZero) this.#marked.set(mark + column, [column, text]);
  }

  /** Gives a function from a column to when its cell in this row held, which throws a `TimeError` if the row does not say. */
  ofRow(
    cells: Map<string, string>,
    kinds: Map<string, string>,
  ): (column: string) => Pick<Episode, 'start' | 'end'> {
    const { start, end, when, dayZero, dayOrder } = this.times;
    const isGiven = (column: string) => cells.has(column) && !isMissing(cells.get(column)!);
    function textIn(column: string): string {
      if (!isGiven(column)) throw new TimeError(`The ${column} is missing`);
      return readCell(cells.get(column)!, kinds.get(column) ?? 'string')!.text;
    }
    const timeIn = (column: string): string => {
      if (dayZero === undefined) return textIn(column);
      const origin = this.#origin ?? spanOfTime(parseTime(textIn(dayZero), dayOrder)).from;
      const days = column === DAY_ZERO || column === dayZero ? 0 : Number(textIn(column));
      const instant = origin + Math.round(days * DAY);
      if (!(instant >= ALL_TIME.from && instant <= ALL_TIME.to))
        throw new TimeError(
          `The ${column} ${JSON.stringify(cells.get(column)!.slice(0, 40))} is not a count of days within the years 0 to 9999`,
        );
      // A day counts from its end and an instant from itself, so a mixture would be out of order.
      const isFractional = [...this.#marked.values()].some(
        ([name, text]) => Math.abs(Number(readCell(text, kinds.get(name)!)?.text) % 1) > 0,
      );
      return isFractional ? new Date(instant).toISOString() : dayOf(instant);
    };
    return (column) => {
      const time = timeIn(column === DAY_ZERO ? DAY_ZERO : (when.get(column) ?? start!));
      if (end === undefined || column === DAY_ZERO || when.has(column)) return { start: time, end: time };
      return { start: time, end: isGiven(end) ? timeIn(end) : null };
    };
  }
}
