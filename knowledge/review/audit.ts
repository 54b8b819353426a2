import { textProblem } from '../../store/limits.js';
import type { Episode, Triple } from '../../store/records.js';
import { tripleTags } from '../../store/shelves.js';
import type { Shelf, Transaction } from '../../store/store.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { listNotes, type Page, type Paging } from './list-notes.js';

export type Verdict = 'wrong' | 'right' | 'replace' | 'unsure' | 'accept' | 'reject';
export type Action =
  | Verdict
  | 'undo'
  | 'remove'
  | 'remove-episode'
  | 'refute'
  | 'mute'
  | 'unmute'
  | 'revert-import'
  | 'restore-import'
  | 'erase'
  | 'fill';

/** Who did something, and why. */
export interface Signature {
  steward?: string;
  comment?: string;
}

export interface Deed extends Signature {
  action: Action;
  triple?: Triple;
  /** Where the triple is an episode's. */
  when?: Pick<Episode, 'start' | 'end'>;
  replacement?: Triple;
  modelVersion?: string;
  /** A flag's error probability, a prediction's or claim's probability, or a fill's threshold. */
  probability?: number;
  /** Where there is no triple. */
  predicate?: string;
  importId?: string;
  undoes?: string;
}

export interface AuditEntry extends Deed {
  /** Counts up from 1. */
  id: string;
  at: string;
  /** It was about an entity that has been erased, and no longer says what. */
  redacted?: true;
}

export interface AuditFilter {
  action?: Action;
  steward?: string;
  predicate?: string;
  entity?: string;
}

const STEWARD_BYTES = 256;
export const COMMENT_BYTES = 4096;

export const auditShelf: Shelf<AuditEntry> = {
  name: 'audit',
  keyOf: ({ id }) => id,
  rankOf: ({ id }) => Number(id),
  tagsOf: ({ action, steward, predicate, triple, replacement }) => ({
    action,
    steward,
    ...(triple ? tripleTags(triple, replacement ?? triple) : { predicate }),
  }),
};

/** Adds to the trail, in the transaction that does the deeds. Only an erasure changes it. */
export async function recordDeeds(transaction: Transaction, deeds: readonly Deed[]): Promise<AuditEntry[]> {
  if (deeds.length === 0) return [];
  deeds.forEach(checkSignature);
  const [last] = await transaction.notePage(auditShelf, { limit: 1 });
  const at = new Date().toISOString();
  const entries = deeds.map((deed, index) => ({
    ...deed,
    id: String(Number(last?.id ?? 0) + index + 1),
    at,
  }));
  await transaction.putNotes(auditShelf, entries);
  return entries;
}

/** One page of the trail, newest first. */
export function listAudit(
  knowledge: Pick<Knowledge, 'store'>,
  { action, steward, predicate, entity, first, after }: AuditFilter & Paging,
): Promise<Page<AuditEntry>> {
  return listNotes(knowledge, auditShelf, { having: { action, steward, predicate, entity }, first, after });
}

function checkSignature({ steward, comment }: Signature): void {
  if (steward?.trim() === '')
    throw new Refusal('bad-input', 'steward is blank. Give the name of who decides.');
  const problem =
    textProblem(steward, 'steward', STEWARD_BYTES) ?? textProblem(comment, 'comment', COMMENT_BYTES);
  if (problem) throw problem;
}
