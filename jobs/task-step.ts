import { createHash } from 'node:crypto';
import { cohortOf } from '../knowledge/decisions/cohort.js';
import { lineOf, listTasks, noteProblem, TASK_LINE_PREFIX } from '../knowledge/decisions/declared-tasks.js';
import { scanRecords, type TaskRecords } from '../knowledge/decisions/scan-records.js';
import type { Task } from '../knowledge/decisions/task.js';
import { trainTask } from '../knowledge/decisions/train-task.js';
import type { Progress } from '../ml/run.js';
import { batchesOf } from '../store/groups.js';
import { attemptEach } from './attempt-each.js';
import { learnLine } from './learn-line.js';
import { deleteLine } from './manage-models.js';
import { linesIn } from './model-registry.js';
import { withRun } from './run.js';
import type { Job } from './steps.js';

/** The tasks that share a pass over the store have their records in memory together. */
const TASKS_PER_SCAN = 4;

/** Trains each declared task's line, and deletes the lines of tasks that are gone. */
export async function taskStep(job: Job): Promise<void> {
  const tasks = (await listTasks(job.store)).map(({ task }) => task);
  for (const line of await linesIn(job.modelsFolder))
    if (line.startsWith(TASK_LINE_PREFIX) && !tasks.some((task) => lineOf(task) === line))
      await deleteLine(job, line);
  await attemptEach(batchesOf(tasks, TASKS_PER_SCAN), async (some) => {
    job.onProgress?.({ stage: "Reading the tasks' records", done: 0 });
    const records = await scanRecords(job.store, some);
    await attemptEach(some, (task, index) => learnTask(job, task, records[index]));
  });
}

async function learnTask(job: Job, task: Task, records: TaskRecords): Promise<void> {
  const onProgress = (progress: Progress) =>
    job.onProgress?.({ ...progress, stage: `${progress.stage} for ${task.name}` });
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
