import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, padded, rowOf, sizeOf, sliceRows } from '../compute/matrix.js';
import { type Random, randomBelow, randomize } from '../compute/random.js';
import { addLayerGradient, applyLayer } from '../scorer/layer.js';
import { GEOMETRY_COLUMNS } from './geometry.js';
import { SUMMARY_COLUMNS } from './prior.js';

const CLASS_COLUMNS = 32;
const CLASS_DEVIATION = 0.1;
const STARTING_TRUST = 0.5;
/** Where the parts of an input row begin. */
const INPUT = {
  object: CLASS_COLUMNS,
  geometry: 2 * CLASS_COLUMNS,
  prior: 2 * CLASS_COLUMNS + GEOMETRY_COLUMNS,
};

/** From two classes, their boxes and the prior's row for them, to log odds: of each predicate, or of any relation. */
export interface PairNetwork {
  /** [class × CLASS_COLUMNS] */
  classes: Matrix;
  /** All layers but the last are rectified. */
  weights: Matrix[];
  biases: Matrix[];
  /** [1 × predicate]: how much of the prior's log share goes straight to the output. */
  trust?: Matrix;
}

/** A pair of regions as a network sees it: two classes, and where its rows are. */
export interface Pair {
  subject: number;
  object: number;
  geometry: Address;
  prior: Address;
}

export interface PairNetworkShape {
  classCount: number;
  /** Without it there is one output, and only the prior's summary is read. */
  predicateCount?: number;
  widths: number[];
}

export function randomPairNetwork(arena: Arena, shape: PairNetworkShape, random: Random): PairNetwork {
  const { classCount, predicateCount, widths } = shape;
  const outputs = padded(predicateCount ?? 1);
  const sizes = [INPUT.prior + SUMMARY_COLUMNS + (predicateCount ? outputs : 0), ...widths, outputs];
  function noisy(rows: number, columns: number, deviation: number) {
    const matrix = arena.allocate(rows, columns);
    randomize(arena.floats(matrix), deviation, random);
    return matrix;
  }
  const trust = predicateCount ? arena.allocate(1, outputs) : undefined;
  if (trust) arena.floats(trust).fill(STARTING_TRUST);
  return {
    classes: noisy(classCount, CLASS_COLUMNS, CLASS_DEVIATION),
    weights: sizes.slice(1).map((size, i) => noisy(sizes[i], size, sizes[i] ** -0.5)),
    biases: sizes.slice(1).map((size) => arena.allocate(1, size)),
    trust,
  };
}

export const matricesOf = ({ classes, weights, biases, trust }: PairNetwork) =>
  [classes, ...weights, ...biases].concat(trust ?? []);

export function gradientFor(arena: Arena, { classes, weights, biases, trust }: PairNetwork): PairNetwork {
  const like = ({ rows, columns }: Matrix) => arena.allocate(rows, columns);
  return {
    classes: like(classes),
    weights: weights.map(like),
    biases: biases.map(like),
    trust: trust && like(trust),
  };
}

/** While training, this share of the hidden units is left out (Srivastava et al., 2014). */
export interface Dropout {
  share: number;
  random: Random;
}

/** Runs networks of one shape over up to `capacity` pairs, and can then work out a gradient. */
export function pairRunner(arena: Arena, { weights }: PairNetwork, capacity: number, dropout?: Dropout) {
  const { kernels } = arena;
  const sizes = [weights[0].rows, ...weights.map(({ columns }) => columns)];
  const last = weights.length;
  const priorWidth = sizes[0] - INPUT.prior;
  const allValues = sizes.map((size) => arena.allocate(capacity, size));
  // Of the input, only the class vectors are learned.
  const allSlopes = sizes
    .slice(0, last)
    .map((size, i) => arena.allocate(capacity, i ? size : INPUT.geometry));
  const used = (all: Matrix[], pairs: Pair[]) => all.map((matrix) => sliceRows(matrix, 0, pairs.length));
  const layerOf = (of: PairNetwork, i: number) => ({ weights: of.weights[i], bias: of.biases[i].at });
  const drop = dropout && dropper(arena, dropout, capacity * Math.max(...sizes));
  const survivorGain = 1 / (1 - (dropout?.share ?? 0));

  return {
    /** [pair × output], until the next call. */
    forward(network: PairNetwork, pairs: Pair[]): Matrix {
      const { classes, trust } = network;
      const values = used(allValues, pairs);
      pairs.forEach(({ subject, object, geometry, prior }, i) => {
        const row = rowOf(values[0], i);
        kernels.copy(row, rowOf(classes, subject), CLASS_COLUMNS);
        kernels.copy(row + INPUT.object, rowOf(classes, object), CLASS_COLUMNS);
        kernels.copy(row + INPUT.geometry, geometry, GEOMETRY_COLUMNS);
        kernels.copy(row + INPUT.prior, prior, priorWidth);
      });
      for (let i = 1; i <= last; i++) {
        applyLayer(arena, values[i], values[i - 1], layerOf(network, i - 1));
        if (i === last) break;
        kernels.gate(values[i].at, values[i].at, sizeOf(values[i]));
        drop?.(values[i], survivorGain);
      }
      pairs.forEach(({ prior }, i) => {
        if (trust) kernels.addProduct(rowOf(values[last], i), trust.at, prior + priorWidth, trust.columns);
      });
      return values[last];
    },

    /** After `forward`, and once its result has been replaced by the loss's slopes in it: adds to `gradient`. */
    backward(network: PairNetwork, pairs: Pair[], gradient: PairNetwork): void {
      const values = used(allValues, pairs);
      const slopes = [...used(allSlopes, pairs), values[last]];
      for (let i = last - 1; i >= 0; i--) {
        addLayerGradient(arena, layerOf(gradient, i), values[i], slopes[i + 1]);
        arena.clear(slopes[i]);
        arena.addProduct(slopes[i], slopes[i + 1], network.weights[i], 'b');
        if (i === 0) break;
        kernels.gate(slopes[i].at, values[i].at, sizeOf(slopes[i]));
        kernels.scale(slopes[i].at, survivorGain, sizeOf(slopes[i]));
      }
      const { classes, trust } = gradient;
      pairs.forEach(({ subject, object, prior }, i) => {
        kernels.addScaled(rowOf(classes, subject), rowOf(slopes[0], i), 1, CLASS_COLUMNS);
        kernels.addScaled(rowOf(classes, object), rowOf(slopes[0], i) + INPUT.object, 1, CLASS_COLUMNS);
        if (trust) kernels.addProduct(trust.at, rowOf(slopes[last], i), prior + priorWidth, trust.columns);
      });
    },
  };
}

/** Each mask is a stretch of one long row of noise, which costs far less than a draw for each unit. */
function dropper(arena: Arena, { share, random }: Dropout, size: number) {
  const noise = arena.allocate(4, size);
  arena.floats(noise).set(arena.floats(noise).map(() => random() - share));
  return (units: Matrix, gain: number) => {
    arena.kernels.gate(units.at, noise.at + randomBelow(sizeOf(noise) - size, random), sizeOf(units));
    arena.kernels.scale(units.at, gain, sizeOf(units));
  };
}
