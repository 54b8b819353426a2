import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Arena } from './compute/arena.js';
import { type Dataset, graphOf } from './graph/dataset.js';
import { countOf } from './graph/triples.js';
import { sceneOf } from './live-scene.js';
import type { Model } from './model.js';
import type { SceneOrder } from './scene-thread.js';
import type { CataloguedScene } from './scorer/catalogue.js';

/** Fewer triples than this take about as long as starting a thread does. */
const LEAST_FOR_THREAD = 100_000;

/** `sceneOf` a dataset, while this thread stays free for requests. */
export async function buildScene(arena: Arena, model: Model, dataset: Dataset): Promise<CataloguedScene> {
  if (countOf(dataset.triples) < LEAST_FOR_THREAD)
    return sceneOf(arena, model, graphOf(dataset, dataset.triples), dataset.hashes);
  const workerData: SceneOrder = { memory: arena.memory, model, dataset };
  const thread = new Worker(createRequire(import.meta.url).resolve('#dist/ml/scene-thread.js'), {
    workerData,
  });
  const [scene] = (await once(thread, 'message')) as [CataloguedScene];
  return scene;
}
