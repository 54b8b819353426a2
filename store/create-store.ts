import type { Backend, Eventually } from './backend.js';
import { changesSince } from './change-log.js';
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

    write(work) {
      const write = lastWrite.then(() =>
        diagnosed(() => backend.write((writer) => runTransaction(writer, work))),
      );
      lastWrite = Promise.allSettled([write]).then(() => undefined);
      return write;
    },

    async close() {
      await lastWrite;
      await backend.close();
    },
  };
}
