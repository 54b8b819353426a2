import { expect, test } from '@jest/globals';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../store/store.js';
import { describeEachStore } from '../testing/stores.js';
import { endRun, fenced, LeaseLost, takeLease, updateRun } from './lease.js';
import { readMark, writeMark } from './marks.js';
import { listRuns, newRun, requestRun, runThatIs, type TrainingRun } from './runs.js';
import { cronSchedule, queueIfDue } from './schedule.js';
import { startWorker } from './worker.js';

const take = async (store: Store, onWait?: () => void) =>
  (await takeLease(store, (transaction) => newRun(transaction, 'train', 'command'), { pollMs: 5, onWait }))!;
const takeQueued = (store: Store) =>
  takeLease(store, (transaction) => runThatIs(transaction, 'queued'), { pollMs: 1 });
const statuses = async (store: Store) => (await listRuns(store, 10)).map(({ status }) => status);

describeEachStore('Runs', (openEmpty) => {
  test('wait for as long as the holder of the lease gives heartbeats', async () => {
    const { store, openAnother } = await openEmpty();
    const [first, other] = [await take(store), await openAnother()];
    let looks = 0;
    let heartbeat: Promise<unknown> = Promise.resolve();
    // A look must not overtake the heartbeat before it, or their number would vary.
    const write: Store['write'] = (work) => heartbeat.then(() => other.write(work));
    const second = take({ ...other, write }, () => {
      looks++;
      heartbeat = store.write((transaction) =>
        looks < 30 ? updateRun(transaction, first.id) : endRun(transaction, first),
      );
    });
    expect((await second).id).toBe(2);
    expect([looks, await statuses(store)]).toEqual([30, ['running', 'skipped']]);
  });

  test('do not take a long write, which holds up the heartbeats, for the death of the holder', async () => {
    const { store, openAnother } = await openEmpty();
    const [first, other] = [await take(store), await openAnother()];
    let second: Promise<TrainingRun> | undefined;
    await new Promise<void>((resolve) => void (second = take(other, resolve)));
    await store.write(() => sleep(300));
    await store.write(async (transaction) => endRun(transaction, await updateRun(transaction, first.id)));
    expect(await second).toMatchObject({ id: 2 });
  });

  test('take over from a silent holder, which can then write nothing', async () => {
    const { store, openAnother } = await openEmpty();
    const stalled = fenced(store, (await take(store)).id);
    await stalled.write((transaction) => writeMark(transaction, 'scanned', 'in time'));
    await take(await openAnother());
    const late = stalled.write((transaction) => writeMark(transaction, 'scanned', 'too late'));
    await expect(late).rejects.toThrow(LeaseLost);
    expect(await readMark(store, 'scanned')).toBe('in time');
    expect((await listRuns(store, 2))[1]).toMatchObject({
      status: 'failed',
      reasons: ['Its process fell silent'],
    });
  });

  test('that are cut off are tried three times', async () => {
    const { store } = await openEmpty();
    expect((await requestRun(store)).id).toBe((await requestRun(store)).id);
    const attempts = [];
    for (let run; (run = await takeQueued(store));) attempts.push(run.attempt);
    expect([attempts, await statuses(store)]).toEqual([[1, 2, 3], Array(3).fill('failed')]);
  });

  test('that are queued reach a worker, however many commands have overtaken them', async () => {
    const { store, home } = await openEmpty();
    const { id } = await requestRun(store);
    for (let count = 0; count < 10; count++) {
      const run = await take(store);
      await store.write((transaction) => endRun(transaction, run));
    }
    const trainer = { script: join(home, 'idle.js') };
    await writeFile(trainer.script, '');
    let stop = () => Promise.resolve();
    const started = await new Promise((onRun, onError) => {
      ({ stop } = startWorker(store, { trainer, onRun, onError }));
    });
    await stop();
    expect(started).toMatchObject({ id, status: 'running' });
  });

  test('fall due in their time zone, once for all machines and for all the nights missed', async () => {
    const { store, openAnother } = await openEmpty();
    const machines = [store, await openAnother()];
    const schedule = cronSchedule('0 3 * * *', 'Asia/Tokyo');
    async function runsAt(instant: string) {
      await Promise.all(machines.map((machine) => queueIfDue(machine, schedule, new Date(instant))));
      const run = await takeQueued(store);
      if (run) await store.write((transaction) => endRun(transaction, run));
      return (await statuses(store)).length;
    }
    expect(await runsAt('2030-01-01T12:00:00Z')).toBe(0);
    expect(await runsAt('2030-01-01T17:59:59Z')).toBe(0);
    expect(await runsAt('2030-01-01T18:00:00Z')).toBe(1);
    expect(await runsAt('2030-01-01T18:00:01Z')).toBe(1);
    expect(await runsAt('2030-01-09T12:00:00Z')).toBe(2);
    expect(await runsAt('2030-01-09T12:00:01Z')).toBe(2);
  });
});
