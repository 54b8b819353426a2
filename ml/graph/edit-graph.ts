import { withRoom } from '../compute/growth.js';
import {
  answersOf,
  degreeOf,
  type Graph,
  hasEdge,
  inverse,
  MAX_BACK_SIZE,
  measureBack,
  seekEdge,
} from './graph.js';

const EDGE_ARRAYS = ['slots', 'neighbours', 'groupSizes', 'backSizes'] as const;

/** A copy to edit, of a graph that other threads are reading. */
export function copyGraph(graph: Graph): Graph {
  const arrays = (['starts', 'ends', ...EDGE_ARRAYS] as const).map(
    (name) => [name, graph[name].slice()] as const,
  );
  return { ...graph, ...Object.fromEntries(arrays) };
}

/** One edge less hardly changes the chance of a walk through a larger group, and telling all its members is slow. */
const MAX_TOLD_OF_MASKING = 32;

/** An editor of a copy, for taking edges out and putting them back. */
export function maskingEditor(graph: Graph): GraphEditor {
  return new GraphEditor(copyGraph(graph), MAX_TOLD_OF_MASKING);
}

/**
 * Changes a graph in place, so that its readers need no overlay. A row that outgrows its room moves to the end of
 * the arrays and doubles, which keeps the space left behind below the space in use.
 */
export class GraphEditor {
  /** [entity] → where its row's room ends. */
  #limits: Int32Array;
  #used = 0;

  /** A change to a group larger than `maxTold` leaves its neighbours' `backSizes` as they were. */
  constructor(
    readonly graph: Graph,
    private readonly maxTold = MAX_BACK_SIZE,
  ) {
    this.#limits = graph.ends.slice();
    for (let entity = 0; entity < graph.entityCount; entity++)
      this.#used = Math.max(this.#used, graph.ends[entity]);
  }

  addEntity(): number {
    const { graph } = this;
    const entity = graph.entityCount++;
    graph.starts = withRoom(graph.starts, graph.entityCount);
    graph.ends = withRoom(graph.ends, graph.entityCount);
    this.#limits = withRoom(this.#limits, graph.entityCount);
    return entity;
  }

  /** Returns whether the fact was missing. */
  add(entity: number, slot: number, neighbour: number): boolean {
    if (hasEdge(this.graph, entity, slot, neighbour)) return false;
    this.#insert(entity, slot, neighbour);
    this.#insert(neighbour, inverse(slot), entity);
    this.#tellNeighbours(entity, slot, this.maxTold);
    this.#tellNeighbours(neighbour, inverse(slot), this.maxTold);
    measureBack(this.graph, seekEdge(this.graph, entity, slot, neighbour));
    measureBack(this.graph, seekEdge(this.graph, neighbour, inverse(slot), entity));
    return true;
  }

  /** Returns whether the fact was there. */
  remove(entity: number, slot: number, neighbour: number): boolean {
    if (!hasEdge(this.graph, entity, slot, neighbour)) return false;
    this.#delete(entity, slot, neighbour);
    this.#delete(neighbour, inverse(slot), entity);
    this.#tellNeighbours(entity, slot, this.maxTold - 1);
    this.#tellNeighbours(neighbour, inverse(slot), this.maxTold - 1);
    return true;
  }

  #insert(entity: number, slot: number, neighbour: number): void {
    const { graph } = this;
    if (graph.ends[entity] === this.#limits[entity]) this.#moveToEnd(entity);
    const edge = seekEdge(graph, entity, slot, neighbour);
    this.#shift(edge, graph.ends[entity]++, edge + 1);
    graph.slots[edge] = slot;
    graph.neighbours[edge] = neighbour;
    this.#measure(entity, slot);
  }

  #delete(entity: number, slot: number, neighbour: number): void {
    const { graph } = this;
    const edge = seekEdge(graph, entity, slot, neighbour);
    this.#shift(edge + 1, graph.ends[entity]--, edge);
    this.#measure(entity, slot);
  }

  #measure(entity: number, slot: number): void {
    const first = seekEdge(this.graph, entity, slot, 0);
    const last = seekEdge(this.graph, entity, slot + 1, 0);
    this.graph.groupSizes.fill(last - first, first, last);
  }

  #tellNeighbours(entity: number, slot: number, most: number): void {
    const { graph } = this;
    const answers = answersOf(graph, entity, slot);
    if (answers.length > most) return;
    for (const answer of answers)
      graph.backSizes[seekEdge(graph, answer, inverse(slot), entity)] = answers.length;
  }

  #moveToEnd(entity: number): void {
    const { graph } = this;
    const degree = degreeOf(graph, entity);
    const start = this.#used;
    this.#used = this.#limits[entity] = start + 2 * degree + 2;
    graph.slots = withRoom(graph.slots, this.#used);
    graph.neighbours = withRoom(graph.neighbours, this.#used);
    graph.groupSizes = withRoom(graph.groupSizes, this.#used);
    graph.backSizes = withRoom(graph.backSizes, this.#used);
    this.#shift(graph.starts[entity], graph.ends[entity], start);
    graph.starts[entity] = start;
    graph.ends[entity] = start + degree;
  }

  #shift(from: number, to: number, target: number): void {
    for (const name of EDGE_ARRAYS) this.graph[name].copyWithin(target, from, to);
  }
}
