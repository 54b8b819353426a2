import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateClinic } from '../../examples/clinic.js';
import { loadVersion, savedVersions, saveVersion } from '../../jobs/model-registry.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import { type Figure, quantile } from '../figure.js';
import { ask, topTen } from '../graphql-client.js';
import { retrained } from './failed-runs.js';
import { startLoad, startReaders } from './load.js';
import { emptyWorkspace, serve, type Server, type StoreName, trainedWorkspace, until } from './rig.js';

const SWAPS = 10;
/** Added to each model, so that one left in memory would show. */
const BALLAST_MB = 64;
/** Longer than a server takes to let go of the old version. */
const SETTLE_MS = 3000;
const PROMOTE = 'mutation ($version: ID!) { promoteModel(version: $version) { version } }';
const WARM_UP_REQUESTS = 3000;
const IDLE_MS = 10_000;

export async function swaps(storeName: StoreName): Promise<Figure[]> {
  const workspace = await trainedWorkspace(storeName);
  const { modelsFolder } = workspace.settings;
  const versions = await savedVersions(modelsFolder);
  for (const version of versions) {
    const model = await loadVersion(modelsFolder, version);
    const ballast = model.arena.allocate(BALLAST_MB * 1024, 256);
    await saveVersion(modelsFolder, Object.assign(model, { ballast }));
  }

  await using server = await serve(workspace);
  const readers = startReaders(() => server.url, 10);
  const megabytes = [];
  // Two more come first, while the heap grows to its working size.
  for (let swap = -1; swap <= SWAPS; swap++) {
    const version = versions.at(swap % 2)!;
    await ask(server.url, PROMOTE, { version });
    await until('the swap', async () => {
      const { model } = await ask<{ model: { version: string } }>(server.url, '{ model { version } }', {});
      return model.version === version;
    });
    await sleep(swap % SWAPS === 0 ? SETTLE_MS : 300);
    if (swap % SWAPS === 0) megabytes.push(await residentMegabytes(server));
  }
  await readers.stop();

  const answers = [...readers.answers.values()].flatMap((own) => [...own]);
  const [before, after] = megabytes;
  return [
    {
      name: 'Failed requests',
      value: readers.failures.length,
      atMost: 0,
      note: `of ${readers.seconds.length}`,
    },
    { name: 'Versions told apart by their answers', value: new Set(answers).size, atLeast: 2 },
    { name: 'Answers that mixed versions', value: answers.length - versions.length, atMost: 0 },
    {
      name: `MB of memory gained over ${SWAPS} swaps of a ${BALLAST_MB} MB model`,
      value: after - before,
      atMost: BALLAST_MB / 2,
      note: `from ${before.toFixed(0)}`,
    },
  ];
}

async function residentMegabytes({ child }: Server): Promise<number> {
  return Number(/VmRSS:\s+(\d+)/.exec(await readFile(`/proc/${child.pid}/status`, 'utf8'))![1]) / 1024;
}

/** One client asks for top tens of the demo clinic, first of an idle server and then through a whole run. */
export async function latencyDuringTraining(storeName: StoreName): Promise<Figure[]> {
  const workspace = await emptyWorkspace(storeName);
  const clinic = generateClinic();
  await workspace.withStore((store) => importGraph(store, clinic, 'bench'));
  await workspace.run('train');
  await using server = await serve(workspace);
  let next = 0;
  function request() {
    const { subject, predicate } = clinic.hidden[next++ % clinic.hidden.length];
    return topTen(server.url, { subject, predicate });
  }
  async function p95During(work: () => Promise<unknown>) {
    const load = startLoad(request, { clients: 1, pauseMs: 20 });
    await work();
    await load.stop();
    if (load.failures.length > 0) throw load.failures[0].error;
    return 1000 * quantile(load.seconds, 0.95);
  }

  while (next < WARM_UP_REQUESTS) await request();
  const idle = await p95During(() => sleep(IDLE_MS));
  const training = await p95During(async () => {
    const { status, reasons } = await retrained(server.url);
    if (status !== 'PROMOTED') throw new Error(`The run was ${status}: ${reasons[0]}`);
  });
  const note = `${training.toFixed(1)} ms against ${idle.toFixed(1)}`;
  return [
    { name: 'p95 latency during training, over the idle figure', value: training / idle, atMost: 3, note },
  ];
}
