import { on } from 'node:events';
import { createRequire } from 'node:module';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { PackedBatch } from '../packed-graph.js';
import type { Connection } from './connection.js';
import { packedGraph } from './packed-graph.js';

const leastForThread = 100_000;
const batchesAhead = 16;

/** Packing is half the work of reading a graph, so for a large one another thread does it meanwhile. */
export async function* readPacked(connection: Connection, path: string): AsyncIterable<PackedBatch> {
  if (!connection.sql(`SELECT 1 FROM statements LIMIT 1 OFFSET ${leastForThread - 1}`).get()) {
    yield* packedGraph(connection);
    return;
  }
  const script = createRequire(import.meta.url).resolve('#dist/store/sqlite/packing-thread.js');
  const thread = new Worker(script, { workerData: path, execArgv: [] });
  const ended = new Promise((resolve) => thread.on('exit', resolve).on('error', resolve));
  try {
    for (let asked = 0; asked < batchesAhead; asked++) thread.postMessage('more');
    for await (const [batch] of on(thread, 'message') as AsyncIterable<[PackedBatch?]>) {
      if (!batch) return;
      thread.postMessage('more');
      yield batch;
      await nextTurn();
    }
  } finally {
    thread.postMessage('stop');
    await ended;
  }
}
