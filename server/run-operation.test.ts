import { expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { StoreError } from '../store/store-error.js';
import { emptyDatabases } from '../testing/stores.js';
import { COMPILED_FROM_RUN } from './run-operation.js';
import { useKeyedApi } from './testing/keyed-api.js';
import { seedClinic } from './testing/small-clinic.js';
import type { TestApi } from './testing/test-api.js';

const openEmpty = emptyDatabases();
const startKeyed = useKeyedApi();

async function start() {
  const keyed = await startKeyed((await openEmpty()).store);
  await seedClinic(keyed.api);
  return keyed;
}

async function repeat(api: TestApi, query: string, variables?: object) {
  for (let run = 0; run < COMPILED_FROM_RUN; run++) await api.send(query, variables);
}

const NESTED = `query ($id: ID!, $first: Int, $after: String, $bare: Boolean! = false) {
  entity(id: $id) { __typename ...named facts(first: $first, after: $after) {
    outcome pageInfo { hasNextPage endCursor }
    nodes { origin probability value { text number } sources @skip(if: $bare) { name }
      end: object { ...named facts(direction: IN, first: $first) { nodes { subject { ...named } } } } }
  } }
} fragment named on Entity { id label types }`;

test.each<[string, string, object]>([
  ['nested lists', NESTED, { id: 'jack', first: 5 }],
  ['a skipped field and a null argument', NESTED, { id: 'jack', first: null, bare: true }],
  ['a refusal below a nullable field', NESTED, { id: 'jack', after: 'nonsense' }],
  ['a field that the role may not use', '{ viewer { role } auditTrail { nodes { id } } }', {}],
  [
    'text that looks like code',
    '{ check(triples: { subject: "`${x}\\"\'\\\\", predicate: "p", value: 1.5 }) { subject { id } value { text } } }',
    {},
  ],
  ['a null switch', 'query ($bare: Boolean = false) { viewer { role @skip(if: $bare) } }', { bare: null }],
  ['an alias that objects have', '{ __proto__: viewer { constructor: role } }', {}],
  ['introspection', getIntrospectionQuery(), {}],
])('a repeated query gets the same answer once it is compiled: %s', async (_, query, variables) => {
  const { api, actAs } = await start();
  actAs('reader');
  const first = await api.send(query, variables);
  expect(first.status).toBe(200);
  await repeat(api, query, variables);
  expect(JSON.stringify(await api.send(query, variables))).toBe(JSON.stringify(first));
});

test('a compiled query is still held to the limits, and its failures are still logged', async () => {
  const { api } = await start();
  await repeat(api, NESTED, { id: 'jack', first: 1 });
  await api.ask(NESTED, { id: 'jack', first: 1 });
  expect(await api.refusal(NESTED, { id: 'jack', first: 1000 })).toMatchObject({ limit: 'cost' });
  for (const variables of [{ first: 1 }, { id: {}, first: 1 }])
    expect(await api.send(NESTED, variables)).toMatchObject({
      status: 400,
      errors: [{ extensions: { code: 'BAD_USER_INPUT' } }],
    });

  api.failure = new StoreError('UNAVAILABLE', 'The cable is out.');
  expect(await api.refusal(NESTED, { id: 'jack', first: 1 })).toMatchObject({ code: 'STORE_UNAVAILABLE' });
  expect(api.log.join()).toContain('The cable is out.');
});

test('a variable that is named like a member of every object is priced by its value', async () => {
  const { api } = await start();
  const hop = (first: string, inner: string) =>
    `facts(first: ${first}, origin: STORED) { nodes { object { ${inner} } } }`;
  const hops = hop('$toString', hop('$toString', hop('1000', 'id label types')));
  const query = `query ($toString: Int = 1) { entity(id: "jack") { ${hops} } }`;
  await repeat(api, query);
  await api.ask(query);
  expect(await api.refusal(query, { toString: null })).toMatchObject({ limit: 'cost' });
});
