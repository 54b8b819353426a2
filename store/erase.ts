import type { Purger, Writer } from './backend.js';
import { findEntities, findPages } from './lookups.js';
import { findNotePage, putNotes, tagDigests } from './notes.js';
import { countImports, type ImportChanges } from './shelves.js';
import type { Erased } from './store.js';
import { newTombstone, tombstoneShelf } from './tombstones.js';

interface Context {
  writer: Writer;
  purger: Purger;
  imports: ImportChanges;
}

const PAGE_SIZE = 50_000;

export async function erase(context: Context, ids: readonly string[]): Promise<Erased[]> {
  const { writer, purger } = context;
  const results: Erased[] = [];
  for (const id of ids) {
    const [entity] = await findEntities(writer, [id]);
    const statements = await deleteStatements(context, id);
    await purger.deleteEntity(id);
    // A quote inside a JSON string is escaped, so these can only be the ends of a triple.
    const ends = ['subject', 'object'].map((end) => `"${end}":${JSON.stringify(id)}`);
    const notes = await purger.deleteNotesHolding(tagDigests({ entity: id })[0], ends);
    results.push({ found: entity !== undefined || statements + notes.length > 0, statements, notes });
  }
  // Also for an id that nothing names: if its node was deleted in Cypher, a model version still knows it.
  const [last] = await findNotePage(writer, tombstoneShelf, { limit: 1 });
  const tombstones = ids.map((id, index) => newTombstone(id, (last?.serial ?? 0) + index + 1));
  await putNotes(writer, tombstoneShelf, tombstones);
  await purger.blankLog();
  return results;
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
      }
    }
  }
  return count;
}
