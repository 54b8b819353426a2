import { expect, test } from '@jest/globals';
import { Arena } from '../compute/arena.js';
import { rowOf } from '../compute/matrix.js';
import { randomize, seededRandom } from '../compute/random.js';
import { buildGraph } from '../graph/graph.js';
import { triplesOf } from '../graph/triples.js';
import { describeEachEngine } from '../testing/each-engine.js';
import { randomTriples } from '../testing/random-graph.js';
import { batchGradient, type Objective } from './batch-gradient.js';
import { batchMaker, examplesOf } from './examples.js';
import { factorModels, type Factors, randomFactors } from './factors.js';

const STEP = 1e-3;
/** No slope that matters is rounded. */
const EXACT = 1e-9;
const cases = [...Object.keys(factorModels), 'timed'].flatMap((model) => [
  { model: model as Factors['model'], negatives: 'sampled', negativeCount: 8 },
  { model: model as Factors['model'], negatives: 'all', negativeCount: 32 },
]);

/** Random factors, and a function that gives one batch's loss and adds its gradient. */
function setUp(model: Factors['model'], options: Pick<Objective, 'engine' | 'negativeCount' | 'leastSlope'>) {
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
  const times = examples.slots.map((_, example) => example % 3);
  const batch = batchMaker({ ...examples, times }, 13)(new Int32Array(13).map((_, example) => example));
  const addGradient = batchGradient(
    arena,
    { ...options, graph, factors, batchSize: 13, penaltyWeight: 0.1 },
    gradients.map((gradient) => ({ row: (row) => rowOf(gradient, row) })),
  );
  return { arena, random, tables, gradients, lossNow: (seed = 2) => addGradient(batch, seededRandom(seed)) };
}

test("Rounding the negatives' small slopes changes a gradient, but not its mean", () => {
  const meanGradient = (leastSlope: number, draws: number) => {
    const { arena, gradients, lossNow } = setUp('complex', { engine: 'wasm', negativeCount: 32, leastSlope });
    for (let seed = 0; seed < draws; seed++) lossNow(seed);
    return arena.floats(gradients[0]).map((sum) => sum / draws);
  };
  const exact = meanGradient(EXACT, 1);
  const errorAfter = (draws: number) =>
    Math.hypot(...meanGradient(0.3, draws).map((value, i) => value - exact[i])) / Math.hypot(...exact);
  expect(errorAfter(1)).toBeGreaterThan(0.03);
  expect(errorAfter(2000)).toBeLessThan(0.005);
});

describeEachEngine("A batch's gradient", (engine) => {
  test.each(cases)(
    'is the slope of its loss, for $model with $negatives negatives',
    ({ model, negativeCount }) => {
      const { arena, random, tables, gradients, lossNow } = setUp(model, {
        engine,
        negativeCount,
        leastSlope: EXACT,
      });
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
