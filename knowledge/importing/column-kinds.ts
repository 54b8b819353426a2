import type { Literal } from '../../store/records.js';
import { canonicalText } from '../literals.js';

interface Kind {
  datatype: string;
  /** The text in a spelling that `parseLiteral` cannot mistake; undefined if it is not of this kind. */
  respell: (text: string) => string | undefined;
}

/** With a leading zero or a plus, digits are more likely a code or a telephone number than an amount. */
const CODE = /^(\+|-?0\d)/;
/** How people and spreadsheets mark a missing value among numbers or dates. Among words it is a word. */
const MISSING = /^(#?n\/?a|nan|null|none|[-.?]|#[a-z/0]+[!?])$/i;

export const isMissing = (text: string) => MISSING.test(text);

function matching(datatype: string, pattern: RegExp, respell = (text: string) => text): Kind {
  return { datatype, respell: (text) => (pattern.test(text) ? respell(text) : undefined) };
}

function dated(datatype: string, order?: string): Kind {
  const respell = (text: string) => (order ? text.replace(/^(\d\d?)[/-](\d\d?)[/-](\d{4})/, order) : text);
  return { datatype, respell };
}

/** The first that fits every cell of a column is the column's. */
const kinds: Record<string, Kind> = {
  // Data frames save whole numbers as 42.0.
  integer: matching('integer', /^-?(\d+(\.0)?|\d{1,3}([ '’\u00a0\u202f]\d{3})+)$/, (text) =>
    text.replace(/[^\d.-]/g, ''),
  ),
  'decimal-point': matching(
    'decimal',
    /^[+-]?(\d*|[1-9]\d{0,2}([, '’\u00a0\u202f]\d{3})+)(\.\d+)?$/,
    (text) => text.replace(/[^\d.-]/g, ''),
  ),
  'decimal-comma': matching('decimal', /^[+-]?(\d*|[1-9]\d{0,2}([. \u00a0\u202f]\d{3})+)(,\d+)?$/, (text) =>
    text.replace(/[^\d,-]/g, '').replace(',', '.'),
  ),
  double: matching('double', /^[+-]?[\d.]+(e[+-]?\d+)?$/i),
  boolean: matching('boolean', /^(true|false|yes|no)$/i),
  'date-dmy': dated('date', '$3-$2-$1'),
  'date-mdy': dated('date', '$3-$1-$2'),
  'dateTime-dmy': dated('dateTime', '$3-$2-$1'),
  'dateTime-mdy': dated('dateTime', '$3-$1-$2'),
};

/** Works out what one column holds from all of its cells, so that `7` stays text in a column that has `007`. */
export class ColumnProfile {
  #fitting = Object.keys(kinds);
  #hasValues = false;
  /** The first cell that each pair of kinds reads differently. */
  readonly #disputes = new Map<string, { line: number; text: string }>();

  see(text: string, line: number): void {
    if (this.#fitting.length === 0 || MISSING.test(text)) return;
    this.#hasValues = true;
    const readings = this.#fitting.map((name) => {
      const { datatype, respell } = kinds[name];
      const respelled = CODE.test(text) && !datatype.startsWith('date') ? undefined : respell(text);
      return respelled && canonicalText(respelled, datatype);
    });
    for (let at = 1; at < readings.length; at++)
      if (readings[at] !== readings[at - 1] && !this.#disputes.has(this.#pair(at)))
        this.#disputes.set(this.#pair(at), { line, text });
    this.#fitting = this.#fitting.filter((_, at) => readings[at]);
  }

  /** The column's kind. If it fits two, the table's other columns decide; failing that, it gives a disputed cell. */
  conclude(table: ColumnProfile[] = []): string | { line: number; text: string; rivals: string[] } {
    if (!this.#hasValues) return 'string';
    const [kind = 'string', rival] = this.#fitting;
    const dispute = rival && datatypeOf(rival) === datatypeOf(kind) && this.#disputes.get(this.#pair(1));
    if (!dispute) return kind;
    const shows = (one: string, other: string) =>
      table.some((column) => column.#fitting[0] === one && !column.#fitting.includes(other));
    if (shows(kind, rival) === shows(rival, kind)) return { ...dispute, rivals: [kind, rival] };
    return shows(kind, rival) ? kind : rival;
  }

  #pair(at: number): string {
    return `${this.#fitting[at - 1]} ${this.#fitting[at]}`;
  }
}

export function datatypeOf(kind: string): string {
  return Object.hasOwn(kinds, kind) ? kinds[kind].datatype : kind;
}

/** A cell as a literal that is yet to be checked; undefined if it only says that the value is missing. */
export function readCell(text: string, kind: string): Literal | undefined {
  if (kind !== 'string' && MISSING.test(text)) return undefined;
  const respelled = Object.hasOwn(kinds, kind) ? kinds[kind].respell(text) : undefined;
  return { text: respelled ?? text, datatype: datatypeOf(kind) };
}
