import { resolve } from 'node:path';
import { openKnowledge } from '../cli/open-knowledge.js';
import { prepareImport } from '../cli/prepare-import.js';
import { succeeded, trainer } from '../cli/run-jobs.js';
import { environmentSchema, readSettings } from '../cli/settings.js';
import { collectGarbage } from '../ml/compute/collect-garbage.js';
import { takeLease } from '../jobs/lease.js';
import { newRun } from '../jobs/runs.js';
import { supervise } from '../jobs/supervise.js';
import { addEpisodes, removeEpisodes } from '../knowledge/episodes/write-episodes.js';
import type { Fact } from '../knowledge/fact.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import * as answers from '../knowledge/plain/answers.js';
import { episodes, labelEpisodes, trends } from '../knowledge/plain/episodes.js';
import { labelFacts, labelPredicates, type Reading } from '../knowledge/plain/label.js';
import { rerank } from '../knowledge/questions/rerank.js';
import { addFacts, describeEntities, refuteFacts, removeFacts } from '../knowledge/write-facts.js';
import { createContext } from '../resolvers/context.js';
import { Turns } from '../resolvers/turns.js';
import { openStore } from '../store/open-store.js';
import { Calls } from './calls.js';
import type { ImportedFile, ImportOptions, OpenOptions, Surmise, TrainOptions } from './surmise.js';

const ignore = () => {};

/** Opens a graph in this process. It prints nothing and handles no signals. */
export async function openSurmise({
  home,
  settings: given,
  onWarning = ignore,
}: OpenOptions): Promise<Surmise> {
  const variables = { ...given, SURMISE_HOME: resolve(home) };
  const settings = readSettings(variables);
  const store = await openStore(settings.store);
  const calls = new Calls();

  // Importing and training need no model, so they neither wait for one nor fail on a damaged one.
  let opened: Promise<Knowledge> | undefined;
  const knowledge = () =>
    (opened ??= openKnowledge(store, settings, onWarning).catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));

  /** Like a request to the server, a call sees one model version and lets other work in. */
  const call = <Result>(work: (reading: Reading) => Promise<Result>) =>
    calls.run(async () => work(createContext(await knowledge(), { role: 'admin' }, new Turns())));
  const labelled = (work: (reading: Reading) => Promise<Fact[]>) =>
    call(async (reading) => labelFacts(reading, await work(reading)));

  async function importFiles(files: string | readonly string[], options: ImportOptions = {}) {
    const imported: ImportedFile[] = [];
    for (const { path, run } of await prepareImport([files].flat(), options)) {
      const tally = await run(store, {
        onProgress: options.onProgress ?? ignore,
        onNote: (message) => onWarning(`${path}: ${message}`),
        onRejected: (row) => options.onRejected?.({ path, ...row }),
      });
      imported.push({ path, ...tally });
    }
    return imported;
  }

  async function train({ seed, onProgress, signal: own }: TrainOptions = {}) {
    const signal = AbortSignal.any(own ? [own, calls.closing] : [calls.closing]);
    const started = await takeLease(store, (transaction) => newRun(transaction, 'train', 'command'), {
      signal,
    });
    // The trainer must see these settings alone, and none of the flags that the caller's own program runs with.
    const unset = Object.fromEntries(Object.keys(environmentSchema.shape).map((name) => [name, '']));
    const launch = { ...trainer, env: { ...process.env, ...unset, ...variables }, execArgv: [] };
    const run = await supervise(store, started!, { trainer: launch, training: { seed }, signal, onProgress });
    // Otherwise the old version would answer while the new one loads.
    opened = undefined;
    signal.throwIfAborted();
    const { lines } = succeeded(run);
    collectGarbage();
    const { inference } = await knowledge();
    return { lines, quality: (await inference.current())?.report.quality };
  }

  let closed: Promise<void> | undefined;
  const close = () => (closed ??= calls.close().then(() => store.close()));

  return {
    addFacts: (facts) => labelled((reading) => addFacts(reading, facts)),
    refuteFacts: (facts) => labelled((reading) => refuteFacts(reading, facts)),
    removeFacts: (triples) => labelled((reading) => removeFacts(reading, triples)),
    addEpisodes: (inputs) =>
      call(async (reading) => labelEpisodes(reading, await addEpisodes(reading, inputs))),
    removeEpisodes: (inputs) =>
      call(async (reading) => labelEpisodes(reading, await removeEpisodes(reading, inputs))),
    describeEntities: (entities) =>
      call((reading) =>
        describeEntities(
          reading,
          entities.map(({ types = [], ...entity }) => ({ ...entity, types })),
        ),
      ),
    import: (files, options) => calls.run(() => importFiles(files, options)),
    train: (options) => calls.run(() => train(options)),
    search: (text, options) => call((reading) => answers.search(reading, { ...options, text })),
    linkMentions: (mentions, options) =>
      call((reading) => answers.linkMentions(reading, mentions, options?.first)),
    predicates: () => call(labelPredicates),
    facts: (query) => call((reading) => answers.facts(reading, query)),
    episodes: (query) => call((reading) => episodes(reading, query)),
    trends: (query) => call((reading) => trends(reading, query)),
    check: (triples) => call((reading) => answers.check(reading, triples)),
    explain: (triple, options) => call((reading) => answers.explain(reading, triple, options?.first)),
    ask: (question) => call((reading) => answers.ask(reading, question)),
    whatIf: (scenario) => call((reading) => answers.whatIf(reading, scenario)),
    rerank: (reranking) => labelled((reading) => rerank(reading, reranking)),
    similar: (entity, options) => call((reading) => answers.similar(reading, { ...options, entity })),
    close,
    [Symbol.asyncDispose]: close,
  };
}
