import { expect, test } from '@jest/globals';
import { setTimeout as sleep } from 'node:timers/promises';
import type { OpenEmpty } from '../../testing/stores.js';
import type { Statement } from '../records.js';
import { tripleKey } from '../triple-key.js';
import { add, allPages, collect, fact, given, refuted } from './examples.js';

const flu = fact('jack', 'has', 'flu');

export function writerSuite(openEmpty: OpenEmpty): void {
  test('shows a transaction its own writes, hides them from readers, and undoes them on failure', async () => {
    const { store } = await openEmpty();
    const writing = store.write(async (transaction) => {
      await transaction.add([flu], given);
      expect(await transaction.statements([flu])).toMatchObject([flu]);
      expect(await store.statements([flu])).toEqual([undefined]);
      throw new Error('changed my mind');
    });
    await expect(writing).rejects.toThrow('changed my mind');
    expect(await store.entities(['jack'])).toEqual([undefined]);
    expect(await store.logPosition()).toBe(0);
    expect(await add(store, [flu])).toEqual([undefined]);
  });

  test('runs the steps of a transaction in order, and none after its end', async () => {
    const { store } = await openEmpty();
    const ended = await store.write(async (transaction) => {
      const both = await Promise.all([transaction.add([flu], given), transaction.add([flu], given)]);
      expect(both).toEqual([[undefined], ['stored']]);
      return transaction;
    });
    await expect(ended.remove([flu])).rejects.toThrow('has ended');
    expect(await store.statements([flu])).toMatchObject([flu]);
  });

  test('finds what it has among many new subjects, and links each new fact to the right ends', async () => {
    const { store } = await openEmpty();
    const [ruledOut, aged] = [
      refuted('jill', 'has', 'flu'),
      fact('joe', 'age', { text: '7', datatype: 'integer' }),
    ];
    await add(store, [flu, ruledOut, aged]);
    const fresh = Array.from({ length: 1200 }, (_, index) =>
      fact(
        `s${index % 700}`,
        `p${index % 7}`,
        index % 3 ? `s${index}` : { text: `s${index}`, datatype: 'string' },
      ),
    );
    fresh.push(fact('flu', 'is', 'bad'), fact('jack', 'has', 'gout'));
    const before = await store.writeInBulk(1_000_000, (write) =>
      write((transaction) => transaction.add([...fresh, flu, fact('jill', 'has', 'flu'), aged], given)),
    );
    expect(before).toEqual([...fresh.map(() => undefined), 'stored', 'refuted', 'stored']);
    const keys = (statements: Statement[]) => statements.map((one) => one.status + tripleKey(one)).sort();
    expect(keys(await collect(store.allStatements()))).toEqual(keys([...fresh, flu, ruledOut, aged]));
    expect(await store.entities(['bad', 'gout'])).toEqual(['bad', 'gout'].map((id) => ({ id, types: [] })));
  });

  test('lets one writer in at a time, from any connection', async () => {
    const { store, openAnother } = await openEmpty();
    const another = await openAnother();
    const firsts = await Promise.all(
      [store, another, store, another].map((writer) =>
        writer.write(async (transaction) => {
          const [known] = await transaction.statements([flu]);
          await sleep(30);
          await transaction.add([flu], given);
          return !known;
        }),
      ),
    );
    expect(firsts.filter(Boolean)).toHaveLength(1);
  });

  test('takes overlapping facts about a hub from eight writers, each fact once', async () => {
    const { store, openAnother } = await openEmpty();
    const patients = Array.from({ length: 2450 }, (_, index) => `patient${index}`);
    const facts = patients.map((id) => fact(id, 'has', 'flu'));
    await add(store, facts.slice(0, 2000));

    const outcomes = await Promise.all(
      Array.from({ length: 8 }, async (_, index) => {
        const writer = await openAnother();
        const share = facts.slice(2000 + 50 * index, 2100 + 50 * index);
        if (index % 2) share.reverse();
        return [...(await add(writer, share.slice(0, 60))), ...(await add(writer, share.slice(40)))];
      }),
    );

    expect(outcomes.flat().filter((before) => before === undefined)).toHaveLength(450);
    expect(await store.changesSince(2000)).toHaveLength(450);
    const paged = await allPages(store, { entity: 'flu', direction: 'in', predicate: 'has', limit: 500 });
    expect(paged.map(({ subject }) => subject)).toEqual(patients.sort());
  });
}
