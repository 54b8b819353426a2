import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { packIds } from '../../store/packed-graph.js';
import { hashOf, NameTable } from './name-table.js';

const name = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '😀', '\ufeff'), minLength: 1, maxLength: 4 });

test('numbers names as a list would, whether they come alone or packed, and after being saved', () => {
  const property = fc.property(
    fc.array(name),
    fc.array(name, { size: 'large' }),
    name,
    (some, more, other) => {
      const distinct = [...new Set([...some, ...more])];
      const table = NameTable.of(some);
      expect([...table.addAll(packIds(more))]).toEqual(more.map((one) => distinct.indexOf(one)));

      const saved = new NameTable(table.packed);
      expect(Array.from({ length: saved.size }, (_, number) => saved.nameOf(number))).toEqual(distinct);
      expect([...saved.packed.hashes]).toEqual(distinct.map(hashOf));
      expect(saved.find(other) ?? -1).toBe(distinct.indexOf(other));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});
