// The process that carries out one run. `jobs/supervise.ts` starts it, and holds the lease for it.
import { once } from 'node:events';
import { claimStep } from '../jobs/claim-step.js';
import { collectGarbage } from '../ml/compute/collect-garbage.js';
import { learnLines } from '../jobs/learn-line.js';
import { fenced } from '../jobs/lease.js';
import { consolidationStep, memoryStep } from '../jobs/memory-steps.js';
import type { TrainingRun } from '../jobs/runs.js';
import { sceneStep } from '../jobs/scene-step.js';
import { type Job, scanStep, syncStep, trainStep } from '../jobs/steps.js';
import type { Assignment, TrainerMessage } from '../jobs/supervise.js';
import { taskStep } from '../jobs/task-step.js';
import type { Progress } from '../ml/run.js';
import { StoreError } from '../store/store-error.js';
import { lastTombstoneKey } from '../store/tombstones.js';
import { type Settings, withStore } from './settings.js';

type Step = (job: Job & Omit<Settings, 'store'>) => Promise<unknown>;

const learnStep: Step = (job) => learnLines(job, [trainStep, memoryStep, sceneStep, taskStep]);

/** In order. A step that throws ends the run as failed. */
const steps: Record<TrainingRun['task'], Step[]> = {
  'train-and-scan': [syncStep, learnStep, scanStep, consolidationStep, claimStep],
  train: [learnStep],
  scan: [scanStep, consolidationStep],
};

const tell = (message: TrainerMessage, then = () => {}) => process.send!(message, then);

function fail(error: Error): void {
  const wasCutOff = error instanceof StoreError && ['UNAVAILABLE', 'BUSY'].includes(error.code);
  tell({ failure: { reason: error.message, wasCutOff } }, () => process.exit(1));
}

process.on('uncaughtException', fail);
// Nobody renews the lease of an orphan.
process.on('disconnect', () => process.exit(1));

const [assignment] = (await once(process, 'message')) as [Assignment];
await withStore(async (store, settings) => {
  const onProgress = (progress: Progress) => void tell({ progress });
  const job = { ...settings, ...assignment, onProgress, lastTombstone: await lastTombstoneKey(store) };
  for (const step of steps[assignment.run.task]) {
    await step({ ...job, store: fenced(store, assignment.run.id) });
    collectGarbage();
  }
}).then(() => process.exit(0), fail);
