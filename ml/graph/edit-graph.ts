import { withRoom } from '../compute/growth.js';
import { degreeOf, type Graph, hasEdge, inverse, seekEdge } from './graph.js';

const EDGE_ARRAYS = ['slots', 'neighbours', 'groupSizes'] as const;

/**
 * Changes a graph in place, so that its readers need no overlay. A row that outgrows its room moves to the end of
 * the arrays and doubles, which keeps the space left behind below the space in use.
 */
export class GraphEditor {
  /** [entity] → where its row's room ends. */
  #limits: Int32Array;
  #used: number;

  constructor(readonly graph: Graph) {
    this.#limits = graph.ends.slice();
    this.#used = graph.neighbours.length;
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
    return true;
  }

  /** Returns whether the fact was there. */
  remove(entity: number, slot: number, neighbour: number): boolean {
    if (!hasEdge(this.graph, entity, slot, neighbour)) return false;
    this.#delete(entity, slot, neighbour);
    this.#delete(neighbour, inverse(slot), entity);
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

  #moveToEnd(entity: number): void {
    const { graph } = this;
    const degree = degreeOf(graph, entity);
    const start = this.#used;
    this.#used = this.#limits[entity] = start + 2 * degree + 2;
    graph.slots = withRoom(graph.slots, this.#used);
    graph.neighbours = withRoom(graph.neighbours, this.#used);
    graph.groupSizes = withRoom(graph.groupSizes, this.#used);
    this.#shift(graph.starts[entity], graph.ends[entity], start);
    graph.starts[entity] = start;
    graph.ends[entity] = start + degree;
  }

  #shift(from: number, to: number, target: number): void {
    for (const name of EDGE_ARRAYS) this.graph[name].copyWithin(target, from, to);
  }
}
