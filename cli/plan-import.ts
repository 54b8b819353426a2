import { type Format, formatOfName } from '../formats/choose-format.js';
import { namesTimes } from '../formats/episode-files.js';
import { readAliases, readLabels, readTypes } from '../formats/graph-files.js';
import type { GraphRecord, LabelRecord, TypeRecord } from '../formats/records.js';
import { type EntityRow, readEntities } from '../formats/tables/read-entities.js';
import type { Parsed, ReadOptions } from '../formats/tables/read-table.js';
import { sourceNameOf } from '../formats/text-file.js';
import type { DayOrder } from '../knowledge/episodes/parse-time.js';
import { timeColumnsOf } from '../knowledge/importing/cell-times.js';
import { entityRecords } from '../knowledge/importing/entity-records.js';
import type { FactsOrigin } from '../knowledge/importing/import-facts.js';
import { importLabels } from '../knowledge/importing/import-labels.js';
import { importRecords } from '../knowledge/importing/import-records.js';
import type { ImportTarget, Input, Tally } from '../knowledge/importing/import-rows.js';
import { importTypes } from '../knowledge/importing/import-types.js';
import { aliasFact } from '../knowledge/search/aliases.js';
import { count } from './print.js';
import { readGraph } from './read-graph.js';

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
export interface Plan<Item = unknown> {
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

/** One plan for each file, in the order to import them. */
export function planImport(files: string[], options: ImportOptions): Plan[] {
  const { aliases = [], types = [], labels = [] } = options;
  return [
    ...files.map((path) => (options.idColumn ? planEntities(path, options) : planGraph(path, options))),
    ...aliases.map((path) => planAliases(path, options)),
    ...types.map(planTypes),
    // Last, when it is known which ids are predicates or types.
    ...labels.map(planLabels),
  ];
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

function planTypes(path: string): Plan<TypeRecord> {
  return { path, unit: 'rows', read: (reading) => readTypes(path, reading), load: importTypes };
}

function planLabels(path: string): Plan<LabelRecord> {
  return {
    path,
    unit: 'rows',
    read: (reading) => readLabels(path, reading),
    load: (target, input) => importLabels(target, input),
  };
}

function originOf(path: string, { refuted, source }: ImportOptions, importId: string): FactsOrigin {
  return {
    status: refuted ? 'refuted' : 'stored',
    source: source ?? sourceNameOf(path),
    importId,
  };
}
