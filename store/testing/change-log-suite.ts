import { expect, test } from '@jest/globals';
import type { OpenEmpty } from '../../testing/stores.js';
import { largestLogged, retainedChanges } from '../change-log.js';
import type { Store } from '../store.js';
import { add, fact, refuted, triple } from './examples.js';

export function changeLogSuite(openEmpty: OpenEmpty): void {
  test('holds what did change, from any position, for any connection', async () => {
    const { store, openAnother } = await openEmpty();
    const follower = await openAnother();
    const [flu, cold] = [triple('jack', 'has', 'flu'), triple('jack', 'has', 'cold')];
    await add(store, [fact('jack', 'has', 'flu'), refuted('jack', 'has', 'cold')]);
    await add(store, [fact('jack', 'has', 'flu')]);
    await store.write(async (transaction) => {
      await transaction.remove([flu, flu, triple('jill', 'has', 'flu')]);
      await transaction.describeEntities([{ id: 'jack', label: 'Jack', types: ['Patient', 'Patient'] }]);
    });
    const changes = [
      { kind: 'stored', triple: flu },
      { kind: 'refuted', triple: cold },
      { kind: 'removed', triple: flu },
      { kind: 'named', entity: 'jack', label: 'Jack' },
      { kind: 'typed', entity: 'jack', type: 'Patient' },
    ];
    expect(await follower.logPosition()).toBe(5);
    for (const position of [0, 1, 2, 3, 4, 5])
      expect(await follower.changesSince(position)).toEqual(changes.slice(position));
    expect(await follower.changesSince(6)).toBeUndefined();
  });

  test('gives a position that includes the write just made, while others are asking', async () => {
    const { store } = await openEmpty();
    let asking = true;
    const others = (async () => {
      while (asking) await Promise.all([store.logPosition(), new Promise(setImmediate)]);
    })();
    const positions = [];
    for (const patient of ['a', 'b', 'c', 'd', 'e']) {
      await add(store, [fact(patient, 'has', 'flu')]);
      positions.push(await store.logPosition());
    }
    asking = false;
    await others;
    expect(positions).toEqual([1, 2, 3, 4, 5]);
  });

  test('reaches back a fixed distance, and no further', async () => {
    const { store } = await openEmpty();
    await makeChanges(store, 'first', 1);
    for (let made = 0; made < retainedChanges; made += largestLogged)
      await makeChanges(store, `second ${made}`, largestLogged);
    expect(await store.changesSince(0)).toBeUndefined();
    expect((await store.changesSince(1))?.length).toBe(retainedChanges);

    await makeChanges(store, 'third', largestLogged + 1);
    const position = await store.logPosition();
    expect(position).toBe(retainedChanges + largestLogged + 2);
    await makeChanges(store, 'fourth', 1);
    expect(await store.changesSince(position - 1)).toBeUndefined();
    expect(await store.changesSince(position)).toEqual([{ kind: 'typed', entity: 'fourth', type: '0' }]);
  });
}

/** Types are the cheapest changes to make. */
function makeChanges(store: Store, id: string, count: number): Promise<void> {
  const types = Array.from({ length: count }, (_, index) => String(index));
  return store.write((transaction) => transaction.describeEntities([{ id, types }]));
}
