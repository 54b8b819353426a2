import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, rowOf } from '../compute/matrix.js';

/** A dense layer, or its gradient. */
export interface Layer {
  /** [input × output] */
  weights: Matrix;
  bias: Address;
}

/** output = input × weights + bias */
export function applyLayer(arena: Arena, output: Matrix, input: Matrix, { weights, bias }: Layer): void {
  for (let i = 0; i < output.rows; i++) arena.kernels.copy(rowOf(output, i), bias, output.columns);
  arena.addProduct(output, input, weights);
}

/** Adds to a layer's gradient, given the loss's slopes in its output. */
export function addLayerGradient(
  arena: Arena,
  { weights, bias }: Layer,
  input: Matrix,
  slopes: Matrix,
): void {
  for (let i = 0; i < slopes.rows; i++) arena.kernels.addScaled(bias, rowOf(slopes, i), 1, slopes.columns);
  arena.addProduct(weights, input, slopes, 'a');
}
