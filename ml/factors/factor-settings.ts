import { padded } from '../compute/matrix.js';
import { forEachGroup, type Graph } from '../graph/graph.js';
import { countExamples } from './examples.js';
import { type FactorModelName, factorModels, type FactorShape } from './factors.js';

export interface FactorSettings extends FactorShape {
  negativeCount: number;
  rate: number;
  /** The share of Adagrad's sums that one epoch hands on to the next. */
  memory: number;
  penaltyWeight: number;
  epochs: number;
  /** The measure of an epoch's work: its arithmetic if every negative had a gradient. */
  flopsPerEpoch: number;
}

/**
 * Rough factors are for the folds of a scan. A larger graph gets as many epochs as `flops` pays for, down to
 * `minEpochs`. Only one whose epochs would then pass `maxFlops` gets fewer still.
 */
const EFFORTS = {
  // On two cores, about half a minute and at most a quarter of an hour.
  full: { flops: 2.4e12, maxFlops: 4e13, minEpochs: 8, maxEpochs: 40, dimensionShare: 1 },
  rough: { flops: 5.6e11, maxFlops: 5e12, minEpochs: 4, maxEpochs: 16, dimensionShare: 0.5 },
};
/** The entity vectors stay under 1 GiB, down to the least dimensions that are still of use. */
const MAX_ENTITY_FLOATS = 2 ** 28;
/** Beyond this product of examples and dimensions, time is better spent on epochs than on wider vectors. */
const MAX_EXAMPLE_FLOATS = 2 ** 29;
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
  const { flops, maxFlops, minEpochs, maxEpochs, dimensionShare } = EFFORTS[effort];
  const { entityCount } = graph;
  const facts = graph.neighbours.length / 2;
  const examples = countExamples(graph);
  // Only the slots at the very end, which no fact uses, go without parameters.
  let slotCount = 0;
  for (let entity = 0; entity < entityCount; entity++)
    forEachGroup(graph, entity, (slot) => (slotCount = Math.max(slotCount, slot + 1)));
  // Many entities need room to differ, and so do few entities with many facts each.
  const mostUseful =
    Math.min(
      factorModels[model].maxDimensions,
      Math.max(entityCount / 7, (7 * facts) / entityCount),
      MAX_EXAMPLE_FLOATS / examples,
    ) * dimensionShare;
  const dimensions = Math.max(
    MIN_DIMENSIONS,
    powerOfTwoBelow(Math.min(mostUseful, MAX_ENTITY_FLOATS / entityCount)),
  );
  // With very few facts each, entities are seen so seldom in an epoch that it takes more of them.
  const sparsity = clamp((3.2 * entityCount) / facts, 1, 1.5);
  // There, a short run also gains more from those epochs than from negatives.
  const mostNegatives = sparsity > 1 && effort === 'rough' ? 256 : 512;
  const negativeCount = Math.min(
    padded(entityCount),
    clamp(powerOfTwoBelow(entityCount / 16), 256, mostNegatives),
  );
  const flopsPerEpoch = examples * dimensions * (6 * negativeCount + factorModels[model].cost * dimensions);
  const fewestEpochs = clamp(maxFlops / flopsPerEpoch, 1, minEpochs);
  return {
    model,
    entityCount,
    slotCount,
    dimensions,
    negativeCount,
    // The fewer facts an entity has, the more each must move its vector, and the more that must be held back.
    rate: clamp(entityCount / facts, 0.4, 0.5),
    // With very few facts each, entities would slow down before they had outgrown their first, noisy steps.
    memory: clamp(facts / entityCount / 7, 0.3, 1),
    // Where most pairs are linked, the facts hold the vectors in place by themselves.
    penaltyWeight: Math.min(
      clamp((0.25 * entityCount) / facts, 0.05, 0.1),
      0.004 * (facts / entityCount ** 2) ** -0.38,
    ),
    epochs: Math.round(clamp((sparsity * flops) / flopsPerEpoch, fewestEpochs, maxEpochs)),
    flopsPerEpoch,
  };
}
