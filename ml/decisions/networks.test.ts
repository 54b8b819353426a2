import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomize, seededRandom } from '../compute/random.js';
import { rocArea } from '../evaluate/roc-area.js';
import { learnEncoding } from './encoding.js';
import { featuriser } from './features.js';
import { decisionHead, endpointHead, labelsOf, riskOf, takeLoss } from './head.js';
import type { History, Input, Outcome } from './history.js';
import { LATENT_DIMENSIONS } from './latent-factors.js';
import { gradientsOf } from './layers.js';
import { designOf, freshWeights, linearPass, recurrentPass } from './networks.js';
import { learnScale, standardise } from './scale.js';
import { loadTensorFlow, type Tensor, tensorOf, valuesOf, zeros } from './tensorflow.js';

const choices: Outcome[] = [{ options: [0] }, { options: [1, 2] }, { options: [2] }];
const spans: Outcome[] = [
  { days: 3, happened: true },
  { days: 9, happened: false },
  { days: 6, happened: true },
];

test.each([
  [
    'a decision',
    decisionHead(
      [
        [0, 1],
        [0, 2],
        [3, 2],
      ],
      choices,
    ),
    choices,
  ],
  ['an endpoint', endpointHead(spans, 20), spans],
])('The gradients of both models for %s match finite differences', async (_, head, outcomes) => {
  const tf = await loadTensorFlow();
  const random = seededRandom(1);
  const [width, size] = [4, head.base.length];
  const [steps, moments] = [zeros(7, width), zeros(3, width)];
  const weights = [...freshWeights(width, head.unitCount, 1, random), zeros(width, head.unitCount)];
  for (const { values } of [steps, moments, weights[3], weights[4]]) randomize(values, 0.3, random);
  const sequences = {
    steps: tensorOf(tf, steps),
    moments: tensorOf(tf, moments),
    isFirst: Uint8Array.of(1, 0, 0, 0, 1, 0, 0),
    momentSteps: Int32Array.of(3, 3, 6),
  };
  const [design, labels] = [designOf(tf, head), labelsOf(head, outcomes)];
  const judge = (outputs: Float32Array) => {
    outputs.forEach((_, at) => (outputs[at] += head.base[at % size]));
    return outcomes.reduce((sum, _, moment) => sum + takeLoss(labels, outputs, moment, size), 0);
  };
  const tensorsBefore = tf.memory().numTensors;

  for (const [tables, forward] of [
    [weights.slice(0, 4), (tensors: Tensor[]) => recurrentPass(tf, sequences, tensors, design)],
    [weights.slice(4), ([tensor]: Tensor[]) => linearPass(tf, sequences.moments, tensor, design)],
  ] as const) {
    const loss = () => judge(tf.tidy(() => valuesOf(forward(tables.map((table) => tensorOf(tf, table))))));
    gradientsOf(tf, tables, forward, judge).forEach((gradient, table) => {
      // Along the gradient, the slope is its length.
      const length = Math.hypot(...gradient);
      const { values } = tables[table];
      const move = (by: number) => (
        values.forEach((_, at) => (values[at] += (by * gradient[at]) / length)),
        loss()
      );
      const slope = (move(0.002) - move(-0.004)) / 0.004;
      move(0.002);
      expect(slope / length).toBeCloseTo(1, 1);
    });
  }
  expect(tf.memory().numTensors).toBe(tensorsBefore);
});

test("A step's features, latent factors included, are finite and the same whatever follows it", () => {
  const inputs: Input[] = [
    { kind: 'amount', isTimeless: false },
    { kind: 'symbol', isTimeless: false },
    { kind: 'date', isTimeless: true },
  ];
  const observation = fc.oneof(
    fc.record({ input: fc.constant(0), value: fc.double({ min: -1e9, max: 1e9, noNaN: true }) }),
    fc.record({ input: fc.constant(1), value: fc.nat(3) }),
  );
  const steps = fc.array(
    fc.record({
      day: fc.nat(50),
      isDecision: fc.boolean(),
      observations: fc.array(observation, { maxLength: 3 }),
    }),
    { minLength: 1 },
  );
  const factors = {
    things: new Float32Array(20 * LATENT_DIMENSIONS),
    slots: new Float32Array(6 * LATENT_DIMENSIONS),
  };
  for (const values of Object.values(factors)) randomize(values, 1, seededRandom(2));
  fc.assert(
    fc.property(steps, fc.nat(), fc.nat(50), (given, cut, date) => {
      const history: History = {
        facts: [{ input: 2, value: date }],
        steps: given.toSorted((a, b) => a.day - b.day),
      };
      const cases = Array.from({ length: 5 }, (_, hash) => ({ hash, history, moments: [] }));
      const { rowsOf } = featuriser(learnEncoding(inputs, cases), factors);
      const past = history.steps.slice(0, 1 + (cut % given.length));
      const known = rowsOf({ facts: date <= past[past.length - 1].day ? history.facts : [], steps: past });
      expect([...rowsOf(history).subarray(0, known.length)]).toEqual([...known]);
      expect(known.every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('Censored time counts as time at risk, and a risk is conditional on the quiet days', () => {
  const head = endpointHead(
    [
      ...Array<Outcome>(50).fill({ days: 10, happened: true }),
      ...Array<Outcome>(150).fill({ days: 30, happened: false }),
    ],
    10,
  );
  expect(Math.exp(head.base[0])).toBeCloseTo(50 / 5000, 3);

  const [edges, outputs] = [[0, 10, 20], Float32Array.of(Math.log(0.1), Math.log(0.01))];
  expect(riskOf(edges, outputs, 0, 0)).toBeCloseTo(0);
  expect(riskOf(edges, outputs, 0, 15)).toBeCloseTo(1 - Math.exp(-1.05));
  expect(riskOf(edges, outputs, 8, 100)).toBeCloseTo(1 - Math.exp(-0.2 - 0.98));
});

test('A skewed amount is taken by its logarithm, and one slip does not set a scale', () => {
  const skewed = learnScale(Array.from({ length: 301 }, (_, at) => 10 ** (at / 100)));
  expect(standardise(skewed, 1000)).toBeCloseTo(-standardise(skewed, 1), 1);
  const slipped = learnScale([...Array.from({ length: 300 }, (_, at) => 36 + (at % 3)), 9999]);
  expect(standardise(slipped, 38)).toBeCloseTo(1.22, 1);
});

test('The area under the ROC curve counts a tie as half', () => {
  const scores = [1, 2, 2, 3].map((chance, at) => ({ chance, isTrue: at >= 2 }));
  expect(rocArea(scores)).toBe(3.5 / 4);
});
