import { hash } from 'node:crypto';
import type { NoteFilter, NoteRecord, Reader, Writer } from './backend.js';
import type { NoteRequest, Shelf, Tags } from './store.js';

export async function findNotes<Note>(
  reader: Pick<Reader, 'notes'>,
  shelf: Shelf<Note>,
  keys: readonly string[],
): Promise<(Note | undefined)[]> {
  if (keys.length === 0) return [];
  const bodies = await reader.notes(keys.map((key) => noteDigest(shelf, key)));
  return bodies.map((body) => (body === undefined ? undefined : (JSON.parse(body) as Note)));
}

export async function findNotePage<Note>(
  reader: Pick<Reader, 'notePage'>,
  shelf: Shelf<Note>,
  { having, without, after, limit }: NoteRequest,
): Promise<Note[]> {
  const bodies = await reader.notePage({
    ...noteFilter(shelf, having, without),
    after: after
      ? { rank: after.rank, digest: noteDigest(shelf, after.key) }
      : { rank: Infinity, digest: '' },
    limit,
  });
  return bodies.map((body) => JSON.parse(body) as Note);
}

export async function putNotes<Note>(writer: Writer, shelf: Shelf<Note>, notes: readonly Note[]) {
  const byKey = new Map(notes.map((note) => [shelf.keyOf(note), note]));
  await writer.putNotes(
    Array.from(byKey, ([key, note]): NoteRecord => ({
      digest: noteDigest(shelf, key),
      shelf: shelf.name,
      rank: shelf.rankOf?.(note) ?? 0,
      tags: tagDigests(shelf.tagsOf?.(note)).join(' '),
      body: JSON.stringify(note),
    })),
  );
}

export function noteFilter({ name }: { name: string }, having?: Tags, without?: Tags): NoteFilter {
  return { shelf: name, having: tagDigests(having), without: tagDigests(without) };
}

export function noteDigest({ name }: { name: string }, key: string): string {
  return shortDigest([name, key]);
}

export function tagDigests(tags: Tags = {}): string[] {
  return Object.entries(tags).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => shortDigest([name, value])),
  );
}

/** Any text becomes 132 bits, of one length and with no space, so that finding a tag is finding a substring. */
function shortDigest(parts: string[]): string {
  return hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 22);
}
