import type { Episode } from '../store/records.js';
import { facts, factTable } from './graph-files.js';
import type { EpisodeRecord, FactMapping, FactRecord } from './records.js';
import { type Row, TableError } from './tables/dialect.js';
import { findHeader, headerPositions, type Layout } from './tables/layout.js';
import { type ReadOptions, readTable, RowError, type Table } from './tables/read-table.js';
import { writeTable } from './tables/write-table.js';
import { readTerm } from './terms.js';

const words = (text: string) => text.split(' ');

const timeAliases = {
  time: words('timestamp datetime when at ts eventtime occurredat t'),
  day: words('date eventdate visitdate'),
  since: words('start startdate starttime startedat begin begindate began validfrom fromdate datefrom from'),
  until: words('end stop enddate endtime endedat stopdate finish ended validto validuntil todate dateto to'),
};
type TimeColumn = keyof typeof timeAliases;
type TimedTable = Table<string, FactRecord | EpisodeRecord>;

/** Names that an end of the triple may have too. They are times only in a header that can spare them. */
const SHARED_NAMES = ['', 't', 't from to', 't from to start end'].map(words);
const STILL_OPEN = /^(|#?n\/?a|na[nt]|null|none|[-.?]|\\n|open|ongoing|present|current|now)$/i;
const LOOKS_LIKE_TIME =
  /^(1\d|20)\d\d($|\d{4}$|[-/.]\d)|\d\d?[-/.]\d\d?[-/.]\d\d|[a-z]{3}.*\b(1\d|20)\d\d\b/i;

/** The tables of episodes that a header may be for, the likeliest first. */
export function episodeTables(mapping: FactMapping): TimedTable[] {
  if (mapping.timeless) return [];
  const plain = factTable(mapping);
  const { time, start, end } = mapping.timeColumns ?? {};
  const named = Object.entries({ time, since: start, until: end }).filter(([, name]) => name !== undefined);
  const columns: TimeColumn[] = time
    ? ['time']
    : start
      ? ['since', 'until']
      : ['time', 'day', 'since', 'until'];
  return SHARED_NAMES.map((shared) => ({
    aliases: {
      ...Object.fromEntries(
        columns.map((column) => [column, timeAliases[column].filter((name) => !shared.includes(name))]),
      ),
      ...plain.aliases,
    },
    named: { ...plain.named, ...Object.fromEntries(named) },
    required: [...plain.required, ['time', 'day', 'since']],
    leastWidth: plain.required.length,
    toRecord: (cell, cells) => ({ ...plain.toRecord(cell, cells), ...readTimes(cell) }),
  }));
}

export function namesTimes({ timeColumns = {} }: FactMapping): boolean {
  return Object.values(timeColumns).some((name) => name !== undefined);
}

/** The start and the end of a row's episode, as they are written. */
export function readTimes(cell: (column: TimeColumn) => string): Pick<Episode, 'start' | 'end'> {
  const [time, day, since, until] = (['time', 'day', 'since', 'until'] as const).map((column) => {
    const term = readTerm(cell(column));
    return typeof term === 'string' ? term : term.text;
  });
  const start = since || (day && /^\d\d?:/.test(time) ? `${day} ${time}` : day || time);
  if (!start) throw new RowError('The time is missing');
  if (!STILL_OPEN.test(until)) return { start, end: until };
  return { start, end: since || until ? null : start };
}

/** Reads a table of episodes if it has times, and of facts if it has none. */
export function readFactsOrEpisodes(path: string, options: ReadOptions & FactMapping = {}) {
  const plain = factTable(options) as TimedTable;
  const timed = episodeTables(options);
  function variantFor(rows: Row[]): TimedTable | undefined {
    const headed = timed.find((table) => findHeader(rows, table));
    if (headed ?? namesTimes(options)) return headed ?? timed[0];
    if (timed.length === 0) return undefined;
    const layout = findHeader(rows, plain);
    if (!layout) return withoutHeader(rows, timed[0]);
    if (!plain.named?.object) refuseEndAsObject(layout);
    return undefined;
  }
  return readTable(path, plain, options, variantFor);
}

/** In `subject, predicate, start, end`, the end would pass for the object. */
function refuseEndAsObject({ header, positions }: Layout<string>): void {
  const { since, until } = timeAliases;
  const interval = headerPositions(header!.cells, {
    aliases: { since, until },
    required: [['since'], ['until']],
  });
  if (interval && interval.until === positions.object && interval.since !== positions.subject)
    throw new TableError(header!.line, 'The header has a start and an end, but no object. Name its column');
}

/** After the triple comes a time, or a start and an end. An open interval's row looks like one with a time. */
function withoutHeader(rows: Row[], table: TimedTable): TimedTable | undefined {
  const triple = table.required.slice(0, -1);
  const dated = rows.filter(({ cells }) => LOOKS_LIKE_TIME.test(cells[triple.length] ?? ''));
  if (dated.length * 2 < rows.length) return undefined;
  const fifths = dated.map(({ cells }) => cells[triple.length + 1]).filter((cell) => cell !== undefined);
  if (fifths.some((cell) => LOOKS_LIKE_TIME.test(cell) || STILL_OPEN.test(cell)))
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
