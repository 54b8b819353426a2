import type { Backend, Eventually } from './backend.js';
import { changesSince } from './change-log.js';
import { countEpisodes } from './episodes/count.js';
import { findEpisodePages, findEpisodes, scanEpisodes } from './episodes/find.js';
import { load, refuseUnfinishedLoad } from './load.js';
import { findEntities, findPages, findStatements } from './lookups.js';
import { findNotePage, findNotes } from './notes.js';
import { oneAtATime } from './one-at-a-time.js';
import type { Store } from './store.js';
import { runTransaction } from './transaction.js';

/** A store, from the part of it that is particular to one database. */
export function createStore(backend: Backend): Store {
  const { reader, bulk } = backend;
  // This process's writers take turns here, so only one of them at a time waits for the database's lock.
  const inOrder = oneAtATime();
  const inTurn = <Result>(run: () => Promise<Result>) => inOrder(() => diagnosed(run));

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

  /** Commits as one all the transactions that `work` runs. */
  function writeAsOne<Result>(
    database: Pick<Backend, 'write'>,
    work: (write: Store['write']) => Promise<Result>,
  ): Promise<Result> {
    return inTurn(async () => {
      let hasErased = false;
      const result = await database.write((writer, purger) =>
        work(async (part) => {
          const done = await runTransaction(writer, purger, async (transaction) => {
            await refuseUnfinishedLoad(transaction);
            return part(transaction);
          });
          hasErased ||= done.hasErased;
          return done.result;
        }),
      );
      if (hasErased) await backend.scrub?.();
      return result;
    });
  }
  const write: Store['write'] = (work) => writeAsOne(backend, (run) => run(work));

  const companions = new Map<unknown, unknown>();

  const store: Store = {
    entities: (ids) => diagnosed(() => findEntities(reader, ids)),
    predicates: () => diagnosed(() => reader.predicates()),
    statements: (triples) => diagnosed(() => findStatements(reader, triples)),
    pages: (requests) => diagnosed(() => findPages(reader, requests)),
    episodes: (episodes) => diagnosed(() => findEpisodes(reader, episodes)),
    episodePages: (requests) => diagnosed(() => findEpisodePages(reader, requests)),
    episodeCounts: (filter) => diagnosed(() => countEpisodes(reader, filter)),
    allEpisodes: (importId) => diagnosedBatches(scanEpisodes(backend.allEpisodes(), importId)),
    allEntities: () => diagnosedBatches(backend.allEntities()),
    allStatements: (importId) => diagnosedBatches(backend.allStatements(importId)),
    packedGraph: () => diagnosedBatches(backend.packedGraph()),
    size: () => diagnosed(() => reader.size()),
    logPosition: () => diagnosed(() => reader.logPosition()),
    changesSince: (position) => diagnosed(() => changesSince(reader, position)),
    companion<Companion>(create: (store: Store) => Companion) {
      if (!companions.has(create)) companions.set(create, create(store));
      return Promise.resolve(companions.get(create) as Companion);
    },
    notes: (shelf, keys) => diagnosed(() => findNotes(reader, shelf, keys)),
    notePage: (shelf, request) => diagnosed(() => findNotePage(reader, shelf, request)),

    dump: () => diagnosedBatches(backend.dump()),
    load: (parts, spared = []) => inTurn(() => load(backend, parts, spared)),

    write,
    writeInBulk: (count, work) => (bulk?.suits(count) ? writeAsOne(bulk, work) : work(write)),

    close: () => inOrder(async () => backend.close()),
  };
  return store;
}
