import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { coverageFor, heldOutChance, probabilityOf } from './probability.js';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test('Probabilities keep the order of the logits, and stay short of 0 and 1', () => {
  const property = fc.property(
    between(-40, 15),
    between(0.001, 5),
    between(0.01, 1),
    (logit, more, chance) => {
      const [lower, higher] = [probabilityOf(logit, chance, 1), probabilityOf(logit + more, chance, 1)];
      expect(lower).toBeGreaterThan(0);
      expect(higher).toBeGreaterThan(lower);
      expect(higher).toBeLessThan(0.995);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('A triple that is true half the time reads a half, whatever share of the truth is stored', () => {
  for (const coverage of [0.6, 0.9, 1]) {
    const chance = heldOutChance(coverage, 0.1);
    const fitted = 0.5 * chance;
    expect(probabilityOf(Math.log(fitted / (1 - fitted)), chance, 1)).toBeCloseTo(0.5, 1.5);
    expect(coverageFor(chance, 0.1)).toBeCloseTo(coverage);
  }
});
