import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { StoreError } from '../store-error.js';

/** Leaves no deleted byte in the file or its log. It takes as long as copying the file, so a thread does it. */
export async function scrub(path: string): Promise<void> {
  const script = createRequire(import.meta.url).resolve('#dist/store/sqlite/scrub-thread.js');
  const [problem] = (await once(new Worker(script, { workerData: path, execArgv: [] }), 'message')) as [
    string | null,
  ];
  if (problem === null) return;
  throw new StoreError(
    'UNAVAILABLE',
    `The erasure is done, but the database file may still hold the old bytes (${problem}). Erase the same ids again.`,
  );
}
