import type { Episode } from '../store/records.js';
import { facts, factTable } from './graph-files.js';
import type { EpisodeRecord, FactMapping, FactRecord } from './records.js';
import { type Row, TableError } from './tables/dialect.js';
import { type Columns, findHeader, headerPositions, spellings } from './tables/layout.js';
import { type ReadOptions, readTable, RowError, type Table } from './tables/read-table.js';
import { writeTable } from './tables/write-table.js';
import { readTerm } from './terms.js';

const timeAliases = {
  time: spellings('timestamp datetime when at ts eventtime occurredat t'),
  day: spellings('date eventdate visitdate'),
  since: spellings('start startdate startedat begin begindate began validfrom fromdate datefrom from'),
  sinceClock: spellings('starttime begintime'),
  until: spellings('end stop enddate endedat stopdate finish ended validto validuntil todate dateto to'),
  untilClock: spellings('endtime stoptime'),
};
type TimeColumn = keyof typeof timeAliases;
type TimedTable = Table<string, FactRecord | EpisodeRecord>;

/** Names that an end of the triple may have too. They are times only in a header that can spare them. */
const SHARED_NAMES = ['', 't', 't from to', 't from to start end'].map(spellings);
const MISSING = /^(|#?n\/?a|na[nt]|null|none|[-.?]|\\n)$/i;
const STILL_OPEN = /^(open|ongoing|present|current|now)$/i;
const CLOCK = /^\d\d?:/;
const LOOKS_LIKE_TIME =
  /^(1\d|20)\d\d($|\d{4}$|[-/.]\d)|\d\d?[-/.]\d\d?[-/.]\d\d|[a-z]{3}.*\b(1\d|20)\d\d\b/i;

/** The tables of episodes that a header may be for, the likeliest first. */
export function episodeTables(mapping: FactMapping): TimedTable[] {
  const plain = factTable(mapping);
  const { time, start, end } = mapping.timeColumns ?? {};
  const named = Object.entries({ time, since: start, until: end }).filter(([, name]) => name !== undefined);
  const starts: TimeColumn[] = start ? ['since'] : ['time', 'day', 'since', 'sinceClock'];
  const ends: TimeColumn[] = end ? ['until'] : ['until', 'untilClock'];
  const columns: TimeColumn[] = time ? ['time'] : [...starts, ...ends];
  return SHARED_NAMES.map((shared) => ({
    aliases: {
      ...Object.fromEntries(
        columns.map((column) => [column, timeAliases[column].filter((name) => !shared.includes(name))]),
      ),
      ...plain.aliases,
    },
    named: { ...plain.named, ...Object.fromEntries(named) },
    required: [...plain.required, ['time', 'day', 'since', 'sinceClock']],
    leastWidth: plain.required.length,
    toRecord: (cell, cells) => ({ ...plain.toRecord(cell, cells), ...readTimes(cell) }),
  }));
}

export function namesTimes({ timeColumns = {} }: FactMapping): boolean {
  return Object.values(timeColumns).some((name) => name !== undefined);
}

/** The start and the end of a row's episode, as they are written. */
export function readTimes(cell: (column: TimeColumn) => string): Pick<Episode, 'start' | 'end'> {
  function text(column: TimeColumn): string {
    const term = readTerm(cell(column));
    const written = typeof term === 'string' ? term : term.text;
    return MISSING.test(written) ? '' : written;
  }
  /** A time of day with no date of its own is on `day`. */
  const timeIn = (date: TimeColumn, clock: TimeColumn, day = '') =>
    joined(text(date) || (CLOCK.test(text(clock)) ? day : ''), text(clock));

  const since = timeIn('since', 'sinceClock', text('day'));
  const start = since || timeIn('day', 'time');
  if (!start) throw new RowError('The time is missing');
  if (STILL_OPEN.test(text('until') || text('untilClock'))) return { start, end: null };
  const until = timeIn('until', 'untilClock', text('since') || text('day'));
  return { start, end: until || (since ? null : start) };
}

function joined(day: string, time: string): string {
  if (!time || time.startsWith(day)) return time || day;
  if (CLOCK.test(time)) return `${day} ${time}`;
  throw new RowError(
    `There are two times, ${JSON.stringify(day)} and ${JSON.stringify(time)}. Choose with --time-column or --start-column`,
  );
}

/** Reads a table of episodes if it has times, and of facts if it has none or they are to be ignored. */
export function readFactsOrEpisodes(path: string, options: ReadOptions & FactMapping = {}) {
  const plain = factTable(options) as TimedTable;
  const timed = episodeTables(options);
  function tableFor(rows: Row[]): TimedTable {
    const headed = [...timed, ...(namesTimes(options) ? [] : [plain])].find((one) => findHeader(rows, one));
    return headed ?? (namesTimes(options) ? timed[0] : (withoutHeader(rows, timed[0]) ?? plain));
  }
  return readTable(path, plain, options, (rows) => {
    const table: TimedTable = { ...tableFor(rows), checkHeader: (cells) => missingObject(cells, table) };
    if (!options.timeless) return table;
    // Columns of times are still told apart, or `from` and `end` would pass for parts of the triple.
    const { required, toRecord } = plain;
    const times = table.required.slice(required.length).map(([column]) => column);
    return { ...table, required, toRecord, optional: [...times, ...(table.optional ?? [])] };
  });
}

/** In `subject, predicate, start, end`, the end would pass for the object. Gives the complaint, if so. */
export function missingObject(names: string[], table: Columns<string>): string | undefined {
  const positions = headerPositions(names, table) ?? {};
  const interval = headerPositions(names, {
    aliases: { start: ['from'], end: ['to'] },
    required: [['start'], ['end']],
  });
  if (!interval || table.named?.object) return undefined;
  return interval.end === positions.object && !Object.values(positions).includes(interval.start)
    ? 'There is a start and an end, but no object. Name its column'
    : undefined;
}

/** After the triple comes a time, or a start and an end. An open interval's row looks like one with a time. */
function withoutHeader(rows: Row[], table: TimedTable): TimedTable | undefined {
  const triple = table.required.slice(0, -1);
  const dated = rows.filter(({ cells }) => LOOKS_LIKE_TIME.test(cells[triple.length] ?? ''));
  if (dated.length * 2 < rows.length) return undefined;
  const fifths = dated.map(({ cells }) => cells[triple.length + 1]).filter((cell) => cell !== undefined);
  if (fifths.some((cell) => [LOOKS_LIKE_TIME, MISSING, STILL_OPEN].some((form) => form.test(cell))))
    return { ...table, required: [...triple, ['since']], optional: ['until'] };
  return {
    ...table,
    checkRow({ line, cells }) {
      if (cells.length === triple.length + 2 && LOOKS_LIKE_TIME.test(cells.at(-1)!))
        throw new TableError(
          line,
          'This row has an end, unlike those far above it. Name the columns in a header row',
        );
    },
  };
}

export function writeEpisodes(path: string, batches: AsyncIterable<Episode[]>): Promise<void> {
  async function* rows() {
    for await (const episodes of batches)
      yield episodes.map(({ subject, predicate, object, start, end }) => [
        subject,
        predicate,
        object,
        start,
        end,
      ]);
  }
  return writeTable(path, facts, rows(), ['subject', 'predicate', 'object', 'start', 'end']);
}
