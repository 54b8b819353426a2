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
});
