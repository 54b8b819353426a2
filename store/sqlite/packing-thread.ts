// The thread that `readPacked` starts. It sends a batch for each 'more', and `undefined` after the last.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { Connection } from './connection.js';
import { packedGraph } from './packed-graph.js';

const port = parentPort!;
const connection = new Connection(workerData as string, { readonly: true });
const batches = packedGraph(connection)[Symbol.asyncIterator]();
try {
  for await (const [request] of on(port, 'message')) {
    if (request === 'stop') break;
    port.postMessage((await batches.next()).value);
  }
} catch (cause) {
  // SQLite's errors are not true ones, and would lose their message on the way to the other thread.
  throw Object.assign(new Error((cause as Error).message, { cause }), cause);
} finally {
  connection.close();
}
