import { expect, test } from '@jest/globals';
import { paces, trainWithEarlyStopping } from './schedule.js';

async function pacesWhen(mrrAt: (epoch: number) => number) {
  const used: number[] = [];
  const trainEpoch = (pace: number) => Promise.resolve(used.push(pace));
  const result = await trainWithEarlyStopping(
    trainEpoch,
    () => Promise.resolve(mrrAt(used.length)),
    48,
    () => {},
  );
  expect(result.paces).toEqual(used);
  return used;
}

test('Training runs its course while the held-out facts keep gaining', async () => {
  expect(await pacesWhen((epoch) => epoch)).toEqual(paces(48));
});

test('Training winds down early once they stop', async () => {
  expect(await pacesWhen((epoch) => -Math.abs(epoch - 4))).toEqual([
    ...Array<number>(16).fill(1),
    7 / 8,
    5 / 8,
    3 / 8,
    1 / 8,
  ]);
});
