import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import type { LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import { encodeSnapshot, namesIn, readSnapshot } from '../knowledge/inference/snapshot.js';
import { Vocabulary } from '../knowledge/inference/vocabulary.js';
import { Arena } from '../ml/compute/arena.js';
import { TRAINED } from '../ml/scorer/view.js';
import { untrainedModel } from '../ml/testing/untrained-model.js';
import { largestLogged } from '../store/change-log.js';
import { add, fact } from '../store/testing/examples.js';
import { emptyDatabases } from '../testing/stores.js';
import { publishVersion } from './model-registry.js';
import { openInference } from './open-inference.js';

const openEmpty = emptyDatabases();
const factsOf = (prefix: string, length: number) =>
  Array.from({ length }, (_, i) => fact(`${prefix}${Math.floor(i / 50)}`, 'has', `part${i % 499}`));

test('A large graph is built on another thread, and goes on answering through a reload but not an erasure', async () => {
  const { store, home } = await openEmpty();
  const modelsFolder = join(home, 'models');
  await add(store, factsOf('old', 100_000));
  const [snapshot, arena] = [await readSnapshot(store), new Arena()];
  const names = namesIn(snapshot);
  const model = await untrainedModel(arena, await encodeSnapshot(snapshot, new Vocabulary(names)), 64);
  const report = { predicates: [] as unknown, quality: {}, popularity: {} };
  await publishVersion(modelsFolder, { version: 'first', names, model, arena, report } as ModelVersion);

  const inference = await openInference(store, { modelsFolder, maxReloadWaitMs: 0, onError: () => {} });
  const knows = async (id: string) => (await inference.current())!.rank(id, 'has', 'out') !== 'no-facts';
  const { view } = ((await inference.current()) as LivePredictor).graph.live;
  const { neighbours } = view.graph;
  expect(new Set(view.standings)).toEqual(new Set([TRAINED]));

  await add(store, factsOf('single', 1));
  expect(await knows('single0')).toBe(true);
  expect(view.graph.neighbours === neighbours).toBe(true);

  await add(store, factsOf('new', largestLogged + 1));
  expect([await knows('old0'), await knows('new0')]).toEqual([true, false]);
  expect((await inference.current(true))!.rank('new0', 'has', 'out')).not.toBe('no-facts');

  await store.write((transaction) => transaction.erase(['old0']));
  expect(await knows('old0')).toBe(false);
});
