import { expect, test } from '@jest/globals';
import type { OpenEmpty } from '../../testing/stores.js';
import type { Flag, SourcedStatement } from '../records.js';
import { flagShelf, importShelf } from '../shelves.js';
import type { NoteRequest, Shelf } from '../store.js';
import { add, awkwardIds, collect, fact, given, refuted, triple } from './examples.js';

interface Card {
  key: string;
  rank: number;
  colours: string[];
}
const cards: Shelf<Card> = {
  name: 'cards',
  keyOf: ({ key }) => key,
  rankOf: ({ rank }) => rank,
  tagsOf: ({ key, colours }) => ({ key, colour: colours }),
};
const others = { ...cards, name: 'others' };

const flu = fact('jack', 'has', 'flu');
const age = fact('jack', 'age', { text: '800', datatype: 'integer' });
const cold = refuted('jack', 'has', 'cold');

export function noteSuite(openEmpty: OpenEmpty): void {
  test('finds a note by any key or tag, and pages through ties with no gap or repeat', async () => {
    const { store } = await openEmpty();
    const keys = [...awkwardIds, '', '\0', '\ud800'];
    const made = keys.map((key, index) => ({ key, rank: -Math.floor(index / 7) / 3 + 1, colours: [] }));
    await store.write((transaction) => transaction.putNotes(cards, made.toReversed()));
    expect(await store.notes(cards, [...keys, 'absent'])).toEqual([...made, undefined]);
    expect(await store.notePage(cards, { having: { key: '7' }, limit: 9 })).toEqual([made[0]]);

    const paged: Card[] = [];
    while (paged.length < made.length)
      paged.push(...(await store.notePage(cards, { after: paged.at(-1), limit: 5 })));
    expect(paged.map(({ rank }) => rank)).toEqual(made.map(({ rank }) => rank));
    expect(paged).toEqual(expect.arrayContaining(made));
  });

  test('filters, overwrites, deletes and clears the notes of one shelf alone', async () => {
    const { store } = await openEmpty();
    const made = [['red'], ['red', 'blue'], ['blue'], []].map((colours, index) => ({
      key: 'abcd'[index],
      rank: -index,
      colours,
    }));
    const keys = async (shelf: Shelf<Card>, request?: Partial<NoteRequest>) =>
      (await store.notePage(shelf, { limit: 9, ...request })).map(({ key }) => key).join('');
    await store.write(async (transaction) => {
      await transaction.putNotes(cards, made);
      await transaction.putNotes(others, made);
    });
    expect(await keys(cards, { having: { colour: ['red', 'blue'], key: undefined } })).toBe('b');
    expect(await keys(cards, { without: { colour: 'red', key: 'd' } })).toBe('c');

    await store.write(async (transaction) => {
      await transaction.putNotes(cards, [{ key: 'b', rank: -9, colours: [] }]);
      await transaction.deleteNotes(cards, ['c']);
      await transaction.clearNotes(cards, { colour: 'red' });
    });
    expect([await keys(cards), await keys(others)]).toEqual(['db', 'abcd']);
  });

  test('puts statements exactly, and logs only a change of status', async () => {
    const { store } = await openEmpty();
    await add(store, [flu, cold]);
    const position = await store.logPosition();
    const provenance = [{ ...given, source: 'b', importId: 'i' }, given];
    const exact: SourcedStatement[] = [
      { ...flu, provenance },
      { ...cold, status: 'stored', provenance: [] },
      { ...age, status: 'refuted', provenance },
    ];
    await store.write((transaction) => transaction.put(exact));
    expect(await store.statements(exact)).toEqual(exact);
    expect((await store.changesSince(position))?.map(({ kind }) => kind)).toEqual([
      'removed',
      'stored',
      'refuted',
    ]);
  });

  test('keeps a flag in step with its fact', async () => {
    const { store } = await openEmpty();
    const flag: Flag = {
      triple: triple('jack', 'has', 'flu'),
      errorProbability: 1 / 3,
      modelVersion: 'v1',
      status: 'open',
      sources: ['test'],
    };
    const fromCensus = () => store.notePage(flagShelf, { having: { source: 'census' }, limit: 9 });
    await add(store, [flu]);
    await store.write((transaction) => transaction.putNotes(flagShelf, [flag]));
    await add(store, [flu], { ...given, source: 'census' });
    expect(await fromCensus()).toEqual([{ ...flag, sources: ['test', 'census'] }]);
    await store.write((transaction) => transaction.remove([flu]));
    expect(await fromCensus()).toMatchObject([{ status: 'resolved' }]);
  });

  test('counts and lists the statements of each import', async () => {
    const { store } = await openEmpty();
    await add(store, [flu, age, cold], { ...given, importId: 'a' });
    await add(store, [flu], { ...given, source: 'again', importId: 'a' });
    await add(store, [flu], { ...given, source: '"importId":"b"', importId: 'bb' });
    await add(store, [age], { ...given, importId: 'b' });
    expect(await collect(store.allStatements('a'))).toHaveLength(3);
    expect(await collect(store.allStatements('b'))).toEqual([age]);
    await store.write((transaction) => transaction.remove([flu]));
    const imports = await store.notes(importShelf, ['a', 'b', 'bb']);
    expect(imports.map((found) => found?.facts)).toEqual([2, 1, 0]);
  });
}
