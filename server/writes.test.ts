import { expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Mutation } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { factPage, line, LINE } from './testing/fact-lines.js';
import { rows, seedClinic } from './testing/small-clinic.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const ADD = `mutation ($facts: [FactInput!]!) {
  addFacts(facts: $facts) { origin value { text datatype language number } sources { name } writtenAt }
}`;
const REFUTE = `mutation ($facts: [FactInput!]!, $replace: Boolean) {
  refuteFacts(facts: $facts, replaceStored: $replace) { ${LINE} }
}`;
const diseases = { subject: 'jack', predicate: 'hasDisease' };
const [asthma, measles, influenza] = ['asthma', 'measles', 'influenza'].map((object) => ({
  ...diseases,
  object,
}));

describeEachStore('writing', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => seedClinic((api = started)));

  test('each input gets a result, with every source of its fact', async () => {
    const facts = [{ ...asthma, source: 'nurse' }, influenza, { ...influenza, source: 'lab' }];
    const { addFacts } = await api.ask<Mutation>(ADD, { facts });
    expect(addFacts.map(({ sources }) => sources.map(({ name }) => name).sort())).toEqual([
      ['nurse', 'seed'],
      ['api', 'lab'],
      ['api', 'lab'],
    ]);
    expect(addFacts[0]).toMatchObject({ origin: 'STORED', writtenAt: '2024-01-01T00:00:00.000Z' });
  });

  test('values keep their kind', async () => {
    const cases: [object, object][] = [
      [{ value: 42 }, { text: '42', datatype: 'integer', number: 42 }],
      [
        { value: 0, object: null },
        { text: '0', datatype: 'integer', number: 0 },
      ],
      [{ value: 38.5 }, { text: '38.5', datatype: 'decimal', number: 38.5 }],
      [{ value: 1e-9 }, { datatype: 'double', number: 1e-9 }],
      [{ value: false }, { text: 'false', datatype: 'boolean', number: null }],
      [{ value: '007' }, { text: '007', datatype: 'string', number: null }],
      [{ value: '2020-01-31' }, { datatype: 'date' }],
      [{ value: '2020-01-31T09:30:00.000Z' }, { text: '2020-01-31T09:30:00Z', datatype: 'dateTime' }],
      [{ value: '2020-01-31', datatype: 'string' }, { datatype: 'string' }],
      [{ value: '9007199254740993', datatype: 'integer' }, { text: '9007199254740993' }],
      [
        { value: 'Grippe', language: 'FR' },
        { datatype: 'string', language: 'fr' },
      ],
    ];
    const facts = cases.map(([input]) => ({ subject: 'jack', predicate: 'note', ...input }));
    expect(await api.ask(ADD, { facts })).toMatchObject({ addFacts: cases.map(([, value]) => ({ value })) });
  });

  test('one bad input writes nothing', async () => {
    const position = await api.store.logPosition();
    const cases: [object, string, RegExp][] = [
      [measles, 'CONFLICT', /measles.*is refuted/],
      [diseases, 'BAD_USER_INPUT', /index 1.*exactly one/],
      [{ ...asthma, value: 1 }, 'BAD_USER_INPUT', /exactly one/],
      [{ ...asthma, language: 'en' }, 'BAD_USER_INPUT', /goes with a value/],
      [{ ...diseases, value: '2020-02-30' }, 'BAD_USER_INPUT', /not a valid date/],
      [{ ...diseases, value: 2 ** 60 }, 'BAD_USER_INPUT', /lost digits/],
      [{ ...diseases, value: [1] }, 'BAD_USER_INPUT', /a number, a boolean or a string/],
      [{ ...diseases, object: '', source: 'other' }, 'BAD_USER_INPUT', /empty/],
      [{ ...diseases, object: 'x'.repeat(3000) }, 'LIMIT_EXCEEDED', /limit is 2048/],
    ];
    for (const [bad, code, message] of cases)
      expect(await api.refusal(ADD, { facts: [influenza, bad] })).toMatchObject({
        code,
        message: expect.stringMatching(message),
      });
    expect(await api.store.logPosition()).toBe(position);
  });

  test('a refuted triple is no longer predicted, and replaces a stored fact only on request', async () => {
    expect((await api.refusal(REFUTE, { facts: [influenza, asthma] })).code).toBe('CONFLICT');
    expect((await factPage(api, diseases)).lines).toHaveLength(3);
    const { refuteFacts } = await api.ask<Mutation>(REFUTE, { facts: [influenza, asthma], replace: true });
    expect(refuteFacts.map(({ origin }) => origin)).toEqual(['REFUTED', 'REFUTED']);
    expect((await factPage(api, diseases)).lines).toEqual(['jack hasDisease cold 0.3']);
  });

  test('removing lists what was there, as it is believed now', async () => {
    const query = `mutation ($triples: [TripleInput!]!) { removeFacts(triples: $triples) { ${LINE} } }`;
    const triples = [asthma, influenza, measles, { subject: 'jack', predicate: 'age', value: 34 }];
    expect((await api.ask<Mutation>(query, { triples })).removeFacts.map(line)).toEqual([
      'jack hasDisease asthma 0.99',
      'jack hasDisease measles 0.95',
      'jack age 34 UNKNOWN',
    ]);
  });

  test('each mutation of a request sees its own write, and all see one model version', async () => {
    const models = [api.predictor, tablePredictor({ rows: rows.slice(0, 1), version: 'v2' })];
    Object.defineProperty(api, 'predictor', { get: () => models.shift() });
    const view = `label types facts(predicate: "hasDisease") { nodes { ${LINE} } }`;
    const { before, added } = await api.ask<{
      before: Mutation['describeEntities'];
      added: Mutation['addFacts'];
    }>(
      `mutation ($facts: [FactInput!]!) {
        before: describeEntities(entities: { id: "jack", types: "Smoker" }) { ${view} }
        describeEntities(entities: { id: "jack", label: "Jack Hill" }) { id }
        added: addFacts(facts: $facts) { subject { ${view} } }
      }`,
      { facts: [influenza] },
    );
    expect(before[0]).toMatchObject({ label: 'Jack', types: ['Patient', 'Smoker'] });
    expect(added[0].subject.label).toBe('Jack Hill');
    expect(added[0].subject.facts.nodes.map(line)).toEqual([
      'jack hasDisease asthma STORED',
      'jack hasDisease influenza STORED',
      'jack hasDisease cold 0.3',
    ]);
    // The model was asked to catch up after the write.
    expect(models).toEqual([]);
  });

  test('a new predicate and a new model leave the schema as it was', async () => {
    const before = await api.ask(getIntrospectionQuery());
    await api.ask(ADD, { facts: [triple('jack', 'allergicTo', 'penicillin')] });
    await api.ask(
      'mutation { describePredicates(predicates: { id: "allergicTo", label: "Allergy" }) { id } }',
    );
    api.predictor = tablePredictor({ rows, version: 'v2' });
    expect(await api.ask(getIntrospectionQuery())).toEqual(before);
    const { predicates } = await api.ask<{ predicates: object[] }>('{ predicates { id label } }');
    expect(predicates).toContainEqual({ id: 'allergicTo', label: 'Allergy' });
  });
});
