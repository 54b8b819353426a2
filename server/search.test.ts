import { expect, test } from '@jest/globals';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const entities = [
  ['p1', 'Jack Smith', 'Patient'],
  ['p2', 'Jack', 'Patient'],
  ['p3', 'Ann Jackson', 'Doctor'],
  ['p4', 'Zoë Løken-Strauß', 'Patient'],
  ['jack', 'A lifting tool', 'Tool'],
  ['d1', 'Crohn’s disease', 'Disease'],
  ['/m/0_x', '%', 'Sign'],
].map(([id, label, type]) => ({ id, label, types: [type] }));
const DESCRIBE = 'mutation ($entities: [EntityInput!]!) { describeEntities(entities: $entities) { id } }';
const SEARCH =
  'query ($text: String!, $type: ID, $first: Int) { search(text: $text, type: $type, first: $first) { id } }';

describeEachStore('search', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => (api = started).ask(DESCRIBE, { entities }));
  const search = async (text: string, args?: object) =>
    (await api.ask<Query>(SEARCH, { text, ...args })).search.map(({ id }) => id).join(' ');

  test('finds word prefixes in any order, case and accents, with exact matches first', async () => {
    expect(await search('jack')).toBe('jack p2 p1 p3');
    expect(await search(' JACK', { type: 'Patient', first: 1 })).toBe('p2');
    expect(await search('smi ja')).toBe('p1');
    expect(await search('strauss zoe loken')).toBe('p4');
    expect(await search("crohn's")).toBe('d1');
    expect(await search('/m/0_x')).toBe('/m/0_x');
    expect(await search('ack')).toBe('');
  });

  test('takes any text as text', async () => {
    expect(await search('%')).toBe('/m/0_x');
    for (const text of ['', ' ', '*', '.*', '_', '"', "' OR 1=1 --", '\\', '\0', '\ud800', 'label:jack~'])
      expect(await search(text)).toBe('');
    expect((await api.refusal(SEARCH, { text: 'a '.repeat(2000) })).code).toBe('LIMIT_EXCEEDED');
  });

  test('sees a new label at once', async () => {
    await api.ask(DESCRIBE, { entities: [{ id: 'p1', label: 'John Smith' }] });
    expect([await search('jack smith'), await search('john')]).toEqual(['', 'p1']);
  });
});
