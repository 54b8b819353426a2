import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { clubs, misaligned } from '../../examples/clubs.js';
import { seededRandom } from '../../ml/compute/random.js';
import type { Figure } from '../figure.js';
import { ask } from '../graphql-client.js';
import { startReaders } from './load.js';
import { serve, type StoreName, trainedWorkspace, until, writeFacts } from './rig.js';

const DISK_BYTES = 32 << 20;
const RUN = 'query ($id: ID!) { trainingRun(id: $id) { status reasons version progress { stage } } }';
/** Long enough for a server to take up a version that it should not. */
const LINGER_MS = 2000;

interface Run {
  status: string;
  reasons: string[];
  version?: string;
  progress?: object;
}

const holds = (name: string, isTrue: boolean, note?: string) => ({
  name,
  value: Number(isTrue),
  atLeast: 1,
  note,
});
const retrain = async (url: string) =>
  (await ask<{ retrain: { id: string } }>(url, 'mutation { retrain { id } }', {})).retrain.id;
const runOf = async (url: string, id: string) =>
  (await ask<{ trainingRun: Run }>(url, RUN, { id })).trainingRun;
const liveVersion = async (url: string) =>
  (await ask<{ model: { version: string } }>(url, '{ model { version } }', {})).model.version;

function endOfRun(url: string, id: string): Promise<Run> {
  return until(`the end of run ${id}`, async () => {
    await sleep(400);
    const run = await runOf(url, id);
    return run.status === 'QUEUED' || run.status === 'RUNNING' ? undefined : run;
  });
}

export async function retrained(url: string): Promise<Run> {
  return endOfRun(url, await retrain(url));
}

/** Reads while `trouble` lasts, and says whether the model that served before it served throughout. */
async function servingThrough(url: string, trouble: () => Promise<Figure>): Promise<Figure[]> {
  const [before, readers] = [await liveVersion(url), startReaders(() => url, 200)];
  const figure = await trouble();
  await sleep(LINGER_MS);
  await readers.stop();
  return [
    figure,
    holds('The old model served throughout', [...readers.answers.keys()].join() === before),
    { name: 'Failed reads', value: readers.failures.length, atMost: 0, note: `of ${readers.seconds.length}` },
  ];
}

async function recovery(url: string, name: string): Promise<Figure> {
  const { status, version, reasons } = await retrained(url);
  if (status === 'PROMOTED') await until('the new model', async () => (await liveVersion(url)) === version);
  return holds(name, status === 'PROMOTED', reasons[0]);
}

export async function badImport(storeName: StoreName): Promise<Figure[]> {
  const workspace = await trainedWorkspace(storeName);
  await using server = await serve(workspace);
  const { url } = server;
  const figures = await servingThrough(url, async () => {
    const random = seededRandom(1);
    const noise = [clubs(), clubs()].flatMap((facts) => misaligned(facts, random));
    await workspace.run('import', await writeFacts(workspace, 'bad.tsv', noise));
    const { status, reasons } = await retrained(url);
    return holds('The gate refused the new model', status === 'REFUSED', reasons[0]);
  });
  type Imports = { imports: { nodes: { id: string }[] } };
  const [latest] = (await ask<Imports>(url, '{ imports { nodes { id } } }', {})).imports.nodes;
  await ask(url, 'mutation ($id: ID!) { revertImport(id: $id, steward: "bench") { id } }', latest);
  return [...figures, await recovery(url, 'With the import reverted, the next model went live')];
}

/** The server's whole data folder is a small file system that only it sees, which needs Linux's `unshare`. */
export async function fullDisk(storeName: StoreName): Promise<Figure[]> {
  const workspace = await trainedWorkspace(storeName);
  const { home } = workspace.settings;
  const mount = `cd "$0" && mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$0" && cp -R . "$0" && cd / && exec "$@"`;
  await using server = await serve(workspace, [
    'unshare',
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    mount,
    home,
  ]);
  const { url, child, log } = server;
  const filler = join(`/proc/${child.pid}/root`, home, 'filler');

  const id = await retrain(url);
  const figures = await servingThrough(url, async () => {
    await until('training', async () => (await runOf(url, id)).progress);
    await writeFile(filler, Buffer.alloc(DISK_BYTES)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOSPC') throw error;
    });
    const line = await until('the log to tell of the run', () => /^.*[Rr]un \d+.*$/m.exec(log())?.[0]);
    return holds('The run failed, and the log said that the disk was full', /disk.* is full/.test(line));
  });
  await rm(filler);
  return [...figures, await recovery(url, 'With space freed, the next model went live')];
}
