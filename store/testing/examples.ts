import type { PackedIds } from '../packed-graph.js';
import type { Literal, Provenance, ScannedStatement, Statement, Triple } from '../records.js';
import type { PageRequest, Store } from '../store.js';

export const given: Provenance = { source: 'test', writtenAt: '2024-01-01T00:00:00.000Z' };

/** Each pair of these is confused by some escaping, collation, coercion or encoding. */
export const awkwardIds = [
  ...[
    '7',
    '007',
    '7.0',
    '9007199254740993',
    'null',
    'NaN',
    'jack',
    'Jack',
    'jack ',
    ' ',
    'a.b',
    'a b',
    'a\nb',
  ],
  ...[
    '`',
    '``',
    'a`]->() DETACH DELETE s //',
    '\\u0060',
    '\\u0041',
    'A',
    '\\',
    '\\\\',
    '\\u005Cu0041',
    '\\\\u0041',
  ],
  ...["Crohn's", '"', '$rows', '%', '__proto__', '["7","string"]', '\u00e9', 'e\u0301', '\ufeffa'],
  // UTF-16 and UTF-8 put these in different orders.
  ...['\ue000', '\uff5e', '\ufffd', '\u{1f600}'],
];

export const awkwardLiterals: Literal[] = [
  { text: '7', datatype: 'string' },
  { text: '7', datatype: 'integer' },
  { text: '007', datatype: 'integer' },
  { text: '7', datatype: 'http://example.org/units#kg' },
  { text: 'chat', datatype: 'string', language: 'en' },
  { text: 'chat', datatype: 'string', language: 'fr' },
  { text: '', datatype: 'string' },
  { text: 'a\0"\\\n', datatype: 'string' },
  { text: '\uff5e', datatype: 'string' },
  { text: '\u{1f600}', datatype: 'string' },
];

export function triple(subject: string, predicate: string, object: Triple['object']): Triple {
  return { subject, predicate, object };
}

export function fact(...parts: Parameters<typeof triple>): Statement {
  return { ...triple(...parts), status: 'stored' };
}

export function refuted(...parts: Parameters<typeof triple>): Statement {
  return { ...triple(...parts), status: 'refuted' };
}

export function add(store: Store, statements: readonly Statement[], provenance = given) {
  return store.write((transaction) => transaction.add(statements, provenance));
}

export async function collect<Item>(batches: AsyncIterable<Item[]>): Promise<Item[]> {
  const items: Item[][] = [];
  for await (const batch of batches) items.push(batch);
  return items.flat();
}

/** What `packedGraph` gives, spelled out. */
export async function unpackGraph(store: Store) {
  const unpack = (ids?: PackedIds) => (ids?.length ? Buffer.from(ids).toString().split('\0') : []);
  const [statements, typed]: [ScannedStatement[], string[][]] = [[], []];
  for await (const { links, types, others = [] } of store.packedGraph()) {
    const [predicates, objects, names] = [links?.predicates, links?.objects, types?.types].map(unpack);
    statements.push(
      ...unpack(links?.subjects).map((id, i) => fact(id, predicates[i], objects[i])),
      ...others,
    );
    typed.push(...unpack(types?.entities).map((id, i) => [id, names[i]]));
  }
  return { statements, typed };
}

/** Follows a request to its last page. */
export async function allPages(store: Store, request: PageRequest): Promise<Triple[]> {
  const triples: Triple[] = [];
  for (;;) {
    const [page] = await store.pages([{ ...request, after: triples.at(-1) }]);
    triples.push(...page.map(({ subject, predicate, object }) => ({ subject, predicate, object })));
    if (page.length < request.limit) return triples;
  }
}
