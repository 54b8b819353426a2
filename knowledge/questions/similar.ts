import type { Likeness } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { hasUnknownType } from '../search/directory.js';
import { checkPageSize } from '../sizes.js';

/** The entities with the nearest vectors. None without a model, or for an entity with no facts. */
export async function similarEntities(
  knowledge: Knowledge,
  { entity, type, first }: { entity: string; type?: string; first: number },
): Promise<Likeness[]> {
  checkPageSize(first);
  const found = (await knowledge.inference.current())?.similar(entity, first, type) ?? [];
  if (found.length === 0 && type !== undefined && (await hasUnknownType(knowledge, [type])))
    throw new Refusal('bad-input', `No entity has the type ${JSON.stringify(type)}. Types are exact ids.`);
  return found;
}

export async function vectorOf({ inference }: Knowledge, entity: string): Promise<number[] | undefined> {
  return (await inference.current())?.vector(entity);
}
