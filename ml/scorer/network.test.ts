import { expect, test } from '@jest/globals';
import { Arena } from '../compute/arena.js';
import { randomize, seededRandom } from '../compute/random.js';
import { lessonWriter } from './lessons.js';
import { FOCUS, LOSSES, SHARPNESS, toSlopes } from './list-loss.js';
import { networkRunner, randomNetwork } from './network.js';

const STEP = 1e-3;

test.each([
  ['listwise', 1],
  ['listwise', 0.4],
  ['doubting', 1],
] as const)("The network's gradient is the slope of the %s loss, under a ceiling of %d", (name, ceiling) => {
  const arena = new Arena();
  const random = seededRandom(1);
  const network = randomNetwork(arena, 16, [ceiling], random);
  const rows = arena.allocate(5, 16);
  randomize(arena.floats(rows), 1, random);
  const [labels, weights] = [
    [1, 0, 0, 1, 0],
    [1, 2, 1, 1.5, 1],
  ];
  const writer = lessonWriter(arena, 5, 16);
  writer.add({ predicate: 0, weight: 1, offset: 0, labels, weights }, rows);
  const runner = networkRunner(arena, 5);

  function loss(): number {
    const odds = [...runner.meanLogits([network], 0, rows)].map(Math.exp);
    const wrong = odds.reduce((sum, own, i) => sum + (labels[i] ? 0 : weights[i] * own ** SHARPNESS), 0);
    const { ofRows, ofLists, floor } = LOSSES[name];
    return odds.reduce((sum, own, i) => {
      const share = 1 / (1 + wrong / own ** SHARPNESS);
      const ofList = (labels[i] * (1 - share ** FOCUS)) / (FOCUS * SHARPNESS);
      return (
        sum +
        weights[i] * (ofRows * Math.log1p(labels[i] ? 1 / (floor + own) : floor + own) + ofLists * ofList)
      );
    }, 0);
  }

  const slopes = new Float64Array(5);
  runner.forward(network, 0, rows, slopes);
  toSlopes(slopes, writer.finish(), 0, name, ceiling);
  const names = ['first', 'second', 'head'] as const;
  const [first, second, head] = names.map((part) =>
    arena.allocate(network[part].rows, network[part].columns),
  );
  runner.backward(network, rows, slopes, { first, second, head });

  [first, second, head].forEach((gradient, i) => {
    const [values, direction] = [arena.floats(network[names[i]]), arena.floats(gradient)];
    const [start, length] = [values.slice(), Math.hypot(...direction)];
    const lossAt = (distance: number) => (
      values.set(start.map((value, j) => value + (distance * direction[j]) / length)),
      loss()
    );
    expect((lossAt(STEP) - lossAt(-STEP)) / (2 * STEP) / length).toBeCloseTo(1, 1.5);
    values.set(start);
  });
});
