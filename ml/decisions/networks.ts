// The forward passes, which training and serving share.
import { type Random, randomize } from '../compute/random.js';
import { CONSTANT_COLUMN } from './features.js';
import type { Head } from './head.js';
import { type Packing, product, project, rectifySum, recur } from './layers.js';
import { type Table, type Tensor, type Tf, zeros } from './tensorflow.js';

export const SIZES = { state: 24, hidden: 32 };
/** The standard deviation of what the features first add to a cell or a hidden unit. */
const FIRST_DRIVE = 0.5;

/** The features of some histories. */
export interface Sequences extends Packing {
  /** [step × feature] */
  steps: Tensor;
  /** [moment × feature] */
  moments: Tensor;
}

/** From the features to the cell's drives, from the state and the features to the hidden layer, and on to the units. */
export type RecurrentWeights<Kind = Table> = [drives: Kind, ofState: Kind, ofFeatures: Kind, units: Kind];

export const designOf = (tf: Tf, { design, unitCount, base }: Head): Tensor =>
  tf.tensor2d(design, [unitCount, base.length]);

/** [moment × output]: what the linear model adds to the base. */
export function linearPass(tf: Tf, moments: Tensor, weights: Tensor, design: Tensor): Tensor {
  return project(tf, moments, product(tf, weights, design));
}

/** [moment × output]: what the recurrent network adds to the linear model. */
export function recurrentPass(
  tf: Tf,
  sequences: Sequences,
  weights: Tensor[],
  design: Tensor,
  mask?: Tensor,
): Tensor {
  const [drives, ofState, ofFeatures, units] = weights as RecurrentWeights<Tensor>;
  const states = recur(tf, project(tf, sequences.steps, drives), sequences);
  const hidden = rectifySum(
    tf,
    product(tf, states, ofState),
    project(tf, sequences.moments, ofFeatures),
    mask,
  );
  return product(tf, hidden, product(tf, units, design));
}

/** The last table is zero, so that the network starts out as the linear model. `spread` is the typical length of a row. */
export function freshWeights(
  width: number,
  unitCount: number,
  spread: number,
  random: Random,
): RecurrentWeights {
  const noise = (rows: number, columns: number, deviation: number) => {
    const table = zeros(rows, columns);
    randomize(table.values, deviation, random);
    return table;
  };
  const drives = noise(width, 2 * SIZES.state, FIRST_DRIVE / spread);
  // The cells start with memories that range from one step to about fifty (Tallec and Ollivier, 2018).
  for (let cell = 0; cell < SIZES.state; cell++)
    drives.values[CONSTANT_COLUMN * 2 * SIZES.state + cell] = 1 - (5 * cell) / SIZES.state;
  return [
    drives,
    noise(SIZES.state, SIZES.hidden, SIZES.state ** -0.5),
    noise(width, SIZES.hidden, FIRST_DRIVE / spread),
    zeros(SIZES.hidden, unitCount),
  ];
}
