import { expect, test } from '@jest/globals';
import type { ModelReport } from '../knowledge/inference/model-report.js';
import type { Evidence, Link, Rule } from '../knowledge/inference/predictor.js';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { line, LINE } from './testing/fact-lines.js';
import { rows, seedClinic } from './testing/small-clinic.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const influenzaIf = (predicate: string, entity: string, refuted = false): Rule => ({
  kind: 'constant',
  predicate: 'hasDisease',
  direction: 'out',
  constant: 'influenza',
  condition: { kind: 'link', step: { predicate, direction: 'out', refuted }, entity },
  hits: 31,
  cases: 40,
});
const FEVER_RULE = '31 of 40 patients with symptom Fever have disease Influenza.';

describeEachStore('explanations', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => seedClinic((api = started)));

  test('evidence cites only what the store holds now', async () => {
    const cite = (predicate: string, entity: string, refuted?: boolean): [Link, Evidence] => [
      triple('jack', 'hasDisease', 'influenza'),
      { rule: influenzaIf(predicate, entity, refuted), statements: [triple('jack', predicate, entity)] },
    ];
    const stale = [cite('hasSymptom', 'cough'), cite('hasDisease', 'measles')];
    const evidence = [cite('hasSymptom', 'fever'), cite('hasDisease', 'measles', true), ...stale];
    api.predictor = tablePredictor({ rows, evidence });
    const { check } = await api.ask<Query>(`{
      check(triples: { subject: "jack", predicate: "hasDisease", object: "influenza" }) {
        evidence(first: 10) { summary facts { ${LINE} } refuted { ${LINE} } }
      }
    }`);
    expect(
      check[0].evidence.map((item) => [item.summary, item.facts.map(line), item.refuted.map(line)]),
    ).toEqual([
      [FEVER_RULE, ['jack hasSymptom fever STORED'], []],
      [
        '31 of 40 patients that are known not to have disease measles have disease Influenza.',
        [],
        ['jack hasDisease measles REFUTED'],
      ],
    ]);
  });

  test('the model report words its rules, and can be narrowed to a predicate', async () => {
    const predicates = ['likes', 'hasDisease'].map((predicate) => ({
      predicate,
      mrr: 0.7,
      rules: [influenzaIf('hasSymptom', 'fever'), influenzaIf('hasSymptom', 'cough')],
      twins: [{ predicate: 'fears', kind: 'duplicate', share: 0.9 }],
    }));
    api.predictor = tablePredictor({ rows, report: { predicates } as ModelReport });
    const { model } = await api.ask<Query>(`{ model { version report { predicates(predicate: "hasDisease") {
      predicate { label } mrr rules(first: 1) { summary hits cases } twins { predicate { id } kind }
    } } } }`);
    expect(model?.version).toBe('v1');
    expect(model?.report.predicates).toEqual([
      {
        predicate: { label: 'has disease' },
        mrr: 0.7,
        rules: [{ summary: FEVER_RULE, hits: 31, cases: 40 }],
        twins: [{ predicate: { id: 'fears' }, kind: 'DUPLICATE' }],
      },
    ]);
  });

  test('flags page by doubt, with what is believed of each suggestion now', async () => {
    const asthma = triple('jack', 'hasDisease', 'asthma');
    const doubted = [
      asthma,
      triple('jack', 'likes', 'blue'),
      triple('jack', 'age', { text: '34', datatype: 'integer' }),
    ];
    const suggestions = ['influenza', 'measles', 'cold'].map((id) => triple('jack', 'hasDisease', id));
    await api.store.write((transaction) =>
      transaction.replaceFlags(
        doubted.map((fact) => ({
          triple: fact,
          errorProbability: fact === asthma ? 0.9 : 0.5,
          suggestions,
          modelVersion: 'v1',
          status: 'open',
        })),
      ),
    );
    const query = `query ($status: FlagStatus, $predicate: ID, $after: String) {
      flags(status: $status, predicate: $predicate, first: 2, after: $after) {
        nodes { id status errorProbability fact { ${LINE} } suggestions(first: 2) { ${LINE} } }
        pageInfo { hasNextPage endCursor }
      }
    }`;
    const page = async (args: object) => (await api.ask<Query>(query, args)).flags;

    const first = await page({});
    const second = await page({ after: first.pageInfo.endCursor });
    const flags = [...first.nodes, ...second.nodes];
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
    expect(flags.map((flag) => flag.errorProbability)).toEqual([0.9, 0.5, 0.5]);
    expect(new Set(flags.map(({ id }) => id)).size).toBe(3);
    expect(flags[0].suggestions.map(line)).toEqual([
      'jack hasDisease influenza 0.8',
      'jack hasDisease measles REFUTED',
    ]);
    expect((await page({ predicate: 'age' })).nodes.map(({ fact }) => line(fact))).toEqual([
      'jack age 34 STORED',
    ]);

    await api.store.write((transaction) => transaction.remove([asthma]));
    expect((await page({ status: 'RESOLVED' })).nodes).toMatchObject([
      { id: flags[0].id, status: 'RESOLVED', fact: { origin: 'PREDICTED' } },
    ]);
  });
});
