import { randomUUID } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { NoteReader, Shelf } from './store.js';
import { digestOf } from './triple-key.js';

/** All that is kept of an erased entity: enough to recognise its id in a model version, and no more. */
export interface Tombstone {
  key: string;
  /** Counts up. */
  serial: number;
  mark: string;
}

export const tombstoneShelf: Shelf<Tombstone> = {
  name: 'tombstones',
  keyOf: ({ key }) => key,
  rankOf: ({ serial }) => serial,
};

/** Newest first. */
export function readTombstones(store: Pick<NoteReader, 'notePage'>): Promise<Tombstone[]> {
  return store.notePage(tombstoneShelf, { limit: Number.MAX_SAFE_INTEGER });
}

export async function lastTombstoneKey(store: Pick<NoteReader, 'notePage'>): Promise<string | undefined> {
  return (await store.notePage(tombstoneShelf, { limit: 1 })).at(0)?.key;
}

/** A test of whether an id was erased after the tombstone with this key, if any was. `tombstones` are newest first. */
export function erasedSince(tombstones: readonly Tombstone[], key?: string) {
  const seen = tombstones.findIndex((tombstone) => tombstone.key === key);
  const unseen = seen < 0 ? tombstones : tombstones.slice(0, seen);
  return unseen.length > 0 ? recogniser(unseen) : undefined;
}

/** Lets long work ask for the tombstones that have been left since it began. */
export async function watchErasures(
  store: NoteReader,
): Promise<(reader: NoteReader) => Promise<Tombstone[]>> {
  const [last] = await store.notePage(tombstoneShelf, { limit: 1 });
  return async (reader) =>
    (await readTombstones(reader)).filter(({ serial }) => serial > (last?.serial ?? 0));
}

/** The key is random, so that no model version from another store, or from a later state of this one, has seen it. */
export function newTombstone(id: string, serial: number): Tombstone {
  return { key: randomUUID(), serial, mark: markOf(id) };
}

/** Gives a test of whether an id has one of these tombstones. The checksum spares nearly every id its digest. */
export function recogniser(tombstones: readonly Tombstone[]): (id: string) => boolean {
  const marks = tombstones.map(({ mark }) => mark);
  const [checksums, known] = [new Set(marks.map((mark) => parseInt(mark))), new Set(marks)];
  return (id) => checksums.has(crc32(id)) && known.has(markOf(id));
}

function markOf(id: string): string {
  return `${crc32(id)} ${digestOf(id)}`;
}
