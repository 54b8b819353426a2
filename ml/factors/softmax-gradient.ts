import type { Arena } from '../compute/arena.js';
import { type EngineName, openEngine } from '../compute/engine.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, padded, rowOf, sliceRows } from '../compute/matrix.js';
import type { Random } from '../compute/random.js';
import type { Graph } from '../graph/graph.js';
import { type Examples, MAX_ANSWERS } from './examples.js';
import type { TableGradient } from './factor-model.js';
import type { Factors } from './factors.js';
import { drawNegatives, EXCLUDED_LOGIT } from './negatives.js';
import { Numbering } from './numbering.js';

export interface Softmax {
  /** Negatives are drawn from it. */
  graph: Graph;
  factors: Factors;
  engine: EngineName;
  batchSize: number;
  negativeCount: number;
  /** A negative's slope under this is rounded at random, to this or to nothing, so that its mean stays the same. */
  leastSlope: number;
}

/** Room for an example's own candidates, after the negatives. */
const OWN_COLUMNS = padded(MAX_ANSWERS + 1);

/**
 * Gives a function that returns the cross-entropy of each example's softmax, and adds its gradient to the queries' and
 * the entities'. The softmax is over the negatives that the batch shares, the example's answers, and the entity asked
 * about: that one is often the strongest rival, and would hardly ever be drawn.
 */
export function softmaxGradient(arena: Arena, softmax: Softmax, entityGradient: TableGradient) {
  const { graph, factors, batchSize, negativeCount, leastSlope } = softmax;
  const { kernels } = arena;
  const { entities } = factors;
  const dimensions = entities.columns;
  const multiply = openEngine(softmax.engine, arena, (batchSize + negativeCount) * dimensions);

  const negatives = new Int32Array(negativeCount);
  const columns = new Numbering(negatives);
  const negativeVectors = arena.allocate(negativeCount, dimensions);
  const products = arena.allocate(batchSize, negativeCount);
  // [candidate], for one example at a time.
  const [offsets, logits, vectors, gradients] = [0, 0, 0, 0].map(() =>
    arena.allocate(1, negativeCount + OWN_COLUMNS),
  );
  const [offsetValues, logitValues] = [offsets, logits].map((row) => arena.floats(row));
  const [vectorAddresses, gradientAddresses] = [vectors, gradients].map((row) => arena.integers(row));

  function addOwn(place: number, entity: number): void {
    const column = columns.numberOf(entity);
    if (column >= 0) logitValues[column] = EXCLUDED_LOGIT;
    vectorAddresses[negativeCount + place] = rowOf(entities, entity);
    gradientAddresses[negativeCount + place] = entityGradient.row(entity);
  }

  function addExample(
    batch: Examples,
    i: number,
    query: Address,
    queryGradient: Address,
    start: number,
  ): number {
    kernels.copy(logits.at, offsets.at, logits.columns);
    kernels.addScaled(logits.at, rowOf(products, i), 1, negativeCount);
    const first = batch.firstAnswers[i];
    const answerCount = batch.firstAnswers[i + 1] - first;
    let isOwnAnswer = false;
    for (let a = 0; a < answerCount; a++) {
      addOwn(a, batch.answers[first + a]);
      isOwnAnswer ||= batch.answers[first + a] === batch.entities[i];
    }
    if (!isOwnAnswer) addOwn(answerCount, batch.entities[i]);
    const ownCount = answerCount + Number(!isOwnAnswer);
    return -Math.log(
      kernels.addSoftmaxGradient(
        query,
        queryGradient,
        dimensions,
        logits.at,
        vectors.at,
        gradients.at,
        negativeCount,
        answerCount,
        ownCount,
        leastSlope,
        start,
      ),
    );
  }

  offsetValues.fill(EXCLUDED_LOGIT);
  const sample = { columns, offsets: offsetValues.subarray(0, negativeCount) };
  return (batch: Examples, queries: Matrix, queryGradients: Matrix, random: Random): number => {
    drawNegatives(sample, graph, random);
    arena.prefetch(entities, negatives);
    for (let column = 0; column < negativeCount; column++) {
      vectorAddresses[column] = rowOf(negativeVectors, column);
      gradientAddresses[column] = entityGradient.row(negatives[column]);
      kernels.copy(vectorAddresses[column], rowOf(entities, negatives[column]), dimensions);
    }
    multiply(sliceRows(products, 0, queries.rows), queries, negativeVectors);
    arena.prefetch(entities, batch.answers);
    let loss = 0;
    for (let i = 0; i < queries.rows; i++)
      loss += addExample(batch, i, rowOf(queries, i), rowOf(queryGradients, i), (random() * 2 ** 31) | 0);
    return loss;
  };
}
