import { syncSources } from '../knowledge/importing/sync-source.js';
import type { Coverages } from '../knowledge/inference/live-predictor.js';
import { readSnapshot } from '../knowledge/inference/snapshot.js';
import { checkArrivals, recordFindings } from '../knowledge/review/record-findings.js';
import type { FactorModelName } from '../ml/factors/factors.js';
import { countOf } from '../ml/graph/triples.js';
import type { Store } from '../store/store.js';
import { gate } from './gate.js';
import { updateRun } from './lease.js';
import { promoteVersion, pruneVersions } from './manage-models.js';
import { readMark, writeMark } from './marks.js';
import {
  deletePartialVersions,
  liveVersion,
  loadCurrentVersion,
  loadVersion,
  saveVersion,
} from './model-registry.js';
import { openInference } from './open-inference.js';
import type { RunOptions } from './run.js';
import { scan } from './scan.js';
import { snapshotDigest } from './snapshot-digest.js';
import type { Assignment } from './supervise.js';
import { train } from './train.js';

/** What each step of a run works with. */
export interface Job extends Assignment, RunOptions {
  /** Its writes fail once the run has lost its lease. */
  store: Store;
  modelsFolder: string;
  coverages?: Coverages;
}

/** Reads the sources again. One that cannot be read fails the run, so that a stale graph does not go unnoticed. */
export async function syncStep({ store, onProgress }: Job): Promise<void> {
  await syncSources(store, {
    onRead: (name, done) => onProgress?.({ stage: `Reading the source ${name}`, done }),
  });
}

/** Trains a version and saves it, and serves it if it passes the gate. */
export async function trainStep(job: Job): Promise<void> {
  const { store, modelsFolder, run, engine, threads, onProgress } = job;
  const { snapshot, digest } = await readGraph(job);
  const before = await liveVersion(modelsFolder);
  // What counts is the last graph trained on, not the live model's, so that a rollback or a refusal stands.
  const isUnchanged = before !== undefined && digest === (await readMark(store, 'trained'));
  if (run.trigger === 'schedule' && (isUnchanged || countOf(snapshot.stored) === 0)) return;

  await store.write(() => deletePartialVersions(modelsFolder));
  const model = before?.factorModel as FactorModelName | undefined;
  const candidate = await train(store, { model, ...job.training, engine, threads, onProgress, snapshot });
  const { version } = candidate;

  onProgress?.({ stage: 'Comparing with the live model', done: 0, total: 1 });
  const live = await liveVersion(modelsFolder);
  const reasons = gate(candidate, live && (await loadVersion(modelsFolder, live.version)));
  await saveVersion(modelsFolder, candidate, reasons);
  if (reasons.length === 0) await promoteVersion(job, version);
  await store.write(async (transaction) => {
    await updateRun(transaction, run.id, { version, reasons });
    await writeMark(transaction, 'trained', digest);
  });
  await pruneVersions(job);
}

/** Refreshes the flags and suggestions. It runs after a refusal too, which is when stewards need them most. */
export async function scanStep(job: Job): Promise<void> {
  const { store, modelsFolder, run } = job;
  const live = await liveVersion(modelsFolder);
  if (!live && run.task !== 'scan') return;
  // Without a live version, the second says what is wrong.
  const model = await (live ? loadVersion(modelsFolder, live.version) : loadCurrentVersion(modelsFolder));
  const { snapshot, digest } = await readGraph(job);
  const mark = `${model.version} ${digest}`;
  const isUnchanged = mark === (await readMark(store, 'scanned'));
  if (run.trigger === 'schedule' && (isUnchanged || countOf(snapshot.stored) === 0)) return;

  const found = await scan(store, model, { ...job, snapshot });
  const findings = { facts: found.doubts.length, ...(await recordFindings(store, found)) };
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

async function readGraph({ store, onProgress }: Job) {
  const snapshot = await readSnapshot(store, (done) => onProgress?.({ stage: 'Reading the graph', done }));
  return { snapshot, digest: snapshotDigest(snapshot) };
}
