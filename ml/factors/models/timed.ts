import type { Address, Kernels } from '../../compute/kernels.js';
import { type Matrix, rowOf } from '../../compute/matrix.js';
import type { FactorModel, TableGradient } from '../factor-model.js';

/** The penalty on the squared distance between successive time vectors, as a multiple of the N3 weight. */
const SMOOTHNESS = 1;

/** out = lasting slot + changing slot ∘ time: what a slot means at one time. */
export function writeSlotAt(
  kernels: Kernels,
  out: Address,
  tables: Matrix[],
  slot: number,
  time: number,
): void {
  const [lasting, changing, times] = tables;
  kernels.copy(out, rowOf(lasting, slot), times.columns);
  kernels.addComplexProduct(out, rowOf(changing, slot), rowOf(times, time), 1, times.columns);
}

/**
 * TNTComplEx (Lacroix, Obozinski and Usunier, 2020): query = entity ∘ (lasting slot + changing slot ∘ time). A logit is
 * linear in the time vector, so a sum of time vectors sums the logits. No question may have the last time.
 */
export const timed: FactorModel = {
  penalty: 'n3',
  maxDimensions: 256,
  cost: 0,
  tables: (slotCount, columns, timeCount = 0) => [
    { rows: slotCount, columns, deviation: 1e-3, rate: 1 },
    { rows: slotCount, columns, deviation: 1e-3, rate: 1, realPart: 1 },
    { rows: timeCount, columns, deviation: 1e-3, rate: 1 },
  ],
  map(arena, tables, dimensions, capacity) {
    const { kernels } = arena;
    const [, changing, timeVectors] = tables;
    const slotVectors = arena.allocate(capacity, dimensions);
    const [work, slope] = [0, 0].map(() => arena.allocate(1, dimensions).at);

    /** Passes `slope`, the gradient of changing slot ∘ time, on to both. */
    function passOn(slot: number, time: number, [, ofChanging, ofTimes]: TableGradient[]): void {
      kernels.addComplexProduct(ofChanging.row(slot), slope, rowOf(timeVectors, time), -1, dimensions);
      kernels.addComplexProduct(ofTimes.row(time), slope, rowOf(changing, slot), -1, dimensions);
    }

    return {
      forward({ slots, times, entities, queries }) {
        slots.forEach((slot, i) => {
          writeSlotAt(kernels, rowOf(slotVectors, i), tables, slot, times![i]);
          kernels.addComplexProduct(
            rowOf(queries, i),
            rowOf(entities, i),
            rowOf(slotVectors, i),
            1,
            dimensions,
          );
        });
      },
      backward({ slots, times, entities }, gradients, tableGradients) {
        slots.forEach((slot, i) => {
          const query = rowOf(gradients.queries, i);
          kernels.addComplexProduct(
            rowOf(gradients.entities, i),
            query,
            rowOf(slotVectors, i),
            -1,
            dimensions,
          );
          kernels.zero(slope, dimensions);
          kernels.addComplexProduct(slope, query, rowOf(entities, i), -1, dimensions);
          kernels.addScaled(tableGradients[0].row(slot), slope, 1, dimensions);
          passOn(slot, times![i], tableGradients);
        });
      },
      penalize({ slots, times }, tableGradients, weight) {
        const ofTimes = tableGradients[2];
        let penalty = 0;
        slots.forEach((slot, i) => {
          const time = times![i];
          kernels.zero(work, dimensions);
          kernels.zero(slope, dimensions);
          kernels.addComplexProduct(work, rowOf(changing, slot), rowOf(timeVectors, time), 1, dimensions);
          penalty += kernels.addCubedModulusGradient(slope, work, weight, dimensions);
          passOn(slot, time, tableGradients);

          kernels.copy(work, rowOf(timeVectors, time), dimensions);
          kernels.addScaled(work, rowOf(timeVectors, time + 1), -1, dimensions);
          kernels.addScaled(ofTimes.row(time), work, 2 * SMOOTHNESS * weight, dimensions);
          kernels.addScaled(ofTimes.row(time + 1), work, -2 * SMOOTHNESS * weight, dimensions);
          penalty += SMOOTHNESS * weight * kernels.dot(work, work, dimensions);
        });
        return penalty;
      },
    };
  },
};
