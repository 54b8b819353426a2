import type { NoteReader, NoteRequest, Shelf } from './store.js';

const PAGE_SIZE = 5000;

/** Every note of a shelf that passes the filter, from the highest rank down, `limit` at a time. */
export async function* readShelf<Note>(
  reader: NoteReader,
  shelf: Shelf<Note>,
  { limit = PAGE_SIZE, ...filter }: Partial<Omit<NoteRequest, 'after'>> = {},
): AsyncGenerator<Note[]> {
  for (let after: NoteRequest['after']; ;) {
    const notes = await reader.notePage(shelf, { ...filter, after, limit });
    if (notes.length > 0) yield notes;
    if (notes.length < limit) return;
    const last = notes[limit - 1];
    after = { key: shelf.keyOf(last), rank: shelf.rankOf?.(last) ?? 0 };
  }
}
