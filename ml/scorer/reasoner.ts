import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { type Matrix, sketchSize, sliceRows } from '../compute/matrix.js';
import { fractionOf } from '../compute/random.js';
import { answerCount, hasEdge, inverse, isForward } from '../graph/graph.js';
import { hasFacts, refutedSlot } from '../graph/signature.js';
import { ANY_END, PathWalker } from '../paths/path-walker.js';
import { FactorSide } from './factor-features.js';
import { END_COLUMNS, FEATURE_COUNT, PAIR } from './feature-layout.js';
import { Neighbourhood, writeRoleFeatures } from './graph-features.js';
import { writeConstantFeatures, writePathFeatures } from './rule-features.js';
import { type Learned, type Scene, TRAINED } from './scene.js';
import { type SlotKinds, slotKinds } from './slot-kind.js';
import { TopItems } from './top-items.js';

/** How many answers a question lists at most, and how many can be described at once. */
export const DEPTH = 200;
/** The factors nominate the rest. */
const PATH_NOMINEES = 80;
const DOT_BATCH = 4096;
const TIE_BREAK = 1e-7;

/** Finds candidate answers to a question and describes them. It works on one question at a time. */
export class Reasoner {
  readonly kindOf: SlotKinds;
  readonly #walker: PathWalker;
  readonly #neighbourhood: Neighbourhood;
  readonly #nearFactors: FactorSide;
  readonly #farFactors: FactorSide;
  readonly #addresses: Matrix;
  readonly #logits: Matrix;
  readonly #querySketch: Address;
  readonly #features: Matrix;
  readonly #row = new Float64Array(FEATURE_COUNT);
  #entity = 0;
  #slot = 0;
  #query: Address = 0;

  constructor(
    private readonly arena: Arena,
    readonly learned: Learned,
    readonly scene: Scene,
  ) {
    this.kindOf = slotKinds(scene.graph, learned.signature, learned.rules);
    this.#walker = new PathWalker(scene.graph);
    this.#neighbourhood = new Neighbourhood(scene.graph, learned.signature);
    this.#nearFactors = new FactorSide(arena, learned, scene, 1);
    this.#farFactors = new FactorSide(arena, learned, scene, DEPTH);
    this.#addresses = arena.allocate(1, DOT_BATCH);
    this.#logits = arena.allocate(1, DOT_BATCH);
    this.#querySketch = arena.allocate(1, sketchSize(learned.factors.entities.columns)).at;
    this.#features = arena.allocate(DEPTH, FEATURE_COUNT);
  }

  /** Takes up a question. Naming the only answer of interest makes it quicker. */
  consider(entity: number, slot: number, onlyAnswer = ANY_END): void {
    this.#entity = entity;
    this.#slot = slot;
    this.#query = this.#nearFactors.ask([entity], slot).at;
    this.#walker.walk(this.learned.rules[slot].paths.trie, entity, onlyAnswer);
    this.#neighbourhood.centreOn(entity);
  }

  /** Whether an answer is neither stored nor refuted. */
  isOpen(answer: number): boolean {
    const { graph } = this.scene;
    return (
      !hasEdge(graph, this.#entity, this.#slot, answer) &&
      !hasEdge(graph, this.#entity, refutedSlot(this.learned.signature, this.#slot), answer)
    );
  }

  /** Open answers of the right kind, each with its best place in the factors' list and the paths' list. */
  nominate(): Map<number, number> {
    const places = new Map<number, number>();
    const canAsk = hasFacts(this.scene.graph, this.learned.signature, this.#entity);
    if (!canAsk || this.kindOf(this.#slot).declares(this.#entity) === false) return places;
    this.#nominateByPaths().forEach((answer, place) => places.set(answer, place));
    if (this.#isCandidate(this.#entity)) places.set(this.#entity, 0);
    this.#nominateByFactors().forEach((answer, place) => {
      if (places.size < DEPTH || places.has(answer))
        places.set(answer, Math.min(place, places.get(answer) ?? place));
    });
    return places;
  }

  /**
   * A row of features for each answer, valid until the next call. A row has the subject's side first whichever end
   * was asked about, and nothing in it depends on that, so a triple gets one score by every route.
   */
  describe(answers: ArrayLike<number>): Matrix {
    const { arena, scene, learned } = this;
    const { graph, vectors } = scene;
    const { signature, rules } = learned;
    const entity = this.#entity;
    const slot = this.#slot;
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
      writePathFeatures(row, this.#walker, answer, near, far);
      writeConstantFeatures(row, near.at, scene, rules[slot].constants, entity, answer);
      writeConstantFeatures(row, far.at, scene, rules[back].constants, answer, entity);
      this.#neighbourhood.writeFeatures(row, answer);
      row[PAIR.isLoop] = Number(answer === entity);
      row[PAIR.similarity] = this.#nearFactors.dot(vectors[entity], vectors[answer]);
      features.set(row, i * FEATURE_COUNT);
    }
    return sliceRows(this.#features, 0, answers.length);
  }

  #isCandidate(answer: number): boolean {
    const kind = this.kindOf(inverse(this.#slot));
    // A single loop may be a mistake.
    return (answer !== this.#entity || kind.profile.loops > 1) && kind.admits(answer) && this.isOpen(answer);
  }

  #nominateByFactors(): number[] {
    const { graph, standings, sketches, hashes, touched } = this.scene;
    const { kernels } = this.arena;
    const dimensions = this.learned.factors.entities.columns;
    const back = inverse(this.#slot);
    const addresses = this.arena.integers(this.#addresses);
    const logits = this.arena.floats(this.#logits);
    const isEstimate = standings[this.#entity] !== TRAINED;
    const top = new TopItems(DEPTH);
    kernels.sketch(this.#querySketch, this.#query, dimensions);
    const search = (entities: Int32Array, skip?: Set<number>) => {
      for (let first = 0; first < entities.length; first += DOT_BATCH) {
        const count = Math.min(DOT_BATCH, entities.length - first);
        for (let i = 0; i < count; i++) addresses[i] = sketches[entities[first + i]];
        kernels.dotSketches(this.#logits.at, this.#querySketch, this.#addresses.at, count, dimensions);
        for (let i = 0; i < count; i++) {
          const answer = entities[first + i];
          let key = logits[i] + TIE_BREAK * fractionOf(hashes[answer]);
          // An estimated vector may say next to nothing, and then popular answers are the best guess.
          if (isEstimate) key += Math.log1p(answerCount(graph, answer, back)) / 2;
          if (key > top.threshold && !skip?.has(answer) && this.#isCandidate(answer)) top.offer(answer, key);
        }
      }
    };
    search(this.kindOf(back).members, touched);
    search(Int32Array.from(touched));
    return top.items();
  }

  #nominateByPaths(): number[] {
    const totals = this.#walker.weigh(this.learned.rules[this.#slot].paths.slopes);
    const top = new TopItems(PATH_NOMINEES);
    for (const end of this.#walker.ends) {
      const key = totals[end] * (1 + TIE_BREAK * fractionOf(this.scene.hashes[end]));
      if (key > top.threshold && this.#isCandidate(end)) top.offer(end, key);
    }
    return top.items();
  }
}
