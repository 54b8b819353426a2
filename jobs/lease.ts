// The lease is the one run whose status is `running`. Its holder counts heartbeats in it, and whoever sees that count
// stand still for long enough may end the run. No two clocks need agree.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store, Transaction } from '../store/store.js';
import { findRun, queueRun, runShelf, runThatIs, type TrainingRun } from './runs.js';

export const HEARTBEAT_MS = 1000;
const MISSED_HEARTBEATS = 10;
const MAX_ATTEMPTS = 3;

export class LeaseLost extends Error {
  constructor() {
    super('This run fell silent for too long, and another has taken its place');
  }
}

export interface Waiting {
  signal?: AbortSignal;
  /** Told, again and again, of the run that is in the way. */
  onWait?: (holder: TrainingRun) => void;
  pollMs?: number;
}

/** Waits until no other run is alive, and then starts the one that `choose` gives, if it gives one. */
export async function takeLease(
  store: Store,
  choose: (transaction: Transaction) => Promise<TrainingRun | undefined>,
  { signal, onWait, pollMs = HEARTBEAT_MS }: Waiting = {},
): Promise<TrainingRun | undefined> {
  let [pulse, missed] = ['', 0];
  for (; ; await sleep(pollMs, undefined, { signal })) {
    // Each look takes the write lock, so a long write that holds up the heartbeats holds up this count too.
    const { holder, run } = await store.write(async (transaction) => {
      const holder = await runThatIs(transaction, 'running');
      if (holder && (pulseOf(holder) !== pulse || missed < MISSED_HEARTBEATS)) return { holder };
      if (holder) await endRun(transaction, holder, { reason: 'Its process fell silent', wasCutOff: true });
      const chosen = await choose(transaction);
      const run = chosen && { ...chosen, status: 'running' as const, startedAt: new Date().toISOString() };
      if (run) await transaction.putNotes(runShelf, [run]);
      return { run };
    });
    if (!holder) return run;
    [pulse, missed] = [pulseOf(holder), pulseOf(holder) === pulse ? missed + 1 : 1];
    onWait?.(holder);
  }
}

const pulseOf = ({ id, heartbeats }: TrainingRun) => `${id} ${heartbeats}`;

/** The store as a run may use it: once the lease is lost, every write fails before it starts. */
export function fenced(store: Store, id: number): Store {
  const write: Store['write'] = (work) =>
    store.write(async (transaction) => {
      await updateRun(transaction, id);
      return work(transaction);
    });
  // One long transaction would keep the lease from being renewed.
  return { ...store, write, writeInBulk: (_, work) => work(write) };
}

/** Changes a run that still holds the lease. It counts as a heartbeat. */
export async function updateRun(transaction: Transaction, id: number, changes: Partial<TrainingRun> = {}) {
  const run = await findRun(transaction, id);
  if (run?.status !== 'running') throw new LeaseLost();
  const updated = { ...run, ...changes, heartbeats: run.heartbeats + 1 };
  await transaction.putNotes(runShelf, [updated]);
  return updated;
}

export interface Failure {
  reason: string;
  /** Something stopped it from outside, so another attempt may succeed. */
  wasCutOff?: boolean;
}

/** Records how a run ended, which frees the lease. */
export async function endRun(transaction: Transaction, run: TrainingRun, failure?: Failure) {
  const ended: TrainingRun = {
    ...run,
    status: failure ? 'failed' : outcomeOf(run),
    reasons: failure ? [failure.reason, ...run.reasons] : run.reasons,
    finishedAt: new Date().toISOString(),
    progress: undefined,
  };
  await transaction.putNotes(runShelf, [ended]);
  if (failure?.wasCutOff && run.trigger !== 'command' && run.attempt < MAX_ATTEMPTS)
    await queueRun(transaction, run.trigger, run.attempt + 1);
  return ended;
}

function outcomeOf({ lines, reasons, findings }: TrainingRun): TrainingRun['status'] {
  if (lines.some(({ version }) => version)) return reasons.length > 0 ? 'refused' : 'promoted';
  return findings ? 'scanned' : 'skipped';
}
