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
const MAX_EXPONENT = 100;

/** What the factors say from one side of some triples: that of the entities given to `ask`. */
export class FactorSide {
  readonly #ask;
  readonly #rivalsBySlot: number[][] = [];
  readonly #rivalVectors: Matrix;
  readonly #rivalLogits: Matrix;
  /** [place × rival], relative to the highest logit in the row. */
  readonly #rivalOdds: Float32Array;
  readonly #highestRivalLogits: number[] = [];
  /** The stored answers of the entity at one place, and their mean logit. */
  readonly #compared: number[] = [];
  #comparedPlace = -1;
  #answersLogit = 0;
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
    this.#rivalOdds = arena.floats(this.#rivalLogits);
  }

  /** Returns the entities' queries. */
  ask(entities: ArrayLike<number>, slot: number): Matrix {
    const { arena } = this;
    const trained = this.learned.factors.entities;
    this.#slot = slot;
    this.#comparedPlace = -1;
    this.#queries = this.#ask(
      new Int32Array(entities.length).fill(slot),
      (i) => this.scene.vectors[entities[i]],
    ).queries;
    const rivals = (this.#rivalsBySlot[slot] ??= this.#commonestAnswers(slot));
    arena.clear(this.#rivalVectors);
    rivals.forEach((rival, i) =>
      arena.kernels.copy(rowOf(this.#rivalVectors, i), rowOf(trained, rival), trained.columns),
    );
    const logits = sliceRows(this.#rivalLogits, 0, entities.length);
    arena.clear(logits);
    arena.addProduct(logits, this.#queries, this.#rivalVectors, 'b');
    for (let place = 0; place < logits.rows; place++) {
      this.#highestRivalLogits[place] = arena.kernels.maximum(rowOf(logits, place), RIVALS);
      arena.kernels.exponentiate(rowOf(logits, place), this.#highestRivalLogits[place], RIVALS);
    }
    return this.#queries;
  }

  /** `place` is that of `entity` among those asked about, and `other` is the triple's other end. */
  writeFeatures(row: Float64Array, at: number, place: number, entity: number, other: number): void {
    const { standings, vectors } = this.scene;
    const query = rowOf(this.#queries, place);
    const isEstimate = standings[entity] !== TRAINED || standings[other] !== TRAINED;
    const logit = this.dot(query, vectors[other]);
    row[at + END.isProvisional] = Number(standings[entity] !== TRAINED);
    row[at + END.isNew] = Number(standings[entity] === NEW);
    row[at + (isEstimate ? END.estimatedLogit : END.logit)] = logit;
    row[at + END.vectorLength] = standings[entity] === TRAINED ? this.#lengthOf(entity) : 0;

    const rivals = this.#rivalsBySlot[this.#slot];
    let rivalSum = 0;
    for (let i = 0; i < rivals.length; i++)
      if (rivals[i] !== other) rivalSum += this.#rivalOdds[place * RIVALS + i];
    const rivalOdds =
      1e-6 + rivalSum * Math.exp(Math.min(MAX_EXPONENT, this.#highestRivalLogits[place] - logit));
    row[at + END.leadOverRivals] = -Math.log(Math.min(1e9, rivalOdds));
    row[at + END.shareAmongRivals] = 1 / (1 + rivalOdds);

    if (place !== this.#comparedPlace) this.#pickAnswers(place, entity);
    const compared = this.#compared.length;
    const otherLength = this.#lengthOf(other);
    for (const answer of this.#compared) {
      const cosine = this.dot(vectors[answer], vectors[other]) / (this.#lengthOf(answer) * otherLength);
      row[at + END.nearestAnswer] = Math.max(row[at + END.nearestAnswer], cosine);
      row[at + END.meanAnswer] += cosine / compared;
    }
    row[at + END.answersLogit] = this.#answersLogit;
  }

  dot(a: Address, b: Address): number {
    return this.arena.kernels.dot(a, b, this.#rivalVectors.columns);
  }

  #pickAnswers(place: number, entity: number): void {
    const { graph, vectors } = this.scene;
    // Entities added since training are left out: their places in a group may differ after a restart.
    const first = seekEdge(graph, entity, this.#slot, 0);
    const size = seekEdge(graph, entity, this.#slot, this.learned.factors.entities.rows) - first;
    const count = Math.min(size, ANSWERS_COMPARED);
    this.#comparedPlace = place;
    this.#compared.length = this.#answersLogit = 0;
    for (let i = 0; i < count; i++) {
      const answer = graph.neighbours[first + Math.floor((i * size) / count)];
      this.#compared.push(answer);
      this.#answersLogit += this.dot(rowOf(this.#queries, place), vectors[answer]) / count;
    }
  }

  #lengthOf(entity: number): number {
    return this.scene.lengths[entity] + 1e-9;
  }

  #commonestAnswers(slot: number): number[] {
    const { constants, sizes } = this.learned.rules[slot].constants;
    const top = new TopItems(RIVALS);
    constants.forEach((constant, head) => top.offer(constant, sizes[head]));
    return top.items();
  }
}
