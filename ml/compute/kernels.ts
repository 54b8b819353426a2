import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** A place in an arena, counted in floats. */
export type Address = number;

/** The functions of `kernels/`, which documents them. Every length is a multiple of 8. */
export interface Kernels {
  zero(out: Address, length: number): void;
  copy(out: Address, from: Address, length: number): void;
  scale(out: Address, factor: number, length: number): void;
  addScaled(out: Address, from: Address, factor: number, length: number): void;
  addProduct(out: Address, a: Address, b: Address, length: number): void;
  dot(a: Address, b: Address, length: number): number;
  dots(out: Address, vector: Address, addresses: Address, count: number, length: number): void;
  logarithms(matrix: Address, rows: number, columns: number, scales: Address): void;
  rectifiedLayer(
    out: Address,
    input: Address,
    weights: Address,
    bias: Address,
    rows: number,
    depth: number,
    width: number,
  ): void;
  sketch(out: Address, vector: Address, length: number): void;
  sift(
    out: Address,
    query: Address,
    sketches: Address,
    wanted: number,
    least: number,
    length: number,
  ): number;
  gate(out: Address, by: Address, length: number): void;
  adagrad(row: Address, gradient: Address, accumulator: Address, rate: number, length: number): void;
  adagradRows(
    table: Address,
    accumulators: Address,
    rows: Address,
    gradients: Address,
    count: number,
    length: number,
    rate: number,
    part: number,
    parts: number,
  ): void;
  addComplexProduct(out: Address, a: Address, b: Address, sign: 1 | -1, length: number): void;
  addCubedModulusGradient(out: Address, vector: Address, weight: number, length: number): number;
  maximum(values: Address, length: number): number;
  exponentiate(values: Address, shift: number, length: number): number;
  addSoftmaxGradient(
    query: Address,
    queryGradient: Address,
    length: number,
    logits: Address,
    vectors: Address,
    gradients: Address,
    negativeCount: number,
    answerCount: number,
    ownCount: number,
    leastSlope: number,
    start: number,
  ): number;
  roundToShorts(out: Address, matrix: Address, rows: number, columns: number): number;
  multiplyShorts(
    out: Address,
    a: Address,
    b: Address,
    rows: number,
    columns: number,
    depth: number,
    scratch: Address,
    unit: number,
  ): void;
  multiply(
    out: Address,
    a: Address,
    aRowStep: number,
    aColumnStep: number,
    b: Address,
    bRowStep: number,
    bColumnStep: number,
    rows: number,
    columns: number,
    depth: number,
    scratch: Address,
  ): void;
}

const compiled = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve('#dist/ml/compute/kernels.wasm')),
);

export function kernelsOver(memory: WebAssembly.Memory): Kernels {
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
}
