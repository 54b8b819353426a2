import { rowOf } from '../../compute/matrix.js';
import type { FactorModel } from '../factor-model.js';

/** ComplEx (Trouillon et al., 2016): query = entity ∘ slot, in complex numbers. */
export const complex: FactorModel = {
  penalty: 'n3',
  maxDimensions: 256,
  cost: 0,
  tables: (slotCount, dimensions) => [{ rows: slotCount, columns: dimensions, deviation: 1e-3, rate: 1 }],
  map: ({ kernels }, [slotVectors], dimensions) => ({
    forward({ slots, entities, queries }) {
      slots.forEach((slot, i) => {
        kernels.addComplexProduct(
          rowOf(queries, i),
          rowOf(entities, i),
          rowOf(slotVectors, slot),
          1,
          dimensions,
        );
      });
    },
    backward({ slots, entities }, gradients, [slotGradient]) {
      slots.forEach((slot, i) => {
        const query = rowOf(gradients.queries, i);
        kernels.addComplexProduct(
          rowOf(gradients.entities, i),
          query,
          rowOf(slotVectors, slot),
          -1,
          dimensions,
        );
        kernels.addComplexProduct(slotGradient.row(slot), query, rowOf(entities, i), -1, dimensions);
      });
    },
  }),
};
