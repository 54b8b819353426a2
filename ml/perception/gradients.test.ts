import { expect, test } from '@jest/globals';
import { Arena } from '../compute/arena.js';
import { type Matrix, rowOf } from '../compute/matrix.js';
import { randomize, seededRandom } from '../compute/random.js';
import { type FactorModelName, factorModels } from '../factors/factors.js';
import { fitPrior, startPrior } from './fit-prior.js';
import { GEOMETRY_COLUMNS } from './geometry.js';
import { gradientFor, matricesOf, pairRunner, randomPairNetwork } from './pair-network.js';
import { poissonGradient } from './poisson-gradient.js';
import { priorColumns, priorReader, SUMMARY_COLUMNS } from './prior.js';
import type { TripleCounts } from './triple-counts.js';

const arena = new Arena();
const random = seededRandom(1);
const sizes = { classCount: 9, predicateCount: 3 };

/** Compares each gradient with how the loss changes along it. */
function expectSlopes(parameters: Matrix[], gradients: Matrix[], loss: () => number): void {
  const directions = gradients.map((gradient) => arena.floats(gradient).slice());
  parameters.forEach((parameter, i) => {
    const [values, direction] = [arena.floats(parameter), directions[i]];
    const length = Math.sqrt(direction.reduce((sum, value) => sum + value ** 2, 0));
    const start = values.slice();
    const [ahead, behind] = [1e-3, -1e-3].map((step) => {
      values.set(start.map((value, at) => value + (step * direction[at]) / length));
      return loss();
    });
    values.set(start);
    expect((ahead - behind) / 2e-3 / length).toBeCloseTo(1, 1);
  });
}

/** Classes 1 to 4 take predicate 0 to classes 5 and 6, and predicate 1 to 7 and 8. But 4 is never seen with 8. */
const counts: TripleCounts = new Map(
  [1, 2, 3, 4].flatMap((subject) =>
    [0, 1].map((predicate) => {
      const objects = [5, 6].map((id) => id + 2 * predicate).filter((id) => subject !== 4 || id !== 8);
      return [subject * sizes.predicateCount + predicate, new Map(objects.map((id) => [id, 20]))] as const;
    }),
  ),
);

test.each(Object.keys(factorModels) as FactorModelName[])('The Poisson gradient of %s is right', (model) => {
  const fitting = startPrior(arena, model, counts, sizes, 1);
  const tables = [fitting.prior.factors.entities, ...fitting.prior.factors.tables];
  for (const table of tables) randomize(arena.floats(table), 0.15, random);
  const gradients = tables.map(({ rows, columns }) => arena.allocate(rows, columns));
  const batch = [0, 1, 2].flatMap((predicate) =>
    [1, 4].map((subject) => ({ subject, predicate, weight: subject })),
  );
  const lossOf = poissonGradient(arena, fitting, gradients, batch.length);
  lossOf(batch);
  expectSlopes(tables, gradients, () => lossOf(batch));
});

test.each(['complex', 'rescal', 'multiway', 'distmult'] as const)(
  'A %s prior fills in an unseen triple',
  (model) => {
    const fitting = startPrior(arena, model, counts, sizes, 1);
    fitPrior(arena, fitting, random);
    const rows = arena.allocate(2, priorColumns(sizes.predicateCount));
    priorReader(arena, fitting.prior, 2)(4, [5, 8], rows);
    const [seen, unseen] = [0, 1].map((row) => {
      const logs = arena.floats(rows).subarray(row * rows.columns + SUMMARY_COLUMNS + 8);
      return logs.subarray(0, sizes.predicateCount).map(Math.exp);
    });
    expect(seen.reduce((sum, share) => sum + share)).toBeCloseTo(1, 3);
    expect(seen[0]).toBeGreaterThan(0.8);
    // By commonness alone it would be 0.46.
    expect(unseen[1]).toBeGreaterThan(0.55);
  },
);

test.each([3, undefined])('The gradient of a network with %s predicates is right', (predicateCount) => {
  const network = randomPairNetwork(arena, { ...sizes, predicateCount, widths: [16, 8] }, random);
  const rows = arena.allocate(5, GEOMETRY_COLUMNS + priorColumns(3));
  randomize(arena.floats(rows), 1, random);
  const pairs = [0, 1, 2, 3, 4].map((i) => {
    return { subject: i, object: i % 2, geometry: rowOf(rows, i), prior: rowOf(rows, i) + GEOMETRY_COLUMNS };
  });
  const runner = pairRunner(arena, network, pairs.length);
  // Its slope in each output is that output.
  const halfSquares = () =>
    arena.floats(runner.forward(network, pairs)).reduce((sum, x) => sum + x ** 2 / 2, 0);
  const gradient = gradientFor(arena, network);
  halfSquares();
  runner.backward(network, pairs, gradient);
  expectSlopes(matricesOf(network), matricesOf(gradient), halfSquares);
});
