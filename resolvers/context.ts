import DataLoader from 'dataloader';
import type { Predictor } from '../knowledge/inference/predictor.js';
import {
  tripleKey,
  type Knowledge,
  type PageRequest,
  type Shelf,
  type Triple,
} from '../knowledge/knowledge.js';
import { once } from '../knowledge/once.js';

/** The same knowledge for the span of one request: reads are batched and cached, and the model version is fixed. */
export type Context = Knowledge;

export function createContext({ store, inference, warn }: Knowledge): Context {
  let pinned: { predictor?: Predictor } | undefined;

  const freshReads = () => ({
    entities: batched((ids: readonly string[]) => store.entities(ids), String),
    statements: batched((triples: readonly Triple[]) => store.statements(triples), tripleKey),
    pages: batched((requests: readonly PageRequest[]) => store.pages(requests), JSON.stringify),
    notes: new Map<string, (keys: readonly string[]) => Promise<unknown[]>>(),
    predicates: once(() => store.predicates()),
    predictor: once(async () => {
      const predictor = await inference.current();
      if (!pinned || pinned.predictor?.version === predictor?.version) pinned = { predictor };
      return pinned.predictor;
    }),
  });
  let reads = freshReads();

  return {
    warn,
    inference: { current: () => reads.predictor() },
    store: {
      entities: (ids) => reads.entities(ids),
      statements: (triples) => reads.statements(triples),
      pages: (requests) => reads.pages(requests),
      predicates: () => reads.predicates(),
      notes<Note>(shelf: Shelf<Note>, keys: readonly string[]) {
        const read =
          reads.notes.get(shelf.name) ?? batched((all: readonly string[]) => store.notes(shelf, all), String);
        reads.notes.set(shelf.name, read);
        return read(keys) as Promise<(Note | undefined)[]>;
      },
      notePage: (shelf, request) => store.notePage(shelf, request),
      allEntities: () => store.allEntities(),
      allStatements: (importId) => store.allStatements(importId),
      logPosition: () => store.logPosition(),
      async write(work) {
        const result = await store.write(work);
        // What is read from here on must see the write.
        reads = freshReads();
        return result;
      },
    },
  };
}

function batched<Key, Value>(
  read: (keys: readonly Key[]) => Promise<Value[]>,
  cacheKeyFn: (key: Key) => string,
) {
  const loader = new DataLoader(read, { cacheKeyFn });
  return (keys: readonly Key[]) => Promise.all(keys.map((key) => loader.load(key)));
}
