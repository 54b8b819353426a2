import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, rowOf } from '../compute/matrix.js';
import { queryMaker } from '../factors/factors.js';
import { seekEdge } from '../graph/graph.js';
import { END } from './feature-layout.js';
import { type Learned, NEW, type GraphView, TRAINED } from './view.js';
import { TopItems } from './top-items.js';

/** A larger group of stored answers is represented by this many, evenly spaced. */
const ANSWERS_COMPARED = 8;
/** A slot's commonest answers, which stand in for all in a softmax: the whole one would be too slow from the far end. */
const RIVALS = 32;
const MAX_EXPONENT = 100;
/** Keeps a cosine with a vector of zeros at 0. */
const LEAST_LENGTH = 1e-9;

/** The places in the list of vectors that a query or an answer is multiplied with. */
const OPERAND = { rivals: 0, compared: RIVALS, count: RIVALS + ANSWERS_COMPARED + 8 };

/** What the factors say from one side of some triples: that of the entities given to `ask`. */
export class FactorSide {
  readonly #ask;
  readonly #rivalsBySlot: Int32Array[] = [];
  readonly #nothing: Address;
  /** [operand] → its address, and its latest product. The rivals' become odds, relative to the highest. */
  readonly #operandsAt: Address;
  readonly #operands: Int32Array;
  readonly #productsAt: Address;
  readonly #products: Float32Array;
  #entities: ArrayLike<number> = [];
  #queries!: Matrix;
  #slot = 0;
  /** Of the entity in focus: its place, its stored answers' lengths and mean logit, and its rivals' highest. */
  #place = -1;
  #comparedCount = 0;
  readonly #comparedLengths = new Float64Array(ANSWERS_COMPARED);
  #answersLogit = 0;
  #highestRivalLogit = 0;

  constructor(
    private readonly arena: Arena,
    private readonly learned: Learned,
    private readonly view: GraphView,
    capacity: number,
  ) {
    this.#ask = queryMaker(arena, learned.factors, capacity).ask;
    this.#nothing = arena.allocate(1, learned.factors.entities.columns).at;
    const [operands, products] = [0, 0].map(() => arena.allocate(1, OPERAND.count));
    [this.#operandsAt, this.#operands] = [operands.at, arena.integers(operands)];
    [this.#productsAt, this.#products] = [products.at, arena.floats(products)];
  }

  /** Returns the entities' queries. */
  ask(entities: ArrayLike<number>, slot: number): Matrix {
    const { vectors } = this.view;
    this.#entities = entities;
    this.#slot = slot;
    this.#place = -1;
    this.#queries = this.#ask(
      new Int32Array(entities.length).fill(slot),
      (i) => vectors[entities[i]],
    ).queries;
    const rivals = (this.#rivalsBySlot[slot] ??= this.#commonestAnswers(slot));
    for (let i = 0; i < RIVALS; i++)
      this.#operands[i] = i < rivals.length ? rowOf(this.learned.factors.entities, rivals[i]) : this.#nothing;
    return this.#queries;
  }

  /** `place` is that of an entity among those asked about, and `other` is the triple's other end. */
  writeFeatures(row: Float64Array, at: number, place: number, other: number): void {
    if (place !== this.#place) this.#focusOn(place);
    const { standings, vectors, lengths } = this.view;
    const entity = this.#entities[place];
    const products = this.#products;
    const compared = this.#comparedCount;
    this.#multiply(vectors[other], OPERAND.compared, compared + 1);
    const logit = products[OPERAND.compared + compared];
    const isTrained = standings[entity] === TRAINED;
    row[at + END.isProvisional] = Number(!isTrained);
    row[at + END.isNew] = Number(standings[entity] === NEW);
    row[at + (isTrained && standings[other] === TRAINED ? END.logit : END.estimatedLogit)] = logit;
    row[at + END.vectorLength] = isTrained ? lengths[entity] : 0;
    row[at + END.answersLogit] = this.#answersLogit;

    const rivals = this.#rivalsBySlot[this.#slot];
    let rivalSum = 0;
    for (let i = 0; i < rivals.length; i++) if (rivals[i] !== other) rivalSum += products[i];
    const rivalOdds = 1e-6 + rivalSum * Math.exp(Math.min(MAX_EXPONENT, this.#highestRivalLogit - logit));
    row[at + END.leadOverRivals] = -Math.log(Math.min(1e9, rivalOdds));
    row[at + END.shareAmongRivals] = 1 / (1 + rivalOdds);

    let [nearest, sum] = [0, 0];
    for (let i = 0; i < compared; i++) {
      const cosine =
        products[OPERAND.compared + i] / (this.#comparedLengths[i] * (lengths[other] + LEAST_LENGTH));
      if (cosine > nearest) nearest = cosine;
      sum += cosine;
    }
    row[at + END.nearestAnswer] = nearest;
    row[at + END.meanAnswer] = sum / (compared || 1);
  }

  /** Lists the entity's stored answers and then its query as operands, and weighs its rivals. */
  #focusOn(place: number): void {
    const { kernels } = this.arena;
    const { graph, vectors, lengths } = this.view;
    const entity = this.#entities[place];
    const query = rowOf(this.#queries, place);
    // Entities added since training are left out: their places in a group may differ after a restart.
    const first = seekEdge(graph, entity, this.#slot, 0);
    const size = seekEdge(graph, entity, this.#slot, this.learned.factors.entities.rows) - first;
    const count = Math.min(size, ANSWERS_COMPARED);
    for (let i = 0; i < count; i++) {
      const answer = graph.neighbours[first + Math.floor((i * size) / count)];
      this.#operands[OPERAND.compared + i] = vectors[answer];
      this.#comparedLengths[i] = lengths[answer] + LEAST_LENGTH;
    }
    this.#operands[OPERAND.compared + count] = query;
    this.#multiply(query, OPERAND.rivals, RIVALS + count);

    let sum = 0;
    for (let i = 0; i < count; i++) sum += this.#products[OPERAND.compared + i];
    this.#place = place;
    this.#comparedCount = count;
    this.#answersLogit = sum / (count || 1);
    this.#highestRivalLogit = kernels.maximum(this.#productsAt, RIVALS);
    kernels.exponentiate(this.#productsAt, this.#highestRivalLogit, RIVALS);
  }

  #multiply(vector: Address, first: number, count: number): void {
    this.arena.kernels.dots(
      this.#productsAt + first,
      vector,
      this.#operandsAt + first,
      count,
      this.#queries.columns,
    );
  }

  #commonestAnswers(slot: number): Int32Array {
    const { constants, sizes } = this.learned.rules[slot].constants;
    const top = new TopItems(RIVALS);
    constants.forEach((constant, head) => top.offer(constant, sizes[head]));
    return Int32Array.from(top.items());
  }
}
