import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import type { Matrix } from '../compute/matrix.js';

/**
 * A factor model maps a question (entity, slot) to a query vector, whose dot product with an entity's vector is that
 * answer's logit. Models differ only in that map, so they share the trainer and the search for answers.
 */
export interface FactorModel {
  /** The model's own parameters, besides the entity vectors. */
  tables(slotCount: number, dimensions: number, timeCount?: number): TableShape[];
  /** Prepares the map for batches of up to `capacity` questions. */
  map(arena: Arena, tables: Matrix[], dimensions: number, capacity: number): QueryMap;
  penalty: 'n3' | 'dura';
  maxDimensions: number;
  /** What the map costs for one question, in arithmetic of the dense block per squared dimension. Measured. */
  cost: number;
}

export interface TableShape {
  rows: number;
  columns: number;
  /** The standard deviation of the starting values. */
  deviation: number;
  /** Added to the starting values in the first half of each row: a complex vector's real parts. */
  realPart?: number;
  /** The learning rate, as a multiple of the entity vectors'. */
  rate: number;
}

export interface Questions {
  /** [question] */
  slots: Int32Array;
  /** [question] → a row of the time vectors, for the model that has them. */
  times?: Int32Array;
  /** [question × dimensions]: the vectors of the entities asked about. */
  entities: Matrix;
  /** [question × dimensions] */
  queries: Matrix;
}

export interface QueryMap {
  /** Adds to `queries`, which start at zero. */
  forward(questions: Questions): void;
  /** After `forward`: turns the gradient of the queries into those of the entities and the tables. */
  backward(questions: Questions, gradients: Omit<Questions, 'slots'>, tables: TableGradient[]): void;
  /** After `forward`: adds the gradient of any further penalty on the tables, and returns that penalty. */
  penalize?(questions: Questions, tables: TableGradient[], weight: number): number;
}

export interface TableGradient {
  /** Where the gradient of one of the table's rows adds up. */
  row(row: number): Address;
}

/** The stretches of neighbouring questions that share a slot. */
export function* runsOf(slots: Int32Array): Generator<{ slot: number; from: number; to: number }> {
  for (let from = 0, to = 0; from < slots.length; from = to) {
    while (to < slots.length && slots[to] === slots[from]) to++;
    yield { slot: slots[from], from, to };
  }
}
