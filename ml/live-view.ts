import type { Arena } from './compute/arena.js';
import { withRoom } from './compute/growth.js';
import { rowOf, sketchSize } from './compute/matrix.js';
import { GraphEditor } from './graph/edit-graph.js';
import { changesBetween, fingerprintOf } from './graph/fingerprint.js';
import { degreeOf, type Graph } from './graph/graph.js';
import type { Model } from './model.js';
import { catalogued, type CataloguedView } from './scorer/catalogue.js';
import {
  blankView,
  CHANGED,
  NEW,
  type GraphView,
  setVector,
  TRAINED,
  vectorEstimator,
} from './scorer/view.js';

/** An entity keeps its trained vector until about this share of its facts has changed. */
const MAX_DRIFT = 0.1;

/**
 * A graph as a model sees it, for a `LiveView` to start from. The model's entities come first in `graph`, under their
 * own numbers. This is the slow part of loading, and any thread over the model's arena can do it.
 */
export function viewOf(arena: Arena, model: Model, graph: Graph, hashes: Int32Array): CataloguedView {
  const { factors } = model.learned;
  const view = blankView(graph, hashes);
  const estimated: number[] = [];
  for (let entity = 0; entity < graph.entityCount; entity++) {
    view.standings[entity] = standingOf(model, view, entity);
    if (view.standings[entity] !== TRAINED) estimated.push(entity);
    else setVector(arena, factors, view, entity, rowOf(factors.entities, entity));
  }
  const estimates = arena.allocate(estimated.length, factors.entities.columns);
  const estimateVector = vectorEstimator(arena, factors);
  estimated.forEach((entity, row) => estimateVector(view, entity, rowOf(estimates, row)));
  return catalogued(arena, model.learned, view);
}

function standingOf({ degrees, fingerprints }: Model, { graph, hashes }: GraphView, entity: number): number {
  if (entity >= degrees.length || degrees[entity] === 0) return NEW;
  const flipped = changesBetween(fingerprints[entity], fingerprintOf(graph, hashes, entity));
  const changes = Math.max(flipped, Math.abs(degreeOf(graph, entity) - degrees[entity]));
  return changes >= MAX_DRIFT * degrees[entity] ? CHANGED : TRAINED;
}

/**
 * Keeps a model's view in step with writes. What it shows depends only on the model and the facts, and not on the
 * order in which they came, so a restart changes no answer.
 */
export class LiveView {
  readonly #editor: GraphEditor;
  readonly #estimateVector;
  /** [entity] → room for its estimated vector, and for its sketch. */
  readonly #estimates = new Map<number, number>();
  readonly #sketches = new Map<number, number>();
  /** The entities that only a supposition has made stale. Left so, they would slow every later search. */
  readonly #passing: number[] = [];
  readonly #unsettled = new Set<number>();
  #undo?: Parameters<LiveView['set']>[];

  constructor(
    private readonly arena: Arena,
    private readonly model: Model,
    readonly view: CataloguedView,
  ) {
    this.#editor = new GraphEditor(view.graph);
    this.#estimateVector = vectorEstimator(arena, model.learned.factors);
  }

  addEntity(hash: number): number {
    const { view } = this;
    const entity = this.#editor.addEntity();
    view.standings = withRoom(view.standings, entity + 1);
    view.vectors = withRoom(view.vectors, entity + 1);
    view.lengths = withRoom(view.lengths, entity + 1);
    view.hashes = withRoom(view.hashes, entity + 1);
    view.standings[entity] = NEW;
    view.hashes[entity] = hash;
    this.#unsettled.add(entity);
    return entity;
  }

  /** Makes an edge present or absent. Call `settle` before scoring. */
  set(entity: number, slot: number, neighbour: number, isPresent: boolean): void {
    if (!this.#editor[isPresent ? 'add' : 'remove'](entity, slot, neighbour)) return;
    this.#unsettled.add(entity).add(neighbour);
    this.#undo?.push([entity, slot, neighbour, !isPresent]);
  }

  /** Runs `work` on the view as `edit` leaves it, and then takes the edits back. */
  supposing<Result>(edit: () => void, work: () => Result): Result {
    this.settle();
    const passingBefore = this.#passing.length;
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
      for (const entity of this.#passing.splice(passingBefore)) this.view.catalogue.stale.delete(entity);
    }
  }

  /** Brings the vectors of the entities that have changed up to date. */
  settle(): void {
    for (const entity of this.#unsettled) this.#settle(entity);
    this.#unsettled.clear();
  }

  #settle(entity: number): void {
    const { arena, view, model } = this;
    const { factors } = model.learned;
    const { columns } = factors.entities;
    const roomIn = (rooms: Map<number, number>, size: number) =>
      rooms.get(entity) ?? rooms.set(entity, arena.allocate(1, size).at).get(entity)!;
    view.standings[entity] = standingOf(model, view, entity);
    if (view.standings[entity] === TRAINED)
      setVector(arena, factors, view, entity, rowOf(factors.entities, entity));
    else this.#estimateVector(view, entity, roomIn(this.#estimates, columns));
    const { stale, places } = view.catalogue;
    if (this.#undo && !stale.has(entity) && entity < places.length) this.#passing.push(entity);
    stale.set(entity, roomIn(this.#sketches, sketchSize(columns)));
    arena.kernels.sketch(stale.get(entity)!, view.vectors[entity], columns);
  }
}
