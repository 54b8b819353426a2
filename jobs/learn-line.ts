import { FACTS_LINE, type Trained } from '../knowledge/inference/lines.js';
import { Arena } from '../ml/compute/arena.js';
import { Unlearnable } from '../ml/run.js';
import { attemptEach } from './attempt-each.js';
import { collectGarbage } from '../ml/compute/collect-garbage.js';
import { gateCases } from './gate.js';
import { updateRun } from './lease.js';
import { promoteVersion, pruneVersions } from './manage-models.js';
import { readMark, writeMark } from './marks.js';
import {
  deletePartialVersions,
  lineFolder,
  linesIn,
  liveVersion,
  loadLineVersion,
  newVersionName,
  saveLineVersion,
} from './model-registry.js';
import { findRun, type LineOutcome } from './runs.js';
import type { Job } from './steps.js';

/**
 * Trains a version of a line, saves it, and serves it if it passes the gate. `digest` stands for all that `train`
 * learns from. If `train` throws `Unlearnable`, the run records why and goes on.
 */
export function learnLine(job: Job, line: string, digest: string, train: () => Promise<Trained<unknown>>) {
  return renewLine(job, line, digest, async (folder) => {
    const { arena = new Arena(), ...trained } = await train();
    const candidate = {
      ...trained,
      arena,
      version: newVersionName(),
      trainedAt: new Date().toISOString(),
      lastTombstone: job.lastTombstone,
    };
    const live = await liveVersion(folder);
    const reasons = gateCases(
      candidate.heldOut,
      live && (await loadLineVersion(folder, live.version)).heldOut,
    );
    await saveLineVersion(folder, candidate, reasons);
    return { version: candidate.version, reasons };
  });
}

/** What all lines share. `make` trains, gates and saves. Gives nothing if the data is unchanged. */
export async function renewLine(
  job: Job,
  line: string,
  digest: string,
  make: (folder: string) => Promise<Required<Omit<LineOutcome, 'line'>>>,
): Promise<LineOutcome | undefined> {
  const { store, run } = job;
  const folder = lineFolder(job.modelsFolder, line);
  // What counts is the last data trained on, not the live model's, so that a rollback or a refusal stands.
  const isUnchanged = (await liveVersion(folder)) && digest === (await readMark(store, `trained ${line}`));
  if (run.trigger === 'schedule' && isUnchanged) return undefined;

  await store.write(() => deletePartialVersions(folder));
  const outcome: Omit<LineOutcome, 'line'> = await make(folder).catch((error: Error) => {
    if (error instanceof Unlearnable) return { reasons: [error.message] };
    throw error;
  });
  const { version, reasons } = outcome;
  if (version && reasons.length === 0) await promoteVersion(job, version);
  await store.write(async (transaction) => {
    const before = (await findRun(transaction, run.id))!;
    const refusals = reasons.map((reason) => (line === FACTS_LINE ? reason : `For ${line}, ${reason}`));
    await updateRun(transaction, run.id, {
      version: line === FACTS_LINE ? version : before.version,
      reasons: version ? [...before.reasons, ...refusals] : before.reasons,
      lines: [...before.lines, { line, ...outcome }],
    });
    if (version) await writeMark(transaction, `trained ${line}`, digest);
  });
  await pruneVersions(job);
  return { line, ...outcome };
}

/** Takes a step for each kind of line. One that fails holds back no other, and fails the run once they are done. */
export async function learnLines<Own extends Job>(job: Own, steps: ((job: Own) => Promise<unknown>)[]) {
  await attemptEach(steps, (step) => step(job).finally(collectGarbage));
  await demandModel(job);
}

/** Fails a run that had too little to learn from, unless another line makes the graph worth serving. */
async function demandModel({ store, run, modelsFolder }: Job): Promise<void> {
  const { lines } = (await findRun(store, run.id))!;
  if (lines.length === 0 || lines.some(({ version }) => version)) return;
  const others = (await linesIn(modelsFolder)).filter((line) => line !== FACTS_LINE);
  if (run.trigger === 'schedule' && others.length > 0) return;
  throw new Error(lines.flatMap(({ reasons }) => reasons).join('. '));
}
