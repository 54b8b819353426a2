import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, sliceRows } from '../compute/matrix.js';
import { hasEdge, inverse, isForward } from '../graph/graph.js';
import { refutedSlot } from '../graph/signature.js';
import { ANY_END, PathWalker } from '../paths/path-walker.js';
import { FactorSide } from './factor-features.js';
import { END_COLUMNS, FEATURE_COUNT, PAIR } from './feature-layout.js';
import { Neighbourhood, writeRoleFeatures } from './graph-features.js';
import { writeConstantFeatures, writePathFeatures } from './rule-features.js';
import { type Learned, type Scene } from './scene.js';
import { type SlotKinds, slotKinds } from './slot-kind.js';

/** How many answers a question lists at most, and how many can be described at once. */
export const DEPTH = 200;

/** Describes answers to a question. It works on one question at a time. */
export class Reasoner {
  readonly kindOf: SlotKinds;
  readonly walker: PathWalker;
  readonly #neighbourhood: Neighbourhood;
  readonly #nearFactors: FactorSide;
  readonly #farFactors: FactorSide;
  readonly #features: Matrix;
  readonly #row = new Float64Array(FEATURE_COUNT);
  /** The question taken up, and its query vector. */
  entity = 0;
  slot = 0;
  query: Address = 0;

  constructor(
    private readonly arena: Arena,
    readonly learned: Learned,
    readonly scene: Scene,
  ) {
    this.kindOf = slotKinds(scene.graph, learned);
    this.walker = new PathWalker(scene.graph);
    this.#neighbourhood = new Neighbourhood(scene.graph, learned.signature);
    this.#nearFactors = new FactorSide(arena, learned, scene, 1);
    this.#farFactors = new FactorSide(arena, learned, scene, DEPTH);
    this.#features = arena.allocate(DEPTH, FEATURE_COUNT);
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
    const { graph } = this.scene;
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
    const { arena, scene, learned } = this;
    const { graph, vectors } = scene;
    const { signature, rules } = learned;
    const { entity, slot } = this;
    const back = inverse(slot);
    const near = { rules: rules[slot].paths, at: isForward(slot) ? 0 : END_COLUMNS };
    const far = { rules: rules[back].paths, at: END_COLUMNS - near.at };
    this.#farFactors.ask(answers, back);
    const features = arena.floats(this.#features);
    const row = this.#row;

    const common = new Float64Array(FEATURE_COUNT);
    writeRoleFeatures(common, near.at, graph, signature, this.kindOf(slot), entity, slot);
    for (let i = 0; i < answers.length; i++) {
      const answer = answers[i];
      row.set(common);
      writeRoleFeatures(row, far.at, graph, signature, this.kindOf(back), answer, back);
      this.#nearFactors.writeFeatures(row, near.at, 0, entity, answer);
      this.#farFactors.writeFeatures(row, far.at, i, answer, entity);
      writePathFeatures(row, this.walker, answer, near, far);
      writeConstantFeatures(row, near.at, scene, rules[slot].constants, entity, answer);
      writeConstantFeatures(row, far.at, scene, rules[back].constants, answer, entity);
      this.#neighbourhood.writeFeatures(row, answer);
      row[PAIR.isLoop] = Number(answer === entity);
      row[PAIR.similarity] = this.#nearFactors.dot(vectors[entity], vectors[answer]);
      features.set(row, i * FEATURE_COUNT);
    }
    return sliceRows(this.#features, 0, answers.length);
  }
}
