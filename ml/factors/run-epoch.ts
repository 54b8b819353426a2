import type { Matrix } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { seededRandom } from '../compute/random.js';
import { batchGradient, type Objective } from './batch-gradient.js';
import { batchMaker, type Examples } from './examples.js';
import { type GradientBuffer, SparseGradient } from './sparse-gradient.js';

export interface Epoch {
  objective: Objective;
  examples: Examples;
  order: Int32Array;
  /** [table]: the entity vectors first. */
  accumulators: Matrix[];
  rates: number[];
  /** [member][table] */
  buffers: GradientBuffer[][];
  seed: number;
}

/**
 * One pass over the examples; returns this member's share of the loss. In each step every member works out the
 * gradient of its own batch, then applies everyone's gradients to its own share of the rows. Nothing is read while
 * it is written, so the same seed and number of threads give the same model.
 */
export function runEpoch(
  member: Member,
  { objective, examples, order, accumulators, rates, buffers, seed }: Epoch,
): number {
  const { arena, index, size } = member;
  const { factors, batchSize } = objective;
  const batchOf = batchMaker(examples, batchSize);
  const tables = [factors.entities, ...factors.tables];
  const gradients = buffers.map((own) =>
    own.map((buffer, t) => new SparseGradient(arena, tables[t], buffer)),
  );
  const addGradient = batchGradient(arena, objective, gradients[index]);
  const random = seededRandom(seed, index);
  let loss = 0;
  member.synchronize();
  for (let step = 0; step < order.length; step += batchSize * size) {
    const batch = order.subarray(step + index * batchSize, step + (index + 1) * batchSize);
    gradients[index].forEach((gradient) => gradient.reset());
    if (batch.length > 0) loss += addGradient(batchOf(batch), random);
    member.synchronize();
    for (const theirs of gradients)
      theirs.forEach((gradient, t) => gradient.descend(accumulators[t], rates[t], index, size));
    member.synchronize();
  }
  return loss;
}
