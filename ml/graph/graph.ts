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

/** A repeated triple counts once. `spareEdges` is room after the last row, for a `GraphEditor`. */
export function buildGraph(
  triples: Triples,
  entityCount: number,
  predicateCount: number,
  spareEdges = 0,
): Graph {
  const room = 2 * triples.subjects.length + spareEdges;
  const graph: Graph = {
    entityCount,
    slotCount: predicateCount * 2,
    starts: sharedIntegers(entityCount),
    ends: sharedIntegers(entityCount),
    slots: sharedShorts(room),
    neighbours: sharedIntegers(room),
    groupSizes: sharedIntegers(room),
    backSizes: sharedShorts(room),
  };
  fillRows(graph, triples);
  graph.neighbours = graph.neighbours.subarray(0, sortRows(graph) + spareEdges);
  tellNeighbours(graph);
  measureGroups(graph);
  return graph;
}

function fillRows({ entityCount, starts, ends, slots, neighbours }: Graph, triples: Triples): void {
  const { subjects, predicates, objects } = triples;
  for (let i = 0; i < subjects.length; i++) {
    ends[subjects[i]]++;
    ends[objects[i]]++;
  }
  for (let entity = 0, edge = 0; entity < entityCount; entity++) {
    starts[entity] = edge;
    edge += ends[entity];
    ends[entity] = starts[entity];
  }
  for (let i = 0; i < subjects.length; i++) {
    const out = ends[subjects[i]]++;
    const back = ends[objects[i]]++;
    slots[out] = forwardSlot(predicates[i]);
    slots[back] = inverse(forwardSlot(predicates[i]));
    neighbours[out] = objects[i];
    neighbours[back] = subjects[i];
  }
}

/** Also drops the repeats and closes their gaps. Returns how many edges are left. */
function sortRows(graph: Graph): number {
  const { entityCount, starts, ends, slots, neighbours } = graph;
  let widest = 0;
  for (let entity = 0; entity < entityCount; entity++) widest = Math.max(widest, degreeOf(graph, entity));
  // Neighbour and slot are the low and the high half of one key, so that the built-in numeric sort orders a row.
  const keys = new BigUint64Array(widest);
  const halves = new Int32Array(keys.buffer);
  let edges = 0;
  for (let entity = 0; entity < entityCount; entity++) {
    const length = 2 * degreeOf(graph, entity);
    for (let edge = starts[entity], at = 0; at < length; edge++, at += 2) {
      halves[at] = neighbours[edge];
      halves[at + 1] = slots[edge];
    }
    if (length > 2) keys.subarray(0, length / 2).sort();
    starts[entity] = edges;
    for (let at = 0; at < length; at += 2) {
      if (at > 0 && halves[at] === halves[at - 2] && halves[at + 1] === halves[at - 1]) continue;
      neighbours[edges] = halves[at];
      slots[edges++] = halves[at + 1];
    }
    ends[entity] = edges;
  }
  return edges;
}

/**
 * Each edge leaves a note in its neighbour's row of `groupSizes`: the other edge's slot, above its own group's size.
 * A row's notes for one slot thus come in the order of its neighbours, and no edge has to be searched for.
 */
function tellNeighbours({ entityCount, starts, ends, slots, neighbours, groupSizes: notes }: Graph): void {
  const next = starts.slice();
  for (let entity = 0; entity < entityCount; entity++) {
    for (let first = starts[entity], last = first; first < ends[entity]; first = last) {
      while (last < ends[entity] && slots[last] === slots[first]) last++;
      const note = (inverse(slots[first]) << 16) | Math.min(MAX_BACK_SIZE, last - first);
      for (let edge = first; edge < last; edge++) notes[next[neighbours[edge]]++] = note;
    }
  }
}

/** Reads those notes into `backSizes`, and then writes the groups' sizes over them. */
function measureGroups({ entityCount, slotCount, starts, ends, slots, groupSizes, backSizes }: Graph): void {
  const next = new Int32Array(slotCount);
  for (let entity = 0; entity < entityCount; entity++) {
    const [start, end] = [starts[entity], ends[entity]];
    for (let edge = end - 1; edge >= start; edge--) next[slots[edge]] = edge;
    for (let at = start; at < end; at++) backSizes[next[groupSizes[at] >>> 16]++] = groupSizes[at] & 0xffff;
    for (let first = start, edge = start; first < end; first = edge) {
      const last = next[slots[first]];
      while (edge < last) groupSizes[edge++] = last - first;
    }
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
