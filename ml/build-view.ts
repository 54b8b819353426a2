import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Arena } from './compute/arena.js';
import { type Dataset, graphOf } from './graph/dataset.js';
import { countOf } from './graph/triples.js';
import { viewOf } from './live-view.js';
import type { Model } from './model.js';
import type { ViewOrder } from './view-thread.js';
import type { CataloguedView } from './scorer/catalogue.js';

/** Fewer triples than this take about as long as starting a thread does. */
const LEAST_FOR_THREAD = 100_000;

/** `viewOf` a dataset, while this thread stays free for requests. */
export async function buildView(arena: Arena, model: Model, dataset: Dataset): Promise<CataloguedView> {
  if (countOf(dataset.triples) < LEAST_FOR_THREAD)
    return viewOf(arena, model, graphOf(dataset, dataset.triples), dataset.hashes);
  const workerData: ViewOrder = { memory: arena.memory, model, dataset };
  const thread = new Worker(createRequire(import.meta.url).resolve('#dist/ml/view-thread.js'), {
    workerData,
    execArgv: [],
  });
  const [view] = (await once(thread, 'message')) as [CataloguedView];
  return view;
}
