import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { spanOfTime } from '../../store/episodes/time.js';
import { TimeProfile } from '../importing/time-profile.js';
import { parseTime } from './parse-time.js';

test.each([
  [
    '2020-01-31',
    ['2020/1/31', '20200131', '31.01.2020', '31/1/2020', '1-31-2020', ' 31 Jan 2020 ', '31-JAN-2020'],
  ],
  [
    '2020-01-31',
    ['Jan. 31, 2020', 'January 31st, 2020', 'Friday, the 31st of January, 2020', '31. Jan. 2020'],
  ],
  ['2020-05-05', ['5/5/2020']],
  ['2020-01', ['2020-01', '2020/1', 'January 2020', 'Jan-2020', '01/2020']],
  ['2020-01-31T00:05:00', ['2020-01-31 0:05', '1/31/2020 12:05 AM', 'Jan 31, 2020 at 12:05 a.m.']],
  [
    '2020-01-31T21:30:00Z',
    ['2020-01-31T21:30:00.000Z', '2020-01-31 21:30:00+00', 'Fri, 31 Jan 2020 9:30:00 PM GMT'],
  ],
  ['2020-01-31T21:30:00Z', ['2020-01-31T21:30:00+00:00', '20200131T213000Z', '2020-01-31t21:30z']],
  ['2020-01-31T09:30:00.25-05:00', ['2020-01-31 09:30:00,250 -0500', '2020-01-31T09:30:00.25-05:00']],
])('%s is also written %j', (time, spellings) => {
  expect(spellings.map((text) => parseTime(text))).toEqual(spellings.map(() => time));
});

test.each([
  '',
  'soon',
  '2021-02-29',
  '2020-13',
  '0001-31-12',
  '31/01/20',
  '43861',
  '1580463000',
  '9:30',
  '2020-01-31 13:00 AM',
  '2020-01-31 09:30 EST',
])('%j is no time', (text) => expect(() => parseTime(text)).toThrow('is not a time'));

test('a day and a month that could be swapped need an order', () => {
  expect(() => parseTime('03/04/2020')).toThrow('write 2020-04-03 or 2020-03-04');
  expect(parseTime('03/04/2020 09:30', 'dmy')).toBe('2020-04-03T09:30:00');
  expect(parseTime('03/04/2020', 'mdy')).toBe('2020-03-04');
  expect([parseTime('03.04.2020'), parseTime('03.04.2020', 'mdy')]).toEqual(['2020-04-03', '2020-03-04']);
});

test("a file's other rows settle the order, unless they disagree", () => {
  function conclude(...cells: string[]) {
    const profile = new TimeProfile();
    cells.forEach((text, index) => profile.see(text, index + 1));
    return profile.conclude('f.csv');
  }
  expect(conclude('03/04/2020', 'junk', '13/04/2020 09:30')).toBe('dmy');
  expect(conclude('04/13/2020', '03/04/2020')).toBe('mdy');
  expect(conclude('04/13/2020', '13/04/2020', '04/04/2020')).toBeUndefined();
  expect(() => conclude('2020-04-13', '03/04/2020')).toThrow(/^f.csv:2: "03\/04\/2020" is ambiguous/);
  expect(() => conclude('03/04/2020', '04/13/2020', '13/04/2020')).toThrow(
    'line 3 has the day first and line 2',
  );
  expect(conclude('03.04.2020')).toBeUndefined();
  expect(conclude('03.04.2020', '12.31.2020')).toBe('mdy');
  expect(() => conclude('03.04.2020', '12.31.2020', '31.12.2020')).toThrow('is ambiguous');
  expect(() => conclude('03/04/2020', '31.12.2020')).toThrow('no other row tells');
  expect(() => conclude('03.04.2020', '12/31/2020')).toThrow('no other row tells');
  expect(() => conclude('0', '24', '1008')).toThrow('f.csv:1: "0" is a count');
});

test('an instant lies in its own day, month and year, and parsing is stable', () => {
  const dates = fc.date({ min: new Date('0000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, fc.constantFrom(4, 7, 10, 23, 24), (date, length) => {
      const time = parseTime(date.toISOString().slice(0, length));
      const { from, to } = spanOfTime(time);
      expect(parseTime(time)).toBe(time);
      expect(from <= date.getTime() && date.getTime() <= to).toBe(true);
    }),
    { seed: 1 },
  );
});
