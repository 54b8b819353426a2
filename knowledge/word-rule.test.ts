import { beforeAll, expect, test } from '@jest/globals';
import type { Direction } from '../store/records.js';
import type { Store } from '../store/store.js';
import { emptyDatabases } from '../testing/stores.js';
import type { Condition, Rule, Step } from './inference/predictor.js';
import { triple } from './testing/table-predictor.js';
import { wordRule } from './word-rule.js';

const openEmpty = emptyDatabases();
let store: Store;
beforeAll(async () => {
  ({ store } = await openEmpty());
  const facts = [
    triple('jack', 'hasSymptom', 'fever'),
    triple('mary', 'hasSymptom', 'fever'),
    triple('jack', 'hasDisease', 'flu'),
    triple('aspirin', 'treats', 'flu'),
    triple('mary', 'P19', 'paris'),
    ...['jack', 'mary'].map((id) => triple(id, 'age', { text: '8', datatype: 'integer' })),
    triple('mary', 'bloodType', { text: 'AB', datatype: 'string' }),
    triple('jack', 'likes', 'paris'),
    triple('aspirin', 'likes', 'paris'),
  ];
  await store.write(async (transaction) => {
    const statements = facts.map((fact) => ({ ...fact, status: 'stored' as const }));
    await transaction.add(statements, { source: 'test', writtenAt: '2024-01-01T00:00:00.000Z' });
    await transaction.describeEntities([
      { id: 'jack', label: 'Jack', types: ['Smoker', 'Patient'] },
      { id: 'mary', types: ['Patient'] },
      { id: 'fever', label: 'Fever', types: [] },
      { id: 'flu', label: 'Influenza', types: ['Illness'] },
      { id: 'aspirin', label: 'Aspirin', types: ['Drug'] },
      { id: 'Q515', label: 'city', types: [] },
    ]);
    await transaction.describePredicates([{ id: 'P19', label: 'place of birth' }]);
  });
});

const counts = { hits: 31, cases: 1040 };
const step = (predicate: string, direction: Direction = 'out', refuted = false): Step => ({
  predicate,
  direction,
  refuted,
});
const link = (hop: Step, entity: string): Condition => ({ kind: 'link', step: hop, entity });
const path = (predicate: string, ...steps: Step[]): Rule => ({ kind: 'path', predicate, steps, ...counts });
const constant = (condition: Condition, { predicate, direction } = step('hasDisease'), id = 'flu'): Rule => {
  return { kind: 'constant', condition, predicate, direction, constant: id, ...counts };
};

test.each<[string, Rule]>([
  ['patients with symptom Fever have disease Influenza', constant(link(step('hasSymptom'), 'fever'))],
  [
    'patients with place of birth paris take Aspirin',
    constant(link(step('P19'), 'paris'), step('takes'), 'aspirin'),
  ],
  [
    'entities that like paris are born in paris',
    constant(link(step('likes'), 'paris'), step('BORN_IN'), 'paris'),
  ],
  [
    'illnesses that Aspirin treats are ones that Jack has as disease',
    constant(link(step('treats', 'in'), 'aspirin'), step('hasDisease', 'in'), 'jack'),
  ],
  [
    'entities that Jack is known not to be parent of have disease Influenza',
    constant(link(step('parent_of', 'in', true), 'jack')),
  ],
  ['cities have disease Influenza', constant({ kind: 'type', type: 'Q515' })],
  [
    'patients with blood type “AB” have disease Influenza',
    constant({ kind: 'value', predicate: 'bloodType', text: 'AB' }),
  ],
  [
    'patients with age at least 0 and below 12 have disease Influenza',
    constant({ kind: 'range', predicate: 'age', from: '0', to: '12' }),
  ],
  [
    'patients with age at least 65 have disease Influenza',
    constant({ kind: 'range', predicate: 'age', from: '65' }),
  ],
  ['cases where B is child of A, A is parent of B', path('parentOf', step('childOf', 'in'))],
  [
    'cases where A has disease B and C treats B, A takes C',
    path('takes', step('hasDisease'), step('treats', 'in')),
  ],
  [
    'cases where A is known not to express B, B has /film/genre C and C has hypernym D, A has status D',
    path('status', step('expresses', 'out', true), step('/film/genre'), step('_hypernym')),
  ],
])('%s', async (sentence, rule) => {
  const inference = { current: () => Promise.resolve(undefined) };
  const opening = rule.kind === 'path' ? 'In 31 of 1,040' : '31 of 1,040';
  expect(await wordRule({ store, inference }, rule)).toBe(`${opening} ${sentence}.`);
});
