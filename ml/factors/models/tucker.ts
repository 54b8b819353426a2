import { rowOf, sliceRows } from '../../compute/matrix.js';
import { type FactorModel, runsOf } from '../factor-model.js';
import { bilinearMap } from './rescal.js';

/** How many matrices the core holds, which is also the length of a slot's vector. */
const CORE_DEPTH = 32;

/** Tucker (Balažević et al., 2019): RESCAL whose matrices are mixtures of one shared core's. */
export const tucker: FactorModel = {
  penalty: 'dura',
  maxDimensions: 64,
  cost: 160,
  tables: (slotCount, dimensions) => [
    { rows: slotCount, columns: CORE_DEPTH, deviation: 0.1, rate: 1 },
    { rows: 1, columns: CORE_DEPTH * dimensions ** 2, deviation: 0.05, rate: 0.03 },
  ],
  map(arena, [slotVectors, coreTable], dimensions, capacity) {
    const { kernels } = arena;
    const core = { at: coreTable.at, rows: CORE_DEPTH, columns: dimensions ** 2 };
    // One row for each run of a slot in the batch.
    const mixtures = arena.allocate(capacity, CORE_DEPTH);
    const matrices = arena.allocate(capacity, core.columns);
    const matrixGradients = arena.allocate(capacity, core.columns);
    const bilinear = bilinearMap(arena, dimensions, (_, run) => rowOf(matrices, run));
    return {
      forward(questions) {
        const runs = [...runsOf(questions.slots)];
        runs.forEach(({ slot }, run) =>
          kernels.copy(rowOf(mixtures, run), rowOf(slotVectors, slot), CORE_DEPTH),
        );
        const used = sliceRows(matrices, 0, runs.length);
        arena.clear(used);
        arena.addProduct(used, mixtures, core);
        bilinear.forward(questions);
      },
      backward(questions, gradients, [slotGradient, coreGradient]) {
        const runs = [...runsOf(questions.slots)];
        const used = sliceRows(matrixGradients, 0, runs.length);
        const usedMixtures = sliceRows(mixtures, 0, runs.length);
        arena.clear(used);
        bilinear.backward(questions, gradients, (_, run) => rowOf(used, run));
        arena.addProduct({ ...core, at: coreGradient.row(0) }, usedMixtures, used, 'a');
        // The mixtures are spent, so their rows take their gradients.
        arena.clear(usedMixtures);
        arena.addProduct(usedMixtures, used, core, 'b');
        runs.forEach(({ slot }, run) =>
          kernels.addScaled(slotGradient.row(slot), rowOf(mixtures, run), 1, CORE_DEPTH),
        );
      },
    };
  },
};
