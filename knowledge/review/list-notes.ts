import { z } from 'zod';
import type { Shelf, Tags } from '../../store/store.js';
import { readCursor, writeCursor } from '../cursor.js';
import type { Knowledge } from '../knowledge.js';
import { checkPageSize } from '../sizes.js';

export interface Paging {
  first: number;
  after?: string;
}

export interface Page<Note> {
  nodes: Note[];
  pageInfo: { endCursor?: string; hasNextPage: boolean };
}

interface Listing<Note> extends Paging {
  /** A cursor is tied to these. */
  having?: Tags;
  without?: Tags;
  /** Those of some notes that still apply. */
  sift?: (notes: Note[]) => Promise<Note[]>;
}

const positionShape = z.object({ key: z.string(), rank: z.number() });

/** One page of a shelf, from the highest rank down. */
export async function listNotes<Note>(
  { store }: Pick<Knowledge, 'store'>,
  shelf: Shelf<Note>,
  { having, without, sift, first, after: cursor }: Listing<Note>,
): Promise<Page<Note>> {
  const filters = [shelf.name, having];
  const positionOf = (note: Note) => ({ key: shelf.keyOf(note), rank: shelf.rankOf?.(note) ?? 0 });
  let after = cursor === undefined ? undefined : readCursor(filters, cursor, positionShape);

  let found: Note[] = [];
  // Doubling bounds the trips when many are sifted out.
  for (let limit = checkPageSize(first) + 1; found.length <= first; limit *= 2) {
    const notes = await store.notePage(shelf, { having, without, after, limit });
    found = found.concat(sift ? await sift(notes) : notes);
    if (notes.length < limit) break;
    after = positionOf(notes[limit - 1]);
  }

  const nodes = found.slice(0, first);
  const last = nodes.at(-1);
  const endCursor = last ? writeCursor(filters, positionOf(last)) : cursor;
  return { nodes, pageInfo: { endCursor, hasNextPage: found.length > first } };
}
