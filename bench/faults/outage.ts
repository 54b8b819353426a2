import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, timed } from '../figure.js';
import { startReaders, startWriters } from './load.js';
import { serve, sharedNeo4j, trainedWorkspace, until } from './rig.js';

const OUTAGE_MS = 5000;
const CLEAR_ERROR = 'The store is not answering';

/** Neo4j is shut down once and killed once, under one server that is never restarted. */
export async function outage(): Promise<Figure[]> {
  const [workspace, neo4j] = [await trainedWorkspace('Neo4j'), await sharedNeo4j()];
  await using server = await serve(workspace);
  const loads = [startWriters(() => server.url), startReaders(() => server.url)] as const;
  const isReady = async () => (await fetch(new URL('/health/ready', server.url))).ok;
  async function untilServing() {
    const before = loads.map(({ seconds }) => seconds.length);
    await until('reads and writes', () => loads.every(({ seconds }, i) => seconds.length > before[i]));
    await until('readiness', isReady);
  }

  let [wronglyReady, recovery] = [0, 0];
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    await untilServing();
    await sleep(1000);
    await neo4j.halt(signal);
    await sleep(OUTAGE_MS);
    if (await isReady()) wronglyReady++;
    await neo4j.resume();
    recovery = Math.max(recovery, (await timed(untilServing)).seconds);
  }
  for (const load of loads) await load.stop();

  const failures = loads.flatMap((load) => load.failures);
  const unclear = failures.filter(({ error }) => !error.message.startsWith(CLEAR_ERROR));
  const { lost, halfApplied } = await workspace.withStore(loads[0].audit);
  return [
    { name: 'Requests that failed meanwhile', value: failures.length, atLeast: 1 },
    {
      name: `Of those, without "${CLEAR_ERROR}"`,
      value: unclear.length,
      atMost: 0,
      note: unclear[0]?.error.message,
    },
    {
      name: 'Seconds that the slowest took to fail',
      value: Math.max(...failures.map(({ seconds }) => seconds)),
    },
    { name: 'Outages in which the server said it was ready', value: wronglyReady, atMost: 0 },
    { name: "Seconds from Neo4j's return to ours", value: recovery, atMost: 10 },
    { name: 'Acknowledged writes lost, or mutations half applied', value: lost + halfApplied, atMost: 0 },
  ];
}
