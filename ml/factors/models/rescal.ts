import type { Arena } from '../../compute/arena.js';
import type { Address } from '../../compute/kernels.js';
import { rowOf, sizeOf, sliceRows } from '../../compute/matrix.js';
import { type FactorModel, type Questions, runsOf } from '../factor-model.js';

/**
 * RESCAL (Nickel et al., 2011): query = entity × the slot's matrix. The table holds each matrix less the identity:
 * matrices that start near zero grow in a few directions only, and learn much more slowly.
 */
export const rescal: FactorModel = {
  penalty: 'dura',
  maxDimensions: 128,
  cost: 50,
  tables: (slotCount, dimensions) => [
    { rows: slotCount, columns: dimensions ** 2, deviation: 1e-3, rate: 0.1 },
  ],
  map(arena, [matrices], dimensions) {
    const bilinear = bilinearMap(arena, dimensions, (slot) => rowOf(matrices, slot));
    return {
      forward(questions) {
        arena.kernels.copy(questions.queries.at, questions.entities.at, sizeOf(questions.queries));
        bilinear.forward(questions);
      },
      backward(questions, gradients, [matrixGradient]) {
        arena.kernels.addScaled(gradients.entities.at, gradients.queries.at, 1, sizeOf(gradients.queries));
        bilinear.backward(questions, gradients, (slot) => matrixGradient.row(slot));
      },
    };
  },
};

/** Finds the square matrix of a run of questions, by its slot or by its place in the batch. */
type MatrixOfRun = (slot: number, run: number) => Address;

export function bilinearMap(arena: Arena, dimensions: number, matrixOf: MatrixOfRun) {
  const square = (at: Address) => ({ at, rows: dimensions, columns: dimensions });
  return {
    forward: ({ slots, entities, queries }: Questions) => {
      [...runsOf(slots)].forEach(({ slot, from, to }, run) => {
        arena.addProduct(
          sliceRows(queries, from, to),
          sliceRows(entities, from, to),
          square(matrixOf(slot, run)),
        );
      });
    },
    backward: (
      { slots, entities }: Questions,
      gradients: Omit<Questions, 'slots'>,
      gradientOf: MatrixOfRun,
    ) => {
      [...runsOf(slots)].forEach(({ slot, from, to }, run) => {
        const queries = sliceRows(gradients.queries, from, to);
        arena.addProduct(sliceRows(gradients.entities, from, to), queries, square(matrixOf(slot, run)), 'b');
        arena.addProduct(square(gradientOf(slot, run)), sliceRows(entities, from, to), queries, 'a');
      });
    },
  };
}
