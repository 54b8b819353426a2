import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ANSWER, clausesOf, OTHERS, variablesFor } from './pattern.js';
import { readEnd, readRows, withRows, writeEnd } from './rows.js';

const row = (mode: string, predicate?: string) => ({ mode, subject: ANSWER, predicate, object: 'id:x' });
const triple = (predicate: string) => ({
  subject: { variable: 'the answer' },
  predicate,
  object: { id: 'x' },
});

test('or joins a row to the one above, and an unfinished row joins nothing else', () => {
  const rows = [row('and', 'a'), row('or not', 'b'), row('and'), row('or', 'c'), row('and not', 'd')];
  expect(clausesOf(rows)).toEqual([
    { or: [triple('a'), { not: triple('b') }] },
    triple('c'),
    { not: triple('d') },
  ]);
});

test('the type goes to the answer alone, and a value goes by its looks', () => {
  const rows = [
    { mode: 'and', subject: ANSWER, predicate: 'knows', object: OTHERS[0] },
    { mode: 'and', subject: OTHERS[0], predicate: 'age', object: 'value:34' },
  ];
  expect(clausesOf(rows, 'Person')).toEqual([
    {
      subject: { variable: 'the answer', type: 'Person' },
      predicate: 'knows',
      object: { variable: 'something A' },
    },
    { subject: { variable: 'something A' }, predicate: 'age', object: { value: 34 } },
  ]);
  expect(variablesFor(rows).map(({ label }) => label)).toEqual(['the answer', 'something A', 'something B']);
});

test('any id survives the address, and new rows replace the old', () => {
  const ids = fc.array(fc.oneof(fc.string({ minLength: 1 }), fc.constant(ANSWER)), { maxLength: 12 });
  const rowsOf = (ids: string[]) => ids.map((id) => ({ mode: 'and', object: writeEnd({ id, label: '' }) }));
  fc.assert(
    fc.property(ids, ids, (before, after) => {
      const parameters = withRows(withRows({ view: 'ask' }, rowsOf(before)), rowsOf(after));
      expect(parameters.view).toBe('ask');
      expect(readRows(parameters).map(({ object }) => readEnd(object!).id)).toEqual(after);
    }),
    { seed: 1 },
  );
});
