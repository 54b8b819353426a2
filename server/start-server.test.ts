import { readFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import { auditServer } from 'graphql-http';
import { pino } from 'pino';
import { exampleQueries } from '../console/example-queries.js';
import { StoreError } from '../store/store-error.js';
import { emptyDatabases } from '../testing/stores.js';
import { startServer } from './start-server.js';
import { seedClinic } from './testing/small-clinic.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

let api: TestApi;
useTestApi(emptyDatabases(), (started) => (api = started));

const repeat = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');
const statusOf = async (path: string) => (await fetch(api.url + path)).status;

test('it passes every MUST of the GraphQL over HTTP audit', async () => {
  const musts = (await auditServer({ url: `${api.url}/graphql` })).filter(({ name }) =>
    name.startsWith('MUST'),
  );
  expect(musts.length).toBeGreaterThan(10);
  expect(musts.filter(({ status }) => status !== 'ok')).toEqual([]);
});

test('GraphiQL is served from this server alone', async () => {
  const page = await fetch(`${api.url}/graphiql`);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  const assets = (await page.text()).match(/(?<=(src|href)=")(?!data:)[^"]+/g)!;
  expect(await Promise.all(assets.map(statusOf))).toEqual([200, 200]);
});

test('the examples in GraphiQL and in the manual run', async () => {
  await seedClinic(api);
  api.predictor = undefined;
  const manual = readFileSync('docs/api.md', 'utf8').match(/(?<=```graphql\n)[^`]+/g)!;
  for (const query of [...exampleQueries, ...manual]) expect(await api.ask(query)).toBeDefined();
});

test('a port in use fails the start', async () => {
  const inference = { current: () => Promise.resolve(undefined) };
  const port = Number(new URL(api.url).port);
  const start = startServer({ store: api.store, inference, port, logger: pino({ enabled: false }) });
  await expect(start).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

test.each([
  [{ host: 'localhost:4000', origin: 'http://localhost:5173' }, 200],
  [{ host: '[::1]:4000' }, 200],
  [{ host: 'rebound.example:4000' }, 403],
  [{ host: '127.0.0.1.example' }, 403],
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'null' }, 403],
])('on loopback, the headers %j get status %i', async (headers, status) => {
  expect(api.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const url = `${api.url}/graphql?query={__typename}`;
  const response = await new Promise<IncomingMessage>((resolve) =>
    get(url, { headers: { ...headers, 'content-type': 'application/json' } }, resolve),
  );
  expect(response.resume().statusCode).toBe(status);
});

describe('failures', () => {
  test('a store that is down has its own code, and fails readiness until it is back', async () => {
    api.failure = new StoreError('UNAVAILABLE', 'Nothing answers at db.internal');
    const refusal = await api.refusal('{ entity(id: "jack") { id } }');
    expect(refusal.code).toBe('STORE_UNAVAILABLE');
    expect(refusal.message).not.toContain('db.internal');
    expect([await statusOf('/health/live'), await statusOf('/health/ready')]).toEqual([200, 503]);
    api.failure = undefined;
    expect(await statusOf('/health/ready')).toBe(200);
  });

  test('the cause of a fault goes to the log once, and not to the client', async () => {
    api.failure = new Error('secret detail');
    const reply = await api.send('{ a: entity(id: "a") { id } b: entity(id: "b") { id } }');
    expect(reply.errors?.map(({ extensions }) => extensions)).toEqual(
      Array(2).fill({ code: 'INTERNAL_SERVER_ERROR' }),
    );
    expect(JSON.stringify(reply)).not.toContain('secret');
    expect(api.log).toEqual([expect.stringContaining('secret detail')]);
  });

  test.each([
    ['{ facts', 'GRAPHQL_PARSE_FAILED', /Syntax Error/],
    ['{ entity(id: "jack', 'GRAPHQL_PARSE_FAILED', /Unterminated string/],
    ['{ fact }', 'GRAPHQL_VALIDATION_FAILED', /Did you mean "facts"/],
    ['query ($id: ID!) { entity(id: $id) { id } }', 'BAD_USER_INPUT', /was not provided/],
    ['query A { __typename } query B { __typename }', 'OPERATION_RESOLUTION_FAILURE', /operation name/],
  ])('%s is the caller’s mistake', async (query, code, message) => {
    expect(await api.refusal(query)).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(api.log).toEqual([]);
  });

  test('a body that is not JSON gets a JSON error', async () => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${api.url}/graphql`, { method: 'POST', headers, body: '{' });
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({ errors: [{ extensions: { code: 'BAD_REQUEST' } }] });
  });
});

describe('limits', () => {
  const link = '{ subject: "a", predicate: "b", object: "c" }';
  const check = (count: number) => `{ check(triples: [${repeat(count, () => link)}]) { origin } }`;
  const nested = (outer: string, inner: string) =>
    `query ($n: Int = 1000) { facts(${outer}) { nodes { object { facts(${inner}) { nodes { origin } } } } } }`;
  const chain = (length: number, body: (next: string) => string) =>
    `{ entity(id: "a") { ...F0 } } ${repeat(length, (n) => `fragment F${n} on Entity { ${body(`...F${n + 1}`)} }`)}
     fragment F${length} on Entity { id }`;

  test.each([
    ['body', `{ __typename } #${'x'.repeat(2_000_000)}`],
    ['tokens', check(2000)],
    ['names', `{ ${repeat(1001, () => '__typename')} }`],
    ['depth', '{ a '.repeat(500) + '}'.repeat(500)],
    ['depth', chain(7, (next) => `facts(first: 1) { nodes { object { ${next} } } }`)],
    ['first', '{ flags(first: 1001) { nodes { id } } }'],
    ['batch', check(1001)],
    ['cost', nested('first: 1000', 'first: $n, origin: STORED')],
    ['cost', nested('first: $n', 'first: 1, origin: null')],
    ['cost', '{ flags(first: 1000) { nodes { reason suggestions { origin } } } }'],
  ])('past the %s limit, a request is refused before any work', async (limit, query) => {
    expect(await api.refusal(query)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      limit,
      message: expect.stringContaining(`${limit} limit`),
    });
    expect(api.calls).toEqual([]);
  });

  test.each([
    ['ClaimInput', 'addClaims(claims: $list) { id }', 2],
    ['FactInput', 'refuteFacts(facts: $list) { origin }', 8],
  ])('each %s of a batch has its price', async (type, field, times) => {
    const list = Array(1000).fill({ subject: 'a', predicate: 'b', object: 'c', source: 'd' }) as object[];
    const query = `mutation ($list: [${type}!]!) { ${repeat(times, (n) => `m${n}: ${field}`)} }`;
    expect(await api.refusal(query, { list })).toMatchObject({ limit: 'cost' });
    expect(api.calls).toEqual([]);
  });

  test('fragments that double at each step are refused', async () => {
    expect((await api.send(chain(60, (next) => `${next} ${next}`))).status).toBe(400);
  });

  test('large real questions pass', async () => {
    expect((await api.ask<{ check: object[] }>(check(1000))).check).toHaveLength(1000);
    await api.ask(nested('first: $n', 'predicate: "hasDisease"'));
    await api.ask(nested('first: $n', 'first: 20'), { n: 50 });
    await api.ask(
      '{ model { report { predicates { rules { summary hits cases } reliability { from to } } } } }',
    );
  });
});
