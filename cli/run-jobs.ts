import { createRequire } from 'node:module';
import type { Logger } from 'pino';
import { takeLease } from '../jobs/lease.js';
import { newRun, type TrainingRun } from '../jobs/runs.js';
import { cronSchedule } from '../jobs/schedule.js';
import { supervise, type Supervision } from '../jobs/supervise.js';
import { startWorker } from '../jobs/worker.js';
import type { Store } from '../store/store.js';
import { withProgress } from './progress.js';
import type { Settings } from './settings.js';
import { onStopSignal } from './stop-signal.js';

export const trainer = { script: createRequire(import.meta.url).resolve('#dist/cli/trainer.js') };

/** Carries out a run on this machine, once any other has ended. It throws if the run fails or its model is refused. */
export function runNow(
  store: Store,
  task: TrainingRun['task'],
  options: Pick<Supervision, 'training' | 'isUrgent'> = {},
): Promise<TrainingRun> {
  return withProgress(async ({ report }) => {
    const started = await takeLease(store, (transaction) => newRun(transaction, task, 'command'), {
      onWait: ({ id, progress }) =>
        report({ done: 0, ...progress, stage: `Waiting for run ${id}`, note: progress?.stage }),
    });
    const stopping = new AbortController();
    using _ = onStopSignal(() => stopping.abort());
    const { signal } = stopping;
    return succeeded(await supervise(store, started!, { ...options, trainer, signal, onProgress: report }));
  });
}

export function succeeded(run: TrainingRun): TrainingRun {
  const { status, lines, reasons } = run;
  if (status === 'failed') throw new Error(reasons[0]);
  if (status !== 'refused') return run;
  const commands = lines.flatMap(({ version, reasons }) =>
    version && reasons.length > 0 ? `"surmise models promote ${version}"` : [],
  );
  throw new Error(
    `The new model will not be served. ${reasons.join('. ')}. ` +
      `To serve it all the same, run ${commands.join(' and ')}`,
  );
}

/** Carries out the scheduled and the requested runs until it is stopped, and logs them. */
export function startLoggedWorker(store: Store, settings: Settings, logger: Pick<Logger, 'info' | 'error'>) {
  const schedule =
    settings.schedule === 'off' ? undefined : cronSchedule(settings.schedule, settings.timeZone);
  logger.info({ nextRunAt: schedule?.(new Date()) }, 'Waiting for training runs');
  return startWorker(store, {
    trainer,
    schedule,
    onRun: ({ id, trigger, status, version, reasons }) =>
      logger[reasons.length > 0 ? 'error' : 'info'](
        { run: id, trigger, status, version, reasons },
        `Training run ${id}: ${status}`,
      ),
    onError: ({ message }) => logger.error(message),
  });
}
