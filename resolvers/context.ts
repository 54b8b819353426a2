import DataLoader from 'dataloader';
import type { Caller } from '../knowledge/access/roles.js';
import { type LiveLine, liveLine } from '../knowledge/inference/lines.js';
import type { Predictor } from '../knowledge/inference/predictor.js';
import {
  tripleKey,
  type EpisodeRequest,
  type Knowledge,
  type PageRequest,
  type Shelf,
  type Triple,
} from '../knowledge/knowledge.js';
import { once } from '../knowledge/once.js';
import type { Turns } from './turns.js';

/** The same knowledge for the span of one request: reads are batched and cached, and the model version is fixed. */
export interface Context extends Knowledge {
  caller: Caller;
  turns: Turns;
  /** An entity's label, if a page of facts has brought it along. */
  knownLabel: (id: string) => string | undefined;
}

/** SQLite reads on the event loop, so one trip to the store must be short. */
const KEYS_PER_TRIP = 2000;
const PAGES_PER_TRIP = 100;

export function createContext(knowledge: Knowledge, caller: Caller, turns: Turns): Context {
  const { store, inference } = knowledge;
  let pinned: { predictor?: Predictor } | undefined;

  async function readPages(requests: readonly PageRequest[], labels: Map<string, string>) {
    const pages = await store.pages(requests);
    for (const page of pages)
      for (const { neighbour } of page) if (neighbour) labels.set(neighbour.id, neighbour.label);
    return pages;
  }

  const freshReads = (labels = new Map<string, string>()) => ({
    labels,
    entities: batched(turns, (ids: readonly string[]) => store.entities(ids), String),
    statements: batched(turns, (triples: readonly Triple[]) => store.statements(triples), tripleKey),
    pages: batched(
      turns,
      (requests: readonly PageRequest[]) => readPages(requests, labels),
      JSON.stringify,
      PAGES_PER_TRIP,
    ),
    episodePages: batched(
      turns,
      (requests: readonly EpisodeRequest[]) => store.episodePages(requests),
      JSON.stringify,
      PAGES_PER_TRIP,
    ),
    notes: new Map<string, (keys: readonly string[]) => Promise<unknown[]>>(),
    predicates: once(() => store.predicates()),
    memory: once(async () => inference.memory?.()),
    predictor: once(async () => {
      const predictor = await inference.current();
      if (!pinned || pinned.predictor?.version === predictor?.version) pinned = { predictor };
      return pinned.predictor;
    }),
  });
  let reads = freshReads();

  const lines = new Map<string, Promise<LiveLine<unknown> | undefined>>();
  function pinnedLine(name: string) {
    if (!lines.has(name)) lines.set(name, liveLine(knowledge, name));
    return lines.get(name)!;
  }

  return {
    // Spelled out, because members that follow a spread are slow to add.
    modelsFolder: knowledge.modelsFolder,
    warn: knowledge.warn,
    caller,
    turns,
    knownLabel: (id) => reads.labels.get(id),
    pause: () => turns.next(),
    // Whoever asks for the model is about to compute with it.
    inference: {
      current: (mustNotLag) => turns.next(mustNotLag ? inference.current(true) : reads.predictor()),
      memory: () => turns.next(reads.memory()),
      line: (name) => turns.next(pinnedLine(name)),
    },
    store: {
      entities: (ids) => reads.entities(ids),
      statements: (triples) => reads.statements(triples),
      pages: (requests) => reads.pages(requests),
      episodes: (episodes) => store.episodes(episodes),
      // Cached, the later pages of a walk through a hub's episodes would all stay in memory.
      episodePages: (requests) =>
        requests.some(({ after }) => after)
          ? turns.next().then(() => store.episodePages(requests))
          : reads.episodePages(requests),
      episodeCounts: (filter) => store.episodeCounts(filter),
      predicates: () => reads.predicates(),
      notes<Note>(shelf: Shelf<Note>, keys: readonly string[]) {
        const read =
          reads.notes.get(shelf.name) ??
          batched(turns, (all: readonly string[]) => store.notes(shelf, all), String);
        reads.notes.set(shelf.name, read);
        return read(keys) as Promise<(Note | undefined)[]>;
      },
      notePage: (shelf, request) => store.notePage(shelf, request),
      allEntities: () => store.allEntities(),
      allStatements: (importId) => store.allStatements(importId),
      packedGraph: () => store.packedGraph(),
      allEpisodes: (importId) => store.allEpisodes(importId),
      logPosition: () => store.logPosition(),
      companion: (create) => store.companion(create),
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
  turns: Turns,
  read: (keys: readonly Key[]) => Promise<Value[]>,
  cacheKeyFn: (key: Key) => string,
  maxBatchSize = KEYS_PER_TRIP,
) {
  let loader: DataLoader<Key, Value, string> | undefined;
  return (keys: readonly Key[]) => {
    loader ??= new DataLoader((all) => turns.next(all).then(read), {
      cacheKeyFn,
      maxBatchSize,
      batchScheduleFn: turns.whenIdle,
    });
    return Promise.all(keys.map((key) => loader!.load(key)));
  };
}
