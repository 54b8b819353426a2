import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { emptyDatabases } from '../testing/stores.js';
import type { ServerOptions } from './start-server.js';
import { useKeyedApi } from './testing/keyed-api.js';
import { startTestApi } from './testing/test-api.js';

const openEmpty = emptyDatabases();
const startKeyed = useKeyedApi();
const LIGHT = '{ viewer { role } }';
const PATIENTS = 200;
const HEAVY = `{ facts(predicate: "livesIn", first: ${PATIENTS}) { nodes { subject {
  facts(predicate: "hasDisease") { nodes { object { label } } }
} } } }`;

/** A model that holds the thread for 3 ms a ranking, as a real one does. */
async function startSlow(options?: Partial<ServerOptions>) {
  const { api } = await startKeyed((await openEmpty()).store, options);
  const patients = Array.from({ length: PATIENTS }, (_, index) => `patient${index}`);
  await api.state(patients.map((patient) => triple(patient, 'livesIn', 'town')));
  const table = tablePredictor({ rows: patients.map((id) => [id, 'hasDisease', `${id}itis`, 0.5]) });
  const slow = { api, rankings: 0, begun: undefined as unknown as Promise<void> };
  slow.begun = new Promise((begin) => {
    api.predictor = {
      ...table,
      rank(...question) {
        slow.rankings++;
        begin();
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3);
        return table.rank(...question);
      },
    };
  });
  return slow;
}

async function expectWorkToStop(slow: { rankings: number }): Promise<void> {
  for (let before = -1; before < slow.rankings; await sleep(50)) before = slow.rankings;
  expect(slow.rankings).toBeLessThan(PATIENTS);
}

test('a light request is answered in the middle of a heavy one, whose reads stay batched', async () => {
  const slow = await startSlow();
  const heavy = slow.api.ask<Query>(HEAVY);
  await slow.begun;
  await slow.api.ask(LIGHT);
  expect(slow.rankings).toBeLessThan(PATIENTS);
  expect((await heavy).facts.nodes.flatMap(({ subject }) => subject.facts.nodes)).toHaveLength(PATIENTS);
  expect(slow.api.calls.length).toBeLessThanOrEqual(12);
});

test('past the time limit a query is refused, and its work stops', async () => {
  const slow = await startSlow({ timeLimit: 0.3 });
  expect(await slow.api.send(HEAVY)).toMatchObject({
    status: 503,
    errors: [{ extensions: { code: 'LIMIT_EXCEEDED', limit: 'time', maximum: 0.3 } }],
  });
  await expectWorkToStop(slow);
  expect(slow.api.log).toEqual([]);
});

test('the work stops when its caller leaves', async () => {
  const slow = await startSlow();
  const leaving = new AbortController();
  const heavy = fetch(`${slow.api.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...slow.api.headers },
    body: JSON.stringify({ query: HEAVY }),
    signal: leaving.signal,
  });
  await slow.begun;
  leaving.abort();
  await expect(heavy).rejects.toThrow('aborted');
  await expectWorkToStop(slow);
});

test('a mutation outlasts the time limit, so that its caller learns what was written', async () => {
  const { store } = await openEmpty();
  const write: typeof store.write = (work) => sleep(1100).then(() => store.write(work));
  const api = await startTestApi({ ...store, write }, undefined, { timeLimit: 1 });
  const reply = await api.send('mutation { describeEntities(entities: { id: "jack" }) { id } }');
  await api.close();
  expect(reply).toEqual({ status: 200, data: { describeEntities: [{ id: 'jack' }] } });
});

test('a stopping server finishes the open requests, and takes no more', async () => {
  const slow = await startSlow();
  const heavy = slow.api.ask<Query>(HEAVY);
  await slow.begun;
  await slow.api.close();
  expect((await heavy).facts.nodes).toHaveLength(PATIENTS);
  await expect(slow.api.send(LIGHT)).rejects.toThrow('fetch failed');
});

test('each key has a rate of its own', async () => {
  const { api, actAs } = await startKeyed((await openEmpty()).store, { rateLimit: 2 });
  await api.ask(LIGHT);
  await api.ask(LIGHT);
  const response = await fetch(`${api.url}/graphql`, { headers: api.headers });
  expect(response.status).toBe(429);
  expect(response.headers.get('retry-after')).toMatch(/^[1-9]\d?$/);
  expect(await response.json()).toMatchObject({ errors: [{ extensions: { limit: 'rate', maximum: 2 } }] });
  actAs('reader');
  await api.ask(LIGHT);
});

test('a server with no credentials has no rate limit', async () => {
  const api = await startTestApi((await openEmpty()).store, undefined, { rateLimit: 1 });
  const replies = await Promise.all([1, 2, 3].map(() => api.send(LIGHT)));
  await api.close();
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
});
