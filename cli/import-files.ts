import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Format, formatOfName } from '../formats/choose-format.js';
import { namesTimes } from '../formats/episode-files.js';
import { readAliases, readLabels, readTypes } from '../formats/graph-files.js';
import type { GraphRecord } from '../formats/records.js';
import { type EntityRow, readEntities } from '../formats/tables/read-entities.js';
import type { Parsed, ReadOptions } from '../formats/tables/read-table.js';
import { digestOf, readText, STANDARD_STREAM } from '../formats/text-file.js';
import type { DayOrder } from '../knowledge/episodes/parse-time.js';
import { timeColumnsOf } from '../knowledge/importing/cell-times.js';
import { entityRecords } from '../knowledge/importing/entity-records.js';
import type { FactsOrigin } from '../knowledge/importing/import-facts.js';
import { importLabels } from '../knowledge/importing/import-labels.js';
import { importRecords } from '../knowledge/importing/import-records.js';
import type { ImportTarget, Input, Rejection, Tally } from '../knowledge/importing/import-rows.js';
import { importTypes } from '../knowledge/importing/import-types.js';
import { aliasFact } from '../knowledge/search/aliases.js';
import { describeTally } from './print-tally.js';
import { count, printable } from './print.js';
import { type ProgressUpdate, withProgress } from './progress.js';
import { readGraph } from './read-graph.js';
import { withStore } from './settings.js';
import { withPreview } from './with-preview.js';

export interface ImportOptions {
  format?: Format;
  labels?: string[];
  aliases?: string[];
  types?: string[];
  source?: string;
  refuted?: boolean;
  dryRun?: boolean;
  base?: string;

  subjectColumn?: string;
  predicateColumn?: string;
  objectColumn?: string;
  valueColumn?: string;
  sourceColumn?: string;
  predicate?: string;

  timeColumn?: string;
  startColumn?: string;
  endColumn?: string;
  dates?: DayOrder;
  timeless?: boolean;

  idColumn?: string;
  type?: string;
  idPrefix?: string;
  column?: [name: string, kind: string][];
  rename?: [name: string, predicate: string][];
  when?: [name: string, time: string][];
  dayZero?: string;
}

/** How to import one file. */
interface Plan<Item> {
  path: string;
  /** What its tally counts. */
  unit: string;
  read(options: ReadOptions & { scope: string }): AsyncGenerator<Parsed<Item>[]>;
  load(
    target: ImportTarget,
    input: Input<Item> & { batches: AsyncIterable<Parsed<Item>[]>; note: (message: string) => void },
    importId: string,
  ): Promise<Tally & { episodes?: number }>;
}

/** Hears how the import of one file goes. */
interface Listener {
  onProgress: (update: ProgressUpdate) => void;
  onNote: (message: string) => void;
  onRejected: (rejection: Rejection) => void;
}

/** One step for each file, to be run in order. */
export function prepareImport(files: string[], options: ImportOptions) {
  // Labels come last, when it is known which ids are predicates or types.
  return Promise.all([
    ...files.map(async (path) =>
      options.idColumn ? prepare(planEntities(path, options)) : prepare(planGraph(path, options)),
    ),
    ...(options.aliases ?? []).map((path) => prepare(planAliases(path, options))),
    ...(options.types ?? []).map((path) =>
      prepare({ path, unit: 'rows', read: (reading) => readTypes(path, reading), load: importTypes }),
    ),
    ...(options.labels ?? []).map((path) =>
      prepare({
        path,
        unit: 'rows',
        read: (reading) => readLabels(path, reading),
        load: (target, input) => importLabels(target, input),
      }),
    ),
  ]);
}

/** Prints a tally for each file, and each rejected row. */
export async function importFiles(files: string[], options: ImportOptions): Promise<{ rejected: number }> {
  const steps = await prepareImport(files, options);
  let rejected = 0;
  const summary: string[] = [];
  await (options.dryRun ? withPreview : withStore)(async (target: ImportTarget) => {
    for (const { path, unit, run } of steps) {
      const tally = await withProgress(({ report, stop }) => {
        function warn(message: string) {
          stop();
          console.error(printable(message));
        }
        return run(target, {
          onProgress: report,
          onNote: (message) => warn(`${path}: ${message}`),
          onRejected: ({ line, problem }) => warn(`${path}:${line}: ${problem}`),
        });
      });
      rejected += tally.rejected;
      summary.push(`${path}: ${describeTally(tally, unit)}`);
    }
  });
  // Printed at the end, so that a reader who leaves early cannot cut the import short.
  console.log([...summary, ...(options.dryRun ? ['Dry run: nothing was written.'] : [])].join('\n'));
  return { rejected };
}

function planGraph(path: string, options: ImportOptions): Plan<GraphRecord> {
  const { format = formatOfName(path), base, predicate, timeless, refuted: factsOnly } = options;
  const columns = {
    subject: options.subjectColumn,
    predicate: options.predicateColumn,
    object: options.objectColumn,
    value: options.valueColumn,
    source: options.sourceColumn,
  };
  const timeColumns = { time: options.timeColumn, start: options.startColumn, end: options.endColumn };
  return {
    path,
    unit: format === 'table' ? 'rows' : format === 'jsonl' ? 'records' : 'triples',
    read: (reading) =>
      readGraph(path, format, { ...reading, columns, timeColumns, timeless, predicate, base, factsOnly }),
    async load(target, input, importId) {
      let episodes = 0;
      async function* batches() {
        for await (const rows of input.batches) {
          episodes += rows.filter((row) => 'record' in row && 'start' in row.record).length;
          yield rows;
        }
      }
      const tally = await importRecords(
        target,
        { ...input, batches: batches(), name: path, dayOrder: options.dates },
        originOf(path, options, importId),
      );
      // A column such as `date` may only say when a row was saved. This comes last, below any rejected rows.
      if (episodes > 0 && !namesTimes({ timeColumns }))
        input.note(
          `read ${count(episodes, 'row')} with a time as episodes, not as facts. ` +
            `If the times are not when they held, revert the import and repeat it with --timeless`,
        );
      return episodes > 0 ? { ...tally, episodes } : tally;
    },
  };
}

function planEntities(path: string, options: ImportOptions): Plan<EntityRow> {
  if ((options.format ?? formatOfName(path)) !== 'table')
    throw new Error(`${path}: --id-column is for TSV and CSV`);
  const [kinds, predicates, when] = [options.column, options.rename, options.when].map(
    (pairs) => new Map(pairs),
  );
  const { timeColumn, startColumn, endColumn: end, dayZero, dates: dayOrder } = options;
  if (end !== undefined && startColumn === undefined) throw new Error('--end-column needs --start-column');
  const times = { start: timeColumn ?? startColumn, end, when, dayZero, dayOrder };
  const mentioned = [...kinds.keys(), ...predicates.keys(), ...when.keys(), ...timeColumnsOf(times)];
  return {
    path,
    unit: 'values',
    read: ({ onBytes }) => readEntities(path, options.idColumn!, mentioned, { onBytes }),
    load(target, input, importId) {
      const batches = entityRecords(input.batches, {
        name: path,
        type: options.type!,
        idPrefix: options.idPrefix,
        kinds,
        predicates,
        times,
        onInferred(columns) {
          const taken = columns.map(([column, kind]) => `${column} as ${kind}`);
          if (taken.length > 0) input.note(`taking ${taken.join(', ')}`);
        },
      });
      return importRecords(
        target,
        { ...input, batches, name: path, dayOrder },
        originOf(path, options, importId),
      );
    },
  };
}

function planAliases(path: string, { source }: ImportOptions): Plan<GraphRecord> {
  return {
    path,
    unit: 'rows',
    async *read(reading) {
      for await (const rows of readAliases(path, reading))
        yield rows.map((row) =>
          'record' in row ? { line: row.line, record: aliasFact(row.record.id, row.record.label) } : row,
        );
    },
    load: (target, input, importId) => importRecords(target, input, originOf(path, { source }, importId)),
  };
}

function originOf(path: string, { refuted, source }: ImportOptions, importId: string): FactsOrigin {
  return {
    status: refuted ? 'refuted' : 'stored',
    source: source ?? (path === STANDARD_STREAM ? 'standard input' : basename(path)),
    importId,
  };
}

/** Checks a file's encoding and its start before anything is written, and gives the step that imports it. */
async function prepare<Item>(plan: Plan<Item>) {
  const { path, unit } = plan;
  const file = path === STANDARD_STREAM ? undefined : await stat(path).catch(() => undefined);
  // A pipe can be read only once, so it goes by its name and the time: each run can then be reverted alone.
  const isPipe = path === STANDARD_STREAM || file?.isFIFO();
  const importId = isPipe ? `${path} ${new Date().toISOString()}` : await digestOf(readText(path));
  const scope = isPipe ? await digestOf([importId]) : importId;
  if (!isPipe) {
    const batches = plan.read({ scope });
    await batches.next();
    await batches.return(undefined);
  }

  function run(target: ImportTarget, { onProgress, onNote: note, onRejected }: Listener) {
    const batches = plan.read({
      scope,
      onBytes: (done) => onProgress({ stage: `Reading ${basename(path)}`, done, total: file?.size }),
      onIgnoredColumns: (names) => note(`ignoring the columns ${JSON.stringify(names)}${timeHint(names)}`),
    });
    const onSaved = (done: number, total: number) =>
      onProgress({ stage: `Storing ${basename(path)}`, done, total });
    return plan.load(target, { batches, note, onRejected, onSaved }, importId);
  }
  return { path, unit, run };
}

function timeHint(ignored: string[]): string {
  const name = ignored.find((column) => /date|time|year/i.test(column));
  return name ? `. If ${JSON.stringify(name)} says when each row held, give it as --time-column` : '';
}
