import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Purger } from './backend.js';
import { findEpisodePages } from './episodes/find.js';
import { reviseEpisodes } from './episodes/revise.js';
import { findEntities, findPages } from './lookups.js';
import { findNotePage, putNotes, tagDigests } from './notes.js';
import { countImports } from './shelves.js';
import type { Erased } from './store.js';
import { newTombstone, tombstoneShelf } from './tombstones.js';
import type { WriteContext } from './write-context.js';

interface Context extends WriteContext {
  purger: Purger;
}

const PAGE_SIZE = 50_000;
/** A quote inside a JSON string is escaped, so this finds only the ends of triples. */
const END_OF_TRIPLE = /"(?:subject|object)":("[^"\\]*(?:\\.[^"\\]*)*")/g;

export async function erase(context: Context, ids: readonly string[]): Promise<Erased[]> {
  const { writer, purger } = context;
  const notes = await deleteNotes(context, ids);
  const results: Erased[] = [];
  for (const id of ids) {
    const [entity] = await findEntities(writer, [id]);
    const statements = await deleteStatements(context, id);
    const episodes = await deleteEpisodes(context, id);
    await purger.deleteEntity(id);
    const found = entity !== undefined || statements + episodes > 0 || notes.has(id);
    results.push({ found, statements, episodes, notes: notes.get(id) ?? [] });
  }
  // Also for an id that nothing names: if its node was deleted in Cypher, a model version still knows it.
  const [last] = await findNotePage(writer, tombstoneShelf, { limit: 1 });
  const tombstones = ids.map((id, index) => newTombstone(id, (last?.serial ?? 0) + index + 1));
  await putNotes(writer, tombstoneShelf, tombstones);
  await purger.blankLog();
  return results;
}

/** In one pass for all ids. Gives the shelves of the deleted notes by id; a note that names several counts for one. */
async function deleteNotes({ writer, purger }: Context, ids: readonly string[]) {
  const byTag = new Map(ids.map((id) => [tagDigests({ entity: id })[0], id]));
  const byJson = new Map(ids.map((id) => [JSON.stringify(id), id]));
  const shelves = new Map<string, string[]>();
  for await (const notes of purger.notesThatMayName(ids, [...byTag.keys()])) {
    const doomed: string[] = [];
    for (const { digest, shelf, tags, body } of notes) {
      const named = [
        ...tags.split(' ').map((tag) => byTag.get(tag)),
        ...Array.from(body.matchAll(END_OF_TRIPLE), ([, json]) => byJson.get(json)),
      ].filter((id) => id !== undefined);
      if (named.length === 0) continue;
      for (const id of named) if (!shelves.has(id)) shelves.set(id, []);
      shelves.get(named[0])!.push(shelf);
      doomed.push(digest);
    }
    await writer.deleteNotes(doomed);
  }
  return shelves;
}

async function deleteStatements({ writer, imports }: Context, entity: string): Promise<number> {
  let count = 0;
  for (const status of ['stored', 'refuted'] as const) {
    for (const direction of ['out', 'in'] as const) {
      for (let size = PAGE_SIZE; size === PAGE_SIZE; count += size) {
        const [page] = await findPages(writer, [{ entity, direction, status, limit: PAGE_SIZE }]);
        await writer.delete(page);
        for (const { provenance } of page) countImports(imports, provenance, -1);
        size = page.length;
        // SQLite works on the event loop.
        if (size > 0) await nextTurn();
      }
    }
  }
  return count;
}

/** Deleting an episode may bring back the one that it superseded, so only an empty page is the last. */
async function deleteEpisodes(context: Context, entity: string): Promise<number> {
  for (let count = 0; ; await nextTurn()) {
    const [page] = await findEpisodePages(context.writer, [{ entity, limit: PAGE_SIZE }]);
    if (page.length === 0) return count;
    await reviseEpisodes(context, page, () => undefined);
    count += page.length;
  }
}
