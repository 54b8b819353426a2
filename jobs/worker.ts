import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../store/store.js';
import { takeLease } from './lease.js';
import { runThatIs, type TrainingRun } from './runs.js';
import { queueIfDue, type Schedule } from './schedule.js';
import { supervise, type Supervision } from './supervise.js';

const POLL_MS = 1000;

export interface WorkerOptions extends Pick<Supervision, 'trainer'> {
  /** Without one, it carries out only the runs that are asked for. */
  schedule?: Schedule;
  /** Told when a run starts here, and when it ends. */
  onRun: (run: TrainingRun) => void;
  /** Told once of a failure that keeps repeating, such as a stopped store. */
  onError: (error: Error) => void;
}

/** Carries out the runs that fall due or are asked for, taking turns with any other worker on the same store. */
export function startWorker(store: Store, { schedule, trainer, onRun, onError }: WorkerOptions) {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function turn() {
    if (schedule) await queueIfDue(store, schedule);
    // Another's run is watched too, so that it is repeated if its process dies.
    if (!(await runThatIs(store, 'queued')) && !(await runThatIs(store, 'running'))) return;
    const run = await takeLease(store, (transaction) => runThatIs(transaction, 'queued'), { signal });
    if (!run) return;
    onRun(run);
    onRun(await supervise(store, run, { trainer, signal }));
  }

  async function work() {
    let lastError: string | undefined;
    while (!signal.aborted) {
      lastError = await turn().then(
        () => undefined,
        (error: Error) => {
          if (!signal.aborted && error.message !== lastError) onError(error);
          return error.message;
        },
      );
      await sleep(POLL_MS, undefined, { signal }).catch(() => {});
    }
  }

  const working = work();
  return {
    /** A run under way is cut off, and queued again for the next worker. */
    stop: () => (stopping.abort(), working),
  };
}
