import type { Backend, Eventually } from './backend.js';
import { changesSince } from './change-log.js';
import { fromFlagRecord, toFlagQuery } from './flag-record.js';
import { idProblem } from './limits.js';
import { findEntities, findPages, findStatements } from './lookups.js';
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
    allStatements: () => diagnosedBatches(backend.allStatements()),
    logPosition: () => diagnosed(() => reader.logPosition()),
    changesSince: (position) => diagnosed(() => changesSince(reader, position)),

    async flags(request) {
      if (idProblem(request.predicate)) return [];
      return (await diagnosed(() => reader.flags(toFlagQuery(request)))).map(fromFlagRecord);
    },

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
