import type { SourcedStatement } from '../../store/records.js';
import type { Shelf } from '../../store/store.js';
import { quoted } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { checkBatchSize } from '../sizes.js';
import { auditShelf, recordDeeds, type AuditEntry, type Signature } from './audit.js';
import { editDossiers, type Dossier } from './dossier.js';
import { countVerdicts } from './precision.js';
import { except, withoutSources } from './provenance.js';

interface Change {
  before: Dossier;
  after: Dossier;
}

/** What a verdict changed. */
export interface Receipt {
  /** The verdict's id in the audit trail. */
  id: string;
  /** None once it is undone. */
  changes: Change[];
}

export const receiptShelf: Shelf<Receipt> = { name: 'receipts', keyOf: ({ id }) => id };

/** Takes back every verdict or none. */
export function undo(
  { store }: Knowledge,
  ids: readonly string[],
  signature: Signature,
): Promise<AuditEntry[]> {
  checkBatchSize(ids.length);
  return store.write(async (transaction) => {
    const entries = await transaction.notes(auditShelf, ids);
    const receipts = (await transaction.notes(receiptShelf, ids)).map((receipt, index) => {
      const id = JSON.stringify(ids[index]);
      if (entries[index]?.redacted)
        throw new Refusal('conflict', `Entry ${id} was about an entity that is erased. Nothing was written.`);
      if (!receipt) throw new Refusal('bad-input', `No verdict has the id ${id}. Give one that decide gave.`);
      if (receipt.changes.length > 0) return receipt;
      throw new Refusal('conflict', `Verdict ${id} is already undone. Nothing was written.`);
    });
    const triples = receipts.flatMap(({ changes }) => changes.map(({ before }) => before.triple));
    await editDossiers(transaction, triples, (dossiers) => {
      // The latest first, since it may build on an earlier one.
      for (const { id, changes } of receipts.toSorted((a, b) => Number(b.id) - Number(a.id)))
        for (const change of changes)
          dossiers.update(change.before.triple, reversed(id, change, dossiers.get(change.before.triple)));
    });
    await transaction.putNotes(
      receiptShelf,
      ids.map((id) => ({ id, changes: [] })),
    );

    const verdicts = entries.map((verdict) => verdict!);
    await countVerdicts(transaction, verdicts, -1);
    return recordDeeds(
      transaction,
      verdicts.map(({ id, triple, replacement }) => ({
        ...signature,
        action: 'undo',
        undoes: id,
        triple,
        replacement,
      })),
    );
  });
}

export async function isUndone({ store }: Knowledge, { id }: AuditEntry): Promise<boolean> {
  return (await store.notes(receiptShelf, [id]))[0]?.changes.length === 0;
}

/** The dossier without one verdict's change. What others have added since is never lost. */
function reversed(id: string, { before, after }: Change, now: Dossier): Partial<Dossier> {
  const conflict = () =>
    new Refusal('conflict', `${quoted(now.triple)} has changed since verdict ${id}. Nothing was written.`);
  const [was, became, is] = [before.statement, after.statement!, now.statement];
  if (now.ruling?.entry !== id || is?.status !== became.status) throw conflict();

  let statement: SourcedStatement | undefined;
  if (was && was.status !== is.status) {
    if (except(is.provenance, became.provenance).length > 0) throw conflict();
    statement = was;
  } else {
    const added = except(became.provenance, was?.provenance ?? []);
    // A fact written directly in Cypher has no provenance to be left with.
    statement =
      added.length === 0 ? is : (withoutSources(is, added) ?? (was?.provenance.length ? undefined : was));
  }
  return {
    statement,
    flag: now.flag && { ...now.flag, status: before.flag?.status ?? 'open' },
    suggestion: before.suggestion,
    ruling: before.ruling,
  };
}
