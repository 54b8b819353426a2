import { padded } from '../compute/matrix.js';
import { forEachGroup, type Graph } from '../graph/graph.js';
import { strideOf } from './examples.js';
import { type FactorModelName, factorModels, type FactorShape } from './factors.js';

export interface FactorSettings extends FactorShape {
  negativeCount: number;
  rate: number;
  penaltyWeight: number;
  epochs: number;
  /** The arithmetic of one epoch. */
  flopsPerEpoch: number;
}

/** Rough factors are for the folds of a scan. A larger graph gets fewer epochs. */
const EFFORTS = {
  // About a minute on two cores.
  full: { flops: 2.4e12, maxEpochs: 40, dimensionShare: 1 },
  rough: { flops: 4.8e11, maxEpochs: 16, dimensionShare: 0.5 },
};
const MIN_EPOCHS = 4;
/** The entity vectors stay under 1 GiB, down to the least dimensions that are still of use. */
const MAX_ENTITY_FLOATS = 2 ** 28;
const MIN_DIMENSIONS = 64;
/** An epoch needs this many steps for the slots' parameters to keep up with the entities'. */
const MIN_STEPS_PER_EPOCH = 32;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const powerOfTwoBelow = (value: number) => 2 ** Math.floor(Math.log2(value));

/** Examples per thread and step. */
export function batchSizeFor(examples: number, threads: number): number {
  return clamp(powerOfTwoBelow(examples / (threads * MIN_STEPS_PER_EPOCH)), 16, 256);
}

/** Settings from nothing but the graph's size and density. */
export function factorSettingsFor(
  graph: Graph,
  model: FactorModelName,
  effort: keyof typeof EFFORTS,
): FactorSettings {
  const { flops, maxEpochs, dimensionShare } = EFFORTS[effort];
  const { entityCount } = graph;
  const facts = graph.neighbours.length / 2;
  let examples = 0;
  // Only the slots at the very end, which no fact uses, go without parameters.
  let slotCount = 0;
  for (let entity = 0; entity < entityCount; entity++) {
    forEachGroup(graph, entity, (slot, size) => {
      examples += strideOf(size);
      slotCount = Math.max(slotCount, slot + 1);
    });
  }
  // Many entities need room to differ, and so do few entities with many facts each.
  const mostUseful =
    Math.min(factorModels[model].maxDimensions, Math.max(entityCount / 7, (7 * facts) / entityCount)) *
    dimensionShare;
  const dimensions = Math.max(
    MIN_DIMENSIONS,
    powerOfTwoBelow(Math.min(mostUseful, MAX_ENTITY_FLOATS / entityCount)),
  );
  const negativeCount = Math.min(padded(entityCount), clamp(powerOfTwoBelow(entityCount / 16), 256, 512));
  const flopsPerEpoch = examples * dimensions * (6 * negativeCount + factorModels[model].cost * dimensions);
  // With very few facts each, entities are seen so seldom in an epoch that it takes more of them.
  const sparsity = clamp((3.2 * entityCount) / facts, 1, 1.5);
  return {
    model,
    entityCount,
    slotCount,
    dimensions,
    negativeCount,
    // The fewer facts an entity has, the more each must move its vector, and the more that must be held back.
    rate: clamp(entityCount / facts, 0.4, 0.5),
    // Where most pairs are linked, the facts hold the vectors in place by themselves.
    penaltyWeight: Math.min(
      clamp((0.25 * entityCount) / facts, 0.05, 0.1),
      0.004 * (facts / entityCount ** 2) ** -0.38,
    ),
    epochs: Math.round(clamp((sparsity * flops) / flopsPerEpoch, MIN_EPOCHS, maxEpochs)),
    flopsPerEpoch,
  };
}
