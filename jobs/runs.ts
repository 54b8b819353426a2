import type { Progress } from '../ml/run.js';
import type { NoteReader, Shelf, Store, Transaction } from '../store/store.js';

const RUNS_KEPT = 100;

/** One pass of training, scanning or both. It names no entity. */
export interface TrainingRun {
  /** Counts up from 1. */
  id: number;
  task: 'train-and-scan' | 'train' | 'scan';
  trigger: 'schedule' | 'request' | 'command';
  status: 'queued' | 'running' | 'promoted' | 'refused' | 'scanned' | 'skipped' | 'failed';
  /** Above 1 if it repeats a run that was cut off. */
  attempt: number;
  /** Goes up as long as whoever runs it is alive: see `lease.ts`. */
  heartbeats: number;
  /** ISO 8601 instants. */
  queuedAt: string;
  startedAt?: string;
  finishedAt?: string;
  progress?: Progress;
  /** The version of the facts' model that it trained. */
  version?: string;
  /** Why the gate refused a version, or why the run failed. */
  reasons: string[];
  lines: LineOutcome[];
  findings?: { facts: number; flags: number; suggestions: number };
}

export interface LineOutcome {
  line: string;
  /** None if there was too little to learn from. */
  version?: string;
  /** Why there is no version, or why the gate refused it. */
  reasons: string[];
}

export const runShelf: Shelf<TrainingRun> = {
  name: 'runs',
  keyOf: ({ id }) => String(id),
  rankOf: ({ id }) => id,
  tagsOf: ({ status }) => ({ status }),
};

export const isOver = ({ status }: TrainingRun) => status !== 'queued' && status !== 'running';

/** Newest first. */
export function listRuns(store: NoteReader, limit: number): Promise<TrainingRun[]> {
  return store.notePage(runShelf, { limit });
}

export async function findRun(store: NoteReader, id: number | string): Promise<TrainingRun | undefined> {
  return (await store.notes(runShelf, [String(id)]))[0];
}

export async function runThatIs(store: NoteReader, status: 'queued' | 'running') {
  return (await store.notePage(runShelf, { having: { status }, limit: 1 })).at(0);
}

export async function lastFinishedRun(store: NoteReader): Promise<TrainingRun | undefined> {
  return (await store.notePage(runShelf, { without: { status: ['queued', 'running'] }, limit: 1 })).at(0);
}

/** Asks whichever worker is free to train and scan, whether or not anything changed. */
export function requestRun(store: Pick<Store, 'write'>): Promise<TrainingRun> {
  return store.write((transaction) => queueRun(transaction, 'request'));
}

/** At most one run waits: it will see everything that a second would. */
export async function queueRun(transaction: Transaction, trigger: 'schedule' | 'request', attempt = 1) {
  const waiting = await runThatIs(transaction, 'queued');
  const run = waiting ?? { ...(await newRun(transaction, 'train-and-scan', trigger)), attempt };
  if (trigger === 'request') run.trigger = trigger;
  await transaction.putNotes(runShelf, [run]);
  return run;
}

/** The caller stores it. It takes the place of the oldest. */
export async function newRun(
  transaction: Transaction,
  task: TrainingRun['task'],
  trigger: TrainingRun['trigger'],
): Promise<TrainingRun> {
  const id = ((await listRuns(transaction, 1)).at(0)?.id ?? 0) + 1;
  await transaction.deleteNotes(runShelf, [String(id - RUNS_KEPT)]);
  const queuedAt = new Date().toISOString();
  return { id, task, trigger, status: 'queued', attempt: 1, heartbeats: 0, queuedAt, reasons: [], lines: [] };
}
