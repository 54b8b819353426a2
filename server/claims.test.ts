import { expect, test } from '@jest/globals';
import { fuseClaims } from '../knowledge/claims/fuse-claims.js';
import { queueShelf } from '../knowledge/claims/shelves.js';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Mutation, Query } from '../schema/types.generated.js';
import type { Part } from '../store/dump.js';
import { tripleKey } from '../store/triple-key.js';
import { describeEachStore } from '../testing/stores.js';
import { ADD_CLAIMS, born, claimsBy, type ClaimsDesk, openClaimsDesk } from './testing/claims-desk.js';
import { DECIDE, UNDO, verdict } from './testing/review-desk.js';
import { type TestApi, useTestApi } from './testing/test-api.js';

const [paris, rome] = [born('ann', 'paris'), born('ann', 'rome')];

describeEachStore('claims', (openEmpty) => {
  let api: TestApi;
  let desk: ClaimsDesk;
  useTestApi(openEmpty, async (started) => (desk = await openClaimsDesk((api = started))));

  test('a source is weighed by its record, against rivals and with the prior', async () => {
    expect(await desk.records()).toMatchObject([
      { source: 'gossip', claims: 40, agreed: 10, contradicted: 30 },
      { source: 'registry', claims: 40, agreed: 40, contradicted: 0 },
    ]);
    const [alone] = await desk.add(claimsBy(rome, 'gossip'));
    await desk.add(claimsBy(paris, 'registry'));
    const [likely, unlikely] = [await desk.check(paris), await desk.check(rome)];
    expect(likely.probability).toBeGreaterThan(0.9);
    expect(unlikely.probability).toBeLessThan(alone.probability! / 2);
    expect(unlikely).toMatchObject({
      fact: { origin: 'UNKNOWN' },
      prior: null,
      reports: [{ source: 'gossip', record: { agreed: 10 } }],
      rivals: [{ fact: { object: { id: 'paris' } } }],
    });
    expect(await api.ask('{ entity(id: "ann") { id } }')).toEqual({ entity: null });
    expect(await desk.queue('claims', 'entity: "ann"')).toEqual(['ann paris', 'ann rome']);
    expect(await desk.queue('claims', 'source: "registry"')).toEqual(['ann paris']);

    api.predictor = tablePredictor({ rows: [['ann', 'bornIn', 'rome', 0.9]] });
    const { probability, prior, parts } = await desk.check(rome);
    expect([prior, parts!.prior > 0, parts!.rivals < 0]).toEqual([0.9, true, true]);
    expect(1 / (1 + Math.exp(-Object.values(parts!).reduce((a, b) => a + b)))).toBeCloseTo(probability!);
  });

  test('a whole fusion and a single question agree, however many rivals there are', async () => {
    const many = Array.from({ length: 30 }, (_, at) => claimsBy(born('ann', `town ${at}`), `blog ${at}`));
    await desk.add(claimsBy(paris, 'registry'), ...many);
    api.predictor = tablePredictor({ rows: [['ann', 'bornIn', 'paris', 0.4]] });
    await desk.fuse();
    for (const about of [paris, born('ann', 'town 3'), born('person 1', 'nowhere')]) {
      const [entry] = await api.store.notes(queueShelf, [tripleKey(about)]);
      expect((await desk.check(about)).probability).toBeCloseTo(entry!.probability, 9);
    }
  });

  test('repeats count once, at the latest confidence, and can be withdrawn', async () => {
    const age = triple('ann', 'age', { text: '34', datatype: 'integer' });
    const [once] = await desk.add(claimsBy(age, 'gossip'));
    expect(await desk.add(claimsBy(age, 'gossip', 'gossip'))).toEqual([once, once]);
    await desk.add([{ subject: 'ann', predicate: 'age', value: 34, source: 'gossip', confidence: 0.1 }]);
    expect((await desk.check(age)).reports).toMatchObject([{ source: 'gossip', confidence: 0.1 }]);

    const withdraw = 'mutation ($claims: [ClaimInput!]!) { withdrawClaims(claims: $claims) }';
    expect(await api.ask(withdraw, { claims: claimsBy(age, 'gossip', 'registry') })).toEqual({
      withdrawClaims: 1,
    });
    expect([await desk.check(age), await desk.queue('claims', 'entity: "ann"')]).toEqual([null, []]);
  });

  test('one bad claim refuses them all', async () => {
    const [good] = claimsBy(paris, 'registry');
    for (const [bad, message] of [
      [{ confidence: 80 }, 'Input at index 1: The confidence is 80. Give one from 0 to 1.'],
      [{ source: '' }, 'Input at index 1: The source is empty. Give it some text.'],
    ] as const)
      expect(await api.refusal(ADD_CLAIMS, { claims: [good, { ...good, ...bad }] })).toMatchObject({
        message,
      });
    expect(await desk.check(paris)).toBeNull();
  });

  test('verdicts settle claims, teach the sources’ weights, and can be undone', async () => {
    const tips = Array.from({ length: 12 }, (_, at) => triple(`person ${at}`, 'knows', 'ann'));
    await desk.add(...tips.map((tip) => claimsBy(tip, 'tipster')));
    const before = await desk.check(tips[0]);
    const verdicts = tips.slice(1).map((tip, at) => verdict(at === 0 ? 'ACCEPT' : 'REJECT', tip));
    const ids = (await api.ask<Mutation>(DECIDE, { verdicts })).decide.map(({ id }) => id);
    const { facts } = await api.ask<Query>(
      '{ facts(predicate: "knows") { nodes { sources { name } verdict { probability } } } }',
    );
    expect(facts.nodes).toEqual([
      { sources: [{ name: 'claim' }], verdict: { probability: before.probability } },
    ]);
    expect(await desk.queue('claims', 'predicate: "knows"')).toEqual(['person 0 ann']);

    await desk.fuse();
    const after = await desk.check(tips[0]);
    expect(after.probability).toBeLessThan(before.probability! - 0.2);
    expect(after.reports[0].record).toEqual({ claims: 12, agreed: 1, contradicted: 10 });
    expect((await desk.check(tips[1])).probability).toBeNull();

    await api.ask(UNDO, { ids });
    expect(await desk.queue('claims', 'predicate: "knows"')).toHaveLength(12);
  });

  test('a dump holds claims and fills, and erasure leaves no trace of an entity that was only claimed', async () => {
    const people = Array.from({ length: 100 }, (_, at) => triple(`person ${at}`, 'knows', 'Zed'));
    await desk.add(
      claimsBy(born('Zed', 'paris'), 'registry'),
      ...people.map((link) => claimsBy(link, 'gossip')),
    );
    await desk.fuse();
    await api.ask('mutation { fill(threshold: 0.9) { batch } }');
    async function dumped() {
      const parts: Part[] = [];
      for await (const part of api.store.dump()) parts.push(part);
      return JSON.stringify(parts);
    }
    for (const text of ['Zed', '"claims"', '"claim queue"', '"claim profiles"', '"fills"'])
      expect(await dumped()).toContain(text);

    // The erasure comes in the middle of another fusion, which has read the claims by then.
    const current = () => api.store.write((transaction) => transaction.erase(['Zed'])).then(() => undefined);
    await fuseClaims({ store: api.store, inference: { current } });
    expect(await dumped()).not.toMatch(/"Zed\\*"/);
    expect((await desk.check(born('person 1', 'nowhere'))).reports).toHaveLength(1);
  });
});
