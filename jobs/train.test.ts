import { expect, test } from '@jest/globals';
import { gate } from './train.js';

const predicate = (mrr: number, heldOut: number, abstains = false) => ({
  mrr,
  popularityMrr: 0.3,
  heldOut,
  abstains,
});

test('The gate refuses a model that is clearly worse than popularity, but not one that may be unlucky', () => {
  expect(gate([predicate(0.2, 2000)])).toContain('0.200 is below the 0.300');
  expect(gate([predicate(0.2, 20)])).toBeUndefined();
  expect(gate([predicate(0.4, 2000)])).toBeUndefined();
});

test('The gate does not hold an abstention against a model', () => {
  expect(gate([predicate(0.35, 500), predicate(0, 5000, true)])).toBeUndefined();
  expect(gate([predicate(0, 5000, true)])).toBeUndefined();
});
