import type { Literal } from '../store/records.js';
import { episodeTables, missingObject, namesTimes, readTimes } from './episode-files.js';
import { factTable } from './graph-files.js';
import type { FactMapping, FactRecord, GraphRecord } from './records.js';
import { MAX_ROW_LENGTH } from './tables/dialect.js';
import { type Columns, headerPositions } from './tables/layout.js';
import { type Parsed, parseRow, type ReadOptions, RowError } from './tables/read-table.js';
import { readText, writeText } from './text-file.js';

type Json = Record<string, unknown>;
type Scalar = string | number | boolean;
type Positions = Partial<Record<string, number>>;

export interface JsonOptions extends ReadOptions, FactMapping {
  /** For a value that comes with none. */
  datatypeOf: (value: Scalar) => string;
}

/** One JSON object a line: a fact or an episode, with a table's columns as keys, or an `id` with `label` and `types`. */
export function readJsonLines(path: string, options: JsonOptions): AsyncGenerator<Parsed<GraphRecord>[]> {
  const plain = factTable(options);
  const readFacts = factReader([...episodeTables(options), ...(namesTimes(options) ? [] : [plain])], options);
  return readObjects(path, options, (json) => {
    const found = readFacts(json);
    if (!found) return describe(json);
    if (found.table === plain || options.timeless) return found.facts;
    const times = readTimes((column) => found.optional(column)?.trim() ?? '');
    return found.facts.map((fact) => ({ ...fact, ...times }));
  });
}

/** Reads the records that each line's object gives. `toRecords` throws a `RowError` for a bad one. */
export async function* readObjects<Item>(
  path: string,
  options: ReadOptions,
  toRecords: (json: Json) => Item[],
): AsyncGenerator<Parsed<Item>[]> {
  let line = 0;
  let isFirst = true;
  for await (const lines of linesOf(readText(path, options.onBytes))) {
    yield lines.flatMap((text): Parsed<Item>[] => {
      line++;
      if (text.length > MAX_ROW_LENGTH)
        throw new Error(`${path}:${line}: A line may hold ${MAX_ROW_LENGTH} characters`);
      if (!text.trim()) return [];
      if (isFirst && /^\s*(\[|\{\s*$)/.test(text))
        throw new Error(`${path}:${line}: Expected one whole JSON object on each line. "jq -c" writes that`);
      isFirst = false;
      const row = parseRow(line, () => toRecords(parseObject(text)));
      return 'problem' in row ? [row] : row.record.map((record) => ({ line, record }));
    });
  }
}

export function writeJsonLines(path: string, batches: AsyncIterable<GraphRecord[]>): Promise<void> {
  function toJson(record: GraphRecord): Json {
    if ('type' in record) return { id: record.id, types: [record.type] };
    if ('label' in record) return { id: record.id, label: record.label };
    const { subject, predicate, object } = record;
    const times = 'start' in record && { start: record.start, end: record.end };
    return typeof object === 'string'
      ? { subject, predicate, object, ...times }
      : {
          subject,
          predicate,
          value: object.text,
          datatype: object.datatype,
          language: object.language,
          ...times,
        };
  }
  async function* text() {
    for await (const records of batches)
      yield records.map((record) => `${JSON.stringify(toJson(record))}\n`).join('');
  }
  return writeText(path, text());
}

/** An unfinished line is passed on once it is too long to be right. */
async function* linesOf(blocks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  for await (const block of blocks) {
    const lines = (rest + block).split(/\r\n|\n|\r(?!$)/);
    rest = lines.at(-1)!.length > MAX_ROW_LENGTH ? '' : lines.pop()!;
    yield lines;
  }
  yield [rest];
}

function parseObject(text: string): Json {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new RowError(`This is not JSON: ${(error as Error).message}`);
  }
  if (typeof json !== 'object' || !json || Array.isArray(json)) throw new RowError('Expected a JSON object');
  return json as Json;
}

/** Gives an object's facts, and the text of any other column of the first table that has its keys. Nothing, if none has. */
export function factReader(tables: Columns<string>[], options: JsonOptions) {
  const ignored = new Set<string>();
  // Lines mostly have the keys of the line before.
  let last: { keys: string; table?: Columns<string>; positions?: Positions; problem?: string } | undefined;

  function layoutOf(keys: string[]) {
    if (last?.keys === keys.join('\n')) return last;
    const table = tables.find((columns) => headerPositions(keys, columns));
    const positions: Positions | undefined = table && headerPositions(keys, table);
    const used = positions ? Object.values(positions).map((at) => keys[at!]) : ['id', 'label', 'types'];
    const others = keys.filter((key) => !used.includes(key) && !ignored.has(key));
    if (others.length > 0 && ignored.size < 100 && (positions ?? keys.includes('id'))) {
      others.forEach((key) => ignored.add(key));
      options.onIgnoredColumns?.(others);
    }
    return (last = { keys: keys.join('\n'), table, positions, problem: table && missingObject(keys, table) });
  }

  function toLiteral(value: unknown, datatype?: string, language?: string): Literal {
    const isDouble = typeof value === 'number' && (datatype ?? options.datatypeOf(value)) === 'double';
    const text = isDouble ? String(value) : toText(value, 'value');
    return {
      text,
      datatype: datatype ?? (language ? 'string' : options.datatypeOf(value as Scalar)),
      language,
    };
  }

  return (json: Json) => {
    const { table, positions, problem } = layoutOf(Object.keys(json));
    if (problem) throw new RowError(problem);
    if (!positions) return undefined;
    const values = Object.values(json);
    const field = (name: string) => values[positions[name] ?? values.length] ?? undefined;
    const optional = (name: string) => (field(name) === undefined ? undefined : toText(field(name), name));

    const subject = toText(field('subject'), 'subject');
    const predicate = options.predicate ?? toText(field('predicate'), 'predicate');
    const [datatype, language, source] = ['datatype', 'language', 'source'].map(
      (name) => optional(name) || undefined,
    );
    const [object, value] = [field('object'), field('value')];
    if (object !== undefined && value !== undefined)
      throw new RowError('Expected an object or a value, found both');
    const given = [object ?? value].flat();
    if (given.length === 0) throw new RowError('The object is missing');
    const isLink = value === undefined && !datatype && !language;
    const facts = given.map((item): FactRecord => ({
      subject,
      predicate,
      object: isLink ? toText(item, 'object') : toLiteral(item, datatype, language),
      source,
    }));
    return { table, facts, optional };
  };
}

function describe({ id, label, types }: Json): GraphRecord[] {
  const records = [
    ...[types ?? []].flat().map((type) => ({ type: toText(type, 'type') })),
    ...(label === undefined || label === null ? [] : [{ label: toText(label, 'label') }]),
  ];
  if (id === undefined || records.length === 0)
    throw new RowError('Expected subject, predicate and object or value; or else id with label or types');
  return records.map((record) => ({ id: toText(id, 'id'), ...record }));
}

export function toText(value: unknown, name: string): string {
  if (value === undefined || value === null) throw new RowError(`The ${name} is missing`);
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw new RowError(`The ${name} is too large for a JSON number to keep its digits. Put it in quotes`);
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  throw new RowError(`The ${name} should be text or a number, not a list or an object`);
}
