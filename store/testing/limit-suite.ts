import { expect, test } from '@jest/globals';
import type { OpenEmpty } from '../../testing/stores.js';
import { limits } from '../limits.js';
import { add, allPages, fact, given, triple } from './examples.js';

const longestId = 'é'.repeat(limits.idBytes / 2);
const longestValue = { text: 'é'.repeat(limits.literalBytes / 2), datatype: 'string' };

export function limitSuite(openEmpty: OpenEmpty): void {
  test('takes the longest ids and values', async () => {
    const { store } = await openEmpty();
    const objects = [longestId, longestValue];
    await add(
      store,
      objects.map((object) => fact(longestId, longestId, object)),
    );
    expect(
      await allPages(store, { entity: longestId, direction: 'out', predicate: longestId, limit: 1 }),
    ).toEqual(objects.map((object) => triple(longestId, longestId, object)));
  });

  test.each([
    ['an empty subject', fact('', 'has', 'flu'), 'INVALID_INPUT'],
    ['a NUL in a predicate', fact('jack', 'h\0s', 'flu'), 'INVALID_INPUT'],
    ['half a surrogate pair', fact('jack', 'has', '\ud83d'), 'INVALID_INPUT'],
    ['a long id', fact('jack', 'has', `${longestId}x`), 'LIMIT_EXCEEDED'],
    [
      'a long value',
      fact('jack', 'has', { ...longestValue, text: `${longestValue.text}x` }),
      'LIMIT_EXCEEDED',
    ],
  ])('refuses %s, and writes nothing', async (_, bad, code) => {
    const { store } = await openEmpty();
    await expect(add(store, [fact('jill', 'has', 'flu'), bad])).rejects.toMatchObject({ code });
    expect(await store.entities(['jill'])).toEqual([undefined]);
  });

  test('finds nothing under an id that could not be stored', async () => {
    const { store } = await openEmpty();
    // Encoders turn a lone surrogate into this replacement character.
    await add(store, [fact('\ufffd', '\ufffd', 'flu')]);
    for (const id of ['\ud83d', '', 'a\0', 'x'.repeat(50_000)]) {
      expect(await store.entities([id, 'flu'])).toEqual([undefined, { id: 'flu', types: [] }]);
      expect(await store.statements([triple(id, id, 'flu')])).toEqual([undefined]);
      expect(await store.pages([{ entity: 'flu', direction: 'in', predicate: id, limit: 1 }])).toEqual([[]]);
    }
  });

  test('refuses one predicate too many, even if the writer ignores the refusal', async () => {
    const { store } = await openEmpty();
    const predicates = Array.from({ length: limits.predicates }, (_, index) => ({ id: `p${index}` }));
    await store.write((transaction) => transaction.describePredicates(predicates));
    await expect(
      store.write((transaction) => transaction.add([fact('jack', 'another', 'flu')], given).catch(() => [])),
    ).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await add(store, [fact('jack', 'p0', 'flu')])).toEqual([undefined]);
    expect(await store.predicates()).toHaveLength(limits.predicates);
  });
}
