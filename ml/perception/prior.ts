import type { Arena } from '../compute/arena.js';
import { type Matrix, padded, rowOf, sliceRows } from '../compute/matrix.js';
import { type Factors, queryMaker } from '../factors/factors.js';

/**
 * How often a triple of classes is expected (Baier, Ma and Tresp, 2017). The log of its share of all triples is the sum
 * of its parts' log shares and of the factors' score, so that the factors need only learn what goes with what.
 */
export interface Prior {
  factors: Factors;
  predicateCount: number;
  /** The log shares, each 1 × a padded count. */
  subjects: Matrix;
  predicates: Matrix;
  objects: Matrix;
}

/** The log share of the columns that only pad a row. */
export const NEVER = -30;

/** The first columns of a row, which say how often the two classes are related at all. */
export const SUMMARY_COLUMNS = 8;

/** After the summary, a row has the square root of each predicate's share for the pair, and then its logarithm. */
export const priorColumns = (predicateCount: number) => SUMMARY_COLUMNS + 2 * padded(predicateCount);

/** Gives a function that writes what the prior expects of one subject class and each object class, a row each. */
export function priorReader(arena: Arena, prior: Prior, capacity: number) {
  const { kernels } = arena;
  const { factors, predicateCount } = prior;
  const width = prior.predicates.columns;
  const dimensions = factors.entities.columns;
  const { ask } = queryMaker(arena, factors, width);
  const slots = Int32Array.from({ length: predicateCount }, (_, predicate) => predicate);
  const allVectors = arena.allocate(capacity, dimensions);
  const allScores = arena.allocate(capacity, width);
  const ones = arena.allocate(1, width);
  arena.floats(ones).fill(1);
  const [subjectShares, objectShares] = [arena.floats(prior.subjects), arena.floats(prior.objects)];

  return (subject: number, objects: number[], rows: Matrix): void => {
    const { queries } = ask(slots, () => rowOf(factors.entities, subject));
    const vectors = sliceRows(allVectors, 0, objects.length);
    const scores = sliceRows(allScores, 0, objects.length);
    objects.forEach((object, i) => {
      kernels.copy(rowOf(vectors, i), rowOf(factors.entities, object), dimensions);
      kernels.copy(rowOf(scores, i), prior.predicates.at, width);
    });
    arena.addProduct(scores, vectors, { ...queries, rows: width }, 'b');
    const values = arena.floats(rows);
    objects.forEach((object, i) => {
      const roots = rowOf(rows, i) + SUMMARY_COLUMNS;
      const logs = roots + width;
      kernels.copy(logs, rowOf(scores, i), width);
      const highest = kernels.maximum(logs, width);
      const lift = highest + Math.log(kernels.exponentiate(rowOf(scores, i), highest, width));
      kernels.addScaled(logs, ones.at, -lift, width);
      kernels.zero(roots, width);
      kernels.addScaled(roots, logs, 0.5, width);
      kernels.exponentiate(roots, -1, width);
      const at = i * rows.columns;
      // Each is shifted to lie near zero.
      values[at] = lift;
      values[at + 1] = (subjectShares[subject] + 4) / 2;
      values[at + 2] = (objectShares[object] + 4) / 2;
      values[at + 3] = highest - lift + 1;
    });
  };
}
