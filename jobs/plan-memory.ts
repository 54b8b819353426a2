import { totalmem } from 'node:os';
import { defaultTeamSize } from '../ml/compute/team.js';
import { MAX_ENTITIES, memoryNeeded } from '../ml/training/memory-needed.js';
import type { GraphSize } from '../store/records.js';

export interface Resources {
  threads?: number;
  /** In bytes. By default the machine's, or its container's. */
  memory?: number;
}

const count = (number: number) => number.toLocaleString('en');
const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;

/** The threads to use on a graph, which unless they are given are as many as fit. It refuses a graph that is too large. */
export function planMemory(size: GraphSize, resources: Resources): { threads: number; estimate: string } {
  const { memory = Math.min(totalmem(), process.constrainedMemory() || Infinity) } = resources;
  // Some may have only episodes or a label, and those get no vector.
  const entities = Math.min(size.entities, 2 * size.statements);
  const graph = `${count(entities)} entities and ${count(size.statements)} facts`;
  if (entities > MAX_ENTITIES)
    throw new Error(`The graph has ${graph}, and a model holds ${count(MAX_ENTITIES)} entities at most`);

  const neededBy = (threads: number) => memoryNeeded(entities, size.statements, threads);
  let threads = resources.threads ?? defaultTeamSize();
  while (!resources.threads && threads > 1 && neededBy(threads) > memory) threads--;
  const estimate = `about ${gigabytes(neededBy(threads))} of memory, of ${gigabytes(memory)}`;
  if (neededBy(threads) <= memory) return { threads, estimate };
  const remedy = neededBy(1) <= memory ? 'Unset SURMISE_THREADS' : 'Run "surmise worker" on a larger machine';
  throw new Error(
    `The graph is too large for this machine: ${graph} need ${estimate}. ${remedy}, or set SURMISE_MEMORY_GB`,
  );
}
