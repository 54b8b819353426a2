import type { Knowledge } from './knowledge.js';

/** An entity's name for people. */
export async function labelOf({ store }: Knowledge, id: string): Promise<string> {
  const [entity] = await store.entities([id]);
  return entity?.label ?? id;
}
