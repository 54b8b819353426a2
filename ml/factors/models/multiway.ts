import { rowOf, sizeOf, sliceRows } from '../../compute/matrix.js';
import type { FactorModel } from '../factor-model.js';

const HIDDEN_PER_DIMENSION = 4;

/**
 * The multiway neural network (Dong et al., 2014) in its conditional form (Tresp et al., 2017):
 * query = relu(entity × input + slot) × output. A slot's vector is learned in the hidden layer's space.
 */
export const multiway: FactorModel = {
  penalty: 'dura',
  maxDimensions: 128,
  cost: 48,
  tables(slotCount, dimensions) {
    const width = HIDDEN_PER_DIMENSION * dimensions;
    return [
      { rows: slotCount, columns: width, deviation: 0.1, rate: 1 },
      { rows: 1, columns: dimensions * width, deviation: dimensions ** -0.5, rate: 0.03 },
      { rows: 1, columns: width * dimensions, deviation: width ** -0.5, rate: 0.03 },
    ];
  },
  map(arena, [slotVectors, inputTable, outputTable], dimensions, capacity) {
    const { kernels } = arena;
    const width = slotVectors.columns;
    const input = { at: inputTable.at, rows: dimensions, columns: width };
    const output = { at: outputTable.at, rows: width, columns: dimensions };
    const allHidden = arena.allocate(capacity, width);
    const allHiddenGradients = arena.allocate(capacity, width);
    return {
      forward({ slots, entities, queries }) {
        const hidden = sliceRows(allHidden, 0, slots.length);
        slots.forEach((slot, i) => kernels.copy(rowOf(hidden, i), rowOf(slotVectors, slot), width));
        arena.addProduct(hidden, entities, input);
        kernels.gate(hidden.at, hidden.at, sizeOf(hidden));
        arena.addProduct(queries, hidden, output);
      },
      backward({ slots, entities }, gradients, [slotGradient, inputGradient, outputGradient]) {
        const hidden = sliceRows(allHidden, 0, slots.length);
        const hiddenGradients = sliceRows(allHiddenGradients, 0, slots.length);
        arena.addProduct({ ...output, at: outputGradient.row(0) }, hidden, gradients.queries, 'a');
        arena.clear(hiddenGradients);
        arena.addProduct(hiddenGradients, gradients.queries, output, 'b');
        kernels.gate(hiddenGradients.at, hidden.at, sizeOf(hidden));
        arena.addProduct({ ...input, at: inputGradient.row(0) }, entities, hiddenGradients, 'a');
        arena.addProduct(gradients.entities, hiddenGradients, input, 'b');
        slots.forEach((slot, i) =>
          kernels.addScaled(slotGradient.row(slot), rowOf(hiddenGradients, i), 1, width),
        );
      },
    };
  },
};
