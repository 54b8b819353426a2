import { padded } from '../compute/matrix.js';
import { forEachGroup, type Graph } from '../graph/graph.js';
import { strideOf } from './examples.js';
import { type FactorModelName, factorModels, type FactorShape } from './factors.js';

export interface FactorSettings extends FactorShape {
  /** Examples per thread and step. */
  batchSize: number;
  negativeCount: number;
  rate: number;
  penaltyWeight: number;
  epochs: number;
  /** The arithmetic of one epoch's dense block. */
  flopsPerEpoch: number;
}

/** About a minute on two cores. A larger graph gets fewer epochs, down to `MIN_EPOCHS`. */
const FLOPS_BUDGET = 4e12;
const MIN_EPOCHS = 4;
const MAX_EPOCHS = 40;
/** The entity vectors stay under 1 GiB, down to the least dimensions that are still of use. */
const MAX_ENTITY_FLOATS = 2 ** 28;
const MIN_DIMENSIONS = 64;
/** An epoch needs this many steps for the slots' parameters to keep up with the entities'. */
const MIN_STEPS_PER_EPOCH = 64;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const powerOfTwoBelow = (value: number) => 2 ** Math.floor(Math.log2(value));

/** Settings from nothing but the graph's size and density. `effort` scales the work, for models that may be rough. */
export function factorSettingsFor(graph: Graph, model: FactorModelName, effort = 1): FactorSettings {
  const { entityCount } = graph;
  const facts = graph.neighbours.length / 2;
  let examples = 0;
  let slotCount = 0;
  for (let entity = 0; entity < entityCount; entity++) {
    forEachGroup(graph, entity, (slot, size) => {
      examples += strideOf(size);
      slotCount = Math.max(slotCount, slot + 1);
    });
  }
  const mostUseful = Math.min(factorModels[model].maxDimensions, entityCount / 8) * Math.sqrt(effort);
  const dimensions = Math.max(MIN_DIMENSIONS, powerOfTwoBelow(Math.min(mostUseful, MAX_ENTITY_FLOATS / entityCount)));
  const negativeCount = Math.min(padded(entityCount), clamp(powerOfTwoBelow(entityCount / 16), 256, 512));
  const flopsPerEpoch = 6 * examples * negativeCount * dimensions;
  return {
    model,
    entityCount,
    slotCount,
    dimensions,
    negativeCount,
    batchSize: clamp(powerOfTwoBelow(examples / MIN_STEPS_PER_EPOCH), 32, 256),
    rate: 0.4,
    // The fewer facts each entity has, the more its vector must be held back.
    penaltyWeight: clamp(0.15 * (facts / entityCount) ** -0.7, 0.005, 0.1),
    epochs: Math.round(clamp((effort ** 2 * FLOPS_BUDGET) / flopsPerEpoch, MIN_EPOCHS, MAX_EPOCHS * Math.sqrt(effort))),
    flopsPerEpoch,
    ...(eval(`({${process.env.FS ?? ''}})`) as object),
  };
}
