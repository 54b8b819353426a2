import { expect, test } from '@jest/globals';
import { Arena } from '../compute/arena.js';
import { rowOf } from '../compute/matrix.js';
import { randomize, seededRandom } from '../compute/random.js';
import { buildGraph } from '../graph/graph.js';
import { triplesOf } from '../graph/triples.js';
import { describeEachEngine } from '../testing/each-engine.js';
import { randomTriples } from '../testing/random-graph.js';
import { batchGradient } from './batch-gradient.js';
import { examplesOf } from './examples.js';
import { factorModels, type Factors, randomFactors } from './factors.js';

const STEP = 1e-3;
const cases = [...Object.keys(factorModels), 'timed'].flatMap((model) => [
  { model: model as Factors['model'], negatives: 'sampled', negativeCount: 8 },
  { model: model as Factors['model'], negatives: 'all', negativeCount: 32 },
]);

describeEachEngine("A batch's gradient", (engine) => {
  test.each(cases)(
    'is the slope of its loss, for $model with $negatives negatives',
    ({ model, negativeCount }) => {
      const arena = new Arena();
      const random = seededRandom(1);
      const graph = buildGraph(triplesOf(randomTriples(1, 150, 30, 2)), 30, 2);
      const factors = randomFactors(
        arena,
        { model, entityCount: 30, slotCount: 4, timeCount: 4, dimensions: 8 },
        1,
      );
      const tables = [factors.entities, ...factors.tables];
      for (const table of tables) randomize(arena.floats(table), 0.3, random);
      const gradients = tables.map(({ rows, columns }) => arena.allocate(rows, columns));
      const examples = examplesOf(graph);
      const objective = {
        graph,
        examples: { ...examples, times: examples.slots.map((_, example) => example % 3) },
        factors,
        engine,
        batchSize: 13,
        negativeCount,
        penaltyWeight: 0.1,
      };
      const addGradient = batchGradient(
        arena,
        objective,
        gradients.map((gradient) => ({ row: (row) => rowOf(gradient, row) })),
      );
      const lossNow = () =>
        addGradient(
          new Int32Array(13).map((_, example) => example),
          seededRandom(2),
        );
      lossNow();
      const slopes = gradients.map((gradient) => arena.floats(gradient).slice());

      tables.forEach((table, t) => {
        const values = arena.floats(table);
        const start = values.slice();
        // Half along the gradient, so that the change is well above rounding, and half at random, to catch what it lacks.
        const direction = new Float32Array(values.length);
        randomize(direction, values.length ** -0.5, random);
        const length = Math.hypot(...slopes[t]);
        direction.forEach((value, i) => (direction[i] = value + slopes[t][i] / length));
        const lossAt = (distance: number) => (
          values.set(start.map((value, i) => value + distance * direction[i])),
          lossNow()
        );
        const measured = (lossAt(STEP) - lossAt(-STEP)) / (2 * STEP);
        values.set(start);
        const predicted = direction.reduce((sum, value, i) => sum + value * slopes[t][i], 0);
        expect(Math.abs(measured / predicted - 1)).toBeLessThan(0.02);
      });
    },
  );
});
