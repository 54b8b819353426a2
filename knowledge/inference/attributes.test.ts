import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { classesOf, classifier, learnAttribute, magnitudeOf } from './attributes.js';
import { outlierChance } from './outliers.js';

const integer = (value: number) => ({ text: String(value), datatype: 'integer' });
const text = (value: string) => ({ text: value, datatype: 'string' });
const range = (length: number) => Array.from({ length }, (_, i) => i);

describe('An attribute', () => {
  test('puts any number in one range of each width, which holds it', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 60, maxLength: 200 }),
      fc.integer(),
      (seen, value) => {
        const attribute = learnAttribute('age', seen.map(integer));
        const ranges = classifier(attribute)(integer(value)).map((place) => classesOf(attribute)[place]);
        expect(ranges).toHaveLength(attribute.cuts.length);
        for (const { from = -Infinity, to = Infinity } of ranges.filter((found) => found.kind === 'range')) {
          expect(Number(from) <= value && value < Number(to)).toBe(true);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('sets a rare value apart from a very common one', () => {
    const classify = classifier(
      learnAttribute(
        'relapses',
        range(100).map((i) => integer(Number(i >= 95))),
      ),
    );
    expect(classify(integer(1))).not.toEqual(classify(integer(0)));
  });

  test('keeps the texts that recur, and no others', () => {
    const attribute = learnAttribute('smoker', ['yes', 'yes', 'yes', 'now and then'].map(text));
    expect(classesOf(attribute)).toEqual([{ kind: 'value', text: 'yes' }]);
    expect(classifier(attribute)(text('now and then'))).toEqual([]);
  });

  test('reads a time with no zone as UTC', () => {
    expect(magnitudeOf({ text: '1970-01-02T00:00:00', datatype: 'dateTime' })).toBe(86_400_000);
    expect(magnitudeOf({ text: '1970-01-02', datatype: 'date' })).toBe(86_400_000);
  });
});

describe('An outlier', () => {
  const chanceAmong = (values: number[], value: number) =>
    outlierChance(learnAttribute('x', values.map(integer)).spread, integer(value));

  test('is a number far from the rest, not merely the largest', () => {
    expect(chanceAmong(range(90), 105)).toBeLessThan(0.05);
    expect(chanceAmong(range(90), 340)).toBeGreaterThan(0.9);
  });

  test('is not a large value of something with a long tail', () => {
    const populations = range(100).map((i) => Math.round(100 * 1.1 ** i));
    expect(chanceAmong(populations, 30_000_000)).toBeLessThan(0.05);
    expect(chanceAmong(populations, -5000)).toBeGreaterThan(0.5);
  });

  test('cannot be told among few values', () => {
    expect(chanceAmong(range(5), 1000)).toBeUndefined();
  });
});
