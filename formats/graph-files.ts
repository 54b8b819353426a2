import type { Triple } from '../store/records.js';
import type { FactMapping, FactRecord, LabelRecord, TypeRecord } from './records.js';
import { spellings } from './tables/layout.js';
import { type ReadOptions, readTable, RowError, type Table } from './tables/read-table.js';
import { writeTable } from './tables/write-table.js';
import { readTerm } from './terms.js';

export const facts: Table<
  'subject' | 'predicate' | 'object' | 'value' | 'datatype' | 'language' | 'source',
  FactRecord
> = {
  aliases: {
    subject: spellings('subj head headentity s h entity1 node1 from start entity src source'),
    predicate: spellings('relation relationship pred rel p r property attribute edge type'),
    object: spellings('obj tail tailentity o t entity2 node2 to end dst target'),
    value: ['literal'],
    datatype: [],
    language: ['lang'],
    source: ['provenance'],
  },
  // They say when the edge held.
  decoys: [spellings('source target'), spellings('from to start end')],
  required: [['subject'], ['predicate'], ['object', 'value']],
  toRecord: (cell) => ({
    subject: readId(cell('subject')),
    predicate: readId(cell('predicate')),
    object: readObject(cell('object'), cell('value'), cell('datatype'), cell('language')),
    source: cell('source') || undefined,
  }),
};

/** The table of facts, under a file's own column names. */
export function factTable({ columns = {}, predicate }: FactMapping): typeof facts {
  const named = Object.fromEntries(Object.entries(columns).filter(([, name]) => name));
  // Naming the object or the value rules the other out, so that a column of weights is not taken for it.
  const { aliases, required } = facts;
  const absent = [
    ...(predicate === undefined ? [] : ['predicate']),
    ...(!named.object === !named.value ? [] : [named.object ? 'value' : 'object']),
  ];
  const isPresent = (column: string) => !absent.includes(column);
  return {
    ...facts,
    aliases: Object.fromEntries(
      Object.entries(aliases).filter(([column]) => isPresent(column)),
    ) as typeof aliases,
    named,
    required: required.map((group) => group.filter(isPresent)).filter((group) => group.length > 0),
    toRecord: (cell, cells) =>
      facts.toRecord((column) => (column === 'predicate' && predicate) || cell(column), cells),
  };
}

const idAliases = spellings('entity identifier node key code iri uri subject');

const labels: Table<'id' | 'label', LabelRecord> = {
  aliases: { id: idAliases, label: spellings('labels name title') },
  required: [['id'], ['label']],
  toRecord(cell) {
    const label = readTerm(cell('label'));
    return { id: readId(cell('id')), label: typeof label === 'string' ? label : label.text };
  },
};

const aliases: Table<'id' | 'label', LabelRecord> = {
  ...labels,
  aliases: { id: idAliases, label: spellings('alias aliases synonym synonyms altlabel aka nickname name') },
};

const types: Table<'id' | 'type', TypeRecord> = {
  aliases: { id: idAliases, type: spellings('types entitytype class kind category') },
  required: [['id'], ['type']],
  toRecord: (cell) => ({ id: readId(cell('id')), type: readId(cell('type')) }),
};

function readId(cell: string): string {
  const term = readTerm(cell);
  if (typeof term !== 'string') throw new RowError(`Expected an id, found the literal ${cell}`);
  return term;
}

function readObject(object: string, value: string, datatype: string, language: string): Triple['object'] {
  if (object && value) throw new RowError('Expected an object or a value, found both');
  const term = readTerm(object || value);
  if (typeof term !== 'string' || !(value || datatype || language)) return term;
  return { text: term, datatype: datatype || 'string', language: language || undefined };
}

export const readLabels = (path: string, options?: ReadOptions) => readTable(path, labels, options);
export const readAliases = (path: string, options?: ReadOptions) => readTable(path, aliases, options);
export const readTypes = (path: string, options?: ReadOptions) => readTable(path, types, options);

export const writeFacts = (path: string, batches: AsyncIterable<Triple[]>) =>
  writeTable(
    path,
    facts,
    rowsOf(batches, ({ subject, predicate, object }) => [subject, predicate, object]),
  );
export const writeLabels = (path: string, batches: AsyncIterable<LabelRecord[]>) =>
  writeTable(
    path,
    labels,
    rowsOf(batches, ({ id, label }) => [id, label]),
  );
export const writeTypes = (path: string, batches: AsyncIterable<TypeRecord[]>) =>
  writeTable(
    path,
    types,
    rowsOf(batches, ({ id, type }) => [id, type]),
  );

async function* rowsOf<Item, Row>(batches: AsyncIterable<Item[]>, toRow: (item: Item) => Row) {
  for await (const batch of batches) yield batch.map(toRow);
}
