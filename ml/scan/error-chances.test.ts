import { expect, test } from '@jest/globals';
import { seededRandom } from '../compute/random.js';
import { errorChances } from './error-chances.js';

const random = seededRandom(1);
const around = (centre: number, count: number) =>
  Array.from({ length: count }, () => centre + 4 * (random() - 0.5));
const mistakes = around(-10, 2000);

test.each([0, 50, 300])('With %d errors among the facts, about as many are doubted', (errors) => {
  const chances = errorChances(Float32Array.from([...around(-10, errors), ...around(4, 2000)]), mistakes);
  const doubted = [...chances.keys()].filter((fact) => chances[fact] > 0.4);
  expect(doubted).toEqual(Array.from({ length: errors }, (_, fact) => fact));
});
