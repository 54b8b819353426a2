import { expect, test } from '@jest/globals';
import type { OpenEmpty } from '../../testing/stores.js';
import type { Flag } from '../records.js';
import type { Store } from '../store.js';
import { add, fact, flag, refuted, triple } from './examples.js';

const flu = fact('jack', 'has', 'flu');
const age = fact('jack', 'age', { text: '800', datatype: 'integer' });
const cold = refuted('jack', 'has', 'cold');

export function flagSuite(openEmpty: OpenEmpty): void {
  test('replaces the open flags, and keeps only those of stored facts', async () => {
    const { store } = await openEmpty();
    await add(store, [flu, age, cold]);
    const doubted = { ...flag(flu, 1 / 3), suggestions: [triple('jack', 'has', 'mumps')] };
    await replace(store, [doubted, flag(age, 1), flag(cold, 0.9), flag(triple('jill', 'has', 'flu'), 0.8)]);
    expect(await store.flags({ status: 'open', limit: 10 })).toEqual([flag(age, 1), doubted]);
    expect(await store.flags({ status: 'open', predicate: 'has', limit: 1 })).toEqual([doubted]);

    await replace(store, [flag(age, 0.5)]);
    expect(await store.flags({ status: 'open', limit: 10 })).toEqual([flag(age, 0.5)]);
  });

  test('resolves the flag of a removed fact, until the fact is back and doubted again', async () => {
    const { store } = await openEmpty();
    await add(store, [flu]);
    await replace(store, [flag(flu, 0.9)]);
    await store.write((transaction) => transaction.remove([flu]));
    await replace(store, [flag(flu, 0.8)]);
    expect(await store.flags({ status: 'open', limit: 10 })).toEqual([]);
    expect(await store.flags({ status: 'resolved', limit: 10 })).toEqual([
      { ...flag(flu, 0.9), status: 'resolved' },
    ]);

    await add(store, [flu]);
    await replace(store, [flag(flu, 0.7)]);
    expect(await store.flags({ status: 'open', limit: 10 })).toEqual([flag(flu, 0.7)]);
    expect(await store.flags({ status: 'resolved', limit: 10 })).toEqual([]);
  });

  test('pages through ties with no gap or repeat', async () => {
    const { store } = await openEmpty();
    const facts = Array.from({ length: 20 }, (_, index) => fact(`patient${index}`, 'has', 'flu'));
    const flags = facts.map((doubted, index) => flag(doubted, 1 - Math.floor(index / 7) / 3));
    await add(store, facts);
    await replace(store, flags.toReversed());
    const paged: Flag[] = [];
    for (let page = 0; page < 8; page++) {
      paged.push(...(await store.flags({ status: 'open', after: paged.at(-1), limit: 3 })));
    }
    expect(paged.map((found) => found.errorProbability)).toEqual(flags.map((made) => made.errorProbability));
    expect(paged).toEqual(expect.arrayContaining(flags));
  });
}

function replace(store: Store, flags: Flag[]): Promise<void> {
  return store.write((transaction) => transaction.replaceFlags(flags));
}
