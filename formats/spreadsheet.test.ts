import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { toCsv } from './spreadsheet.js';

const read = (csv: string) => parse(csv, { bom: true });

test.each(['=1+1', '+1', '-1', '@A1', '\t=1', ' =1', '＝1', '007', '1/2', 'TRUE', 'SEPT2', "'quoted"])(
  '%j is marked as text',
  (text) => {
    expect(read(toCsv([[text]]))[0][0]).toMatch(/^'/);
  },
);

test('words, numbers, dates and gaps are written as they are', () => {
  expect(read(toCsv([['Zoë, "Z"\nCrohn\'s', 'Mary', 0.25, new Date(0), null]]))).toEqual([
    ['Zoë, "Z"\nCrohn\'s', 'Mary', '0.25', '1970-01-01T00:00:00.000Z', ''],
  ]);
});

test('whatever the separator, no cell starts a formula, and only apostrophes are added', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;," \t\r\na1') });
  fc.assert(
    fc.property(text, text, (first, second) => {
      const csv = toCsv([[first, second]]);
      const [cells] = read(csv);
      expect(cells.map((cell) => cell.replaceAll("'", ''))).toEqual([first, second]);
      for (const cell of [...cells, ...csv.slice(1).split(/[;\t\r\n]/)])
        expect(cell).not.toMatch(/^[ "]*[=+\-@]/);
    }),
    { seed: 1 },
  );
});
