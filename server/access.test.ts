import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { getNamedType, isEnumType, isInputObjectType, isLeafType, isRequiredArgument } from 'graphql';
import type { GraphQLArgument, GraphQLInputField } from 'graphql';
import { createKey, keyShelf, KEYS_TRUSTED_MS, listKeys, revokeKey } from '../knowledge/access/api-keys.js';
import { roles } from '../knowledge/access/roles.js';
import { executableSchema } from '../resolvers/executable-schema.js';
import { neededRole } from '../resolvers/needed-role.js';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore, emptyDatabases } from '../testing/stores.js';
import { loadCredentials } from './credentials.js';
import { bearer, useKeyedApi } from './testing/keyed-api.js';
import { asthma, blue, openReviewDesk, tripleInput, verdict } from './testing/review-desk.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const VIEWER = '{ viewer { name role } }';
const openEmpty = emptyDatabases();
const startKeyed = useKeyedApi();
const inference = { current: () => Promise.resolve(undefined) };
const untilKeysAreRead = () => sleep(KEYS_TRUSTED_MS + 20);

describeEachStore('keys', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => (api = started));

  test('the first key closes a running server, and nothing opens it again', async () => {
    expect(await api.ask(VIEWER)).toEqual({ viewer: { name: null, role: 'ADMIN' } });
    const key = await createKey(api.store, 'Ann', 'steward');
    const stored = await listKeys(api.store);
    expect(JSON.stringify(stored)).not.toContain(key.slice(-16));
    await untilKeysAreRead();
    expect(await api.send(VIEWER)).toMatchObject({ status: 401 });
    api.headers = bearer(key);
    expect(await api.ask(VIEWER)).toEqual({ viewer: { name: 'Ann', role: 'STEWARD' } });

    await revokeKey(api.store, 'Ann');
    await untilKeysAreRead();
    expect(await api.refusal(VIEWER)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await (await loadCredentials({ store: api.store, inference }, '127.0.0.1')).isOpen()).toBe(false);

    await api.store.write((transaction) => transaction.deleteNotes(keyShelf, [stored[0].digest]));
    await untilKeysAreRead();
    api.headers = {};
    expect(await api.send(VIEWER)).toMatchObject({ status: 401 });
  });
});

test('an address beyond loopback needs credentials', async () => {
  const knowledge = { store: (await openEmpty()).store, inference };
  for (const address of ['0.0.0.0', '::'])
    await expect(loadCredentials(knowledge, address)).rejects.toThrow(/loopback only.*surmise keys create/);
  await createKey(knowledge.store, 'Ann', 'reader');
  expect(await (await loadCredentials(knowledge, '0.0.0.0')).isOpen()).toBe(false);
});

test('without a good key, only the probes and the static pages answer', async () => {
  const { api, keys } = await startKeyed((await openEmpty()).store);
  const [{ digest }] = await listKeys(api.store);
  for (const authorization of [
    '',
    keys.admin,
    `Basic ${keys.admin}`,
    `Bearer ${keys.admin}0`,
    `Bearer ${digest}`,
  ]) {
    api.headers = { authorization };
    expect(await api.send('{ __schema { types { name } } }')).toMatchObject({
      status: 401,
      errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    });
  }
  expect(api.calls).toEqual([]);
  const paths = ['/graphql?query={__typename}', '/metrics', '/health/ready', '/', '/graphiql'];
  const responses = await Promise.all(paths.map((path) => fetch(api.url + path)));
  expect(responses.map(({ status }) => status)).toEqual([401, 401, 200, 200, 200]);
  expect(responses[0].headers.get('www-authenticate')).toBe('Bearer');
});

test.each([
  [undefined, [200, 200, 200]],
  [['Graph.example'], [200, 403, 403]],
])('with keys and the allowed hosts %j, other names get %j', async (allowedHosts, statuses) => {
  const { api } = await startKeyed((await openEmpty()).store, { allowedHosts });
  const statusWith = (headers: Record<string, string>) =>
    new Promise((resolve) => get(api.url, { headers }, (response) => resolve(response.resume().statusCode)));
  expect([
    await statusWith({ host: 'graph.example:4000', origin: 'https://graph.example' }),
    await statusWith({ host: 'other.example' }),
    await statusWith({ host: 'graph.example', origin: 'https://elsewhere.example' }),
  ]).toEqual(statuses);
});

describe('roles', () => {
  /** The least that passes validation. A list accepts one item in its place. */
  function requiredInputs(inputs: readonly (GraphQLArgument | GraphQLInputField)[]): string[] {
    return (inputs as GraphQLArgument[]).filter(isRequiredArgument).map(({ name, type: wrapped }) => {
      const type = getNamedType(wrapped);
      if (isEnumType(type)) return `${name}: ${type.getValues()[0].name}`;
      if (isInputObjectType(type))
        return `${name}: {${requiredInputs(Object.values(type.getFields())).join()}}`;
      return `${name}: ${{ Int: '1', Float: '0.5', Boolean: 'true' }[type.name] ?? '"1"'}`;
    });
  }

  test('each query and mutation refuses the role below its own, before any work', async () => {
    const { api, actAs } = await startKeyed((await openEmpty()).store);
    const schema = executableSchema();
    const refused: string[] = [];
    for (const type of [schema.getQueryType()!, schema.getMutationType()!])
      for (const field of Object.values(type.getFields())) {
        const needed = neededRole(schema, type, field);
        if (needed === 'reader') continue;
        actAs(roles[roles.findIndex((role) => role === needed) - 1]);
        const args = requiredInputs(field.args).join();
        const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
        const query = `${type.name.toLowerCase()} { ${field.name} ${args && `(${args})`} ${selection} }`;
        expect(await api.refusal(query)).toEqual({
          code: 'FORBIDDEN',
          message: expect.stringContaining(`${field.name} needs the ${needed} role`),
        });
        refused.push(field.name);
      }
    expect(refused).toEqual(expect.arrayContaining(['addFacts', 'decide', 'flags', 'auditTrail']));
    expect(api.calls).toEqual([]);
  });

  test('a reader sees facts, but no verdict and no steward’s name', async () => {
    const { api, actAs } = await startKeyed((await openEmpty()).store);
    const desk = await openReviewDesk(api);
    actAs('steward');
    await desk.decide(verdict('WRONG', asthma));
    expect(await desk.check(asthma)).toEqual([expect.stringMatching(/ steward:the steward$/)]);

    actAs('reader');
    expect(await desk.check(asthma)).toEqual([expect.stringMatching(/REFUTED.* steward$/)]);
    const { data, errors } = await api.send<Query>(
      '{ facts(origin: REFUTED) { nodes { verdict { steward } } } }',
    );
    expect(data?.facts.nodes).toEqual([{ verdict: null }, { verdict: null }]);
    expect(errors?.[0].extensions.code).toBe('FORBIDDEN');
  });

  test('the audit trail names the holder of the key, whatever name is claimed', async () => {
    const { api, actAs } = await startKeyed((await openEmpty()).store);
    const desk = await openReviewDesk(api);
    actAs('steward');
    await desk.undo(await desk.decide(verdict('WRONG', asthma)));
    actAs('writer');
    const triples = [tripleInput(blue)];
    await api.ask('mutation ($triples: [TripleInput!]!) { removeFacts(triples: $triples) { origin } }', {
      triples,
    });
    const forged =
      'mutation { addFacts(facts: { subject: "a", predicate: "b", object: "c", source: "steward:Ann" }) { origin } }';
    expect(await api.refusal(forged)).toMatchObject({ code: 'FORBIDDEN' });

    actAs('steward');
    const { auditTrail } = await api.ask<Query>('{ auditTrail { nodes { steward } } }');
    expect(auditTrail.nodes.map(({ steward }) => steward)).toEqual([
      'the writer',
      'the steward',
      'the steward',
    ]);
  });
});
