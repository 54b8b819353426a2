import { beforeEach, expect, test } from '@jest/globals';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eraseEntities } from '../knowledge/erase-entities.js';
import { liveLine } from '../knowledge/inference/lines.js';
import { Unlearnable } from '../ml/run.js';
import { lastTombstoneKey } from '../store/tombstones.js';
import { emptyDatabases } from '../testing/stores.js';
import { backUp } from './backup/back-up.js';
import { restore, withBackup } from './backup/restore.js';
import { learnLine, learnLines } from './learn-line.js';
import { endRun, takeLease, updateRun } from './lease.js';
import { listVersions, rollBack } from './manage-models.js';
import { currentVersion, lineFolder, pathOf } from './model-registry.js';
import { openInference } from './open-inference.js';
import { newRun, type TrainingRun } from './runs.js';
import type { Job } from './steps.js';

const CASES = 50;
const openEmpty = emptyDatabases();
let site: Awaited<ReturnType<typeof openSite>>;

async function openSite() {
  const { store, home } = await openEmpty();
  const modelsFolder = join(home, 'models');
  const inference = await openInference(store, { modelsFolder, onError: () => {} });
  return { store, modelsFolder, inference };
}

beforeEach(async () => void (site = await openSite()));

async function inRun(work: (job: Job) => Promise<unknown>, trigger: TrainingRun['trigger'] = 'request') {
  const { store } = site;
  const run = (await takeLease(store, (transaction) => newRun(transaction, 'train', trigger)))!;
  await work({ ...site, run, lastTombstone: await lastTombstoneKey(store) });
  return store.write(async (transaction) => endRun(transaction, await updateRun(transaction, run.id)));
}

/** A model that holds its own score, against a baseline of -1. */
const learn = (job: Job, line: string, score: number) =>
  learnLine(job, line, String(score), () =>
    Promise.resolve({
      contents: score,
      method: 'constant',
      examples: CASES,
      heldOut: {
        measure: 'log likelihood',
        keys: new Int32Array(CASES).map((_, i) => i),
        model: new Float32Array(CASES).fill(score),
        baseline: new Float32Array(CASES).fill(-1),
      },
    }),
  );
const served = async (line: string) => (await liveLine<number>(site, line))?.contents;

test('Each line is gated and rolled back by itself', async () => {
  await inRun((job) => learn(job, 'scenes', -0.5).then(() => learn(job, 'episodes', -0.5)));
  const run = await inRun((job) => learn(job, 'scenes', -0.75).then(() => learn(job, 'episodes', -0.25)));
  expect(run).toMatchObject({
    status: 'refused',
    reasons: ['For scenes, log likelihood -0.750 on 50 held-out cases is below the -0.500 of the live model'],
  });
  expect([await served('scenes'), await served('episodes')]).toEqual([-0.5, -0.25]);

  await rollBack(site, 'episodes');
  expect((await inRun((job) => learn(job, 'episodes', -0.25), 'schedule')).status).toBe('skipped');
  expect(await served('episodes')).toBe(-0.5);
  await expect(rollBack(site, '../episodes')).rejects.toThrow('There is no model line');
});

test('While the file of a version is away the one before it serves, and only for so long', async () => {
  for (const score of [-0.5, -0.25]) await inRun((job) => learn(job, 'scenes', score));
  const folder = lineFolder(site.modelsFolder, 'scenes');
  const path = pathOf(folder, currentVersion(folder)!);
  await rename(path, `${path}.away`);
  expect(await served('scenes')).toBe(-0.5);
  expect(await liveLine(site, 'scenes')).toBe(await liveLine(site, 'scenes'));
  await rename(`${path}.away`, path);
  expect(await served('scenes')).toBe(-0.25);
});

test('A first version that is worse than the baseline is not served', async () => {
  expect((await inRun((job) => learn(job, 'scenes', -2))).reasons[0]).toContain('of the baseline');
  expect(await served('scenes')).toBeUndefined();
});

test('Too little to learn from fails a run only if no other line is trained', async () => {
  const run = await inRun(async (job) => {
    const tooFew = () =>
      learnLine(job, 'scenes', '', () => Promise.reject(new Unlearnable('Too few scenes')));
    await expect(learnLines(job, [tooFew])).rejects.toThrow('Too few scenes');
    await learnLines(job, [() => learn(job, 'episodes', -0.5)]);
  });
  expect(run).toMatchObject({
    status: 'promoted',
    lines: [{ reasons: ['Too few scenes'] }, { reasons: [] }],
  });
});

test('A line whose training breaks fails the run, after the others have been trained', async () => {
  await inRun(async (job) => {
    const broken = () => learnLine(job, 'scenes', '', () => Promise.reject(new Error('Training diverged')));
    await expect(learnLines(job, [broken, () => learn(job, 'episodes', -0.5)])).rejects.toThrow('diverged');
  });
  expect(await served('episodes')).toBe(-0.5);
});

test('A line knows who was erased since its training, and a backup holds it', async () => {
  const entities = ['jack', 'jill'].map((id) => ({ id, types: [] }));
  await site.store.write((transaction) => transaction.describeEntities(entities));
  await inRun((job) => learn(job, 'scenes', -0.5));
  expect((await liveLine(site, 'scenes'))!.isErased('jack')).toBe(false);
  await eraseEntities(site, ['jack']);
  const live = (await liveLine(site, 'scenes'))!;
  expect([live.isErased('jack'), live.isErased('jill')]).toEqual([true, false]);
  expect(await liveLine(site, 'scenes')).toBe(live);

  const folder = await mkdtemp(join(tmpdir(), 'surmise-test-'));
  const [path, versions] = [join(folder, 'backup'), await listVersions(site.modelsFolder)];
  await backUp(site, path);
  site = await openSite();
  await withBackup(path, (entries) => restore(site, entries)).finally(() => rm(folder, { recursive: true }));
  expect(await listVersions(site.modelsFolder)).toEqual(versions);
  expect(await served('scenes')).toBe(-0.5);
});
