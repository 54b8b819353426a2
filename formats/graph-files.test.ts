import { afterAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { Triple } from '../store/records.js';
import { readFactsOrEpisodes as readFacts } from './episode-files.js';
import { readLabels, writeFacts, writeLabels } from './graph-files.js';
import { csv } from './tables/csv.js';
import type { Parsed } from './tables/read-table.js';
import { tsv } from './tables/tsv.js';
import { awkwardText, awkwardTriple } from './testing/awkward-text.js';

const folder = mkdtempSync(join(tmpdir(), 'surmise-formats-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(content: string | Buffer, name = 'facts.txt'): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function all<Item>(batches: AsyncIterable<Item[]>): Promise<Item[]> {
  const items: Item[][] = [];
  for await (const batch of batches) items.push(batch);
  return items.flat();
}

/** Each row's record, or its problem as text. */
async function records<Item>(batches: AsyncIterable<Parsed<Item>[]>) {
  return (await all(batches)).map((row) => ('record' in row ? row.record : `${row.line}: ${row.problem}`));
}

const read = (content: string | Buffer, name?: string) => records(readFacts(file(content, name)));
const fact = (subject: string, predicate: string, object: Triple['object']) => ({
  subject,
  predicate,
  object,
});

describe('a file as people save it', () => {
  test.each([
    ['tabs', 'Zoë\tin\tParis, France\n007\tknows\tNA'],
    ['commas', 'Zoë,in,"Paris, France"\n007,knows,NA\n'],
    ['semicolons', 'sep=;\nsubject;predicate;object\nZoë;in;Paris, France\n007;knows;NA\n'],
    ['bars', 'Zoë|in|Paris, France\n007|knows|NA\n'],
    ['a byte-order mark and CRLF', '\ufeffZoë\tin\tParis, France\r\n007\tknows\tNA\r\n'],
    ['CR alone', 'Zoë\tin\tParis, France\r007\tknows\tNA\r'],
    ['blank rows and an empty column', '\n,,,\nZoë,in,"Paris, France",\n \n007,knows,NA,\n'],
    ['padding', ' Subject , Predicate , Object \n Zoë , in , "Paris, France" \n007, knows, NA\n'],
    ['a title', 'Clinic facts,,\nSaved,today\n\nhead,relation,tail\nZoë,in,"Paris, France"\n007,knows,NA\n'],
    ['another order', 'TARGET\tsource_id\ttype\nParis, France\tZoë\tin\nNA\t007\tknows\n'],
    ['an index column', ',s,p,o\n0,Zoë,in,"Paris, France"\n1,007,knows,NA\n'],
    ['a repeated header', 's\tp\to\nZoë\tin\tParis, France\ns\tp\to\n007\tknows\tNA\n'],
    ['tabs, quoted where needed', 'Zoë\tin\t"Paris, France"\n007\tknows\tNA\n'],
    ['tabs, all text quoted', '"Zoë"\t"in"\t"Paris, France"\n007\t"knows"\t"NA"\n'],
  ])('%s', async (_, content) => {
    const expected = [fact('Zoë', 'in', 'Paris, France'), fact('007', 'knows', 'NA')];
    expect(await read(content)).toEqual(expected);
    expect(await read(gzipSync(content), 'facts.GZ')).toEqual(expected);
  });

  test.each(['', '\n\n', 'subject,predicate,object\n'])('%j holds nothing', async (content) => {
    expect(await read(content)).toEqual([]);
  });
});

test('quotes in tab-separated ids stay, and never swallow a row', async () => {
  const facts = [
    fact('"Weird Al" Yankovic', 'sang', '"Eat It"'),
    fact('a', 'p', '"open'),
    fact('shut"', 'p', '12"'),
    fact('"left', 'p', 'right"'),
  ];
  const content = facts.map((row) => `${Object.values<unknown>(row).join('\t')}\n`).join('');
  expect(await read(content)).toEqual(facts);
  await writeFacts(file(''), Readable.from([facts]));
  expect(readFileSync(join(folder, 'facts.txt'), 'utf8')).toBe(content);
});

test.each(['\t', ','])(
  'line numbers count blank rows and cells of several lines, with %j',
  async (separator) => {
    const content = 'a|p|"one\n""two"""\n\nb|p\nc|p|d|e\n|p|d\n"x\ny"|p|z\nf|p|g\nh|p|i\nj|p|k\n';
    expect((await read(content.replaceAll('|', separator))).slice(0, 5)).toEqual([
      fact('a', 'p', 'one\n"two"'),
      '4: Expected 3 columns, found 2',
      '5: Expected 3 columns, found 4',
      '6: The subject is missing',
      fact('x\ny', 'p', 'z'),
    ]);
  },
);

test.each([
  ['\t', tsv],
  [',', csv(',')],
])('rows do not depend on where a block ends, with %j', async (separator, dialect) => {
  const text = 'a|p|"one\r\n\r\ntwo"\r\n"x ""y"""|p|b\rc|p|d'.replaceAll('|', separator);
  const whole = await all(dialect.rows(Readable.from([text]), 3));
  expect(whole.map(({ line }) => line)).toEqual([1, 4, 5]);
  expect(await all(dialect.rows(Readable.from([...text]), 3))).toEqual(whole);
});

test('literals are read from tags and from columns', async () => {
  const age = fact('a', 'age', { text: '42', datatype: 'integer' });
  const greeting = fact('a', 'says', { text: 'Bonjour, "toi"', datatype: 'string', language: 'fr' });
  expect(await read('a\tage\t"42"^^integer\na\tsays\t"Bonjour, \\"toi\\""@fr')).toEqual([age, greeting]);
  expect(await read('a,age,"42"^^integer\na,age,"""42""^^integer"')).toEqual([age, age]);
  expect(
    await read(
      [
        'subject;predicate;object;value;datatype;lang;source',
        'a;age;;42;integer',
        'a;age;42;;integer;;census',
        'a;says;;Bonjour, "toi";;fr',
        'a;code;;007',
        'a;age;b;42',
        '"1"^^integer;p;b',
      ].join('\n'),
    ),
  ).toEqual([
    age,
    { ...age, source: 'census' },
    greeting,
    fact('a', 'code', { text: '007', datatype: 'string' }),
    '6: Expected an object or a value, found both',
    '7: Expected an id, found the literal "1"^^integer',
  ]);
});

test('beside a column of entities, source is who says so', async () => {
  expect(await read('source,entity,attribute,value\ncensus,a,code,007\n')).toEqual([
    { ...fact('a', 'code', { text: '007', datatype: 'string' }), source: 'census' },
  ]);
});

test('a full row above the header is not taken for a title', async () => {
  expect(await read('a,p,b\nsubject,predicate,object\n')).toEqual([
    '1: This row is above the header on line 2',
  ]);
});

test.each([
  ['two columns', 'a\tb\nc\td\n', /:1: Expected 3 columns, found 2/],
  ['four columns and no header', 'a,p,b,0.5\n', /:1: Expected 3 columns, found 4/],
  ['an unknown header', 'patient,relation,finding\na,p,b\n', /:1: .* looks like a header/],
  ['a column named twice', 'subject,predicate,object,Object\n', /two columns named "object"/],
  ['two possible separators', 'a,b;p,q;c\n', /Either "," or ";"/],
  ['an open quote', 'a,p,b\nc,p,"d\ne,p,f\n', /:2: A quote opens here/],
  ['a stray quote', 'a,p,b\nc,p,"d\ne,p,"f"\n', /:2: A quote opens here/],
  ['an endless TSV row', `a\tp\tb\nc\tp\t${'d'.repeat(1_000_001)}`, /:2: A row may hold/],
  ['an endless CSV row', `a,p,b\nc,p,${'d'.repeat(1_000_100)}`, /:2: A row may hold/],
  ['JSON Lines', '{"s": "a", "p": "b", "o": "c"}\n', /looks like JSON Lines/],
  ['Latin-1', Buffer.from('Zoë,p,b\n', 'latin1'), /not UTF-8/],
  ['UTF-16', Buffer.from('\ufeffa,p,b\n', 'utf16le'), /not UTF-8/],
])('a file with %s is refused', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

describe.each(['out.tsv', 'out.csv', 'out.csv.gz'])('writing %s', (name) => {
  const path = join(folder, name);
  const runs = { seed: 1, numRuns: 100 };

  test('any facts are read back the same', () =>
    fc.assert(
      fc.asyncProperty(fc.array(awkwardTriple, { maxLength: 4 }), async (facts) => {
        await writeFacts(path, Readable.from([facts]));
        expect(await records(readFacts(path))).toEqual(facts);
      }),
      runs,
    ));

  test('any labels are read back the same', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(awkwardText, awkwardText), { maxLength: 4 }), async (pairs) => {
        const labels = pairs.map(([id, label]) => ({ id, label }));
        await writeLabels(path, Readable.from([labels]));
        expect(await records(readLabels(path))).toEqual(labels);
      }),
      runs,
    ));
});

test('no CSV cell can be taken for a formula', async () => {
  const path = join(folder, 'formulas.csv');
  await writeFacts(path, Readable.from([[fact('=1+1', '+a', '@b'), fact('-c', '\t=d', ' =e')]]));
  const cells = parse(readFileSync(path)).flat();
  expect(cells.map((cell) => cell[0])).toEqual(Array(6).fill('"'));
});

test('nor can what follows a semicolon', async () => {
  const path = join(folder, 'formulas.csv');
  const facts = [fact('a', 'b;"=1', 'c;=1+1;'), fact('a', 'p', { text: 'd; @e', datatype: 'string' })];
  await writeFacts(path, Readable.from([facts]));
  expect(readFileSync(path, 'utf8')).not.toMatch(/;[ "]*[=@]/);
  expect(await records(readFacts(path))).toEqual(facts);
});

test('a file is replaced whole or not at all, and stays as private as it was', async () => {
  const own = mkdtempSync(join(folder, 'own-'));
  const path = join(own, 'facts.tsv');
  writeFileSync(path, 'before', { mode: 0o600 });
  function* failing() {
    yield [fact('a', 'p', 'b')];
    throw new Error('The store went away');
  }
  await expect(writeFacts(path, Readable.from(failing()))).rejects.toThrow('The store went away');
  expect([readdirSync(own), readFileSync(path, 'utf8')]).toEqual([['facts.tsv'], 'before']);

  await writeFacts(path, Readable.from([[fact('a', 'p', 'b')]]));
  expect([statSync(path).mode & 0o777, readFileSync(path, 'utf8')]).toEqual([0o600, 'a\tp\tb\n']);
});
