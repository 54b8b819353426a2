import type { Store } from '../store/store.js';
import { recordDeeds, type Signature } from './review/audit.js';
import { forgetWithdrawals } from './review/imports.js';
import { mentionMasker, redactAudit } from './review/redact-audit.js';
import { checkBatchSize } from './sizes.js';

export interface Erasure {
  id: string;
  found: boolean;
  /** Stored and refuted. */
  facts: number;
  episodes: number;
}

/** Erases every entity or none, for good. The audit trail keeps who did it and when, but not to whom. */
export function eraseEntities(
  { store }: { store: Pick<Store, 'write'> },
  given: readonly string[],
  { steward, comment }: Signature = {},
): Promise<Erasure[]> {
  checkBatchSize(given.length);
  const ids = [...new Set(given)];
  if (ids.length === 0) return Promise.resolve([]);
  return store.write(async (transaction) => {
    const entities = await transaction.entities(ids);
    const mask = mentionMasker(entities.flatMap((entity) => (entity ? [entity.id, entity.label ?? ''] : [])));
    // First, or the store would delete these entries outright.
    await redactAudit(transaction, new Set(ids), mask);
    const erased = await transaction.erase(ids);
    // Only notes named these, as with claims. An id that nothing named may be a slip, and masks no comment.
    const noted = ids.filter((_, index) => erased[index].found && !entities[index]);
    if (noted.length > 0) await redactAudit(transaction, new Set(), mentionMasker(noted));
    await forgetWithdrawals(
      transaction,
      erased.flatMap(({ notes }) => notes),
    );
    const deed = { action: 'erase', steward, comment: comment && mentionMasker(ids)(mask(comment)) } as const;
    await recordDeeds(
      transaction,
      erased.filter(({ found }) => found).map(() => deed),
    );
    return erased.map(({ found, statements, episodes }, index) => ({
      id: ids[index],
      found,
      facts: statements,
      episodes,
    }));
  });
}
