import { withRoom } from '../compute/growth.js';
import { RowRooms } from '../compute/row-rooms.js';
import { answersOf, type Graph, hasEdge, inverse, MAX_BACK_SIZE, measureBack, seekEdge } from './graph.js';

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

/** Changes a graph in place, so that its readers need no overlay. */
export class GraphEditor {
  readonly #rooms: RowRooms;

  /** A change to a group larger than `maxTold` leaves its neighbours' `backSizes` as they were. */
  constructor(
    readonly graph: Graph,
    private readonly maxTold = MAX_BACK_SIZE,
  ) {
    this.#rooms = new RowRooms(
      graph,
      graph.ends.reduce((last, end) => Math.max(last, end), 0),
    );
  }

  addEntity(): number {
    this.#rooms.growTo(this.graph.entityCount + 1);
    return this.graph.entityCount++;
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
    this.#rooms.widen(entity, (length, target, from, to) => {
      for (const name of EDGE_ARRAYS) Object.assign(graph, { [name]: withRoom(graph[name], length) });
      this.#shift(from, to, target);
    });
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

  #shift(from: number, to: number, target: number): void {
    for (const name of EDGE_ARRAYS) this.graph[name].copyWithin(target, from, to);
  }
}
