import type { Arena } from '../compute/arena.js';
import { type Matrix, rowOf, sizeOf, sliceRows } from '../compute/matrix.js';
import { type Random, randomize } from '../compute/random.js';
import { addLayerGradient } from './layer.js';

export const FIRST_WIDTH = 64;
export const SECOND_WIDTH = 32;

/** The columns of a row of `Network.heads`. */
export const HEAD = {
  firstBias: 0,
  secondBias: FIRST_WIDTH,
  output: FIRST_WIDTH + SECOND_WIDTH,
  outputBias: FIRST_WIDTH + 2 * SECOND_WIDTH,
  columns: FIRST_WIDTH + 2 * SECOND_WIDTH + 8,
};

/** Two rectified layers that all predicates share, from a row of features to a logit. */
export interface Network {
  first: Matrix;
  second: Matrix;
  /** The biases and the output weights that all predicates share. */
  head: Matrix;
  /** [predicate] → what it adds to the shared head. */
  heads: Matrix;
  /**
   * [predicate] → the highest chance that a row can have: its chance is this × sigmoid(output). Where the ceiling is
   * known, the network need not learn from few and noisy labels where to level off.
   */
  ceilings: number[];
}

/** The odds of the chance that an output stands for. */
export function oddsOf(output: number, ceiling: number): number {
  return ceiling / (1 - ceiling + Math.exp(-output));
}

export function randomNetwork(arena: Arena, features: number, ceilings: number[], random: Random): Network {
  const network = {
    first: arena.allocate(features, FIRST_WIDTH),
    second: arena.allocate(FIRST_WIDTH, SECOND_WIDTH),
    head: arena.allocate(1, HEAD.columns),
    heads: arena.allocate(ceilings.length, HEAD.columns),
    ceilings,
  };
  randomize(arena.floats(network.first), features ** -0.5, random);
  randomize(arena.floats(network.second), FIRST_WIDTH ** -0.5, random);
  randomize(arena.floats(network.head).subarray(HEAD.output, HEAD.outputBias), SECOND_WIDTH ** -0.5, random);
  return network;
}

/** Runs a network over rows of one predicate, and can then work out its gradient. */
export function networkRunner(arena: Arena, capacity: number) {
  const { kernels } = arena;
  const head = arena.allocate(1, HEAD.columns);
  const [allFirst, allFirstSlopes] = [0, 0].map(() => arena.allocate(capacity, FIRST_WIDTH));
  const [allSecond, allSecondSlopes] = [0, 0].map(() => arena.allocate(capacity, SECOND_WIDTH));
  const headValues = arena.floats(head);

  function layer(all: Matrix, input: Matrix, weights: Matrix, bias: number): Matrix {
    const output = sliceRows(all, 0, input.rows);
    kernels.rectifiedLayer(
      output.at,
      input.at,
      weights.at,
      head.at + bias,
      input.rows,
      input.columns,
      output.columns,
    );
    return output;
  }

  /** Adds each row's output to `logits`. */
  function forward(network: Network, predicate: number, rows: Matrix, logits: Float64Array): void {
    kernels.copy(head.at, network.head.at, HEAD.columns);
    kernels.addScaled(head.at, rowOf(network.heads, predicate), 1, HEAD.columns);
    const first = layer(allFirst, rows, network.first, HEAD.firstBias);
    const second = layer(allSecond, first, network.second, HEAD.secondBias);
    for (let i = 0; i < rows.rows; i++) {
      logits[i] +=
        kernels.dot(rowOf(second, i), head.at + HEAD.output, SECOND_WIDTH) + headValues[HEAD.outputBias];
    }
  }

  return {
    forward,

    /** The log odds of each row's chance, by the mean of several networks' outputs. */
    meanLogits(networks: Network[], predicate: number, rows: Matrix): Float64Array {
      const logits = new Float64Array(rows.rows);
      for (const network of networks) forward(network, predicate, rows, logits);
      const ceiling = networks[0].ceilings[predicate];
      for (let i = 0; i < logits.length; i++)
        logits[i] = Math.log(oddsOf(logits[i] / networks.length, ceiling));
      return logits;
    },

    /** After `forward`: adds to `gradient`, given the loss's slope in each logit. */
    backward(
      network: Network,
      rows: Matrix,
      slopes: Float64Array,
      gradient: Pick<Network, 'first' | 'second' | 'head'>,
    ): void {
      const used = (all: Matrix) => sliceRows(all, 0, rows.rows);
      const [first, firstSlopes, second, secondSlopes] = [
        allFirst,
        allFirstSlopes,
        allSecond,
        allSecondSlopes,
      ].map(used);
      const layerOf = (weights: Matrix, bias: number) => ({ weights, bias: gradient.head.at + bias });
      arena.clear(firstSlopes);
      arena.clear(secondSlopes);
      let total = 0;
      for (let i = 0; i < rows.rows; i++) {
        total += slopes[i];
        kernels.addScaled(gradient.head.at + HEAD.output, rowOf(second, i), slopes[i], SECOND_WIDTH);
        kernels.addScaled(rowOf(secondSlopes, i), head.at + HEAD.output, slopes[i], SECOND_WIDTH);
      }
      arena.floats(gradient.head)[HEAD.outputBias] += total;
      kernels.gate(secondSlopes.at, second.at, sizeOf(second));
      addLayerGradient(arena, layerOf(gradient.second, HEAD.secondBias), first, secondSlopes);
      arena.addProduct(firstSlopes, secondSlopes, network.second, 'b');
      kernels.gate(firstSlopes.at, first.at, sizeOf(first));
      addLayerGradient(arena, layerOf(gradient.first, HEAD.firstBias), rows, firstSlopes);
    },
  };
}
