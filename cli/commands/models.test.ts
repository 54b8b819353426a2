import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clubs, misaligned } from '../../examples/clubs.js';
import { type ListedVersion, listVersions, pruneVersions } from '../../jobs/manage-models.js';
import { publishVersion, saveVersion } from '../../jobs/model-registry.js';
import { findRun, listRuns } from '../../jobs/runs.js';
import { train } from '../../jobs/train.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { ModelVersion } from '../../knowledge/inference/model-version.js';
import { seededRandom } from '../../ml/compute/random.js';
import type { Triple } from '../../store/records.js';
import { emptyDatabases, type TestDatabase } from '../../testing/stores.js';
import { LIGHT_TRAINING, serveInBackground, until } from '../testing/background.js';
import { runCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();
let database: TestDatabase;
let modelsFolder: string;
let model: ModelVersion;

const add = (facts: Triple[]) => importGraph(database.store, { entities: [], predicates: [], facts }, 'test');
const models = (...args: string[]) => runCli(database.env, 'models', ...args);
const statesOf = (versions: ListedVersion[]) => versions.map(({ version, state }) => `${version} ${state}`);

async function openClubs() {
  database = await openEmpty();
  Object.assign(database.env, LIGHT_TRAINING);
  modelsFolder = join(database.home, 'models');
  await add(clubs());
}

beforeAll(async () => {
  await openClubs();
  model = await train(database.store, { engine: 'wasm', threads: 1 });
});

beforeEach(async () => {
  await openClubs();
  for (const version of ['v1', 'v2', 'v3']) await publishVersion(modelsFolder, { ...model, version });
});

test('Versions are listed, rolled back, promoted and pruned, and a running server follows', async () => {
  await using server = await serveInBackground(database.env);
  expect((await models('rollback')).stdout).toBe('Serving v2\n');
  await until(async () => (await server.version()) === 'v2');
  expect((await models()).stdout).toMatch(/\nv3 +set aside +facts +complex .*\nv2 +live .*\nv1 +previous /);

  expect((await models('promote', '../v3')).stderr).toContain('There is no model version "../v3"');
  expect((await models('promote', 'v3')).status).toBe(0);
  await until(async () => (await server.version()) === 'v3');
  expect((await models('prune', '--keep', '2')).stdout).toBe('Deleted v1\n');
  expect(await server.ask('mutation { rollBackModel { version } pruneModels(keep: 1) }')).toEqual({
    rollBackModel: { version: 'v2' },
    pruneModels: ['v3'],
  });
  expect(await models('rollback')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no earlier'),
  });
});

test('Refused versions never push out the way back', async () => {
  for (const version of ['v4', 'v5', 'v6']) await saveVersion(modelsFolder, { ...model, version }, ['Worse']);
  await pruneVersions({ store: database.store, modelsFolder }, 3);
  expect(statesOf(await listVersions(modelsFolder))).toEqual(['v6 refused', 'v3 live', 'v2 previous']);
});

test('A corrupt version and one from a later release are refused, and the one before serves', async () => {
  async function damage(version: string, from: string | RegExp, to: string) {
    const path = join(modelsFolder, `${version}.safetensors`);
    await writeFile(path, (await readFile(path, 'latin1')).replace(from, to), 'latin1');
  }
  await damage('v3', 'club1', 'clubX');
  await damage('v2', /"format":"\d/, '"format":"9');
  await using server = await serveInBackground(database.env);
  expect(await server.version()).toBe('v1');
  expect(server.log()).toContain('checksum');
  expect(await server.ask('{ modelVersions { state reasons } }')).toEqual({
    modelVersions: [
      { state: 'UNREADABLE', reasons: [expect.stringContaining('checksum')] },
      { state: 'UNREADABLE', reasons: [expect.stringContaining('format 9')] },
      { state: 'LIVE', reasons: [] },
    ],
  });
  expect(await models('promote', 'v3')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('checksum'),
  });
});

test('A run that a shutdown cuts off is repeated, and after a bad import its model is refused with the reason', async () => {
  await add([1, 2].flatMap((seed) => misaligned(clubs(), seededRandom(seed))));
  await writeFile(join(modelsFolder, 'v0.safetensors.1234.partial'), 'left by a killed trainer');
  {
    await using stopped = await serveInBackground(database.env);
    await stopped.ask('mutation { retrain { id } }');
    await until(async () => (await findRun(database.store, 1))?.progress);
  }
  expect(await listRuns(database.store, 3)).toMatchObject([
    { status: 'queued', attempt: 2 },
    { status: 'failed', reasons: ['It was stopped before it finished'] },
  ]);

  await using server = await serveInBackground(database.env);
  const followed = await models('follow');
  expect(followed.status).toBe(1);
  expect(followed.stderr).toMatch(/will not be served\. MRR .* the live model.* promote \S+"/);
  expect(await server.version()).toBe('v3');
  expect(await server.ask('{ trainingRun(id: 2) { status findings { facts } } }')).toEqual({
    trainingRun: { status: 'REFUSED', findings: { facts: expect.any(Number) } },
  });
  expect((await models('runs')).stdout).toMatch(/\n2 .* request +refused .* live model.*\n1 .* failed /);
  expect(await (await fetch(new URL('/metrics', server.url))).text()).toContain('{outcome="refused"}');
  expect((await readdir(modelsFolder)).filter((name) => name.endsWith('.partial'))).toEqual([]);
});
