import type { Arena } from './compute/arena.js';
import { withRoom } from './compute/growth.js';
import { rowOf, sketchSize } from './compute/matrix.js';
import { GraphEditor } from './graph/edit-graph.js';
import { changesBetween, fingerprintOf } from './graph/fingerprint.js';
import { degreeOf, type Graph } from './graph/graph.js';
import type { Model } from './model.js';
import { CHANGED, NEW, type Scene, TRAINED, vectorEstimator } from './scorer/scene.js';

/** An entity keeps its trained vector until about this share of its facts has changed. */
const MAX_DRIFT = 0.1;

/**
 * Keeps a model's scene in step with writes. What it shows depends only on the model and the facts, and not on the
 * order in which they came, so a restart changes no answer.
 */
export class LiveScene {
  readonly scene: Scene;
  readonly #editor: GraphEditor;
  readonly #estimateVector;
  readonly #estimates = new Map<number, number>();
  readonly #unsettled = new Set<number>();
  #undo?: Parameters<LiveScene['set']>[];

  /** The model's entities come first in `graph`, under their own numbers. */
  constructor(
    private readonly arena: Arena,
    private readonly model: Model,
    graph: Graph,
    hashes: Int32Array,
  ) {
    const standings = new Uint8Array(graph.entityCount).map((_, entity) =>
      model.degrees[entity] > 0 ? TRAINED : NEW,
    );
    const table = arena.allocate(graph.entityCount, this.#sketchSize);
    const sketches = new Int32Array(graph.entityCount).map((_, entity) => rowOf(table, entity));
    this.scene = {
      graph,
      standings,
      vectors: new Int32Array(graph.entityCount),
      sketches,
      hashes,
      touched: new Set(),
    };
    this.#editor = new GraphEditor(graph);
    this.#estimateVector = vectorEstimator(arena, model.learned.factors);
    for (let entity = 0; entity < graph.entityCount; entity++) this.#settle(entity);
  }

  addEntity(hash: number): number {
    const { scene } = this;
    const entity = this.#editor.addEntity();
    scene.standings = withRoom(scene.standings, entity + 1);
    scene.vectors = withRoom(scene.vectors, entity + 1);
    scene.sketches = withRoom(scene.sketches, entity + 1);
    scene.hashes = withRoom(scene.hashes, entity + 1);
    scene.standings[entity] = NEW;
    scene.sketches[entity] = this.arena.allocate(1, this.#sketchSize).at;
    scene.hashes[entity] = hash;
    this.#unsettled.add(entity);
    return entity;
  }

  /** Makes an edge present or absent. Call `settle` before scoring. */
  set(entity: number, slot: number, neighbour: number, isPresent: boolean): void {
    if (!this.#editor[isPresent ? 'add' : 'remove'](entity, slot, neighbour)) return;
    for (const set of [this.#unsettled, this.scene.touched]) set.add(entity).add(neighbour);
    this.#undo?.push([entity, slot, neighbour, !isPresent]);
  }

  /** Runs `work` on the scene as `edit` leaves it, and then takes the edits back. */
  supposing<Result>(edit: () => void, work: () => Result): Result {
    const outer = this.#undo;
    const undo: typeof outer = (this.#undo = []);
    try {
      edit();
      this.settle();
      return work();
    } finally {
      this.#undo = undefined;
      for (const step of undo.reverse()) this.set(...step);
      this.#undo = outer;
      this.settle();
    }
  }

  /** Brings the vectors of the entities that have changed up to date. */
  settle(): void {
    for (const entity of this.#unsettled) this.#settle(entity);
    this.#unsettled.clear();
  }

  get #sketchSize(): number {
    return sketchSize(this.model.learned.factors.entities.columns);
  }

  #settle(entity: number): void {
    const { scene, model } = this;
    const { entities } = model.learned.factors;
    if (scene.standings[entity] !== NEW) {
      const degree = model.degrees[entity];
      const flipped = changesBetween(
        model.fingerprints[entity],
        fingerprintOf(scene.graph, scene.hashes, entity),
      );
      const changes = Math.max(flipped, Math.abs(degreeOf(scene.graph, entity) - degree));
      scene.standings[entity] = changes >= MAX_DRIFT * degree ? CHANGED : TRAINED;
    }
    if (scene.standings[entity] === TRAINED) {
      scene.vectors[entity] = rowOf(entities, entity);
    } else {
      if (!this.#estimates.has(entity))
        this.#estimates.set(entity, this.arena.allocate(1, entities.columns).at);
      scene.vectors[entity] = this.#estimates.get(entity)!;
      this.#estimateVector(scene, entity, scene.vectors[entity]);
    }
    this.arena.kernels.sketch(scene.sketches[entity], scene.vectors[entity], entities.columns);
  }
}
