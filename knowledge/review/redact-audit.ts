import { setImmediate as nextTurn } from 'node:timers/promises';
import { readShelf } from '../../store/read-shelf.js';
import type { Triple } from '../../store/records.js';
import type { Transaction } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { type AuditEntry, auditShelf, COMMENT_BYTES } from './audit.js';
import { rulingShelf } from './dossier.js';

const MASK = '[erased]';

/** Empties the entries about these entities, and masks the comments of all others. It reads the whole trail. */
export async function redactAudit(
  transaction: Transaction,
  ids: ReadonlySet<Triple['object']>,
  mask: (text: string) => string,
): Promise<void> {
  const isAbout = (entry: AuditEntry) =>
    triplesOf(entry).some(({ subject, object }) => ids.has(subject) || ids.has(object));
  for await (const page of readShelf(transaction, auditShelf)) {
    const changed = page.flatMap((entry): AuditEntry[] => {
      const { id, at, action, steward, undoes } = entry;
      if (isAbout(entry)) return [{ id, at, action, steward, undoes, redacted: true }];
      const comment = entry.comment && mask(entry.comment);
      return comment === entry.comment ? [] : [{ ...entry, comment }];
    });
    await transaction.putNotes(auditShelf, changed);
    await liftRulings(transaction, page.filter(isAbout));
    await nextTurn();
  }
}

/** Gives a function that hides these names wherever they stand as whole words, in any letter case. */
export function mentionMasker(names: readonly string[]): (text: string) => string {
  const patterns = [...new Set(names)]
    .filter((name) => name.trim() !== '' && name.length <= COMMENT_BYTES)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (patterns.length === 0) return (text) => text;
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) => text.replace(mention, MASK);
}

/** One triple of a replacement may outlive its verdict. That can no longer be undone, so it must not bar a new one. */
async function liftRulings(transaction: Transaction, redacted: AuditEntry[]): Promise<void> {
  const ids = new Set(redacted.map(({ id }) => id));
  const keys = redacted.flatMap(triplesOf).map(tripleKey);
  const rulings = await transaction.notes(rulingShelf, keys);
  await transaction.deleteNotes(
    rulingShelf,
    keys.filter((_, index) => rulings[index] && ids.has(rulings[index].entry)),
  );
}

function triplesOf({ triple, replacement }: AuditEntry): Triple[] {
  return [triple, replacement].filter((one) => one !== undefined);
}
