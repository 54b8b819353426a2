import type { Address } from './kernels.js';

/** Floats in an arena, row after row. It is plain data, so it can be sent to another thread. */
export interface Matrix {
  at: Address;
  rows: number;
  columns: number;
}

/** Which operand of a product is read transposed. */
export type Transposed = 'a' | 'b' | undefined;

export function rowOf(matrix: Matrix, row: number): Address {
  return matrix.at + row * matrix.columns;
}

export function sliceRows(matrix: Matrix, from: number, to: number): Matrix {
  return { at: rowOf(matrix, from), rows: to - from, columns: matrix.columns };
}

export function sizeOf(matrix: Matrix): number {
  return matrix.rows * matrix.columns;
}

/** Kernels work on eight floats at a time. */
export function padded(length: number): number {
  return Math.ceil(length / 8) * 8;
}

/** The floats that the 8-bit sketch of a vector takes. */
export function sketchSize(length: number): number {
  return 1 + length / 4;
}
