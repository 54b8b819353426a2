import type { Arena } from '../compute/arena.js';
import { type Matrix, rowOf, sliceRows } from '../compute/matrix.js';
import { queryMaker } from '../factors/factors.js';
import type { Prior } from './prior.js';
import type { TripleCounts } from './triple-counts.js';

/** A subject and a predicate, and how many like them they stand for. */
export interface Question {
  subject: number;
  predicate: number;
  weight: number;
}

/**
 * Gives a function that returns the loss of some questions and adds its gradient to `gradients` (the class vectors',
 * then the tables'). The loss is Poisson's: over all objects, expected count − count × score, and a constant.
 */
export function poissonGradient(
  arena: Arena,
  { prior, counts, total }: { prior: Prior; counts: TripleCounts; total: number },
  [classGradient, ...tableGradients]: Matrix[],
  capacity: number,
) {
  const { kernels } = arena;
  const classes = prior.factors.entities;
  const { map, ask } = queryMaker(arena, prior.factors, capacity);
  const scratch = [classes.rows, classes.columns, classes.columns].map((size) =>
    arena.allocate(capacity, size),
  );
  const [subjectShares, predicateShares] = [arena.floats(prior.subjects), arena.floats(prior.predicates)];
  const tables = tableGradients.map((table) => ({ row: (row: number) => rowOf(table, row) }));

  return (batch: Question[]): number => {
    const slots = Int32Array.from(batch, ({ predicate }) => predicate);
    const questions = ask(slots, (i) => rowOf(classes, batch[i].subject));
    // The scores turn into the loss's slopes in them.
    const [scores, queries, entities] = scratch.map((matrix) => sliceRows(matrix, 0, batch.length));
    const values = arena.floats(scores);
    for (let i = 0; i < batch.length; i++) kernels.copy(rowOf(scores, i), prior.objects.at, classes.rows);
    arena.addProduct(scores, questions.queries, classes, 'b');
    let loss = 0;
    batch.forEach(({ subject, predicate, weight }, i) => {
      const seen = counts.get(subject * prior.predicateCount + predicate) ?? [];
      const row = rowOf(scores, i);
      for (const [object, count] of seen) loss -= weight * count * values[i * classes.rows + object];
      const highest = kernels.maximum(row, classes.rows);
      // No share is above 1, and holding it there keeps a wild step from overflowing.
      const share = Math.exp(Math.min(0, highest + subjectShares[subject] + predicateShares[predicate]));
      loss += weight * total * share * kernels.exponentiate(row, highest, classes.rows);
      kernels.scale(row, weight * total * share, classes.rows);
      for (const [object, count] of seen) values[i * classes.rows + object] -= weight * count;
    });
    arena.clear(queries);
    arena.clear(entities);
    arena.addProduct(queries, scores, classes);
    arena.addProduct(classGradient, scores, questions.queries, 'a');
    map.backward(questions, { entities, queries }, tables);
    batch.forEach(({ subject }, i) =>
      kernels.addScaled(rowOf(classGradient, subject), rowOf(entities, i), 1, classes.columns),
    );
    return loss;
  };
}
