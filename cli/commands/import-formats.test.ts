import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { awkwardText, awkwardTriple } from '../../formats/testing/awkward-text.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import { collect } from '../../store/testing/examples.js';
import { emptyDatabases } from '../../testing/stores.js';
import { graphOf } from '../testing/graph-of.js';
import { runCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();

async function start(files: Record<string, string | Buffer> = {}) {
  const database = await openEmpty();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(database.home, name), content);
  const surmise = (...args: string[]) => runCli(database.env, ...args);
  const facts = async () =>
    (await collect(database.store.allStatements()))
      .map(({ subject, predicate, object }) => {
        const term =
          typeof object === 'string' ? object : `"${object.text}" ${object.language ?? object.datatype}`;
        return `${subject} ${predicate} ${term}`;
      })
      .sort();
  return { ...database, surmise, facts };
}

test.each(['nt', 'nq.gz', 'ttl', 'jsonl'])(
  'export to %s and import give the same graph, for any ids',
  async (extension) => {
    const name = `graph.${extension}`;
    const facts = fc.sample(awkwardTriple, { seed: 4, numRuns: 300 });
    facts.push({ subject: 'https://example.org/a', predicate: 'urn:surmise:p', object: 'a:b c' });
    const texts = fc.sample(awkwardText, { seed: 5, numRuns: 50 });
    const labelled = (id: string) => ({ id, label: `${id}!` });
    const predicates = facts.map(({ predicate }) => labelled(predicate));
    const ids = facts.flatMap(({ subject, predicate }) => [subject, predicate]);
    const entities = ids.map((id, index) => ({ ...labelled(id), types: [texts[index % 50]] }));
    const original = await start();
    await importGraph(original.store, { entities, predicates, facts }, 'test');
    const expected = await graphOf(original.store);
    await original.surmise('export', name);

    const copy = await start({ [name]: readFileSync(join(original.home, name)) });
    expect(await copy.surmise('import', name)).toMatchObject({ status: 0 });
    expect(await graphOf(copy.store)).toEqual(expected);
  },
);

describe('RDF', () => {
  const prefixes = `@prefix : <x:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n`;

  test('gives types and labels, and keeps every value with its datatype or language', async () => {
    const { surmise, store, facts } = await start({
      'a.ttl': `${prefixes} :jack a :Patient, :Person; rdfs:label "Jack"; :has :flu; :weighs 061, 61.50, "9"^^:stone .
        :flu rdfs:label "Grippe"@de, "Flu"@en-GB; :named "1743-05-01+01:00"^^xsd:date . :has rdfs:label "has" .
        :jack :age "old"^^xsd:integer .`,
    });
    expect(await surmise('import', 'a.ttl')).toEqual({
      status: 2,
      stdout: 'a.ttl: 12 triples read, 11 added, 0 already present, 1 rejected\n',
      stderr: expect.stringMatching(/^a.ttl:5: "old" is not a valid integer/),
    });
    expect(await store.entities(['x:jack', 'x:flu', 'x:has'])).toEqual([
      { id: 'x:jack', label: 'Jack', types: ['x:Patient', 'x:Person'] },
      { id: 'x:flu', label: 'Flu', types: [] },
      undefined,
    ]);
    expect(await facts()).toEqual([
      'x:flu http://www.w3.org/2000/01/rdf-schema#label "Flu" en-gb',
      'x:flu http://www.w3.org/2000/01/rdf-schema#label "Grippe" de',
      'x:flu x:named "1743-05-01+01:00" http://www.w3.org/2001/XMLSchema#date',
      'x:jack x:has x:flu',
      'x:jack x:weighs "61" integer',
      'x:jack x:weighs "61.5" decimal',
      'x:jack x:weighs "9" x:stone',
    ]);
    const { stdout } = await surmise('export', '--format', 'ntriples');
    expect(stdout.trimEnd().split('\n')).toHaveLength(11);
  });

  test('keeps the blank nodes of two files apart, and those of one file the same on a rerun', async () => {
    const { surmise, facts } = await start({
      'a.ttl': `${prefixes} _:é.b :p [ :q 1 ] .`,
      'b.ttl': `${prefixes} _:é.b :p [ :q 2 ] .`,
    });
    await surmise('import', 'a.ttl', 'b.ttl', 'a.ttl');
    const subjects = (await facts()).map((fact) => fact.split(' ')[0]);
    expect([subjects.length, new Set(subjects).size]).toEqual([4, 4]);
    expect((await surmise('export', '--format', 'ntriples')).stdout.match(/^_:/gm)).toHaveLength(4);
  });

  test("takes a quad's graph as its source, and writes it back", async () => {
    const quads = ['<x:a> <x:p> <x:b> .\n', '<x:a> <x:p> <x:b> <x:g> .\n', '<x:a> <x:p> <x:b> <x:h> .\n'];
    const { surmise, store } = await start({ 'a.nq': quads.join('') });
    await surmise('import', 'a.nq');
    const [fact] = await store.statements([{ subject: 'x:a', predicate: 'x:p', object: 'x:b' }]);
    expect(fact?.provenance.map(({ source }) => source)).toEqual(['a.nq', 'x:g', 'x:h']);
    expect((await surmise('export', '--format', 'nquads')).stdout).toBe(quads.join(''));
  });

  test('a syntax error far down names its line, and nothing of the file is stored', async () => {
    const good = Array.from(
      { length: 20_000 },
      (_, index) => `<x:subject${index}> <x:predicate> <x:object> .\n`,
    );
    const { surmise, store } = await start({ 'a.nt': `${good.join('')}<x:a> <x:p> "open .\n` });
    expect(await surmise('import', 'a.nt')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('error: a.nt:20001: '),
    });
    expect(await graphOf(store)).toEqual([]);
  });
});

test('JSON Lines holds facts, values, labels and types, and a bad line costs only itself', async () => {
  const lines = [
    '{"subject": "jack", "predicate": "has", "object": ["flu", 7]}',
    '{"Head": "jack", "relation": "is", "value": [42, 1.5, 1e300, true, "1984-01-31", "007"]}',
    '',
    '{"id": "jack", "label": "Jack", "types": ["Patient"]}',
    '{"subject": "jack", "predicate": "has"',
    '{"subject": 9007199254740993, "predicate": "has", "object": "flu"}',
    '{"subject": "jack", "predicate": "says", "value": "Salut", "language": "fr"}',
  ];
  const { surmise, store, facts } = await start({ 'a.jsonl': lines.join('\r\n') });
  expect(await surmise('import', 'a.jsonl')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^a.jsonl:5: This is not JSON.*\na.jsonl:6: The subject is too large.*\n$/),
  });
  expect(await store.entities(['jack'])).toEqual([{ id: 'jack', label: 'Jack', types: ['Patient'] }]);
  expect(await facts()).toEqual([
    'jack has 7',
    'jack has flu',
    'jack is "007" string',
    'jack is "1.5" decimal',
    'jack is "1984-01-31" date',
    'jack is "1e+300" double',
    'jack is "42" integer',
    'jack is "true" boolean',
    'jack says "Salut" fr',
  ]);
});

describe('a table', () => {
  const asPatients = ['--id-column', 'patient no', '--type', 'Patient'];

  test('with a row for each entity gives a type, a label, and a fact for each other cell', async () => {
    const { surmise, store, facts } = await start({
      'p.csv':
        'Ward 3\n\nName;Patient No;zip;weight;doctor;note\nJack;1;08123;61,5;9;x\nJill;2;10115;n/a;;y\n;;;70\n;Total;;131,5\n',
    });
    const options = ['--id-prefix', 'p/', '--column', 'doctor=entity:d/', '--column', 'note=skip'];
    expect(await surmise('import', 'p.csv', ...asPatients, ...options)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /^p.csv: taking Name as label, zip as string, weight as decimal\np.csv:6: The id is missing\np.csv:7: .* totals/,
      ),
    });
    expect(await store.entities(['p/1'])).toEqual([{ id: 'p/1', label: 'Jack', types: ['Patient'] }]);
    expect(await facts()).toEqual([
      'p/1 doctor d/9',
      'p/1 weight "61.5" decimal',
      'p/1 zip "08123" string',
      'p/2 zip "10115" string',
    ]);
  });

  test('pasted with its Markdown fence makes no entity of that', async () => {
    const { surmise, store } = await start({ 'p.csv': '```csv\npatient no,age\n1,34\n2,51\n```\n' });
    expect((await surmise('import', 'p.csv', ...asPatients)).stderr).toContain(
      'p.csv:5: This is a Markdown fence',
    );
    expect((await store.entities(['1', '```'])).map((entity) => entity?.id)).toEqual(['1', undefined]);
  });

  test('with a column that reads two ways waits for a choice', async () => {
    const { surmise, facts } = await start({ 'p.csv': 'patient_no,born\n1,01/02/1984\n' });
    expect(await surmise('import', 'p.csv', ...asPatients)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/p.csv:2: "01\/02\/1984" .* --column "born=date-dmy" or/),
    });
    await surmise('import', 'p.csv', ...asPatients, '--column', 'born=date-dmy');
    expect(await facts()).toEqual(['1 born "1984-02-01" date']);
  });

  test('of edges is read under its own column names', async () => {
    const { surmise, facts } = await start({ 'e.csv': 'Value,Drug,Patient\n3,aspirin,jack\n' });
    const args = [
      'import',
      'e.csv',
      '--predicate',
      'takes',
      '--subject-column',
      'patient',
      '--object-column',
    ];
    expect((await surmise(...args, 'pill')).stderr).toContain(
      'e.csv:1: Expected a header with "patient", "pill"',
    );
    await surmise(...args, 'drug');
    expect(await facts()).toEqual(['jack takes aspirin']);
  });
});
