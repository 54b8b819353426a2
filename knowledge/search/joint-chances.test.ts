import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { jointChances, softmax } from './joint-chances.js';

const logits = (length: number) =>
  fc.array(fc.double({ min: -6, max: 6, noNaN: true }), { minLength: length, maxLength: length });

test('is exact for a chain of choices', () => {
  fc.assert(
    fc.property(logits(6), logits(8), (priors, strengths) => {
      const affinities = new Float64Array(36);
      const joined = ['02', '03', '12', '13', '24', '25', '34', '35'].map((pair) => [...pair].map(Number));
      joined.forEach(([a, b], at) => (affinities[a * 6 + b] = affinities[b * 6 + a] = strengths[at]));
      const sets = [0, 1].flatMap((a) => [2, 3].flatMap((b) => [4, 5].map((c) => [a, b, c])));
      const chances = softmax(
        sets.map(
          ([a, b, c]) => priors[a] + priors[b] + priors[c] + affinities[a * 6 + b] + affinities[b * 6 + c],
        ),
      );
      const choices = [0, 2, 4].map((first) => priors.slice(first, first + 2));
      for (const [option, chance] of jointChances(choices, affinities).flat().entries())
        expect(chance).toBeCloseTo(
          sets.reduce((sum, set, at) => sum + (set.includes(option) ? chances[at] : 0), 0),
          9,
        );
    }),
    { seed: 1, numRuns: 30 },
  );
});
