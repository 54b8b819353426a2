import { expect, test } from '@jest/globals';
import { tablePredictor, triple, type Row } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { factPage, line, LINE } from './testing/fact-lines.js';
import { seedClinic } from './testing/small-clinic.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const CHECK = `query ($triples: [TripleInput!]!) { check(triples: $triples) { ${LINE} outcome } }`;

describeEachStore('asking for facts', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => seedClinic((api = started)));

  test.each<[object, string[]]>([
    [
      { subject: 'jack', predicate: 'hasDisease' },
      ['jack hasDisease asthma STORED', 'jack hasDisease influenza 0.8', 'jack hasDisease cold 0.3'],
    ],
    [
      { subject: 'jack', predicate: 'hasDisease', minProbability: 0.8 },
      ['jack hasDisease asthma STORED', 'jack hasDisease influenza 0.8'],
    ],
    [
      { predicate: 'hasDisease', object: 'influenza' },
      [
        'mary hasDisease influenza STORED',
        'jack hasDisease influenza 0.8',
        'newJill hasDisease influenza 0.6',
      ],
    ],
    [{ subject: 'jack', object: 'influenza' }, ['jack hasDisease influenza 0.8', 'jack fears influenza 0.1']],
    [{ subject: 'jack', predicate: 'hasDisease', object: 'cold' }, ['jack hasDisease cold 0.3']],
    [{ subject: 'jack', predicate: 'hasDisease', object: 'asthma' }, ['jack hasDisease asthma STORED']],
    [{ subject: 'jack', predicate: 'hasDisease', object: 'measles' }, []],
    [
      { subject: 'jack', origin: ['PREDICTED'], first: 3 },
      ['jack hasDisease influenza 0.8', 'jack hasSymptom cough 0.5', 'jack hasDisease cold 0.3'],
    ],
    [{ object: 'cough' }, ['newJill hasSymptom cough STORED', 'jack hasSymptom cough 0.5']],
    [{ subject: 'jack', origin: ['REFUTED'] }, ['jack hasDisease measles REFUTED']],
    [{ predicate: 'age' }, ['jack age 34 STORED']],
    [{ subject: 'jack', origin: ['UNKNOWN'] }, []],
  ])('%j', async (args, expected) => {
    expect((await factPage(api, args)).lines).toEqual(expected);
  });

  test('an entity lists its facts in both directions', async () => {
    const data = await api.ask(`{
      jack: entity(id: "jack") { label types facts(predicate: "hasSymptom") { nodes { object { label } } } }
      flu: entity(id: "influenza") {
        facts(predicate: "hasDisease", direction: IN, origin: PREDICTED) { nodes { subject { id } provisional } }
      }
      nobody: entity(id: "nobody") { id }
    }`);
    expect(data).toEqual({
      jack: {
        label: 'Jack',
        types: ['Patient'],
        facts: { nodes: [{ object: { label: 'Fever' } }, { object: { label: 'cough' } }] },
      },
      flu: {
        facts: {
          nodes: [
            { subject: { id: 'jack' }, provisional: false },
            { subject: { id: 'newJill' }, provisional: true },
          ],
        },
      },
      nobody: null,
    });
  });

  test.each<[object, string, number]>([
    [{ subject: 'jack', predicate: 'hasDisease' }, 'OK', 3],
    [{ subject: 'nobody', predicate: 'hasDisease' }, 'UNKNOWN_ENTITY', 0],
    [{ subject: 'jack', object: 'nothing' }, 'UNKNOWN_ENTITY', 0],
    [{ subject: '', origin: ['STORED'] }, 'UNKNOWN_ENTITY', 0],
    [{ subject: 'jack', predicate: 'hasDisaese' }, 'UNKNOWN_PREDICATE', 0],
    [{ subject: 'loner', predicate: 'hasDisease' }, 'NO_FACTS', 0],
    [{ subject: 'loner' }, 'NO_FACTS', 0],
    [{ subject: 'jack', predicate: 'likes' }, 'UNLEARNED_PREDICATE', 1],
    [{ predicate: 'hasDisease' }, 'UNSUPPORTED_QUESTION', 2],
  ])('the outcome of %j is %s', async (args, outcome, count) => {
    const page = await factPage(api, args);
    expect([page.outcome, page.lines.length]).toEqual([outcome, count]);
  });

  test('stored facts arrive before the first training', async () => {
    api.predictor = undefined;
    expect(await factPage(api, { subject: 'jack', predicate: 'hasDisease' })).toMatchObject({
      outcome: 'NO_MODEL',
      lines: ['jack hasDisease asthma STORED'],
    });
    const triples = [triple('jack', 'hasDisease', 'cold'), triple('nobody', 'hasDisease', 'cold')];
    expect(await api.ask(CHECK, { triples })).toMatchObject({
      check: [{ outcome: 'NO_MODEL' }, { outcome: 'UNKNOWN_ENTITY' }],
    });
    expect(await api.ask('{ model { version } }')).toEqual({ model: null });
  });

  test('check answers 1,000 triples in order, whatever is repeated or unknown', async () => {
    const cases: [object, string][] = [
      [triple('jack', 'hasDisease', 'influenza'), 'jack hasDisease influenza 0.8 OK'],
      [triple('jack', 'hasDisease', 'asthma'), 'jack hasDisease asthma STORED OK'],
      [triple('jack', 'hasDisease', 'measles'), 'jack hasDisease measles REFUTED OK'],
      [triple('jack', 'hasDisease', 'cough'), 'jack hasDisease cough 0.001 OK'],
      [triple('nobody', 'hasDisease', 'cold'), 'nobody hasDisease cold UNKNOWN UNKNOWN_ENTITY'],
      [triple('jack', 'nothing', 'cold'), 'jack nothing cold UNKNOWN UNKNOWN_PREDICATE'],
      [triple('loner', 'hasDisease', 'cold'), 'loner hasDisease cold UNKNOWN NO_FACTS'],
      [triple('jack', 'likes', 'cold'), 'jack likes cold UNKNOWN UNLEARNED_PREDICATE'],
      [{ subject: 'jack', predicate: 'age', value: 34 }, 'jack age 34 STORED OK'],
      [{ subject: 'jack', predicate: 'age', value: 35 }, 'jack age 35 UNKNOWN UNSUPPORTED_QUESTION'],
    ];
    const batch = Array.from({ length: 1000 }, (_, index) => cases[index % cases.length]);
    const { check } = await api.ask<Query>(CHECK, { triples: batch.map(([input]) => input) });
    expect(check.map((fact) => `${line(fact)} ${fact.outcome}`)).toEqual(batch.map(([, answer]) => answer));
  });

  test('an unknown id still has a label and types', async () => {
    const query = `{ check(triples: { subject: "x", predicate: "y", object: "z" }) {
      subject { label types } predicate { label } probability sources { name } writtenAt evidence { summary }
    } }`;
    const blank = { probability: null, sources: [], writtenAt: null, evidence: [] };
    expect(await api.ask(query)).toEqual({
      check: [{ subject: { label: 'x', types: [] }, predicate: { label: 'y' }, ...blank }],
    });
  });

  test.each([
    ['stored facts', 'origin: STORED) { outcome pageInfo { hasNextPage } nodes { origin } }', ['current'], 3],
    [
      'a page that stored facts fill',
      'first: 1) { nodes { origin } pageInfo { endCursor } }',
      ['current'],
      1,
    ],
    ['ids', 'origin: PREDICTED) { nodes { object { id } probability } }', ['entities', 'pages'], 3],
    ['the labels of stored facts', 'origin: STORED) { nodes { object { label } } }', ['entities'], 1],
  ])('asking for %s does no more than it must', async (_, rest, needless, most) => {
    await api.ask(`{ facts(subject: "jack", predicate: "hasDisease", ${rest} }`);
    expect(api.calls.filter((call) => needless.includes(call))).toEqual([]);
    expect(api.calls.length).toBeLessThanOrEqual(most);
  });

  test('a page gives labels and sources, however they are asked for', async () => {
    const page = 'facts(subject: "jack", predicate: "hasSymptom", origin: STORED)';
    const query = `{
      labelled: ${page} { nodes { object { label } } }
      sourced: ${page} { nodes { origin } ... { more: nodes { ...sources } } }
    } fragment sources on Fact { given: sources { name } }`;
    expect(await api.ask(query)).toEqual({
      labelled: { nodes: [{ object: { label: 'Fever' } }] },
      sourced: { nodes: [{ origin: 'STORED' }], more: [{ given: [{ name: 'seed' }] }] },
    });
  });

  test('a label that a page has brought does not outlast a write', async () => {
    const rename = (label: string) =>
      `${label}: describeEntities(entities: { id: "fever", label: "${label}" }) {
        label facts(direction: IN, origin: STORED, first: 1) { nodes { subject {
          facts(predicate: "hasSymptom", origin: STORED) { nodes { object { label } } }
        } } }
      }`;
    const answer = await api.ask<{ Pyrexia: object }>(`mutation { ${rename('Heat')} ${rename('Pyrexia')} }`);
    expect(JSON.stringify(answer.Pyrexia).match(/Heat|Pyrexia/g)).toEqual(['Pyrexia', 'Pyrexia']);
  });

  test('a page of 50 patients takes a few trips to the store, and one model version', async () => {
    const patients = Array.from({ length: 50 }, (_, index) => `patient${index}`);
    await api.state(patients.map((patient) => triple(patient, 'registeredAt', 'clinic')));
    api.predictor = tablePredictor({ rows: patients.map((id): Row => [id, 'hasDisease', `${id}itis`, 0.5]) });
    const { facts } = await api.ask<Query>(`{
      model { version }
      facts(predicate: "registeredAt", first: 50) { nodes { subject { label
        facts(predicate: "hasDisease") { outcome nodes { predicate { label } object { label } } }
      } } }
    }`);
    expect(facts.nodes.flatMap(({ subject }) => subject.facts.nodes)).toHaveLength(50);
    expect(api.calls.filter((call) => call === 'current')).toHaveLength(1);
    expect(api.calls.length).toBeLessThanOrEqual(8);
  });
});
