import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, sliceRows } from '../compute/matrix.js';
import { hasEdge, inverse, isForward } from '../graph/graph.js';
import { refutedSlot } from '../graph/signature.js';
import { ANY_END, PathWalker } from '../paths/path-walker.js';
import { RuleMatcher } from '../paths/rule-matcher.js';
import { FactorSide } from './factor-features.js';
import { END_COLUMNS, FEATURE_COUNT, LOG_SCALES, PAIR } from './feature-layout.js';
import { Neighbourhood, writeRoleFeatures } from './graph-features.js';
import { headIn, writeConstantFeatures, writePathFeatures } from './rule-features.js';
import { type Learned, type GraphView } from './view.js';
import { type SlotKinds, slotKinds } from './slot-kind.js';

/** How many answers a question lists at most, and how many can be described at once. */
export const DEPTH = 200;
/** Fewer answers do not repay a hash table of conditions. */
const MIN_TO_HOLD = 8;

/** Describes answers to a question. It works on one question at a time. */
export class Reasoner {
  readonly kindOf: SlotKinds;
  readonly walker: PathWalker;
  readonly #neighbourhood: Neighbourhood;
  readonly #nearFactors: FactorSide;
  readonly #farFactors: FactorSide;
  readonly #nearMatcher: RuleMatcher;
  readonly #farMatcher: RuleMatcher;
  readonly #logScales: Matrix;
  readonly #features: Matrix;
  readonly #values: Float32Array;
  /** What the rows of one question share. */
  readonly #common = new Float64Array(FEATURE_COUNT);
  readonly #row = new Float64Array(FEATURE_COUNT);
  /** The question taken up, and its query vector. */
  entity = 0;
  slot = 0;
  query: Address = 0;

  constructor(
    private readonly arena: Arena,
    readonly learned: Learned,
    readonly view: GraphView,
  ) {
    this.kindOf = slotKinds(view.graph, learned);
    this.walker = new PathWalker(view.graph);
    this.#neighbourhood = new Neighbourhood(view.graph, learned.signature);
    this.#nearFactors = new FactorSide(arena, learned, view, 1);
    this.#farFactors = new FactorSide(arena, learned, view, DEPTH);
    this.#nearMatcher = new RuleMatcher(view.graph);
    this.#farMatcher = new RuleMatcher(view.graph);
    this.#logScales = arena.allocate(1, FEATURE_COUNT);
    arena.floats(this.#logScales).set(LOG_SCALES);
    this.#features = arena.allocate(DEPTH, FEATURE_COUNT);
    this.#values = arena.floats(this.#features);
  }

  /** Takes up a question. Naming the only answer of interest makes it quicker. */
  consider(entity: number, slot: number, onlyAnswer = ANY_END): void {
    this.entity = entity;
    this.slot = slot;
    this.query = this.#nearFactors.ask([entity], slot).at;
    this.walker.walk(this.learned.rules[slot].paths.trie, entity, onlyAnswer);
    this.#neighbourhood.centreOn(entity);
  }

  /** Whether an answer is neither stored nor refuted. */
  isOpen(answer: number): boolean {
    const { graph } = this.view;
    return (
      !hasEdge(graph, this.entity, this.slot, answer) &&
      !hasEdge(graph, this.entity, refutedSlot(this.learned.signature, this.slot), answer)
    );
  }

  /**
   * A row of features for each answer, valid until the next call. A row has the subject's side first whichever end
   * was asked about, and nothing in it depends on that, so a triple gets one score by every route.
   */
  describe(answers: ArrayLike<number>): Matrix {
    const { arena, view, learned } = this;
    const { graph, vectors } = view;
    const { signature, rules } = learned;
    const { entity, slot } = this;
    const back = inverse(slot);
    const near = { rules: rules[slot].paths, at: isForward(slot) ? 0 : END_COLUMNS };
    const far = { rules: rules[back].paths, at: END_COLUMNS - near.at };
    this.#farFactors.ask(answers, back);
    const [row, values] = [this.#row, this.#values];
    const farHead = headIn(view, rules[back].constants, entity);
    this.#nearMatcher.release();
    this.#farMatcher.release();
    if (answers.length >= MIN_TO_HOLD) {
      this.#nearMatcher.holdEntity(entity);
      if (farHead >= 0) this.#farMatcher.holdHead(rules[back].constants, farHead);
    }

    const common = this.#common.fill(0);
    writeRoleFeatures(common, near.at, graph, signature, this.kindOf(slot), entity, slot);
    for (let i = 0; i < answers.length; i++) {
      const answer = answers[i];
      const nearHead = headIn(view, rules[slot].constants, answer);
      row.set(common);
      writeRoleFeatures(row, far.at, graph, signature, this.kindOf(back), answer, back);
      this.#nearFactors.writeFeatures(row, near.at, 0, answer);
      this.#farFactors.writeFeatures(row, far.at, i, entity);
      writePathFeatures(row, this.walker, answer, near, far);
      writeConstantFeatures(row, near.at, view, this.#nearMatcher, rules[slot].constants, entity, nearHead);
      writeConstantFeatures(row, far.at, view, this.#farMatcher, rules[back].constants, answer, farHead);
      this.#neighbourhood.writeFeatures(row, answer);
      row[PAIR.isLoop] = Number(answer === entity);
      row[PAIR.similarity] = arena.kernels.dot(
        vectors[entity],
        vectors[answer],
        learned.factors.entities.columns,
      );
      // `set` is slow into shared memory.
      for (let column = 0; column < FEATURE_COUNT; column++) values[i * FEATURE_COUNT + column] = row[column];
    }
    arena.kernels.logarithms(this.#features.at, answers.length, FEATURE_COUNT, this.#logScales.at);
    return sliceRows(this.#features, 0, answers.length);
  }
}
