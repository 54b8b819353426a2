import { expect, test } from '@jest/globals';
import { parseLiteral } from '../literals.js';
import { ColumnProfile, readCell } from './column-kinds.js';

function profileOf(cells: string[]): ColumnProfile {
  const profile = new ColumnProfile();
  cells.forEach((cell, index) => profile.see(cell, index + 1));
  return profile;
}

const conclude = (cells: string[], ...others: string[][]) => profileOf(cells).conclude(others.map(profileOf));

test.each([
  ['7|-12|n/a', 'integer', '7|-12|'],
  ['7.0|1 200|#DIV/0!', 'integer', '7|1200|'],
  ['7|007', 'string', '7|007'],
  ['+4930123|4930124', 'string', '+4930123|4930124'],
  ['7|0.50', 'decimal', '7|0.5'],
  ['1.5|2e-3', 'double', '1.5|0.002'],
  ['1,234|1,234.5', 'decimal', '1234|1234.5'],
  ['1.234|61,5', 'decimal', '1234|61.5'],
  ['Yes|no', 'boolean', 'true|false'],
  ['01/02/2020|13/02/2020', 'date', '2020-02-01|2020-02-13'],
  ['01/02/2020|02/13/2020', 'date', '2020-01-02|2020-02-13'],
  ['2020-01-31 9:30', 'dateTime', '2020-01-31T09:30:00'],
  ['mild|none|7', 'string', 'mild|none|7'],
])('a column of %s is read as %s', (column, datatype, expected) => {
  const cells = column.split('|');
  const literals = cells.map((cell) => readCell(cell, conclude(cells) as string));
  expect(literals[0]?.datatype).toBe(datatype);
  expect(literals.map((literal) => literal && parseLiteral(literal).text).join('|')).toBe(expected);
});

test.each([
  [
    ['03/03/2020', '01/02/2020'],
    ['date-dmy', 'date-mdy'],
  ],
  [
    ['7', '1,234'],
    ['decimal-point', 'decimal-comma'],
  ],
])('a column of %j is not guessed', (cells, rivals) => {
  expect(conclude(cells)).toEqual({ line: 2, text: cells[1], rivals });
});

test('another column shows how the file marks decimals', () => {
  expect(conclude(['1.200'], ['7'])).toMatchObject({ text: '1.200' });
  expect(conclude(['1.200'], ['61,5'])).toBe('decimal-comma');
  expect(conclude(['1.200'], ['61.5'])).toBe('decimal-point');
  expect(conclude(['1.200'], ['61,5'], ['61.5'])).toMatchObject({ text: '1.200' });
});
