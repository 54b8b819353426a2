import { type Coverages, LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { Inference } from '../knowledge/inference/predictor.js';
import { type GraphSource, readSnapshot } from '../knowledge/inference/snapshot.js';
import { currentVersion, loadVersion } from './model-registry.js';

export interface InferenceOptions {
  modelsFolder: string;
  coverages?: Coverages;
  /** Told when the version to serve cannot be loaded. The one before it goes on serving. */
  onError: (error: Error) => void;
}

/** Beyond this many changes, reading the graph afresh is quicker than applying them. */
const MAX_CHANGES_APPLIED = 20_000;
const RETRY_AFTER_MS = 10_000;

/** Serves whichever version the models folder names, over a graph that follows the store's change log. */
export async function openInference(store: GraphSource, options: InferenceOptions): Promise<Inference> {
  const { modelsFolder, coverages, onError } = options;
  let predictor: LivePredictor | undefined;
  let loading: Promise<void> | undefined;
  let failure: { version: string; at: number } | undefined;
  let following: Promise<unknown> = Promise.resolve();

  async function load(version: string): Promise<void> {
    predictor = new LivePredictor(
      await loadVersion(modelsFolder, version),
      await readSnapshot(store),
      coverages,
    );
  }

  function startLoadingIfNew(): void {
    const version = currentVersion(modelsFolder);
    if (loading || version === undefined || version === predictor?.version) return;
    if (failure?.version === version && Date.now() - failure.at < RETRY_AFTER_MS) return;
    loading = load(version)
      .catch((error: Error) => {
        failure = { version, at: Date.now() };
        onError(error);
      })
      .finally(() => (loading = undefined));
  }

  async function catchUp(position: number): Promise<LivePredictor> {
    while (predictor!.graph.position < position) {
      const { graph, version } = predictor!;
      const changes =
        position - graph.position > MAX_CHANGES_APPLIED
          ? undefined
          : await store.changesSince(graph.position);
      // Loads take turns, so that an old version cannot land on top of a new one.
      if (changes) graph.apply(changes);
      else await (loading ??= load(version).finally(() => (loading = undefined)));
    }
    return predictor!;
  }

  startLoadingIfNew();
  await loading;
  return {
    async current() {
      startLoadingIfNew();
      // While a new version loads, the old one answers.
      if (!predictor) await loading;
      if (!predictor) return undefined;
      const position = await store.logPosition();
      if (predictor.graph.position >= position) return predictor;
      // One at a time, so that no change is applied twice.
      const caughtUp = following.then(() => catchUp(position));
      following = caughtUp.catch(() => {});
      return caughtUp;
    },
  };
}
