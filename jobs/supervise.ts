import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Progress } from '../ml/run.js';
import type { Store } from '../store/store.js';
import { endRun, type Failure, HEARTBEAT_MS, LeaseLost, updateRun } from './lease.js';
import type { TrainingRun } from './runs.js';
import type { TrainingOptions } from './train.js';

/** The one message that a trainer gets. */
export interface Assignment {
  run: TrainingRun;
  training?: Pick<TrainingOptions, 'valid' | 'model' | 'seed'>;
}

export type TrainerMessage = { progress: Progress } | { failure: Failure };

export interface Supervision extends Pick<Assignment, 'training'> {
  /** The module that carries out an assignment, and the variables that it takes its settings from. */
  trainer: { script: string; env?: NodeJS.ProcessEnv; execArgv?: string[] };
  /** Keeps the usual priority, for when no server needs the cores more. */
  isUrgent?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Carries out a run that holds the lease, in a process of its own at low priority, and records how it ended. The
 * heartbeats come from here, because a trainer can be busy or starved for longer than a lease lasts.
 */
export async function supervise(store: Store, run: TrainingRun, options: Supervision): Promise<TrainingRun> {
  const { trainer, training, isUrgent, signal, onProgress } = options;
  let progress: Progress | undefined;
  let failure: Failure | undefined;

  const { script, ...launch } = trainer;
  const child = fork(script, { ...launch, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  if (child.pid && !isUrgent)
    setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const closed = once(child, 'close').catch((error: Error) => {
    failure ??= { reason: `The trainer could not start: ${error.message}` };
  });
  child.on('message', (message: TrainerMessage) => {
    if ('failure' in message) return void (failure ??= message.failure);
    progress = message.progress;
    onProgress?.(progress);
  });
  // A trainer that is gone before it has read this shows in its exit status.
  if (child.connected) child.send({ run, training } satisfies Assignment, () => {});

  function stop() {
    failure ??= { reason: 'It was stopped before it finished', wasCutOff: true };
    child.kill('SIGKILL');
  }
  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();

  while (await Promise.race([closed.then(() => false), sleep(HEARTBEAT_MS, true, { ref: false })])) {
    await store
      .write((transaction) => updateRun(transaction, run.id, { progress }))
      // While the store is away nobody else can take the lease either, so training goes on.
      .catch((error) => error instanceof LeaseLost && stop());
  }
  signal?.removeEventListener('abort', stop);
  if (child.exitCode !== 0) {
    const end = child.signalCode ? `was killed by ${child.signalCode}` : `exited with ${child.exitCode}`;
    failure ??= { reason: `The trainer ${end}. It may have run out of memory`, wasCutOff: true };
  }
  try {
    return await store.write(async (transaction) =>
      endRun(transaction, await updateRun(transaction, run.id), failure),
    );
  } catch (cause) {
    const how = failure ? `failed. ${failure.reason}` : 'ended';
    throw new Error(`Run ${run.id} ${how}. That could not be recorded: ${(cause as Error).message}`, {
      cause,
    });
  }
}
