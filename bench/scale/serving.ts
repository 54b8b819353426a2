import { setTimeout as sleep } from 'node:timers/promises';
import { loadCurrentVersion, newVersionName, publishVersion } from '../../jobs/model-registry.js';
import type { Link } from '../../knowledge/inference/predictor.js';
import { quantile, timed } from '../figure.js';
import { ask, topTen } from '../graphql-client.js';
import type { Workspace } from '../workspace.js';

/** Asked first and not counted, while Node compiles the hot code. */
const WARM_UP = 500;
const TIMED = 1000;
const PAUSE_MS = 20;
const SWAP_DEADLINE_MS = 600_000;

/** Starts a server, times its top 10s, and then keeps asking while it takes up another version. */
export async function timeServing(workspace: Workspace, facts: Link[]) {
  const questions = facts.flatMap(({ subject, predicate, object }) => [
    { subject, predicate },
    { predicate, object },
  ]);
  const { result: server, seconds } = await timed(async () => {
    const started = await workspace.serve();
    await topTen(started.url, questions[0]);
    return started;
  });
  const millisecondsOf = async (work: () => Promise<unknown>) => 1000 * (await timed(work)).seconds;
  const latencies: number[] = [];
  for (const question of questions.slice(0, WARM_UP + TIMED))
    latencies.push(await millisecondsOf(() => topTen(server.url, question)));

  const version = await publishCopy(workspace.settings.modelsFolder);
  const deadline = performance.now() + SWAP_DEADLINE_MS;
  const duringSwap: number[] = [];
  const swap = await timed(async () => {
    for (let served = ''; served !== version; await sleep(PAUSE_MS)) {
      if (performance.now() > deadline) throw new Error('The server did not take up the new version');
      const question = questions[duringSwap.length % questions.length];
      duringSwap.push(
        await millisecondsOf(async () => {
          await topTen(server.url, question);
          served = (await ask<{ model: { version: string } }>(server.url, '{ model { version } }', {})).model
            .version;
        }),
      );
    }
  });
  const { megabytes } = await server.stop();
  const [median, p95] = [0.5, 0.95].map((share) => quantile(latencies.slice(WARM_UP), share));
  return { seconds, megabytes, median, p95, swapSeconds: swap.seconds, duringSwap };
}

async function publishCopy(modelsFolder: string): Promise<string> {
  const version = newVersionName();
  await publishVersion(modelsFolder, { ...(await loadCurrentVersion(modelsFolder)), version });
  return version;
}
