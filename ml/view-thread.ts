// The thread that `buildView` starts. It ends once it has answered, and so lets go of the memory that it shared.
import { parentPort, workerData } from 'node:worker_threads';
import { Arena } from './compute/arena.js';
import type { Dataset } from './graph/dataset.js';
import { buildGraph } from './graph/graph.js';
import { countOf } from './graph/triples.js';
import { viewOf } from './live-view.js';
import type { Model } from './model.js';

export interface ViewOrder {
  memory: WebAssembly.Memory;
  model: Model;
  dataset: Dataset;
}

const { memory, model, dataset } = workerData as ViewOrder;
const { triples, hashes, signature } = dataset;
// Or the first write would have to copy the whole graph. The room costs no memory until it is used.
const spareEdges = countOf(triples);
const graph = buildGraph(triples, hashes.length, signature.predicateCount, spareEdges);
parentPort!.postMessage(viewOf(new Arena(memory), model, graph, hashes));
