import { expect, jest, test } from '@jest/globals';
import { join } from 'node:path';
import { declareTasks } from '../knowledge/decisions/declared-tasks.js';
import { generateWard, relapseTask } from '../knowledge/decisions/testing/ward.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { emptyDatabases } from '../testing/stores.js';
import { takeLease } from './lease.js';
import { findRun, newRun } from './runs.js';
import { taskStep } from './task-step.js';

const openEmpty = emptyDatabases();

test('tasks share their passes over the store, and one that fails holds back no other', async () => {
  const { store, home } = await openEmpty();
  const modelsFolder = join(home, 'models');
  await importGraph(store, generateWard(), 'test');
  // With no events to learn from, each task's turn is quick.
  const target = { endpoint: [{ predicate: 'relapsed', values: [7] }], horizonDays: 5 };
  await declareTasks(
    { store },
    [...'abcde'].map((name) => ({ ...relapseTask, name, target })),
  );

  const run = (await takeLease(store, (transaction) => newRun(transaction, 'train', 'command')))!;
  const passes = jest.spyOn(store, 'allEpisodes');
  jest.spyOn(store, 'write').mockRejectedValueOnce(new Error('The disk is full'));
  await expect(taskStep({ store, modelsFolder, run })).rejects.toThrow('The disk is full');
  const { lines } = (await findRun(store, run.id))!;
  expect(lines.map(({ line }) => line)).toEqual(['task-b', 'task-c', 'task-d', 'task-e']);
  expect(passes).toHaveBeenCalledTimes(2);
});
