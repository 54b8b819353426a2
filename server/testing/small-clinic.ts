import { tablePredictor, triple, type Row } from '../../knowledge/testing/table-predictor.js';
import type { TestApi } from './test-api.js';

export const rows: Row[] = [
  // The store holds these two, as stored and as refuted.
  ['jack', 'hasDisease', 'asthma', 0.99],
  ['jack', 'hasDisease', 'measles', 0.95],
  ['jack', 'hasDisease', 'influenza', 0.8],
  ['jack', 'hasDisease', 'cold', 0.3],
  ['jack', 'hasSymptom', 'cough', 0.5],
  ['jack', 'fears', 'influenza', 0.1],
  ['newJill', 'hasDisease', 'influenza', 0.6],
];

export async function seedClinic(api: TestApi): Promise<void> {
  await api.state([
    triple('jack', 'hasDisease', 'asthma'),
    triple('jack', 'hasSymptom', 'fever'),
    triple('jack', 'age', { text: '34', datatype: 'integer' }),
    triple('jack', 'likes', 'blue'),
    triple('mary', 'hasDisease', 'influenza'),
    triple('mary', 'hasSymptom', 'fever'),
    triple('mary', 'fears', 'cold'),
    triple('newJill', 'hasSymptom', 'cough'),
  ]);
  await api.state([triple('jack', 'hasDisease', 'measles')], 'refuted');
  await api.store.write(async (transaction) => {
    await transaction.describeEntities([
      { id: 'jack', label: 'Jack', types: ['Patient'] },
      { id: 'mary', label: 'Mary', types: ['Patient'] },
      { id: 'loner', types: ['Patient'] },
      { id: 'fever', label: 'Fever', types: ['Symptom'] },
      { id: 'influenza', label: 'Influenza', types: ['Disease'] },
    ]);
    await transaction.describePredicates([{ id: 'hasDisease', label: 'has disease' }]);
  });
  api.predictor = tablePredictor({ rows });
}
