import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { awkwardText, awkwardTriple } from '../../formats/testing/awkward-text.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import { describeEachStore } from '../../testing/stores.js';
import { graphOf } from '../testing/graph-of.js';
import { outcomeOf, runCli, startCli } from '../testing/run-cli.js';

const tally = (file: string, added: number, present: number, rejected: number) =>
  `${file}: ${added + present + rejected} rows read, ${added} added, ${present} already present, ${rejected} rejected\n`;

describeEachStore('import and export', (openEmpty) => {
  async function start(files: Record<string, string | Buffer> = {}) {
    const database = await openEmpty();
    for (const [name, content] of Object.entries(files)) writeFileSync(join(database.home, name), content);
    return { ...database, surmise: (...args: string[]) => runCli(database.env, ...args) };
  }

  test('a spreadsheet loads as saved, with every id as text, and loads only once', async () => {
    const rows = [
      '\ufeffClinic records;;',
      ' Subject ; Predicate ; Object ',
      "007;has;Crohn's",
      '7;has;NA',
      ';;',
      '9007199254740993;has;"nan, null"',
      'Zoë;says;"""Bonjour""@FR"',
      'Zoë;weighs;"""061""^^integer"',
      'Zoë;weighs;"""61""^^integer"',
      'Zoë;weighs;"""62""^^integer"',
    ];
    const { surmise, store } = await start({ 'saved.csv': rows.join('\r\n') });
    expect(await surmise('import', 'saved.csv')).toMatchObject({
      status: 0,
      stdout: tally('saved.csv', 6, 1, 0),
    });
    expect((await surmise('import', 'saved.csv')).stdout).toBe(tally('saved.csv', 0, 7, 0));
    expect((await surmise('export')).stdout.trimEnd().split('\n').sort()).toEqual([
      "007\thas\tCrohn's",
      '7\thas\tNA',
      '9007199254740993\thas\tnan, null',
      'Zoë\tsays\t"Bonjour"@fr',
      'Zoë\tweighs\t"61"^^integer',
      'Zoë\tweighs\t"62"^^integer',
    ]);
    const [fact] = await store.statements([{ subject: '7', predicate: 'has', object: 'NA' }]);
    expect(fact?.provenance).toMatchObject([{ source: 'saved.csv' }]);
  });

  test('bad rows and conflicts are listed, the rest is imported, and a dry run says the same', async () => {
    const { surmise, store } = await start({
      'false.tsv': 'jack\thas\tgout\n',
      'facts.tsv': `a\tp\tb\nb\tp\na\tp\tb\njack\thas\tgout\na\tage\t"x"^^integer\n${'x'.repeat(3000)}\tp\tb\nc\tp\td`,
    });
    await surmise('import', '--refuted', 'false.tsv');
    const before = await graphOf(store);
    const dryRun = await surmise('import', '--dry-run', 'facts.tsv', 'facts.tsv');
    expect(await graphOf(store)).toEqual(before);

    const { status, stdout, stderr } = await surmise('import', 'facts.tsv', 'facts.tsv');
    expect([status, stdout]).toEqual([2, tally('facts.tsv', 2, 1, 4) + tally('facts.tsv', 0, 3, 4)]);
    expect(stderr.split('\n').slice(0, 4)).toEqual([
      'facts.tsv:2: Expected 3 columns, found 2',
      'facts.tsv:4: Conflict: "jack" "has" "gout" is refuted, and stays so',
      expect.stringMatching(/^facts.tsv:5: "x" is not a valid integer/),
      expect.stringMatching(/^facts.tsv:6: The subject .* is 3000 bytes long/),
    ]);
    expect(dryRun).toEqual({ status, stderr, stdout: `${stdout}Dry run: nothing was written.\n` });
    expect((await surmise('export')).stdout).not.toContain('gout');
  });

  test('labels go to entities and predicates, and not to types', async () => {
    const { surmise, store } = await start({
      'facts.tsv': 'jack\thas\tflu\n',
      'types.csv': 'ID,Type\njack,Patient\njack,Person\njack,Person\n',
      'labels.tsv': 'jack\tJ.\njack\tJack\nhas\thas disease\nPatient\tA patient\njill\tJill\n',
    });
    const args = ['import', '--labels', 'labels.tsv', '--types', 'types.csv'];
    await surmise('import', 'facts.tsv');
    const dryRun = await surmise(...args, '--dry-run');
    const { stdout } = await surmise(...args);
    expect(stdout).toBe(
      `${tally('types.csv', 2, 1, 0)}labels.tsv: 5 rows read, 3 added, 0 already present, 0 rejected, 2 skipped\n`,
    );
    expect(dryRun.stdout).toContain(stdout);
    expect(await store.predicates()).toEqual([{ id: 'has', label: 'has disease' }]);
    expect(await store.entities(['jack', 'jill', 'has', 'Patient'])).toEqual([
      { id: 'jack', label: 'Jack', types: ['Patient', 'Person'] },
      { id: 'jill', label: 'Jill', types: [] },
      undefined,
      undefined,
    ]);
    expect((await surmise(...args)).stdout.match(/\d+ added/g)).toEqual(['0 added', '0 added']);
  });

  test("a row's own source comes before the option, and unused columns are named", async () => {
    const { env, store } = await start();
    const child = startCli(env, 'import', '-', '--source', 'survey');
    child.stdin.end('subject,predicate,object,source,note\na,p,b,census,x\na,p,b\n');
    expect(await outcomeOf(child)).toMatchObject({ status: 0, stderr: '-: ignoring the columns ["note"]\n' });
    const [fact] = await store.statements([{ subject: 'a', predicate: 'p', object: 'b' }]);
    expect(fact?.provenance.map(({ source }) => source).sort()).toEqual(['census', 'survey']);
  });

  test.each([
    ['absent.tsv', 'Cannot read absent.tsv: no such file'],
    ['cut.tsv.gz', 'Cannot read cut.tsv.gz: it is not a whole gzip file'],
    ['wide.tsv', 'wide.tsv:1: Expected 3 columns, found 4'],
  ])('%s stops the import in one line, before anything is written', async (file, message) => {
    const { surmise, store } = await start({
      'good.tsv': 'a\tp\tb\n',
      'cut.tsv.gz': gzipSync('a\tp\tb\n').subarray(0, -4),
      'wide.tsv': 'a\tp\tb\t0.5\n',
    });
    const { status, stderr } = await surmise('import', 'good.tsv', file);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`^error: ${message}.*\n$`)]);
    expect(await graphOf(store)).toEqual([]);
  });

  test('a killed import is finished by running it again, and a closed pipe ends an export quietly', async () => {
    const rows = Array.from({ length: 5000 }, (_, index) => `${index}\tp\t${'o'.repeat(100)}\n`);
    const { surmise, store, env } = await start({ 'first.tsv': rows.slice(0, 2000).join('') });
    const killed = startCli(env, 'import', 'first.tsv', '-');
    while ((await store.logPosition()) === 0) await setTimeout(20);
    killed.kill('SIGKILL');
    await once(killed, 'close');

    const rerun = startCli(env, 'import', 'first.tsv', '-');
    rerun.stdin.end(rows.slice(2000).join(''));
    expect((await outcomeOf(rerun)).stdout).toBe(tally('first.tsv', 0, 2000, 0) + tally('-', 3000, 0, 0));
    expect((await surmise('export')).stdout.split(/(?<=\n)/).sort()).toEqual(rows.sort());

    const exporting = startCli(env, 'export');
    const complaints: unknown[] = [];
    exporting.stderr.on('data', (text) => complaints.push(text));
    exporting.stdout.once('data', () => exporting.stdout.destroy());
    expect([await once(exporting, 'close'), complaints]).toEqual([[0, null], []]);
  });

  test.each(['tsv', 'csv.gz'])(
    'export to %s and import give the same graph, for any ids',
    async (extension) => {
      const triples = fc.sample(awkwardTriple, { seed: 2, numRuns: 400 });
      const texts = fc.sample(awkwardText, { seed: 3, numRuns: 200 });
      const predicates = triples.map(({ predicate }) => predicate);
      // One file labels entities and predicates, so an id that is both has one label.
      const labelled = (id: string) => ({ id, label: `${id}!` });
      const ids = [...predicates, ...triples.map(({ subject }) => subject)];
      const original = await start();
      await original.store.write((transaction) =>
        transaction.add(
          triples.slice(0, 50).map((triple) => ({ ...triple, status: 'refuted' })),
          { source: 'steward', writtenAt: new Date().toISOString() },
        ),
      );
      const entities = ids.map((id, index) => ({
        ...labelled(id),
        types: [texts[index % 200], texts[index % 7]],
      }));
      await importGraph(
        original.store,
        { entities, predicates: predicates.map(labelled), facts: triples },
        'test',
      );
      const expected = await graphOf(original.store);
      expect(expected.length).toBeGreaterThan(800);

      const names = ['facts', 'labels', 'types', 'refuted'].map((name) => `${name}.${extension}`);
      const [facts, labels, types, refuted] = names;
      await original.surmise('export', facts, '--labels', labels, '--types', types, '--refuted', refuted);
      const copy = await start(
        Object.fromEntries(names.map((name) => [name, readFileSync(join(original.home, name))])),
      );
      expect((await copy.surmise('import', '--refuted', refuted)).status).toBe(0);
      expect((await copy.surmise('import', facts, '--labels', labels, '--types', types)).status).toBe(0);
      expect(await graphOf(copy.store)).toEqual(expected);
    },
  );

  test('a dry run leaves no files behind', async () => {
    const { env, home } = await start({ 'facts.tsv': 'a\tp\tb\n' });
    const folder = join(home, 'empty');
    mkdirSync(folder);
    const elsewhere = { ...env, SURMISE_HOME: folder, TMPDIR: folder };
    expect((await runCli(elsewhere, 'import', '--dry-run', '../facts.tsv')).stdout).toContain('1 added');
    expect(readdirSync(folder)).toEqual([]);
  });
});
