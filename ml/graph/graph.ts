import { sharedIntegers, sharedShorts } from '../compute/shared-arrays.js';

/** Triples as parallel arrays of ids. */
export interface Triples {
  subjects: Int32Array;
  predicates: Int32Array;
  objects: Int32Array;
}

/**
 * Each fact is two edges, one in the row of either end. An edge's slot is its predicate and direction: 2p from the
 * subject, 2p + 1 from the object. A row is sorted by slot, then by neighbour, so the answers to one question
 * (entity, slot) lie together in a group.
 */
export interface Graph {
  entityCount: number;
  slotCount: number;
  /** [entity] → its row of edges. */
  starts: Int32Array;
  ends: Int32Array;
  /** [edge] */
  slots: Uint16Array;
  neighbours: Int32Array;
  groupSizes: Int32Array;
  /** [edge] → the size of the group of the same fact's other edge, up to `MAX_BACK_SIZE`. */
  backSizes: Uint16Array;
}

/** Beyond this a group's size is not copied to its neighbours, so that a write to a hub stays quick. */
export const MAX_BACK_SIZE = 8192;

export const forwardSlot = (predicate: number): number => predicate * 2;
export const inverse = (slot: number): number => slot ^ 1;
export const predicateOf = (slot: number): number => slot >> 1;
export const isForward = (slot: number): boolean => (slot & 1) === 0;

/** A repeated triple counts once. */
export function buildGraph(triples: Triples, entityCount: number, predicateCount: number): Graph {
  const { subjects, predicates, objects } = triples;
  const starts = sharedIntegers(entityCount);
  const ends = sharedIntegers(entityCount);
  for (let i = 0; i < subjects.length; i++) {
    ends[subjects[i]]++;
    ends[objects[i]]++;
  }
  for (let entity = 0, edge = 0; entity < entityCount; entity++) {
    starts[entity] = edge;
    edge += ends[entity];
    ends[entity] = starts[entity];
  }

  // Slot and neighbour share one number, so that the built-in numeric sort orders a row.
  const keys = new Float64Array(subjects.length * 2);
  for (let i = 0; i < subjects.length; i++) {
    const slot = forwardSlot(predicates[i]);
    keys[ends[subjects[i]]++] = slot * entityCount + objects[i];
    keys[ends[objects[i]]++] = inverse(slot) * entityCount + subjects[i];
  }
  const graph: Graph = {
    entityCount,
    slotCount: predicateCount * 2,
    starts,
    ends,
    slots: sharedShorts(keys.length),
    neighbours: sharedIntegers(keys.length),
    groupSizes: sharedIntegers(keys.length),
    backSizes: sharedShorts(keys.length),
  };
  let edges = 0;
  for (let entity = 0; entity < entityCount; entity++) {
    const row = keys.subarray(starts[entity], ends[entity]).sort();
    starts[entity] = edges;
    for (let i = 0; i < row.length; i++) {
      if (i > 0 && row[i] === row[i - 1]) continue;
      graph.slots[edges] = Math.floor(row[i] / entityCount);
      graph.neighbours[edges++] = row[i] % entityCount;
    }
    ends[entity] = edges;
    measureGroups(graph, entity);
  }
  graph.neighbours = graph.neighbours.subarray(0, edges);
  for (let edge = 0; edge < edges; edge++) measureBack(graph, edge);
  return graph;
}

function measureGroups({ starts, ends, slots, groupSizes }: Graph, entity: number): void {
  for (let first = starts[entity], last = first; first < ends[entity]; first = last) {
    while (last < ends[entity] && slots[last] === slots[first]) last++;
    groupSizes.fill(last - first, first, last);
  }
}

export function measureBack(graph: Graph, edge: number): void {
  graph.backSizes[edge] = Math.min(
    MAX_BACK_SIZE,
    answerCount(graph, graph.neighbours[edge], inverse(graph.slots[edge])),
  );
}

export function degreeOf(graph: Graph, entity: number): number {
  return graph.ends[entity] - graph.starts[entity];
}

/** The same edge, from whichever end has fewer: the quicker one to walk from. */
export function fromLighterEnd(graph: Graph, entity: number, slot: number, answer: number) {
  return degreeOf(graph, entity) <= degreeOf(graph, answer)
    ? { entity, slot, answer }
    : { entity: answer, slot: inverse(slot), answer: entity };
}

/** Where an edge is, or would be, in the entity's row. */
export function seekEdge(graph: Graph, entity: number, slot: number, neighbour: number): number {
  const { slots, neighbours } = graph;
  let low = graph.starts[entity];
  for (let high = graph.ends[entity]; low < high;) {
    const middle = (low + high) >>> 1;
    if (slots[middle] < slot || (slots[middle] === slot && neighbours[middle] < neighbour)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function hasEdge(graph: Graph, entity: number, slot: number, neighbour: number): boolean {
  const edge = seekEdge(graph, entity, slot, neighbour);
  return edge < graph.ends[entity] && graph.slots[edge] === slot && graph.neighbours[edge] === neighbour;
}

export function answerCount(graph: Graph, entity: number, slot: number): number {
  const edge = seekEdge(graph, entity, slot, 0);
  return edge < graph.ends[entity] && graph.slots[edge] === slot ? graph.groupSizes[edge] : 0;
}

export function answersOf(graph: Graph, entity: number, slot: number): Int32Array {
  const first = seekEdge(graph, entity, slot, 0);
  return graph.neighbours.subarray(first, first + answerCount(graph, entity, slot));
}

export function forEachGroup(
  graph: Graph,
  entity: number,
  visit: (slot: number, size: number, first: number) => void,
) {
  for (let edge = graph.starts[entity]; edge < graph.ends[entity]; edge += graph.groupSizes[edge]) {
    visit(graph.slots[edge], graph.groupSizes[edge], edge);
  }
}

/** [slot] → the entities that have an answer for it, in order. */
export function holdersBySlot(graph: Graph): number[][] {
  const holders = Array.from({ length: graph.slotCount }, (): number[] => []);
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (slot) => holders[slot].push(entity));
  }
  return holders;
}
