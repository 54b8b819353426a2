import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { newRun, requestRun, runShelf } from '../jobs/runs.js';
import { KEYS_TRUSTED_MS } from '../knowledge/access/api-keys.js';
import { tablePredictor } from '../knowledge/testing/table-predictor.js';
import { openStore } from '../store/open-store.js';
import { describeOnNeo4j } from '../testing/neo4j.js';
import { emptyDatabases } from '../testing/stores.js';
import { createLogger } from './logger.js';
import { useKeyedApi } from './testing/keyed-api.js';
import { blue, openReviewDesk, verdict } from './testing/review-desk.js';
import type { TestApi } from './testing/test-api.js';

const openEmpty = emptyDatabases();
const startKeyed = useKeyedApi();

/** Each sample's value, by its name and labels. */
async function scrape({ url, headers }: TestApi): Promise<Record<string, number>> {
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  return Object.fromEntries([...text.matchAll(/^(\w.*) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
}

test('each request is one JSON line with its id, and no key, input or stack', async () => {
  const lines: string[] = [];
  const logger = createLogger('info', { write: (line) => void lines.push(line) });
  const { api, keys } = await startKeyed((await openEmpty()).store, { logger });
  const query = 'query Patient { entity(id: "private") { id } }';
  const headers = { ...api.headers, 'content-type': 'application/json', 'x-request-id': 'not an id' };
  const response = await fetch(`${api.url}/graphql?query=${query}`, { headers });
  api.headers['x-request-id'] = 'trace-7';
  api.failure = new Error('No route to bolt://neo4j:hunter2@db', {
    cause: new Error(new Error('deep').stack),
  });
  await api.send(query);
  api.headers.authorization += '0';
  await api.send(query);
  await api.close();

  const requestId = response.headers.get('x-request-id');
  expect(requestId).toMatch(/^[\da-f-]{36}$/);
  expect(lines.map((line) => JSON.parse(line) as object)).toMatchObject([
    { level: 'info', requestId, status: 200, caller: 'the admin', operation: 'Patient' },
    {
      level: 'error',
      requestId: 'trace-7',
      code: 'INTERNAL_SERVER_ERROR',
      err: { message: 'No route to bolt://db', cause: { message: 'Error: deep' } },
    },
    { level: 'info', status: 401, code: 'UNAUTHENTICATED' },
  ]);
  for (const secret of [keys.admin, 'private', 'hunter2', '.ts:']) expect(lines.join()).not.toContain(secret);
});

test('the metrics give latency, errors, the age of the model, the last run and the queues', async () => {
  const { api, actAs } = await startKeyed((await openEmpty()).store);
  const desk = await openReviewDesk(api);
  await desk.decide(verdict('UNSURE', blue));
  const [flags, suggestions] = [await desk.flags(), await desk.suggestions()];
  const trainedAt = new Date(Date.now() - 3600_000).toISOString();
  api.predictor = tablePredictor({ rows: [], report: { trainedAt } });
  await api.store.write(async (transaction) => {
    const run = await newRun(transaction, 'train', 'schedule');
    await transaction.putNotes(runShelf, [{ ...run, status: 'refused', finishedAt: '1970-01-01T00:01:00Z' }]);
  });
  await requestRun(api.store);
  actAs('reader');
  await api.send('{ auditTrail { nodes { id } } }');

  const metrics = await scrape(api);
  expect(metrics).toMatchObject({
    'surmise_request_duration_seconds_count{route="graphql",status="200"}': 4,
    'surmise_request_errors_total{code="FORBIDDEN"}': 1,
    'surmise_review_queue_size{queue="flags"}': flags.length,
    'surmise_review_queue_size{queue="unsure"}': 1,
    'surmise_review_queue_size{queue="suggestions"}': suggestions.length,
    'surmise_last_run_timestamp_seconds{outcome="refused"}': 60,
    surmise_store_up: 1,
  });
  expect(Math.min(flags.length, suggestions.length)).toBeGreaterThan(1);
  expect(Math.floor(metrics['surmise_model_age_seconds{version="v1"}'] / 600)).toBe(6);
});

describeOnNeo4j('an outage on Neo4j', (neo4j) => {
  /** A line to the shared Neo4j that this test can cut. */
  async function openRelay(uri: URL) {
    const sockets: Socket[] = [];
    const relay = createServer((socket) => {
      sockets.push(socket);
      pipeline(socket, connect(Number(uri.port), uri.hostname), socket, () => {});
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const { port } = relay.address() as AddressInfo;
    function cut() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    }
    return { port, cut, mend: () => once(relay.listen(port, '127.0.0.1'), 'listening') };
  }

  test('shows in errors, readiness and metrics, and ends without a restart', async () => {
    await neo4j.empty();
    const relay = await openRelay(new URL(neo4j.settings().uri));
    const store = await openStore({
      kind: 'neo4j',
      ...neo4j.settings(),
      uri: `bolt://127.0.0.1:${relay.port}`,
    });
    try {
      const { api } = await startKeyed(store);
      const write = 'mutation { describeEntities(entities: { id: "jack" }) { id } }';
      const state = async () => [
        (await api.send(write)).errors?.[0].extensions.code,
        (await fetch(`${api.url}/health/ready`)).status,
        (await scrape(api)).surmise_store_up,
      ];
      expect(await state()).toEqual([undefined, 200, 1]);
      relay.cut();
      await sleep(KEYS_TRUSTED_MS);
      expect(await state()).toEqual(['STORE_UNAVAILABLE', 503, 0]);
      expect((await fetch(`${api.url}/metrics`)).status).toBe(401);
      await relay.mend();
      expect(await state()).toEqual([undefined, 200, 1]);
    } finally {
      await store.close();
      relay.cut();
    }
  });
});
