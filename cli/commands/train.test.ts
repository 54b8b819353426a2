import { expect, test } from '@jest/globals';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Evaluation } from '../../jobs/evaluate.js';
import type { ModelReport } from '../../knowledge/inference/model-report.js';
import { describeEachStore, emptyDatabases } from '../../testing/stores.js';
import { LIGHT_TRAINING } from '../testing/background.js';
import { runCli } from '../testing/run-cli.js';

// 24 clubs of 5, whose members all know one another.
const people = Array.from({ length: 120 }, (_, person) => ({
  id: `p${person}`,
  club: `club${Math.floor(person / 5)}`,
}));
const lines = people.flatMap(({ id, club }) => [
  `${id}\tmemberOf\t${club}`,
  ...people
    .filter((other) => other.club === club && other.id !== id)
    .map((other) => `${id}\tknows\t${other.id}`),
]);
const [testLines, validLines] = [0, 1].map((place) => lines.filter((_, i) => i % 17 === place));
const trainLines = lines.filter((_, i) => i % 17 > 1);

async function writeLines(home: string, files: Record<string, string[]>) {
  for (const [name, contents] of Object.entries(files))
    await writeFile(join(home, name), contents.join('\n'));
}

const openSqlite = emptyDatabases();

describeEachStore('The commands', (openEmpty) => {
  test('import, train, evaluate, report, predict and scan', async () => {
    const { env, home } = await openEmpty();
    const surmise = async (...args: string[]) => {
      const { status, stdout, stderr } = await runCli({ ...env, ...LIGHT_TRAINING }, ...args);
      expect({ status, stderr: status && stderr }).toEqual({ status: 0, stderr: 0 });
      return stdout;
    };
    await writeLines(home, {
      'train.tsv': [...trainLines, 'p3\tknows\tclub9'],
      'valid.tsv': validLines,
      'test.tsv': [...testLines, 'nobody\tknows\tp1'],
    });
    await surmise('import', 'train.tsv');
    expect(await surmise('train', '--valid', 'valid.tsv', '--model', 'RESCAL')).toMatch(
      /^Model \S+: rescal, .*Popularity/s,
    );
    expect(await surmise('export')).not.toContain(`${validLines[0]}\n`);

    const result = JSON.parse(
      await surmise('evaluate', 'test.tsv', '--filter', 'valid.tsv', '--json'),
    ) as Evaluation;
    expect(result.count).toBe(testLines.length + 1);
    expect(result.mrr).toBeGreaterThan(0.85);
    // The fact about nobody counts, as a miss.
    expect(result.hits10).toBeLessThan(1);
    expect(result.popularity.mrr).toBeLessThan(0.2);

    const report = JSON.parse(await surmise('report', '--json')) as ModelReport;
    expect(report.predicates.map(({ predicate }) => predicate)).toEqual(['knows', 'memberOf']);
    expect(await surmise('report', 'knows')).toMatch(/symmetric.*In \d+ of \d+ cases where/s);
    const overridden = await runCli({ ...env, SURMISE_COVERAGE: 'knows=0.55' }, 'report');
    expect(overridden.stdout).toMatch(/knows .* 55\.0%/);

    expect((await surmise('predict', 'p0', 'memberOf')).split('\n')[1]).toMatch(
      /^club0 +predicted +\d\d\.\d% +In /,
    );
    const { env: emptyStore, home: otherHome } = await openSqlite();
    await cp(join(home, 'models'), join(otherHome, 'models'), { recursive: true });
    expect((await runCli(emptyStore, 'demo', '--port', '0')).stderr).toContain('the model of another graph');
    expect(await surmise('scan')).toMatch(/^Scanned \d+ facts: [1-9]\d* flags? and [1-9]\d* suggestions/);

    await surmise('export', '--vectors', 'v.safetensors');
    await surmise('export', '--vectors', 'v.tsv');
    const file = await readFile(join(home, 'v.safetensors'));
    const start = 8 + Number(file.readBigUInt64LE());
    const header = JSON.parse(String(file.subarray(8, start))) as Record<string, { data_offsets: number[] }>;
    const tensor = (name: string) => file.subarray(start).subarray(...header[name].data_offsets);
    const rowsOf = async (name: string) =>
      (await readFile(join(home, name), 'utf8')).match(/.+/g)!.map((line) => line.split('\t'));
    const ids = (await rowsOf('v.metadata.tsv')).slice(1).map(([, id]) => id);
    const vectors = (await rowsOf('v.tsv')).map((row) => row.map(Number));
    expect(header.vectors).toMatchObject({ dtype: 'F32', shape: [120 + 24, vectors[0].length] });
    expect(JSON.parse(String(tensor('ids')))).toEqual(ids);
    expect(tensor('vectors').equals(Buffer.from(Float32Array.from(vectors.flat()).buffer))).toBe(true);
    const likeness = (id: string) =>
      vectors[ids.indexOf('p5')].reduce((sum, value, at) => sum + value * vectors[ids.indexOf(id)][at], 0);
    expect(likeness('p6')).toBeGreaterThan(Math.max(...['p11', 'p21', 'p31', 'p41'].map(likeness)));
  });

  test('say what they cannot learn from an empty or a sparse graph, whose facts are still served', async () => {
    const { env, home } = await openEmpty();
    const failure = async (...args: string[]) => {
      const { status, stderr } = await runCli(env, ...args);
      expect(status).toBe(1);
      return stderr;
    };
    expect(await failure('train')).toContain('nothing to learn from');
    await writeLines(home, { 'star.tsv': Array.from({ length: 200 }, (_, i) => `e${i}\tin\tgroup${i % 5}`) });
    await runCli(env, 'import', 'star.tsv');
    expect(await failure('train')).toContain('too small or too sparse');
    expect(await failure('train', '--valid', 'star.tsv')).toContain('all stored already');
    expect(await failure('scan')).toContain('no model');
    expect(await failure('evaluate', 'star.tsv')).toContain('no model');
    expect(await failure('predict', 'nobody', 'in')).toContain('no entity');
    expect(await failure('predict', 'e7', 'in', '--first', 'ten')).toContain('whole number');
    expect(await failure('demo')).toContain('would mix');
    expect(await runCli(env, 'predict', 'e7', 'in')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/group2 +stored/),
      stderr: expect.stringContaining('no model yet'),
    });
  });
});

test('The same facts and seed give the same model, in whatever order they were imported', async () => {
  const reports = [];
  for (const order of [trainLines, trainLines.toReversed()]) {
    const { env, home } = await openSqlite();
    await writeLines(home, { 'train.tsv': order });
    await runCli(env, 'import', 'train.tsv');
    await runCli({ ...env, SURMISE_ENGINE: 'wasm' }, 'train', '--seed', '7');
    const { quality, predicates } = JSON.parse((await runCli(env, 'report', '--json')).stdout) as ModelReport;
    reports.push({ quality, predicates });
  }
  expect(reports[0]).toEqual(reports[1]);
});

test.each([
  ['--model', 'transe'],
  ['--seed', '-1'],
])('train refuses %s %s', async (option, value) => {
  const { status, stderr } = await runCli({}, 'train', option, value);
  expect([status, stderr]).toEqual([1, expect.stringContaining(option)]);
});
