import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, rowOf, sliceRows } from '../compute/matrix.js';
import type { TableGradient } from './factor-model.js';
import { Numbering } from './numbering.js';

/** Where one thread leaves its gradient for the others to read. */
export interface GradientBuffer {
  /** The number of rows in use, then the table row of each. */
  index: Matrix;
  values: Matrix;
}

export function allocateGradientBuffer(arena: Arena, table: Matrix, maxRows: number): GradientBuffer {
  const rows = Math.min(table.rows, maxRows);
  return { index: arena.allocate(1, rows + 1), values: arena.allocate(rows, table.columns) };
}

/** The gradient of the few rows of a table that one batch touches. */
export class SparseGradient implements TableGradient {
  readonly #index: Int32Array;
  #rows?: Numbering;

  constructor(
    private readonly arena: Arena,
    private readonly table: Matrix,
    private readonly buffer: GradientBuffer,
  ) {
    this.#index = arena.integers(buffer.index);
  }

  row(row: number): Address {
    const rows = (this.#rows ??= new Numbering(this.#index.subarray(1)));
    const place = rows.add(row);
    this.#index[0] = rows.count;
    return rowOf(this.buffer.values, place);
  }

  reset(): void {
    this.arena.clear(sliceRows(this.buffer.values, 0, this.#index[0]));
    this.#rows?.clear();
    this.#index[0] = 0;
  }

  /** Takes an Adagrad step on one of `parts` shares of the rows. */
  descend(accumulators: Matrix, rate: number, part: number, parts: number): void {
    const { table, buffer } = this;
    this.arena.kernels.adagradRows(
      table.at,
      accumulators.at,
      buffer.index.at + 1,
      buffer.values.at,
      this.#index[0],
      table.columns,
      rate,
      part,
      parts,
    );
  }
}
