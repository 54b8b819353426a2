import { expect, test } from '@jest/globals';
import type { RankingQuality } from '../knowledge/inference/model-report.js';
import { gate } from './train.js';

const scoring = (mrr: number, count: number): RankingQuality => ({
  mrr,
  count,
  hits1: 0,
  hits3: 0,
  hits10: 0,
});

test('The gate refuses a model that is clearly worse than popularity, but not one that may be unlucky', () => {
  expect(gate({ quality: scoring(0.2, 2000), popularity: scoring(0.3, 2000) })).toContain(
    '0.200 is below the 0.300',
  );
  expect(gate({ quality: scoring(0.2, 20), popularity: scoring(0.3, 20) })).toBeUndefined();
  expect(gate({ quality: scoring(0.4, 2000), popularity: scoring(0.3, 2000) })).toBeUndefined();
});
