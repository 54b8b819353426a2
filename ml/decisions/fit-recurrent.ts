import { type Random, seededRandom, shuffle } from '../compute/random.js';
import { FOLDS } from '../evaluate/folds.js';
import { mean } from '../evaluate/mean.js';
import type { Run } from '../run.js';
import { adam } from '../scorer/adam.js';
import { type Batch, batchesOf } from './batches.js';
import { type Course, type Fit, lossesOf } from './course.js';
import type { LinearFit } from './fit-linear.js';
import { takeLoss } from './head.js';
import { gradientsOf } from './layers.js';
import { designOf, freshWeights, recurrentPass, type RecurrentWeights, SIZES } from './networks.js';
import { evaluate, type Tensor, tensorOf, type Tf } from './tensorflow.js';

const RATE = 0.02;
const WEIGHT_DECAY = 0.3;
const DROPOUT = 0.2;
const MAX_EPOCHS = 40;
/** Training ends after this many epochs without a gain of that much in the held-out loss. */
const PATIENCE = 4;
const MIN_GAIN = 0.001;
/** What serves is a running average of the weights, over about this share of an epoch. */
const AVERAGING = 0.6;

/**
 * Learns what the linear model misses. The members keep in step and stop together, at the epoch that is best over all
 * folds: were each stopped on its own fold, that fold would flatter it.
 */
export function fitRecurrent(
  tf: Tf,
  course: Course,
  linear: LinearFit,
  run: Pick<Run, 'seed' | 'onProgress'>,
): Fit<RecurrentWeights> {
  const { head, width, features } = course;
  const size = head.base.length;
  const random = seededRandom(run.seed);
  const design = designOf(tf, head);
  const batches = batchesOf(tf, course);
  const spread = Math.sqrt(mean(features.map((rows) => width * mean(rows.map((value) => value * value)))));
  const members = Array.from({ length: FOLDS }, () => freshWeights(width, head.unitCount, spread, random));
  const copyOf = (all: RecurrentWeights[]) =>
    all.map(
      (weights) =>
        weights.map(({ values, shape }) => ({ values: values.slice(), shape })) as RecurrentWeights,
    );
  const averages = copyOf(members);
  const share = Math.min(1, 1 / (AVERAGING * batches.length));
  const optimisers = members.map((weights) =>
    weights.map(({ values }) => {
      const gradient = new Float32Array(values.length);
      return { gradient, step: adam(values, gradient, WEIGHT_DECAY) };
    }),
  );

  const addLinear = (outputs: Float32Array, { numbers }: Batch, member: number) =>
    numbers.forEach((number, moment) => {
      for (let at = 0; at < size; at++)
        outputs[moment * size + at] += linear.outputs[member][number * size + at];
    });

  function learn(member: number, batch: Batch) {
    const count = batch.numbers.length;
    const mask = dropoutMask(tf, count, random);
    const forward = (weights: Tensor[]) => recurrentPass(tf, batch, weights, design, mask);
    const gradients = gradientsOf(tf, members[member], forward, (outputs) => {
      addLinear(outputs, batch, member);
      for (let moment = 0; moment < count; moment++) takeLoss(batch.labels, outputs, moment, size);
    });
    mask.dispose();
    optimisers[member].forEach(({ gradient, step }, table) => {
      gradient.set(gradients[table]);
      step(RATE);
      const [now, average] = [members[member][table].values, averages[member][table].values];
      for (let at = 0; at < now.length; at++) average[at] += share * (now[at] - average[at]);
    });
  }

  function heldOutOutputs(): Float32Array {
    const heldOut = new Float32Array(linear.heldOut.length);
    for (const batch of batches) {
      const weights = () => averages[batch.fold].map((table) => tensorOf(tf, table));
      const [outputs] = evaluate(tf, () => [recurrentPass(tf, batch, weights(), design)]);
      addLinear(outputs, batch, batch.fold);
      batch.numbers.forEach((number, at) =>
        heldOut.set(outputs.subarray(at * size, (at + 1) * size), number * size),
      );
    }
    return heldOut;
  }

  let best: (Fit<RecurrentWeights> & { loss: number }) | undefined;
  for (let epoch = 0, lastGain = 0; epoch < MAX_EPOCHS && epoch <= lastGain + PATIENCE; epoch++) {
    run.onProgress({ stage: 'Training the recurrent model', done: epoch });
    for (let member = 0; member < FOLDS; member++)
      for (const batch of shuffle(batches, random)) if (batch.fold !== member) learn(member, batch);
    const heldOut = heldOutOutputs();
    const loss = mean(lossesOf(course, heldOut));
    if (best && !(loss < best.loss)) continue;
    if (!best || best.loss - loss > MIN_GAIN) lastGain = epoch;
    best = { members: copyOf(averages), heldOut, loss };
  }
  tf.dispose([design, ...batches.flatMap(({ steps, moments }) => [steps, moments])]);
  return best!;
}

function dropoutMask(tf: Tf, rows: number, random: Random): Tensor {
  const values = new Float32Array(rows * SIZES.hidden);
  for (let at = 0; at < values.length; at++) values[at] = random() < DROPOUT ? 0 : 1 / (1 - DROPOUT);
  return tf.tensor2d(values, [rows, SIZES.hidden]);
}
