import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, rowOf, sliceRows } from '../compute/matrix.js';
import { queryMaker } from '../factors/factors.js';
import { seekEdge } from '../graph/graph.js';
import { END } from './feature-layout.js';
import { type Learned, NEW, type Scene, TRAINED } from './scene.js';
import { TopItems } from './top-items.js';

/** A larger group of stored answers is represented by this many, evenly spaced. */
const ANSWERS_COMPARED = 8;
/** A slot's commonest answers, which stand in for all in a softmax: the whole one would be too slow from the far end. */
const RIVALS = 32;

/** What the factors say from one side of some triples: that of the entities given to `ask`. */
export class FactorSide {
  readonly #ask;
  readonly #rivalsBySlot: number[][] = [];
  readonly #rivalVectors: Matrix;
  readonly #rivalLogits: Matrix;
  readonly #rivalLogitValues: Float32Array;
  #queries!: Matrix;
  #slot = 0;

  constructor(
    private readonly arena: Arena,
    private readonly learned: Learned,
    private readonly scene: Scene,
    capacity: number,
  ) {
    this.#ask = queryMaker(arena, learned.factors, capacity).ask;
    this.#rivalVectors = arena.allocate(RIVALS, learned.factors.entities.columns);
    this.#rivalLogits = arena.allocate(capacity, RIVALS);
    this.#rivalLogitValues = arena.floats(this.#rivalLogits);
  }

  /** Returns the entities' queries. */
  ask(entities: ArrayLike<number>, slot: number): Matrix {
    const { arena } = this;
    const trained = this.learned.factors.entities;
    this.#slot = slot;
    this.#queries = this.#ask(
      new Int32Array(entities.length).fill(slot),
      (i) => this.scene.vectors[entities[i]],
    ).queries;
    const rivals = (this.#rivalsBySlot[slot] ??= this.#commonestAnswers(slot));
    rivals.forEach((rival, i) =>
      arena.kernels.copy(rowOf(this.#rivalVectors, i), rowOf(trained, rival), trained.columns),
    );
    const logits = sliceRows(this.#rivalLogits, 0, entities.length);
    arena.clear(logits);
    arena.addProduct(logits, this.#queries, this.#rivalVectors, 'b');
    return this.#queries;
  }

  /** `place` is that of `entity` among those asked about, and `other` is the triple's other end. */
  writeFeatures(row: Float64Array, at: number, place: number, entity: number, other: number): void {
    const { graph, standings, vectors } = this.scene;
    const query = rowOf(this.#queries, place);
    const isEstimate = standings[entity] !== TRAINED || standings[other] !== TRAINED;
    const logit = this.dot(query, vectors[other]);
    row[at + END.isProvisional] = Number(standings[entity] !== TRAINED);
    row[at + END.isNew] = Number(standings[entity] === NEW);
    row[at + (isEstimate ? END.estimatedLogit : END.logit)] = logit;
    row[at + END.vectorLength] = standings[entity] === TRAINED ? this.#lengthOf(vectors[entity]) : 0;

    const rivals = this.#rivalsBySlot[this.#slot];
    let rivalOdds = 1e-6;
    for (let i = 0; i < rivals.length; i++) {
      if (rivals[i] !== other) rivalOdds += Math.exp(this.#rivalLogitValues[place * RIVALS + i] - logit);
    }
    row[at + END.leadOverRivals] = -Math.log(Math.min(1e9, rivalOdds));
    row[at + END.shareAmongRivals] = 1 / (1 + rivalOdds);

    // Entities added since training are left out: their places in a group may differ after a restart.
    const first = seekEdge(graph, entity, this.#slot, 0);
    const size = seekEdge(graph, entity, this.#slot, this.learned.factors.entities.rows) - first;
    const compared = Math.min(size, ANSWERS_COMPARED);
    const otherLength = compared && this.#lengthOf(vectors[other]);
    for (let i = 0; i < compared; i++) {
      const answer = vectors[graph.neighbours[first + Math.floor((i * size) / compared)]];
      const cosine = this.dot(answer, vectors[other]) / (this.#lengthOf(answer) * otherLength);
      row[at + END.nearestAnswer] = Math.max(row[at + END.nearestAnswer], cosine);
      row[at + END.meanAnswer] += cosine / compared;
      row[at + END.answersLogit] += this.dot(query, answer) / compared;
    }
  }

  dot(a: Address, b: Address): number {
    return this.arena.kernels.dot(a, b, this.#rivalVectors.columns);
  }

  #lengthOf(vector: Address): number {
    return Math.sqrt(this.dot(vector, vector)) + 1e-9;
  }

  #commonestAnswers(slot: number): number[] {
    const { constants, sizes } = this.learned.rules[slot].constants;
    const top = new TopItems(RIVALS);
    constants.forEach((constant, head) => top.offer(constant, sizes[head]));
    return top.items();
  }
}
