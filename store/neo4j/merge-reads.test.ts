import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { mergeReads } from './merge-reads.js';

test('callers share one trip, which asks each question once', async () => {
  const trips: (readonly string[])[] = [];
  const read = mergeReads((words: readonly string[]) => {
    trips.push(words);
    return words.map((word) => word.toUpperCase());
  }, String);
  expect(await Promise.all([read(['a', 'b']), read(['b', 'c', 'b'])])).toEqual([
    ['A', 'B'],
    ['B', 'C', 'B'],
  ]);
  expect(trips).toEqual([['a', 'b', 'c']]);
});

test('a caller neither shares a read that has begun, nor waits for it to end', async () => {
  const answers = [new Promise<string[]>(() => {}), Promise.resolve(['fresh'])];
  const read = mergeReads(() => answers.shift()!, String);
  void read(['a']);
  while (answers.length === 2) await setImmediate();
  expect(await read(['a'])).toEqual(['fresh']);
});

test('a question that fails does not fail those that went with it', async () => {
  const read = mergeReads(
    (texts: readonly string[]) => texts.map((text) => JSON.parse(text) as number),
    String,
  );
  expect(await Promise.allSettled([read(['{']), read(['1'])])).toMatchObject([
    { status: 'rejected' },
    { value: [1] },
  ]);
});
