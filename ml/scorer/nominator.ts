import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { rowOf, sketchSize } from '../compute/matrix.js';
import { fractionOf } from '../compute/random.js';
import { answerCount, answersOf, inverse } from '../graph/graph.js';
import { hasFacts, refutedSlot } from '../graph/signature.js';
import { type Catalogue, MAX_POPULAR } from './catalogue.js';
import { lowestBit, WORD } from './members.js';
import { DEPTH, type Reasoner } from './reasoner.js';
import { TRAINED } from './view.js';
import { TopItems } from './top-items.js';

/** The factors nominate the rest. */
const PATH_NOMINEES = 80;
const TIE_BREAK = 1e-7;
/** Rounding can make the product of two sketches larger than that of their vectors' lengths, but by less than this. */
const ROUNDING_MARGIN = 1.05;

/** An estimated vector may say next to nothing, and then popular answers are the best guess. */
export function popularityBonus({ view, entity, slot }: Reasoner, answer: number): number {
  if (view.standings[entity] === TRAINED) return 0;
  return Math.log1p(answerCount(view.graph, answer, inverse(slot))) / 2;
}

/** Finds the answers worth scoring, to the question that a reasoner has taken up. */
export class Nominator {
  readonly #querySketch: Address;
  readonly #productsAt: Address;
  readonly #products: Float32Array;
  /** The places still to be searched, as bits. */
  readonly #unseen: Int32Array;

  constructor(
    private readonly arena: Arena,
    private readonly reasoner: Reasoner,
    private readonly catalogue: Catalogue,
  ) {
    const products = arena.allocate(1, WORD);
    this.#productsAt = products.at;
    this.#products = arena.floats(products);
    this.#querySketch = arena.allocate(1, sketchSize(reasoner.learned.factors.entities.columns)).at;
    this.#unseen = new Int32Array(catalogue.longest.length);
  }

  /**
   * Open answers of the right kind, each with its best place in the paths' list and the factors' list. A caller that
   * measures the latter may bring its own.
   */
  nominate(byFactors?: number[]): Map<number, number> {
    const { view, learned, kindOf, entity, slot } = this.reasoner;
    const places = new Map<number, number>();
    if (!hasFacts(view.graph, learned.signature, entity) || kindOf(slot).declares(entity) === false)
      return places;
    this.#byPaths().forEach((answer, place) => places.set(answer, place));
    if (this.isCandidate(entity)) places.set(entity, 0);
    (byFactors ?? this.#byFactors()).forEach((answer, place) => {
      const earlier = places.get(answer);
      if (earlier === undefined ? places.size < DEPTH : place < earlier) places.set(answer, place);
    });
    return places;
  }

  isCandidate(answer: number): boolean {
    const { reasoner } = this;
    const kind = reasoner.kindOf(inverse(reasoner.slot));
    // A single loop may be a mistake.
    return (
      (answer !== reasoner.entity || kind.profile.loops > 1) && kind.admits(answer) && reasoner.isOpen(answer)
    );
  }

  #byPaths(): number[] {
    const { walker, learned, view, slot } = this.reasoner;
    const totals = walker.weigh(learned.rules[slot].paths.slopes);
    const top = new TopItems(PATH_NOMINEES);
    for (const end of walker.ends) {
      const key = totals[end] * (1 + TIE_BREAK * fractionOf(view.hashes[end]));
      if (key > top.threshold && this.isCandidate(end)) top.offer(end, key);
    }
    return top.items();
  }

  #byFactors(): number[] {
    const { view, learned, entity, slot, query } = this.reasoner;
    const { graph, hashes } = view;
    const { order, bits, table, longest, places, popular, stale } = this.catalogue;
    const { kernels } = this.arena;
    const dimensions = learned.factors.entities.columns;
    const back = inverse(slot);
    const unseen = this.#unseen;
    const top = new TopItems(DEPTH);
    const keyOf = (answer: number, product: number) =>
      product + TIE_BREAK * fractionOf(hashes[answer]) + popularityBonus(this.reasoner, answer);
    const sift = (sketches: Address, wanted: number, least: number) =>
      kernels.sift(this.#productsAt, this.#querySketch, sketches, wanted, least, dimensions);
    const strike = (answer: number) => {
      if (answer < places.length) unseen[places[answer] >> 5] &= ~(1 << places[answer]);
    };
    const examine = (answer: number, sketch: Address) => {
      strike(answer);
      sift(sketch, 1, -Infinity);
      const key = keyOf(answer, this.#products[0]);
      if (key > top.threshold && this.isCandidate(answer)) top.offer(answer, key);
    };

    // The exceptions go first, one by one, so that every place left is a candidate.
    kernels.sketch(this.#querySketch, query, dimensions);
    unseen.set(bits[back]);
    for (const closed of [slot, refutedSlot(learned.signature, slot)])
      answersOf(graph, entity, closed).forEach(strike);
    if (!this.isCandidate(entity)) strike(entity);
    stale.forEach((sketch, answer) => examine(answer, sketch));
    if (view.standings[entity] !== TRAINED)
      for (const answer of popular[back])
        if (!stale.has(answer)) examine(answer, rowOf(table, places[answer]));

    const reach = ROUNDING_MARGIN * Math.sqrt(kernels.dot(query, query, dimensions));
    // No place that is left has a larger bonus than this one. With no query, none can beat it.
    const leastPopular = popular[back].findLast((answer) => !stale.has(answer));
    const hasRivals = reach > 0 && leastPopular !== undefined && popular[back].length === MAX_POPULAR;
    const leeway = TIE_BREAK + (hasRivals ? popularityBonus(this.reasoner, leastPopular) : 0);
    for (let word = 0; word < unseen.length; word++) {
      if (unseen[word] === 0) continue;
      const least = top.threshold - leeway;
      if (reach * longest[word] < least) continue;
      for (let left = sift(rowOf(table, word * WORD), unseen[word], least); left !== 0; left &= left - 1) {
        const answer = order[word * WORD + lowestBit(left)];
        top.offer(answer, keyOf(answer, this.#products[lowestBit(left)]));
      }
    }
    return top.items();
  }
}
