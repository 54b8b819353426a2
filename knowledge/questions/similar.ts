import type { Likeness } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { checkPageSize } from '../sizes.js';

/** The entities with the nearest vectors. None without a model, or for an entity with no facts. */
export async function similarEntities(
  { inference }: Knowledge,
  { entity, type, first }: { entity: string; type?: string; first: number },
): Promise<Likeness[]> {
  checkPageSize(first);
  return (await inference.current())?.similar(entity, first, type) ?? [];
}

export async function vectorOf({ inference }: Knowledge, entity: string): Promise<number[] | undefined> {
  return (await inference.current())?.vector(entity);
}
