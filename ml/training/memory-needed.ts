/** A scan holds two sets of vectors of 64 floats in one arena, which ends at 4 GiB. */
export const MAX_ENTITIES = 6_000_000;

// Fitted to the peaks that `npm run bench -- scale` measures. Each thread has a copy of the graph to edit.
const BASE = { shared: 250e6, perThread: 50e6 };
const PER_ENTITY = { shared: 500, perThread: 100 };
const PER_FACT = { shared: 110, perThread: 45 };
/** These level off: the scorer's lessons and the rules with the facts, and vectors wider than 64 floats with the entities. */
const LESSONS = { each: 2200, most: 600e6 };
const WIDTH = { each: 512, most: 300e6 };

/** About the most bytes that training on a graph, or scanning it, takes at once. */
export function memoryNeeded(entities: number, facts: number, threads: number): number {
  const bytes = ({ shared, perThread }: typeof BASE) => shared + threads * perThread;
  const levelled = ({ each, most }: typeof LESSONS, count: number) => Math.min(each * count, most);
  const growing = entities * bytes(PER_ENTITY) + facts * bytes(PER_FACT);
  return bytes(BASE) + growing + levelled(LESSONS, facts) + levelled(WIDTH, entities);
}
