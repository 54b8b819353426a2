import { describe, expect, test } from '@jest/globals';
import type { Literal, Triple } from '../store/records.js';
import { generateClinic } from './clinic.js';

const key = ({ subject, predicate, object }: Triple) => JSON.stringify([subject, predicate, object]);

test('the seed decides the clinic', () => {
  expect(generateClinic({ seed: 7 })).toEqual(generateClinic({ seed: 7 }));
  expect(generateClinic({ seed: 7 }).facts).not.toEqual(generateClinic({ seed: 8 }).facts);
});

describe.each([0.1, 0.4])('with %d of the facts missing', (missing) => {
  const { entities, facts, hidden, errors } = generateClinic({ missing });
  const clean = generateClinic({ missing, errors: false });
  const truth = [...clean.facts, ...clean.hidden];
  const truthKeys = new Set(truth.map(key));
  const patients = entities.filter(({ types }) => types.includes('Patient'));
  const objects = (triples: Triple[], subject: string, predicate: string) =>
    triples
      .filter((fact) => fact.subject === subject && fact.predicate === predicate)
      .map((fact) => fact.object);

  test('that share is hidden, and no fact is listed twice', () => {
    expect(hidden.length / truth.length).toBeCloseTo(missing, 1);
    expect(truthKeys.size).toBe(truth.length);
  });

  test('every entity is described once', () => {
    const ids = new Set(entities.map(({ id }) => id));
    const named = [...facts, ...hidden].flatMap(({ subject, object }) => [subject, object]);
    expect(ids.size).toBe(entities.length);
    expect(named.filter((id) => typeof id === 'string' && !ids.has(id))).toEqual([]);
  });

  test('each patient truly has one disease, one birthplace and one age', () => {
    expect(patients).toHaveLength(400);
    for (const predicate of ['hasDisease', 'bornIn', 'age'])
      expect(patients.filter(({ id }) => objects(truth, id, predicate).length !== 1)).toEqual([]);
  });

  test.each([
    ['parentOf', 'childOf'],
    ['childOf', 'parentOf'],
    ['siblingOf', 'siblingOf'],
  ])('%s is mirrored by %s', (predicate, mirror) => {
    const mirrored = truth
      .filter((fact) => fact.predicate === predicate)
      .map((fact) =>
        truthKeys.has(key({ subject: fact.object as string, predicate: mirror, object: fact.subject })),
      );
    expect(new Set(mirrored)).toEqual(new Set([true]));
  });

  test('only the old have pneumonia', () => {
    const ages = truth
      .filter((fact) => fact.predicate === 'hasDisease' && fact.object === 'pneumonia')
      .map(({ subject }) => Number((objects(truth, subject, 'age')[0] as Literal).text));
    expect(ages.length).toBeGreaterThan(10);
    expect(Math.min(...ages)).toBeGreaterThanOrEqual(65);
  });

  test('the false facts on record are exactly the planted errors', () => {
    expect(facts.map(key).filter((fact) => !truthKeys.has(fact))).toEqual(errors.map(key));
    expect(new Set(errors.map(({ kind }) => kind)).size).toBe(5);
    expect(clean.errors).toEqual([]);
  });

  test('Jack has symptoms, namesakes and an undiagnosed influenza', () => {
    expect(objects(facts, 'jack', 'hasSymptom')).toHaveLength(4);
    expect(objects(facts, 'jack', 'hasDisease')).toEqual([]);
    expect(objects(hidden, 'jack', 'hasDisease')).toEqual(['influenza']);
    expect(patients.filter(({ label }) => label?.startsWith('Jack')).length).toBeGreaterThan(3);
  });
});
