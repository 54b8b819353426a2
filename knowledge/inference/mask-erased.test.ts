import { expect, test } from '@jest/globals';
import { newTombstone } from '../../store/tombstones.js';
import { maskErased } from './mask-erased.js';
import type { ModelReport } from './model-report.js';

const tombstones = [newTombstone('mary', 2), newTombstone('jack', 1)];

function maskedAfter(lastTombstone?: string): boolean[] {
  const names = {
    entities: ['jack', 'mary', 'Mary'],
    lastTombstone,
    types: [],
    links: [],
    attributes: [],
    refutedLinks: [],
  };
  const report = { predicates: [] as unknown } as ModelReport;
  return maskErased({ names, report }, tombstones).names.entities.map(
    (name) => !names.entities.includes(name),
  );
}

test('masks the entities erased since a version was trained, and not one that had come back by then', () => {
  expect(maskedAfter()).toEqual([true, true, false]);
  expect(maskedAfter(tombstones[1].key)).toEqual([false, true, false]);
  expect(maskedAfter(tombstones[0].key)).toEqual([false, false, false]);
});

test('masks them all in a version from another store', () => {
  expect(maskedAfter('unheard of')).toEqual([true, true, false]);
});
