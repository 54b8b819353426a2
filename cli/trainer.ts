// The process that carries out one run. `jobs/supervise.ts` starts it, and holds the lease for it.
import { once } from 'node:events';
import { claimStep } from '../jobs/claim-step.js';
import { collectGarbage } from '../jobs/collect-garbage.js';
import { fenced } from '../jobs/lease.js';
import type { TrainingRun } from '../jobs/runs.js';
import { type Job, scanStep, syncStep, trainStep } from '../jobs/steps.js';
import type { Assignment, TrainerMessage } from '../jobs/supervise.js';
import type { Progress } from '../ml/run.js';
import { StoreError } from '../store/store-error.js';
import { type Settings, withStore } from './settings.js';

type Step = (job: Job & Omit<Settings, 'store'>) => Promise<unknown>;

/** In order. A step that throws ends the run as failed. */
const steps: Record<TrainingRun['task'], Step[]> = {
  'train-and-scan': [syncStep, trainStep, scanStep, claimStep],
  train: [trainStep],
  scan: [scanStep],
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
  for (const step of steps[assignment.run.task]) {
    await step({ ...settings, ...assignment, store: fenced(store, assignment.run.id), onProgress });
    collectGarbage();
  }
}).then(() => process.exit(0), fail);
