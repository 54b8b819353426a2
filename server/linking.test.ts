import { expect, test } from '@jest/globals';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { linkMentions } from '../knowledge/search/link-mentions.js';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const entities = [
  ['paris-fr', 'Paris', 'City'],
  ['paris-tx', 'Paris', 'City'],
  ['hilton', 'Paris Hilton', 'Person'],
  ['texas', 'Texas', 'State'],
  ['seine', 'Seine', 'River'],
  ['dallas', 'Dallas', 'City'],
  ['red', 'Red River', 'River'],
].map(([id, label, type]) => ({ id, label, types: [type] }));
const facts = [
  triple('paris-tx', 'in', 'texas'),
  triple('dallas', 'in', 'texas'),
  triple('red', 'crosses', 'oklahoma'),
  triple('seine', 'crosses', 'paris-fr'),
  triple('paris-fr', 'capitalOf', 'france'),
  triple('hilton', 'owns', 'hotel'),
  ...['louvre', 'orsay'].map((museum) => triple(museum, 'exhibitsIn', 'paris-fr')),
  ...Array.from({ length: 40 }, (_, at) => triple(`a${at}`, 'knows', `b${at}`)),
];
const LINK = `query ($mentions: [MentionInput!]!) {
  linkMentions(mentions: $mentions) { text entity { id } candidates(first: 3) { entity { id } score } }
}`;
const mentionsOf = (texts: (string | { text: string; type: string })[]) =>
  texts.map((text) => (typeof text === 'string' ? { text } : text));

describeEachStore('linkMentions', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) =>
    importGraph((api = started).store, { entities, predicates: [], facts }, 'atlas'),
  );
  const ask = async (...texts: Parameters<typeof mentionsOf>[0]) =>
    (await api.ask<Query>(LINK, { mentions: mentionsOf(texts) })).linkMentions;
  const link = async (...texts: Parameters<typeof ask>) =>
    (await ask(...texts)).map(({ entity }) => entity?.id ?? '-').join(' ');
  const write = (mutation: string, fact: object) =>
    api.ask(`mutation ($facts: [FactInput!]!) { ${mutation}(facts: $facts) { origin } }`, { facts: [fact] });

  test('goes by names, connections, stored links and shared neighbours, with no model', async () => {
    expect(await link('Paris')).toBe('paris-fr');
    expect(await link('Paris', 'Texas')).toBe('paris-tx texas');
    expect(await link('siene', 'paris')).toBe('seine paris-fr');
    expect(await link('Paris', 'Dallas')).toBe('paris-tx dallas');
    expect(await link({ text: 'Paris', type: 'Person' }, 'Texas')).toBe('hilton texas');
    expect(await link('Paris', 'Narnia', '', 'Texas', 'Paris')).toBe('paris-tx - - texas paris-tx');
    expect(await ask()).toEqual([]);

    const scores = (await ask('Paris', 'Texas'))[0].candidates.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores[0] + scores[1] + scores[2]).toBeCloseTo(1, 4);
  });

  test('follows writes, and gives the same after a restart', async () => {
    expect(await link('Paris', 'Red River')).toBe('paris-fr red');
    const fact = triple('red', 'passes', 'paris-tx');
    await write('addFacts', fact);
    expect(await link('Paris', 'Red River')).toBe('paris-tx red');
    await api.store.write((transaction) => transaction.remove([fact]));
    expect(await link('Paris', 'Red River')).toBe('paris-fr red');

    const knowledge = { store: api.store, inference: { current: () => Promise.resolve(undefined) } };
    const mentions = mentionsOf(['Paris', 'River', 'Dallas']);
    const before = await linkMentions(knowledge, mentions);
    // An erasure makes a server read the store afresh.
    await api.store.write((transaction) => transaction.erase(['nobody']));
    expect(await linkMentions(knowledge, mentions)).toEqual(before);
    await api.store.write((transaction) => transaction.erase(['paris-tx']));
    expect(await link('Paris', 'Texas')).toBe('paris-fr texas');
  });

  test('takes in a predicted link, unless it is refuted', async () => {
    api.predictor = tablePredictor({ rows: [['red', 'crosses', 'paris-tx', 0.4]] });
    expect(await link('Paris', 'Red River')).toBe('paris-tx red');
    await write('refuteFacts', triple('red', 'crosses', 'paris-tx'));
    expect(await link('Paris', 'Red River')).toBe('paris-fr red');
  });

  test('finds a linked entity among more namesakes than it weighs', async () => {
    const johns = Array.from({ length: 700 }, (_, at) => ({ id: `j${at}`, label: `John ${at}`, types: [] }));
    const graph = { entities: [...johns, { id: 'ono', label: 'Yoko Ono', types: [] }], predicates: [] };
    johns[0].label = 'John Winston Lennon';
    await importGraph(api.store, { ...graph, facts: [triple('j0', 'married', 'ono')] }, 'music');
    const [john] = await ask('John', 'Yoko');
    expect(john.entity?.id).toBe('j0');
  });

  test('refuses too many mentions, or too long a one', async () => {
    const refusal = (texts: string[]) => api.refusal(LINK, { mentions: mentionsOf(texts) });
    expect(await ask(...Array.from({ length: 32 }, (_, at) => `a${at}`))).toHaveLength(32);
    expect(await refusal(new Array<string>(33).fill('Paris'))).toMatchObject({ limit: 'mentions' });
    expect(await refusal(['a'.repeat(2049)])).toMatchObject({ limit: 'search' });
  });
});
