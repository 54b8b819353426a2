import { rowOf } from '../../compute/matrix.js';
import type { FactorModel } from '../factor-model.js';

/** DistMult (Yang et al., 2015): query = entity ∘ slot, in real numbers. */
export const distmult: FactorModel = {
  penalty: 'dura',
  maxDimensions: 256,
  cost: 0,
  tables: (slotCount, dimensions) => [{ rows: slotCount, columns: dimensions, deviation: 1e-3, rate: 1 }],
  map: ({ kernels }, [slotVectors], dimensions) => ({
    forward({ slots, entities, queries }) {
      slots.forEach((slot, i) => {
        kernels.addProduct(rowOf(queries, i), rowOf(entities, i), rowOf(slotVectors, slot), dimensions);
      });
    },
    backward({ slots, entities }, gradients, [slotGradient]) {
      slots.forEach((slot, i) => {
        const query = rowOf(gradients.queries, i);
        kernels.addProduct(rowOf(gradients.entities, i), query, rowOf(slotVectors, slot), dimensions);
        kernels.addProduct(slotGradient.row(slot), query, rowOf(entities, i), dimensions);
      });
    },
  }),
};
