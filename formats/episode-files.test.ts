import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { readFactsOrEpisodes, writeEpisodes } from './episode-files.js';
import { readJsonLines } from './json-lines.js';
import type { FactMapping } from './records.js';
import { awkwardTriple } from './testing/awkward-text.js';

const folder = mkdtempSync(join(tmpdir(), 'surmise-episodes-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function readFile(path: string, mapping: FactMapping = {}) {
  const batches = path.endsWith('.jsonl')
    ? readJsonLines(path, { ...mapping, datatypeOf: () => 'integer' })
    : readFactsOrEpisodes(path, mapping);
  const records: unknown[] = [];
  for await (const rows of batches)
    for (const row of rows) records.push('record' in row ? row.record : row.problem);
  return records;
}

function read(content: string, mapping?: FactMapping) {
  const path = join(folder, content.startsWith('{') ? 'file.jsonl' : 'file.txt');
  writeFileSync(path, content);
  return readFile(path, mapping);
}

const triple = { subject: 'a', predicate: 'p', object: 'b' };
const during = (start: string, end: string | null = start) => ({ ...triple, start, end });

test.each<[string, FactMapping?]>([
  ['a\tp\tb\t2014-05-13'],
  ['Events\n\nSubject;Predicate;Object;Date\na;p;b;2014-05-13'],
  ['h,r,t,timestamp\na,p,b,2014-05-13'],
  ['s,p,o,t\na,p,b,2014-05-13'],
  ['from,relation,to,date\na,p,b,2014-05-13'],
  ['s,p,o,time,start,end\na,p,b,"""2014-05-13""^^date",,'],
  ['s,p,o,date,end_date\na,p,b,2014-05-13,NA'],
  ['s,p,o,date,time,start,end\na,p,b,2014-05-13,NA,NA,NA'],
  ['a,b,2014-05-13', { predicate: 'p' }],
  ['s,p,o,seen,date\na,p,b,2014-05-13,2020-01-01', { timeColumns: { time: 'seen' } }],
  ['{"subject":"a","predicate":"p","object":"b","time":"2014-05-13"}'],
])('%j is an episode at one time', async (content, mapping = {}) => {
  expect(await read(content, mapping)).toEqual([during('2014-05-13')]);
});

test.each<[string, FactMapping?]>([
  ['a\tp\tb\t2001\t2002\na\tp\tb\t2003\t'],
  ['source;target;type;start;end\na;b;p;2001;2002\na;b;p;2003;NA'],
  ['from;to;node1;rel;node2\n2001;2002;a;p;b\n2003;present;a;p;b'],
  ['h,r,t,from,to\na,p,b,2001,2002\na,p,b,2003'],
  ['from,rel,to,Start Date,end_date\na,p,b,2001,2002\na,p,b,2003,'],
  [
    'START,STOP,PATIENT,CODE\n2001,2002,a,b\n2003,,a,b',
    { columns: { subject: 'patient', object: 'code' }, predicate: 'p' },
  ],
  ['s,p,o,in,out\na,p,b,2001,2002\na,p,b,2003,', { timeColumns: { start: 'in', end: 'out' } }],
  ['{"s":"a","p":"p","o":"b","start":2001,"end":2002}\n{"s":"a","p":"p","o":"b","start":2003}'],
])('%j is a closed interval and an open one', async (content, mapping = {}) => {
  expect(await read(content, mapping)).toEqual([during('2001', '2002'), during('2003', null)]);
});

test.each<[string, FactMapping?]>([
  ['from,relation,to\na,p,b'],
  [':START_ID,:END_ID,:TYPE\na,b,p'],
  ['s,p,o,date\na,p,b,2014-05-13', { timeless: true }],
  ['source;target;type;start;end\na;b;p;2001;2002', { timeless: true }],
  ['from;to;node1;rel;node2\n2001;2002;a;p;b', { timeless: true }],
  ['a\tp\tb\t2014-05-13', { timeless: true }],
  ['a\tp\tb\t2001\t2002', { timeless: true }],
  ['s,p,o,date\na,p,b,', { timeless: true }],
  ['entity,relation,target,from,to\na,p,b,2001,2002', { timeless: true }],
  ['{"entity":"a","relation":"p","target":"b","start":2001,"end":2002}', { timeless: true }],
  ['{"subject":"a","predicate":"p","object":"b"}'],
])('%j is a fact', async (content, mapping = {}) => {
  expect(await read(content, mapping)).toEqual([triple]);
});

test('a date and a time of day are joined, and a row with neither is rejected', async () => {
  expect(await read('s,p,value,date,time\na,p,b,1 May 2020,9:30\na,p,b,,')).toEqual([
    { ...during('1 May 2020 9:30'), object: { text: 'b', datatype: 'string' } },
    'The time is missing',
  ]);
});

test.each([
  ['date,timestamp', '2020-05-01,2020-05-01T09:30:00Z', during('2020-05-01T09:30:00Z')],
  ['date,start_time,end_time', '2020-05-01,9:30,11:00', during('2020-05-01 9:30', '2020-05-01 11:00')],
  [
    'start_date,start_time,end_date,end_time',
    '2020-05-01,9:30,2020-05-02,8:00',
    during('2020-05-01 9:30', '2020-05-02 8:00'),
  ],
  ['start_time,end_time,date', '2020-05-01 9:30,ongoing,2021-01-01', during('2020-05-01 9:30', null)],
  ['date,time', '2020-05-01,0930', expect.stringContaining('two times, "2020-05-01" and "0930"')],
  ['date,timestamp', '2020-05-01,2021-01-01 9:30', expect.stringContaining('two times')],
])('no part of a time in %s is dropped', async (names, cells, expected) => {
  expect(await read(`s,p,o,${names}\na,p,b,${cells}`)).toEqual([expected]);
});

test('an end does not pass for the object', async () => {
  const interval = 'subject,predicate,start,end';
  for (const [header, timeless] of [
    [interval, false],
    [interval, true],
    [`${interval},date`, false],
  ] as const)
    await expect(read(`${header}\na,p,2001,2002`, { timeless })).rejects.toThrow('but no object');
  expect(await read('{"subject":"a","predicate":"p","start":"2001","end":"2002"}')).toEqual([
    expect.stringContaining('but no object'),
  ]);
  expect(await read('from,rel,to,start\na,p,b,2001')).toEqual([during('2001', null)]);
});

test('what cannot be told apart stops the reading', async () => {
  await expect(read('a\tp\tb\t0.5')).rejects.toThrow('Expected 3 columns, found 4');
  await expect(read('s,p,o\na,p,b', { timeColumns: { time: 'seen' } })).rejects.toThrow(
    'Expected a header with "seen"',
  );
  const late = `${`${'a'.repeat(1000)}\tp\tb\t2001\t\n`.repeat(3000)}a\tp\tb\t2001\t2002`;
  await expect(read(late)).rejects.toThrow(':3001: This row has an end');
});

test.each(['out.tsv', 'out.csv'])('%s reads back as it was written', async (name) => {
  const times = fc.constantFrom(
    during('2020'),
    during('2020-01-31T09:30:00+02:00', null),
    during('2020-01', '2021-02-03'),
  );
  const episode = fc.tuple(times, awkwardTriple).map(([when, triple]) => ({ ...when, ...triple }));
  await fc.assert(
    fc.asyncProperty(fc.array(episode), async (episodes) => {
      await writeEpisodes(join(folder, name), Readable.from([episodes]));
      expect(await readFile(join(folder, name))).toEqual(episodes);
    }),
    { seed: 1, numRuns: 50 },
  );
});
