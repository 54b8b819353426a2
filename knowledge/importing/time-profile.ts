import { type DayOrder, isDotted, readingsOf } from '../episodes/parse-time.js';

type Cell = { line: number; text: string };

/** Works out from all the times of one file how each is to be read. */
export class TimeProfile {
  /** The first cell of each kind. `dmy` and `mdy` read in that way alone. */
  readonly #first: Partial<Record<DayOrder | 'ambiguous' | 'dotted' | 'number', Cell>> = {};
  #numbers = 0;
  #years = 0;

  see(text: string, line: number): void {
    if (/^\d{4}$/.test(text)) this.#years++;
    else if (/^\d{1,3}$/.test(text)) this.#numbers++;
    const kind = this.#kindOf(text);
    if (kind) this.#first[kind] ??= { line, text };
  }

  /** The order of day and month, if any cell needs it. Throws if the file cannot be read in one way. */
  conclude(name: string, given?: DayOrder): DayOrder | undefined {
    const { dmy, mdy, ambiguous, dotted, number } = this.#first;
    const at = ({ line, text }: Cell) => `${name}:${line}: ${JSON.stringify(text)}`;
    // Hours or days since some start would pass for years once they have four digits.
    if (number && this.#years > 0 && this.#numbers * 100 > this.#years)
      throw new Error(
        `${at(number)} is a count, not a time, and so perhaps are those that look like years. Give dates`,
      );
    const doubts = [ambiguous, mdy && dotted].filter((cell) => cell !== undefined);
    if (given ?? doubts.length === 0) return given;
    // Dates with points and dates with slashes may come from different places, so neither speaks for the other.
    const clue = dmy && mdy ? undefined : (dmy ?? mdy);
    const unsettled = doubts.find(({ text }) => !clue || isDotted(text) !== isDotted(clue.text));
    if (!unsettled) return dmy ? 'dmy' : 'mdy';
    const why =
      dmy && mdy ? `line ${dmy.line} has the day first and line ${mdy.line} the month` : 'no other row tells';
    throw new Error(
      `${at(unsettled)} is ambiguous: it may have the day or the month first, and ${why}. Choose with --dates dmy or --dates mdy`,
    );
  }

  #kindOf(text: string) {
    if (/^\d{1,3}$/.test(text)) return 'number';
    if (!/(^|\s)\d\d?[./-]\d\d?[./-]\d{4}/.test(text)) return undefined;
    const { dmy, mdy } = readingsOf(text);
    if (dmy === mdy) return undefined;
    if (dmy && mdy) return isDotted(text) ? 'dotted' : 'ambiguous';
    return dmy ? 'dmy' : 'mdy';
  }
}
