import { syncSources } from '../knowledge/importing/sync-source.js';
import { FACTS_LINE } from '../knowledge/inference/lines.js';
import type { Coverages } from '../knowledge/inference/live-predictor.js';
import { readSnapshot } from '../knowledge/inference/snapshot.js';
import { EPISODES_LINE } from '../knowledge/memory/memory-version.js';
import { checkArrivals, recordFindings } from '../knowledge/review/record-findings.js';
import type { FactorModelName } from '../ml/factors/factors.js';
import { countOf } from '../ml/graph/triples.js';
import type { Store } from '../store/store.js';
import { gate } from './gate.js';
import { renewLine } from './learn-line.js';
import { updateRun } from './lease.js';
import { readMark, writeMark } from './marks.js';
import {
  lineFolder,
  liveVersion,
  loadCurrentVersion,
  loadFigures,
  loadVersion,
  saveVersion,
} from './model-registry.js';
import { openInference } from './open-inference.js';
import { planMemory, type Resources } from './plan-memory.js';
import type { RunOptions } from './run.js';
import { scan } from './scan.js';
import { snapshotDigest } from './snapshot-digest.js';
import type { Assignment } from './supervise.js';
import { train } from './train.js';

/** What each step of a run works with. */
export interface Job extends Assignment, RunOptions, Resources {
  /** Its writes fail once the run has lost its lease. */
  store: Store;
  modelsFolder: string;
  coverages?: Coverages;
  /** The key of the last erasure before the run began. */
  lastTombstone?: string;
}

/** Reads the sources again. One that cannot be read fails the run, so that a stale graph does not go unnoticed. */
export async function syncStep({ store, onProgress }: Job): Promise<void> {
  await syncSources(store, {
    onRead: (name, done) => onProgress?.({ stage: `Reading the source ${name}`, done }),
  });
}

/** Trains a version of the facts' model and saves it, and serves it if it passes the gate. */
export async function trainStep(job: Job): Promise<void> {
  const { store, run, engine, onProgress } = job;
  const { snapshot, digest, threads } = await readGraph(job);
  if (run.trigger === 'schedule' && countOf(snapshot.stored) === 0) return;
  await renewLine(job, FACTS_LINE, digest, async (folder) => {
    const model = (await liveVersion(folder))?.method as FactorModelName | undefined;
    const candidate = await train(store, { model, ...job.training, engine, threads, onProgress, snapshot });
    onProgress?.({ stage: 'Comparing with the live model', done: 0, total: 1 });
    const live = await liveVersion(folder);
    const reasons = gate(candidate, live && (await loadFigures(folder, live.version)));
    await saveVersion(folder, candidate, reasons);
    return { version: candidate.version, reasons };
  });
}

/** Refreshes the flags and suggestions. It runs after a refusal too, which is when stewards need them most. */
export async function scanStep(job: Job): Promise<void> {
  const { store, modelsFolder, run } = job;
  const live = await liveVersion(modelsFolder);
  // A graph of episodes alone has no facts to scan, but it has something to consolidate.
  if (!live && (run.task !== 'scan' || (await liveVersion(lineFolder(modelsFolder, EPISODES_LINE))))) return;
  // Without a live version, the second says what is wrong.
  const model = await (live ? loadVersion(modelsFolder, live.version) : loadCurrentVersion(modelsFolder));
  const { snapshot, digest, threads } = await readGraph(job);
  const mark = `${model.version} ${digest}`;
  const isUnchanged = mark === (await readMark(store, 'scanned'));
  if (run.trigger === 'schedule' && (isUnchanged || countOf(snapshot.stored) === 0)) return;

  const found = await scan(store, model, { ...job, snapshot, threads });
  const findings = { facts: found.judged, ...(await recordFindings(store, found)) };
  // The scan never saw the facts written while it ran, and has just cleared their flags.
  const arrivals = ((await store.changesSince(snapshot.position)) ?? []).flatMap((change) =>
    change.kind === 'stored' ? [change.triple] : [],
  );
  if (arrivals.length > 0) {
    const inference = await openInference(store, { ...job, onError: () => {} });
    await checkArrivals({ store, inference }, arrivals);
  }
  await store.write(async (transaction) => {
    await updateRun(transaction, run.id, { findings });
    await writeMark(transaction, 'scanned', mark);
  });
}

async function readGraph(job: Job) {
  const { store, onProgress } = job;
  const size = await store.size();
  const { threads, estimate } = planMemory(size, job);
  const snapshot = await readSnapshot(store, (done) =>
    onProgress?.({
      stage: 'Reading the graph',
      done,
      total: size.statements,
      note: `it will need ${estimate}`,
    }),
  );
  return { snapshot, digest: snapshotDigest(snapshot), threads };
}
