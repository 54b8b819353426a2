import type { Purger, Writer } from './backend.js';
import { appendChanges, appendGap } from './change-log.js';
import { describeEntities, describePredicates } from './describe.js';
import { updateDays } from './episodes/day-counts.js';
import { findEpisodes } from './episodes/find.js';
import { addEpisodes, putEpisodes, removeEpisodes } from './episodes/write.js';
import { erase } from './erase.js';
import { idProblem, refuse } from './limits.js';
import { findEntities, findStatements } from './lookups.js';
import { findNotePage, findNotes, noteDigest, noteFilter, putNotes } from './notes.js';
import { updateImports } from './shelves.js';
import type { Transaction } from './store.js';
import type { WriteContext } from './write-context.js';
import { add, put, remove } from './write-statements.js';

/** Runs `work` on a backend's open transaction, and logs what it changed. */
export async function runTransaction<Result>(
  writer: Writer,
  purger: Purger,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<{ result: Result; hasErased: boolean }> {
  const context: WriteContext = { writer, changes: [], imports: new Map(), days: new Map() };
  let ended = false;
  let hasErased = false;
  // Steps read and then write, so they run one at a time. A failed one fails all that follow, and the commit.
  let lastStep: Promise<unknown> = Promise.resolve();
  const step = <Value>(run: () => Value | Promise<Value>): Promise<Value> =>
    ended ? Promise.reject(new Error('This transaction has ended.')) : (lastStep = lastStep.then<Value>(run));

  let result: Result;
  try {
    result = await work({
      entities: (ids) => step(() => findEntities(writer, ids)),
      statements: (triples) => step(() => findStatements(writer, triples)),
      add: (statements, provenance) => step(() => add(context, statements, provenance)),
      put: (statements) => step(() => put(context, statements)),
      remove: (triples) => step(() => remove(context, triples)),
      episodes: (episodes) => step(() => findEpisodes(writer, episodes)),
      addEpisodes: (episodes, provenance) => step(() => addEpisodes(context, episodes, provenance)),
      putEpisodes: (episodes) => step(() => putEpisodes(context, episodes)),
      removeEpisodes: (episodes) => step(() => removeEpisodes(context, episodes)),
      erase: (ids) =>
        step(() => {
          for (const id of ids) refuse(idProblem(id, 'entity'));
          hasErased = true;
          return erase({ ...context, purger }, ids);
        }),
      describeEntities: (entities) => step(() => describeEntities(context, entities)),
      describePredicates: (predicates) => step(() => describePredicates(context, predicates)),
      notes: (shelf, keys) => step(() => findNotes(writer, shelf, keys)),
      notePage: (shelf, request) => step(() => findNotePage(writer, shelf, request)),
      putNotes: (shelf, notes) => step(() => putNotes(writer, shelf, notes)),
      deleteNotes: (shelf, keys) => step(() => writer.deleteNotes(keys.map((key) => noteDigest(shelf, key)))),
      clearNotes: (shelf, having) => step(() => writer.clearNotes(noteFilter(shelf, having))),
    });
  } finally {
    ended = true;
    await Promise.allSettled([lastStep]);
  }
  await lastStep;
  await updateImports(writer, context.imports);
  await updateDays(writer, context.days);
  await (hasErased ? appendGap(writer) : appendChanges(writer, context.changes));
  return { result, hasErased };
}
