import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { rowOf, sliceRows } from '../compute/matrix.js';
import type { Random } from '../compute/random.js';
import type { Examples } from './examples.js';
import type { TableGradient } from './factor-model.js';
import { modelOf, queryMaker } from './factors.js';
import { type Softmax, softmaxGradient } from './softmax-gradient.js';

export interface Objective extends Softmax {
  penaltyWeight: number;
}

/**
 * Gives a function that returns the loss of a batch of examples and adds its gradient to `gradients` (the entity
 * vectors', then the tables'). The loss is the softmax's, plus the model's penalty on the vectors used.
 */
export function batchGradient(arena: Arena, objective: Objective, gradients: TableGradient[]) {
  const { factors, batchSize, penaltyWeight } = objective;
  const { kernels } = arena;
  const [entityGradient, ...tableGradients] = gradients;
  const dimensions = factors.entities.columns;
  const { map, ask } = queryMaker(arena, factors, batchSize);
  const addSoftmax = softmaxGradient(arena, objective, entityGradient);
  const allQueryGradients = arena.allocate(batchSize, dimensions);
  const allAskedGradients = arena.allocate(batchSize, dimensions);
  const vectorOf = (entity: number) => rowOf(factors.entities, entity);

  const isN3 = modelOf(factors).penalty === 'n3';
  function penalize(gradient: Address, vector: Address, times: number): number {
    const weight = times * penaltyWeight;
    if (isN3) return kernels.addCubedModulusGradient(gradient, vector, weight, dimensions);
    kernels.addScaled(gradient, vector, 2 * weight, dimensions);
    return weight * kernels.dot(vector, vector, dimensions);
  }

  return (batch: Examples, random: Random): number => {
    const { entities, slots, times, firstAnswers, answers } = batch;
    arena.prefetch(factors.entities, entities);
    const questions = ask(slots, (i) => vectorOf(entities[i]), times);
    const { queries } = questions;
    const queryGradients = sliceRows(allQueryGradients, 0, slots.length);
    const askedGradients = sliceRows(allAskedGradients, 0, slots.length);
    arena.clear(queryGradients);
    arena.clear(askedGradients);
    let loss = addSoftmax(batch, queries, queryGradients, random);

    for (let a = 0; a < answers.length; a++)
      loss += penalize(entityGradient.row(answers[a]), vectorOf(answers[a]), 1);
    for (let i = 0; i < slots.length; i++) {
      const count = firstAnswers[i + 1] - firstAnswers[i];
      // N3 (Lacroix et al., 2018) weighs the slot's vector, where DURA (Zhang et al., 2020) weighs the query.
      loss += penalize(rowOf(askedGradients, i), rowOf(questions.entities, i), count);
      loss += isN3
        ? penalize(tableGradients[0].row(slots[i]), rowOf(factors.tables[0], slots[i]), count)
        : penalize(rowOf(queryGradients, i), rowOf(queries, i), count);
    }
    map.backward(questions, { entities: askedGradients, queries: queryGradients }, tableGradients);
    loss += map.penalize?.(questions, tableGradients, penaltyWeight) ?? 0;
    for (let i = 0; i < slots.length; i++)
      kernels.addScaled(entityGradient.row(entities[i]), rowOf(askedGradients, i), 1, dimensions);
    return loss;
  };
}
