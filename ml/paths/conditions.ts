import { sharedIntegers, sharedShorts } from '../compute/shared-arrays.js';
import { forEachGroup, type Graph, inverse } from '../graph/graph.js';

/** Having some answer among more than this many says little, and would make a hub slow to match. */
export const MAX_CONDITION_GROUP = 256;

/** Every (slot, neighbour) that some entity has, numbered in the order of a graph's rows. */
export interface Conditions {
  /** [edge] */
  ofEdges: Int32Array;
  /** [condition] */
  slots: Uint16Array;
  neighbours: Int32Array;
  /** [condition] → how many entities meet it. */
  sizes: Int32Array;
}

export function conditionsOf(graph: Graph): Conditions {
  const nextOfSlot = new Int32Array(graph.slotCount + 1);
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (slot) => nextOfSlot[inverse(slot) + 1]++);
  }
  for (let slot = 0; slot < graph.slotCount; slot++) nextOfSlot[slot + 1] += nextOfSlot[slot];
  const count = nextOfSlot[graph.slotCount];
  const conditions = {
    ofEdges: sharedIntegers(graph.neighbours.length),
    slots: sharedShorts(count),
    neighbours: sharedIntegers(count),
    sizes: sharedIntegers(count),
  };
  /** [condition] → where its neighbour lists the entities that meet it. */
  const firstEdges = new Int32Array(count);
  for (let neighbour = 0; neighbour < graph.entityCount; neighbour++) {
    forEachGroup(graph, neighbour, (back, size, first) => {
      const condition = nextOfSlot[inverse(back)]++;
      conditions.slots[condition] = inverse(back);
      conditions.neighbours[condition] = neighbour;
      conditions.sizes[condition] = size;
      firstEdges[condition] = first;
    });
  }
  // Handed out in order, each entity's conditions fall on its edges without a search.
  const nextEdges = graph.starts.slice();
  for (let condition = 0; condition < count; condition++) {
    const end = firstEdges[condition] + conditions.sizes[condition];
    for (let edge = firstEdges[condition]; edge < end; edge++)
      conditions.ofEdges[nextEdges[graph.neighbours[edge]]++] = condition;
  }
  return conditions;
}

export function forEachCondition(
  graph: Graph,
  { ofEdges }: Conditions,
  entity: number,
  visit: (condition: number) => void,
): void {
  for (let edge = graph.starts[entity]; edge < graph.ends[entity]; edge++) {
    if (graph.groupSizes[edge] > MAX_CONDITION_GROUP) edge += graph.groupSizes[edge] - 1;
    else visit(ofEdges[edge]);
  }
}
