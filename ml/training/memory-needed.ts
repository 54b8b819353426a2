/** A scan holds two sets of vectors of 64 floats in one arena, which ends at 4 GiB. */
export const MAX_ENTITIES = 6_000_000;

// Fitted to the peaks that `npm run bench -- scale` measures. Each thread has a copy of the graph to edit.
const BASE = { shared: 500e6, perThread: 100e6 };
const PER_ENTITY = { shared: 900, perThread: 100 };
const PER_FACT = { shared: 150, perThread: 55 };
/** Few entities get wider vectors than those 64 floats, up to this much in all. */
const WIDEST_VECTOR = 1024;
const MAX_EXTRA_WIDTH = 2 ** 29;

/** About the most bytes that training on a graph, or scanning it, takes at once. */
export function memoryNeeded(entities: number, facts: number, threads: number): number {
  const each = ({ shared, perThread }: typeof BASE) => shared + threads * perThread;
  const vectors = Math.min(entities * WIDEST_VECTOR, MAX_EXTRA_WIDTH);
  return each(BASE) + entities * each(PER_ENTITY) + facts * each(PER_FACT) + vectors;
}
