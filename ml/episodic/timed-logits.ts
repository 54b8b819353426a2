import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { rowOf } from '../compute/matrix.js';
import type { Factors } from '../factors/factors.js';
import { writeSlotAt } from '../factors/models/timed.js';
import { inverse } from '../graph/graph.js';

/** A weighted sum of time vectors. */
export type TimeMixture = [row: number, weight: number][];

/**
 * The logits of one question's answers at a mixture of times, each less that of "nothing", so that those of different
 * questions can be compared. An answer has two: as the answer (near), and as the one asked about (far).
 */
export class TimedLogits {
  readonly #onward: Address;
  readonly #backward: Address;
  readonly #work: Address;
  readonly #query: Address;
  #ofNothing = 0;

  /** `nearShare` is the weight of the near logit, and the far one has the rest. */
  constructor(
    private readonly arena: Arena,
    private readonly factors: Factors,
    private readonly nearShare = 0.5,
  ) {
    const allocate = () => arena.allocate(1, factors.entities.columns).at;
    [this.#onward, this.#backward, this.#work, this.#query] = [
      allocate(),
      allocate(),
      allocate(),
      allocate(),
    ];
  }

  turnTo(slot: number, mixture: TimeMixture): this {
    const { kernels } = this.arena;
    const { tables, entities } = this.factors;
    const write = (out: number, own: number, share: number) => {
      kernels.zero(out, entities.columns);
      for (const [time, weight] of share > 0 ? mixture : []) {
        writeSlotAt(kernels, this.#work, tables, own, time);
        kernels.addScaled(out, this.#work, weight * share, entities.columns);
      }
    };
    write(this.#onward, slot, this.nearShare);
    write(this.#backward, inverse(slot), 1 - this.nearShare);
    return this;
  }

  /** After `turnTo`. */
  ask(entity: number): this {
    const { kernels } = this.arena;
    const { entities } = this.factors;
    const { columns } = entities;
    const [own, nothing] = [rowOf(entities, entity), rowOf(entities, entities.rows - 1)];
    kernels.zero(this.#query, columns);
    kernels.addComplexProduct(this.#query, own, this.#onward, 1, columns);
    this.#ofNothing = kernels.dot(this.#query, nothing, columns);
    kernels.copy(this.#work, own, columns);
    kernels.addScaled(this.#work, nothing, -1, columns);
    kernels.addComplexProduct(this.#query, this.#work, this.#backward, -1, columns);
    return this;
  }

  /** After `ask`. */
  of(answer: number): number {
    const { entities } = this.factors;
    return this.arena.kernels.dot(this.#query, rowOf(entities, answer), entities.columns) - this.#ofNothing;
  }
}
