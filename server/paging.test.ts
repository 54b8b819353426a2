import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { tablePredictor, triple, type Row } from '../knowledge/testing/table-predictor.js';
import { describeEachStore } from '../testing/stores.js';
import { factPage, FACTS } from './testing/fact-lines.js';
import { rows, seedClinic } from './testing/small-clinic.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const diseases = { subject: 'jack', predicate: 'hasDisease' };

describeEachStore('paging', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => (api = started));

  test('pages of any size join into the whole list, with no gap or repeat', async () => {
    const [ids, predicates] = [
      ['a', 'B', 'é', '😀', '～', '7'],
      ['p', 'q'],
    ];
    const all = ids.flatMap((s) => predicates.flatMap((p) => ids.map((o) => triple(s, p, o))));
    // Few probabilities, so that pages end inside ties.
    const beliefs = fc.sample(
      fc.tuple(
        fc.constantFrom('STORED', 'REFUTED', 'PREDICTED', 'PREDICTED'),
        fc.constantFrom(0.2, 0.5, 0.9),
      ),
      { seed: 1, numRuns: all.length },
    );
    const graph = all.map((link, index) => ({
      ...link,
      origin: beliefs[index][0],
      chance: beliefs[index][1],
    }));
    await api.state(graph.filter(({ origin }) => origin === 'STORED'));
    await api.state(
      graph.filter(({ origin }) => origin === 'REFUTED'),
      'refuted',
    );
    api.predictor = tablePredictor({
      rows: graph.map((f): Row => [f.subject, f.predicate, f.object, f.chance]),
    });

    const maybe = (values: string[]) => fc.constantFrom(undefined, ...values.slice(0, 2), undefined);
    const questions = fc.record({
      subject: maybe(ids),
      predicate: maybe(predicates),
      object: maybe(ids.toReversed()),
      origin: fc.shuffledSubarray(['STORED', 'REFUTED', 'PREDICTED'], { minLength: 1 }),
      minProbability: fc.constantFrom(0, 0.5, 1),
    });
    const sizes = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1 });

    const property = fc.asyncProperty(questions, sizes, async (question, firsts) => {
      const expected = graph
        .filter((fact) =>
          (['subject', 'predicate', 'object'] as const).every(
            (part) => (question[part] ?? fact[part]) === fact[part],
          ),
        )
        .filter(({ origin }) => question.origin.includes(origin))
        .filter(
          ({ origin, chance }) =>
            origin !== 'PREDICTED' ||
            ((question.subject ?? question.object) && chance >= question.minProbability),
        )
        .map(
          (f) => `${f.subject} ${f.predicate} ${f.object} ${f.origin === 'PREDICTED' ? f.chance : f.origin}`,
        );

      const listed: string[] = [];
      for (let turn = 0, after: string | null | undefined; ; turn++) {
        const first = firsts[turn % firsts.length];
        const page = await factPage(api, { ...question, first, after });
        expect(page.lines).toHaveLength(Math.min(first, expected.length - listed.length));
        listed.push(...page.lines);
        expect(page.hasNextPage).toBe(listed.length < expected.length);
        if (!page.hasNextPage) break;
        after = page.endCursor;
      }
      expect(listed.toSorted()).toEqual(expected.toSorted());
      const places = listed.map((text) =>
        ['STORED', 'REFUTED', '0.9', '0.5', '0.2'].indexOf(text.split(' ')[3]),
      );
      expect(places).toEqual(places.toSorted());
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('a cursor among stored facts outlives its fact and the model; one among predictions expires', async () => {
    await seedClinic(api);
    const inStored = await factPage(api, { ...diseases, first: 1 });
    const inPredicted = await factPage(api, { ...diseases, first: 2 });
    await api.store.write((transaction) => transaction.remove([triple('jack', 'hasDisease', 'asthma')]));
    api.predictor = tablePredictor({ rows: rows.slice(1), version: 'v2' });

    const rest = await factPage(api, { ...diseases, after: inStored.endCursor });
    expect(rest.lines).toEqual(['jack hasDisease influenza 0.8', 'jack hasDisease cold 0.3']);
    const refusal = await api.refusal(FACTS, { ...diseases, after: inPredicted.endCursor });
    expect(refusal.code).toBe('CURSOR_EXPIRED');
  });

  test('a cursor that is damaged, or from another list, is refused', async () => {
    await seedClinic(api);
    const { endCursor } = await factPage(api, { ...diseases, first: 1 });
    for (const args of [
      { after: '' },
      { after: 'nonsense' },
      { after: endCursor!.slice(1) },
      { after: endCursor, subject: 'mary' },
      { after: endCursor, minProbability: 0.5 },
    ])
      expect((await api.refusal(FACTS, { ...diseases, ...args })).code).toBe('BAD_CURSOR');
  });

  test('first may be 0, and null means the default', async () => {
    await seedClinic(api);
    expect(await factPage(api, { ...diseases, first: 0 })).toMatchObject({ lines: [], hasNextPage: true });
    const nulls = { first: null, after: null, origin: null, minProbability: null, object: null };
    expect(await factPage(api, { ...diseases, ...nulls })).toEqual(await factPage(api, diseases));
    for (const args of [{ first: -1 }, { minProbability: 80 }])
      expect((await api.refusal(FACTS, { ...diseases, ...args })).code).toBe('BAD_USER_INPUT');
  });
});
