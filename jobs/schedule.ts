import { Cron } from 'croner';
import type { NoteReader, Store } from '../store/store.js';
import { readMark, writeMark } from './marks.js';
import { queueRun } from './runs.js';

export const NIGHTLY = '0 3 * * *';

/** The first time after another at which a run is due. */
export type Schedule = (after: Date) => Date | null;

/** Without a time zone, the machine's. */
export function cronSchedule(expression = NIGHTLY, timezone?: string): Schedule {
  const cron = new Cron(expression, { timezone });
  return (after) => cron.nextRun(after);
}

export function isCronExpression(text: string): boolean {
  // The library would take text with a colon for a date.
  return !text.includes(':') && Cron.validate(text).valid && cronSchedule(text)(new Date()) !== null;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Queues one run if any has fallen due since the last was queued, however many machines ask and however late. */
export async function queueIfDue(store: Store, schedule: Schedule, now = new Date()): Promise<void> {
  async function standing(reader: NoteReader) {
    const last = await readMark(reader, 'scheduled');
    if (last === undefined) return 'new';
    return (schedule(new Date(last)) ?? Infinity) <= now ? 'due' : 'waiting';
  }
  if ((await standing(store)) === 'waiting') return;
  await store.write(async (transaction) => {
    const state = await standing(transaction);
    if (state !== 'waiting') await writeMark(transaction, 'scheduled', now.toISOString());
    if (state === 'due') await queueRun(transaction, 'schedule');
  });
}
