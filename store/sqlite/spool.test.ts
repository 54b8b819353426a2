import { expect, test } from '@jest/globals';
import { Spool } from './spool.js';

test('sorts by key, keeps the order of equal keys, and bounds its batches', async () => {
  const items = Array.from({ length: 6000 }, (_, at) => ({
    key: `k${at % 2 ? 5 : (at * 7) % 100}`,
    at,
    text: `"\0é,${'x'.repeat(2000)}`,
  }));
  using spool = new Spool<(typeof items)[number]>(({ key }) => key);
  spool.add(items.slice(0, 100));
  spool.add(items.slice(100));
  const batches = [];
  for await (const batch of spool.sorted()) batches.push(batch);
  expect(batches.flat()).toEqual(items.toSorted((a, b) => a.key.localeCompare(b.key)));
  expect(Math.max(...batches.map(({ length }) => length))).toBeLessThan(1100);
});
