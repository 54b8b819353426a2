import type { Arena } from '../compute/arena.js';
import { type EngineName, openEngine } from '../compute/engine.js';
import type { Address } from '../compute/kernels.js';
import { rowOf, sliceRows } from '../compute/matrix.js';
import type { Random } from '../compute/random.js';
import type { Graph } from '../graph/graph.js';
import { type Examples, MAX_ANSWERS } from './examples.js';
import type { TableGradient } from './factor-model.js';
import { type Factors, modelOf, queryMaker } from './factors.js';
import { drawNegatives, EXCLUDED_LOGIT } from './negatives.js';

export interface Objective {
  /** Negatives are drawn from it. */
  graph: Graph;
  examples: Examples;
  factors: Factors;
  engine: EngineName;
  batchSize: number;
  negativeCount: number;
  penaltyWeight: number;
}

/**
 * Gives a function that returns the loss of a batch of examples and adds its gradient to `gradients` (the entity
 * vectors', then the tables'). The loss is the cross-entropy of a softmax over each example's answers and the
 * negatives that the batch shares, plus the model's penalty on the vectors used.
 */
export function batchGradient(arena: Arena, objective: Objective, gradients: TableGradient[]) {
  const { graph, examples, factors, batchSize, negativeCount, penaltyWeight } = objective;
  const { kernels } = arena;
  const [entityGradient, ...tableGradients] = gradients;
  const dimensions = factors.entities.columns;
  const multiply = openEngine(objective.engine, arena);
  const { map, ask } = queryMaker(arena, factors, batchSize);
  const vectorOf = (entity: number) => rowOf(factors.entities, entity);

  const offsets = arena.allocate(1, negativeCount);
  const negatives = {
    entities: new Int32Array(negativeCount),
    offsets: arena.floats(offsets),
    columns: new Int32Array(graph.entityCount),
  };
  const negativeVectors = arena.allocate(negativeCount, dimensions);
  const negativeGradients = arena.allocate(negativeCount, dimensions);
  const allLogits = arena.allocate(batchSize, negativeCount);
  const logitValues = arena.floats(allLogits);
  const allQueryGradients = arena.allocate(batchSize, dimensions);
  const allAskedGradients = arena.allocate(batchSize, dimensions);
  /** [example × answer]: first an answer's logit, then the loss's slope in it. */
  const answerSlopes = new Float64Array(batchSize * MAX_ANSWERS);

  const { firstAnswers, answers, times } = examples;
  const countAnswers = (example: number) => firstAnswers[example + 1] - firstAnswers[example];
  const answerOf = (example: number, index: number) => answers[firstAnswers[example] + index];

  const isN3 = modelOf(factors).penalty === 'n3';
  function penalize(gradient: Address, vector: Address, times: number): number {
    const weight = times * penaltyWeight;
    if (isN3) return kernels.addCubedModulusGradient(gradient, vector, weight, dimensions);
    kernels.addScaled(gradient, vector, 2 * weight, dimensions);
    return weight * kernels.dot(vector, vector, dimensions);
  }

  /** Turns row `i` of the logits, and the answers' logits, into the loss's slopes. */
  function softmaxLoss(i: number, example: number, query: Address): number {
    const count = countAnswers(example);
    const logits = rowOf(allLogits, i);
    const first = i * MAX_ANSWERS;
    kernels.addScaled(logits, offsets.at, 1, negativeCount);
    let highest = -Infinity;
    let loss = 0;
    for (let a = 0; a < count; a++) {
      const answer = answerOf(example, a);
      const column = negatives.columns[answer];
      if (column > 0) logitValues[i * negativeCount + column - 1] = EXCLUDED_LOGIT;
      answerSlopes[first + a] = kernels.dot(query, vectorOf(answer), dimensions);
      highest = Math.max(highest, answerSlopes[first + a]);
      loss -= answerSlopes[first + a];
    }
    highest = Math.max(highest, kernels.maximum(logits, negativeCount));
    let total = kernels.exponentiate(logits, highest, negativeCount);
    for (let a = first; a < first + count; a++)
      total += answerSlopes[a] = Math.exp(answerSlopes[a] - highest);
    const share = count / total;
    kernels.scale(logits, share, negativeCount);
    for (let a = first; a < first + count; a++) answerSlopes[a] = answerSlopes[a] * share - 1;
    return loss + count * (highest + Math.log(total));
  }

  return (batch: Int32Array, random: Random): number => {
    const slots = batch.map((example) => examples.slots[example]);
    const questions = ask(
      slots,
      (i) => vectorOf(examples.entities[batch[i]]),
      times && batch.map((example) => times[example]),
    );
    const { queries } = questions;
    const logits = sliceRows(allLogits, 0, batch.length);
    const queryGradients = sliceRows(allQueryGradients, 0, batch.length);
    const askedGradients = sliceRows(allAskedGradients, 0, batch.length);
    drawNegatives(negatives, graph, random);
    negatives.entities.forEach((entity, i) =>
      kernels.copy(rowOf(negativeVectors, i), vectorOf(entity), dimensions),
    );

    let loss = 0;
    multiply(logits, queries, negativeVectors, 'b');
    batch.forEach((example, i) => (loss += softmaxLoss(i, example, rowOf(queries, i))));
    multiply(queryGradients, logits, negativeVectors);
    multiply(negativeGradients, logits, queries, 'a');

    arena.clear(askedGradients);
    batch.forEach((example, i) => {
      const count = countAnswers(example);
      for (let a = 0; a < count; a++) {
        const answer = answerOf(example, a);
        const gradient = entityGradient.row(answer);
        const slope = answerSlopes[i * MAX_ANSWERS + a];
        kernels.addScaled(rowOf(queryGradients, i), vectorOf(answer), slope, dimensions);
        kernels.addScaled(gradient, rowOf(queries, i), slope, dimensions);
        loss += penalize(gradient, vectorOf(answer), 1);
      }
      // N3 (Lacroix et al., 2018) weighs the slot's vector, where DURA (Zhang et al., 2020) weighs the query.
      loss += penalize(rowOf(askedGradients, i), rowOf(questions.entities, i), count);
      loss += isN3
        ? penalize(tableGradients[0].row(slots[i]), rowOf(factors.tables[0], slots[i]), count)
        : penalize(rowOf(queryGradients, i), rowOf(queries, i), count);
    });
    map.backward(questions, { entities: askedGradients, queries: queryGradients }, tableGradients);
    loss += map.penalize?.(questions, tableGradients, penaltyWeight) ?? 0;

    batch.forEach((example, i) => {
      kernels.addScaled(
        entityGradient.row(examples.entities[example]),
        rowOf(askedGradients, i),
        1,
        dimensions,
      );
    });
    negatives.entities.forEach((entity, i) => {
      kernels.addScaled(entityGradient.row(entity), rowOf(negativeGradients, i), 1, dimensions);
    });
    return loss;
  };
}
