import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, rowOf } from '../compute/matrix.js';
import type { TableGradient } from './factor-model.js';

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
  /** [table row] → its place in the buffer, counted from 1; 0 if it has none. */
  #places?: Int32Array;

  constructor(
    private readonly arena: Arena,
    private readonly table: Matrix,
    private readonly buffer: GradientBuffer,
  ) {
    this.#index = arena.integers(buffer.index);
    this.#index[0] = 0;
  }

  row(row: number): Address {
    const places = (this.#places ??= new Int32Array(this.table.rows));
    if (places[row] === 0) {
      places[row] = ++this.#index[0];
      this.#index[places[row]] = row;
      this.arena.kernels.zero(rowOf(this.buffer.values, places[row] - 1), this.table.columns);
    }
    return rowOf(this.buffer.values, places[row] - 1);
  }

  reset(): void {
    for (let place = 1; place <= this.#index[0]; place++) this.#places![this.#index[place]] = 0;
    this.#index[0] = 0;
  }

  /** Takes an Adagrad step on the rows whose number leaves `part` when divided by `parts`. */
  descend(accumulators: Matrix, rate: number, part: number, parts: number): void {
    const { table, buffer } = this;
    for (let place = 1; place <= this.#index[0]; place++) {
      const row = this.#index[place];
      if (row % parts !== part) continue;
      const gradient = rowOf(buffer.values, place - 1);
      this.arena.kernels.adagrad(rowOf(table, row), gradient, accumulators.at + row, rate, table.columns);
    }
  }
}
