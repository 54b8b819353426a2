import type { Backend, Eventually } from './backend.js';
import { changesSince } from './change-log.js';
import { load, refuseUnfinishedLoad } from './load.js';
import { findEntities, findPages, findStatements } from './lookups.js';
import { findNotePage, findNotes } from './notes.js';
import type { Store } from './store.js';
import { runTransaction } from './transaction.js';

/** A store, from the part of it that is particular to one database. */
export function createStore(backend: Backend): Store {
  const { reader } = backend;
  // This process's writers take turns here, so only one of them at a time waits for the database's lock.
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function diagnosed<Result>(run: () => Eventually<Result>): Promise<Result> {
    try {
      return await run();
    } catch (error) {
      throw backend.diagnose(error);
    }
  }

  function inTurn<Result>(run: () => Promise<Result>): Promise<Result> {
    const write = lastWrite.then(() => diagnosed(run));
    lastWrite = Promise.allSettled([write]).then(() => undefined);
    return write;
  }

  async function* diagnosedBatches<Batch>(batches: AsyncIterable<Batch>): AsyncIterable<Batch> {
    try {
      yield* batches;
    } catch (error) {
      throw backend.diagnose(error);
    }
  }

  return {
    entities: (ids) => diagnosed(() => findEntities(reader, ids)),
    predicates: () => diagnosed(() => reader.predicates()),
    statements: (triples) => diagnosed(() => findStatements(reader, triples)),
    pages: (requests) => diagnosed(() => findPages(reader, requests)),
    allEntities: () => diagnosedBatches(backend.allEntities()),
    allStatements: (importId) => diagnosedBatches(backend.allStatements(importId)),
    logPosition: () => diagnosed(() => reader.logPosition()),
    changesSince: (position) => diagnosed(() => changesSince(reader, position)),
    notes: (shelf, keys) => diagnosed(() => findNotes(reader, shelf, keys)),
    notePage: (shelf, request) => diagnosed(() => findNotePage(reader, shelf, request)),

    dump: () => diagnosedBatches(backend.dump()),
    load: (parts, spared = []) => inTurn(() => load(backend, parts, spared)),

    write: (work) =>
      inTurn(async () => {
        const { result, hasErased } = await backend.write((writer, purger) =>
          runTransaction(writer, purger, async (transaction) => {
            await refuseUnfinishedLoad(transaction);
            return work(transaction);
          }),
        );
        if (hasErased) await backend.scrub?.();
        return result;
      }),

    async close() {
      await lastWrite;
      await backend.close();
    },
  };
}
