import type { Flag, Triple } from '../../store/records.js';
import { flagShelf } from '../../store/shelves.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Knowledge } from '../knowledge.js';
import { suggestionShelf, type Suggestion } from './dossier.js';
import { listNotes, type Page, type Paging } from './list-notes.js';
import { mutedPredicates } from './muting.js';

interface QueueQuery extends Paging {
  predicate?: string;
  entity?: string;
}

/** One page of flags, most doubtful first. */
export async function listFlags(
  knowledge: Knowledge,
  {
    status,
    predicate,
    source,
    entity,
    first,
    after,
  }: QueueQuery & { status: Flag['status']; source?: string },
): Promise<Page<Flag>> {
  const listing = { having: { status, predicate, source, entity }, first, after };
  if (status === 'resolved') return listNotes(knowledge, flagShelf, listing);
  return listNotes(knowledge, flagShelf, {
    ...listing,
    without: { predicate: await mutedPredicates(knowledge) },
    // A fact that is deleted directly in Cypher leaves its flag behind.
    sift: (flags) => withStatus(knowledge, flags, 'stored'),
  });
}

/** One page of probable missing facts, likeliest first. */
export function listSuggestions(
  knowledge: Knowledge,
  { predicate, entity, first, after }: QueueQuery,
): Promise<Page<Suggestion>> {
  return listNotes(knowledge, suggestionShelf, {
    having: { predicate, entity },
    sift: (suggestions) => withStatus(knowledge, suggestions, undefined),
    first,
    after,
  });
}

export function queueId({ triple }: { triple: Triple }): string {
  return Buffer.from(tripleKey(triple)).toString('base64url');
}

async function withStatus<Item extends { triple: Triple }>(
  { store }: Knowledge,
  items: Item[],
  status?: 'stored',
) {
  const statements = await store.statements(items.map(({ triple }) => triple));
  return items.filter((_, index) => statements[index]?.status === status);
}
