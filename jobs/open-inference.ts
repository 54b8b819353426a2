import { type Coverages, LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { Inference } from '../knowledge/inference/predictor.js';
import { type GraphSource, readSnapshot } from '../knowledge/inference/snapshot.js';
import { type EpisodeSource, followMemory } from '../knowledge/memory/follow-memory.js';
import { oneAtATime } from '../store/one-at-a-time.js';
import { lastTombstoneKey } from '../store/tombstones.js';
import { collectGarbage } from '../ml/compute/collect-garbage.js';
import { currentVersion, liveVersion, loadVersion } from './model-registry.js';
import { serveLines } from './serve-lines.js';

export interface InferenceOptions {
  modelsFolder: string;
  coverages?: Coverages;
  /** Told when the version to serve cannot be loaded. The one before it serves instead. */
  onError: (error: Error) => void;
  /** A graph that took longer than this to load goes on answering while it is read afresh. By default none does. */
  maxReloadWaitMs?: number;
}

/** Beyond this many changes, reading the graph afresh is quicker than applying them. */
const MAX_CHANGES_APPLIED = 20_000;
const RETRY_AFTER_MS = 5000;
const KEEP_UP_EVERY_MS = 1000;
/** After a swap: once most requests have let go of the old version, and once all have. */
const COLLECT_AFTER_MS = [1000, 60_000];

/** Serves whichever version the models folder names, over a graph that follows the store's change log. */
export async function openInference(
  store: GraphSource & EpisodeSource,
  options: InferenceOptions,
): Promise<Inference> {
  const { modelsFolder, coverages, onError, maxReloadWaitMs = Infinity } = options;
  let predictor: LivePredictor | undefined;
  let loading: Promise<void> | undefined;
  let failure: { version: string; message: string; at: number } | undefined;
  /** How long the last load took, or 0 if it failed. */
  let loadMs = 0;
  const inOrder = oneAtATime();

  async function load(version: string): Promise<void> {
    const isSwap = predictor !== undefined;
    const start = performance.now();
    try {
      const [saved, snapshot] = await Promise.all([loadVersion(modelsFolder, version), readSnapshot(store)]);
      predictor = await LivePredictor.open(saved, snapshot, coverages);
      loadMs = performance.now() - start;
    } catch (error) {
      loadMs = 0;
      throw error;
    } finally {
      // What a large graph was read into is worth freeing too.
      if (isSwap || !predictor || loadMs > maxReloadWaitMs)
        for (const delay of COLLECT_AFTER_MS) setTimeout(collectGarbage, delay).unref();
    }
  }

  /** Loads the version that is wanted or, failing that, the last sound one before it. */
  async function loadLive(wanted: string): Promise<void> {
    const errors: Error[] = [];
    try {
      const live = await liveVersion(modelsFolder, (problem) => errors.push(new Error(problem)));
      if (live && live.version !== predictor?.version) await load(live.version);
    } catch (error) {
      errors.unshift(error as Error);
    }
    const [error, before] = [errors.at(0), failure];
    failure = error && { version: wanted, message: error.message, at: Date.now() };
    if (error && error.message !== before?.message) onError(error);
  }

  function startLoadingIfNew(): void {
    const version = currentVersion(modelsFolder);
    if (loading || version === undefined || version === predictor?.version) return;
    if (failure?.version === version && Date.now() - failure.at < RETRY_AFTER_MS) return;
    loading = loadLive(version).finally(() => (loading = undefined));
  }

  async function catchUp(position: number): Promise<LivePredictor> {
    while (predictor!.graph.position < position) {
      const { graph, version } = predictor!;
      const changes =
        position - graph.position > MAX_CHANGES_APPLIED
          ? undefined
          : await store.changesSince(graph.position);
      if (changes) {
        await graph.apply(changes);
        continue;
      }
      // What has been erased must not show, however long that takes.
      const mayLag = loadMs > maxReloadWaitMs && (await lastTombstoneKey(store)) === graph.lastTombstone;
      if (graph !== predictor!.graph) continue;
      // Loads take turns, so that an old version cannot land on top of a new one.
      loading ??= load(version).finally(() => (loading = undefined));
      if (mayLag) {
        // After a failure the next request waits for its own try, and so reports it.
        loading.catch(() => {});
        break;
      }
      await loading;
    }
    return predictor!;
  }

  async function current(mustNotLag = false): Promise<LivePredictor | undefined> {
    startLoadingIfNew();
    // While a new version loads, the old one answers.
    if (!predictor) await loading;
    if (!predictor) return undefined;
    const position = await store.logPosition();
    if (predictor.graph.position >= position) return predictor;
    // So that no change is applied twice.
    const latest = await inOrder(() => catchUp(position));
    if (!mustNotLag || latest.graph.position >= position) return latest;
    await loading;
    return current(mustNotLag);
  }

  startLoadingIfNew();
  await loading;
  const line = serveLines(store, modelsFolder, onError);
  return { line, memory: followMemory(store, line, coverages), current };
}

/** Makes a server take up new versions and writes even while no request arrives. Returns what stops that. */
export function keepUp(inference: Inference): () => void {
  let looking: Promise<unknown> | undefined;
  // A failure to load is reported by the inference, and a stopped store by the next request.
  const look = () => Promise.allSettled([inference.current()]).then(() => (looking = undefined));
  const timer = setInterval(() => void (looking ??= look()), KEEP_UP_EVERY_MS).unref();
  return () => clearInterval(timer);
}
