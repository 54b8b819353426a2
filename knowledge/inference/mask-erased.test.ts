import { expect, test } from '@jest/globals';
import { newTombstone } from '../../store/tombstones.js';
import { maskErased } from './mask-erased.js';
import type { ModelReport } from './model-report.js';
import { NameTable } from './name-table.js';

const tombstones = [newTombstone('mary', 2), newTombstone('jack', 1)];

async function maskedAfter(lastTombstone?: string): Promise<boolean[]> {
  const ids = ['jack', 'mary', 'Mary'];
  const names = {
    entities: NameTable.of(ids).packed,
    lastTombstone,
    types: [],
    links: [],
    attributes: [],
    refutedLinks: [],
  };
  const report = { predicates: [] as unknown } as ModelReport;
  const masked = new NameTable((await maskErased({ names, report }, tombstones)).names.entities);
  return ids.map((id, number) => masked.find(id) === undefined && masked.nameOf(number) !== id);
}

test('masks the entities erased since a version was trained, and not one that had come back by then', async () => {
  expect(await maskedAfter()).toEqual([true, true, false]);
  expect(await maskedAfter(tombstones[1].key)).toEqual([false, true, false]);
  expect(await maskedAfter(tombstones[0].key)).toEqual([false, false, false]);
});

test('masks them all in a version from another store', async () => {
  expect(await maskedAfter('unheard of')).toEqual([true, true, false]);
});
