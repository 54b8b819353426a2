import type { EngineName } from '../compute/engine.js';
import { padded } from '../compute/matrix.js';
import { mix, seededRandom, shuffle } from '../compute/random.js';
import { sharedIntegers } from '../compute/shared-arrays.js';
import type { Team } from '../compute/team.js';
import type { Graph } from '../graph/graph.js';
import { type Examples, examplesOf, MAX_ANSWERS } from './examples.js';
import { batchSizeFor, type FactorSettings } from './factor-settings.js';
import { type Factors, randomFactors, tableShapes } from './factors.js';
import { runEpoch } from './run-epoch.js';
import { allocateGradientBuffer } from './sparse-gradient.js';

/** It leaves up to ten negatives for each answer. A fifth of it learned no better. */
const LEAST_SLOPE = 0.1;

export interface FactorTrainer {
  factors: Factors;
  /** Gives a function that trains one epoch on this graph, at a share of the full rate, and returns the mean loss. */
  on(graph: Graph, examples?: Examples): (pace: number) => Promise<number>;
}

/** Fresh factors and the optimiser's state, allocated in the team's arena. */
export function factorTrainer(
  team: Team,
  settings: FactorSettings,
  engine: EngineName,
  seed: number,
): FactorTrainer {
  const { arena } = team;
  const { negativeCount, penaltyWeight } = settings;
  const factors = randomFactors(arena, settings, seed);
  const tables = [factors.entities, ...factors.tables];
  const accumulators = tables.map((table) => arena.allocate(1, padded(table.rows)));
  let epochs = 0;

  return {
    factors,
    on(graph, examples = examplesOf(graph)) {
      const batchSize = batchSizeFor(examples.entities.length, team.size);
      const objective = {
        graph,
        factors,
        engine,
        batchSize,
        negativeCount,
        penaltyWeight,
        leastSlope: LEAST_SLOPE,
      };
      const order = sharedIntegers(examples.entities.length);
      for (let example = 0; example < order.length; example++) order[example] = example;
      return async (pace) => {
        using _ = arena.scope();
        // A question touches one row of a model's table, and with a time also the next time's.
        const rowsTouched = (table: number) =>
          table === 0 ? batchSize * (MAX_ANSWERS + 1) + negativeCount : 2 * batchSize;
        const buffers = Array.from({ length: team.size }, () =>
          tables.map((table, t) => allocateGradientBuffer(arena, table, rowsTouched(t))),
        );
        const rates = tableShapes(settings).map(({ rate }) => rate * settings.rate * pace);
        for (const sums of accumulators) arena.kernels.scale(sums.at, settings.memory, sums.columns);
        const epochSeed = mix(seed, ++epochs);
        shuffle(order, seededRandom(epochSeed));
        const losses = await team.run(runEpoch, {
          objective,
          examples,
          order,
          accumulators,
          rates,
          buffers,
          seed: epochSeed,
        });
        const loss = losses.reduce((a, b) => a + b) / examples.answers.length;
        if (!Number.isFinite(loss)) throw new Error(`Training diverged in epoch ${epochs}`);
        return loss;
      };
    },
  };
}
