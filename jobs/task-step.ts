import { createHash } from 'node:crypto';
import { cohortOf } from '../knowledge/decisions/cohort.js';
import { lineOf, listTasks, noteProblem, TASK_LINE_PREFIX } from '../knowledge/decisions/declared-tasks.js';
import { readTaskRecords, type TaskRecords } from '../knowledge/decisions/read-records.js';
import type { Task } from '../knowledge/decisions/task.js';
import { trainTask } from '../knowledge/decisions/train-task.js';
import type { Progress } from '../ml/run.js';
import { learnLine } from './learn-line.js';
import { deleteLine } from './manage-models.js';
import { linesIn } from './model-registry.js';
import { withRun } from './run.js';
import type { Job } from './steps.js';

/** Trains each declared task's line, and deletes the lines of tasks that are gone. */
export async function taskStep(job: Job): Promise<void> {
  const tasks = (await listTasks(job.store)).map(({ task }) => task);
  for (const line of await linesIn(job.modelsFolder))
    if (line.startsWith(TASK_LINE_PREFIX) && !tasks.some((task) => lineOf(task) === line))
      await deleteLine(job, line);
  for (const task of tasks) await learnTask(job, task);
}

async function learnTask(job: Job, task: Task): Promise<void> {
  const onProgress = (progress: Progress) =>
    job.onProgress?.({ ...progress, stage: `${progress.stage} for ${task.name}` });
  onProgress({ stage: 'Reading the records', done: 0 });
  const records = await readTaskRecords(job.store, task);
  const outcome = await learnLine(job, lineOf(task), digestOf(task, records), () => {
    const cohort = cohortOf(task, records);
    // The latent factors are too small to gain from more threads or another engine.
    const options = { seed: job.training?.seed, threads: 1, engine: 'wasm', onProgress } as const;
    return withRun(options, (run) => trainTask(run, task, cohort));
  });
  if (outcome) await noteProblem(job, task, outcome.reasons.join('; ') || undefined);
}

function digestOf(task: Task, { entities, background, gaps }: TaskRecords): string {
  const hash = createHash('sha256').update(JSON.stringify([task, background, gaps]));
  // A store's scans come in no set order.
  for (const [id, { facts, episodes }] of entities)
    hash.update(JSON.stringify([id, [...facts, ...episodes].map((entry) => JSON.stringify(entry)).sort()]));
  return hash.digest('base64url');
}
