import { expect, test } from '@jest/globals';
import { DAY, spanOf } from '../../store/episodes/time.js';
import { chooseCalendar, spanOfSteps, stepOf, timesOf } from './calendar.js';
import { memoryNamesIn } from './episode-log.js';

const START = Date.parse('2020-01-06');
const HOUR = DAY / 24;
const repeated = (count: number, times: number, instantOf: (i: number) => number) =>
  Array.from({ length: count * times }, (_, i) => instantOf(i % count));
const calendarOf = (instants: number[]) => chooseCalendar(Float64Array.from(instants), instants.length);

test.each([
  ['a year of busy days', repeated(365, 20, (i) => START + i * DAY), 'day', 365],
  ['a year of quiet days', repeated(364, 2, (i) => START + i * DAY), 'week', 52],
  ['two weeks of timestamps', repeated(14 * 24 * 60, 1, (i) => START + (i * HOUR) / 60), 'hour', 336],
  ['Mondays', repeated(50, 100, (i) => START + 7 * i * DAY), 'week', 50],
  ['firsts of months', repeated(30, 100, (i) => Date.UTC(2020, i)), 'month', 30],
  ['years', repeated(9, 100, (i) => Date.UTC(1960 + i, 0)), 'year', 9],
  ['twenty years of busy days', repeated(7000, 10, (i) => START + i * DAY), 'week', 1000],
  ['busy days and two mistyped years', [...repeated(100, 20, (i) => START + i * DAY), 0, 9e12], 'day', 100],
  ['one day', repeated(1, 1000, () => START), 'year', 1],
])('The grain of %s', (_, instants, grain, stepCount) => {
  expect(calendarOf(instants)).toMatchObject({ grain, stepCount });
});

test.each(['9999-12-31', '2099-12-31'])('Intervals that end on %s do not stretch the record', (end) => {
  const froms = repeated(100, 20, (i) => START + i * DAY);
  const none = new Int32Array(0);
  const triples = { subjects: none, predicates: none, objects: none };
  const endings = [START + 109 * DAY, ...repeated(1, 200, () => Date.parse(end))];
  const { calendar } = memoryNamesIn({ position: 0, names: [], triples, froms, tos: froms, endings });
  expect(calendar).toMatchObject({ grain: 'day', stepCount: 110 });
});

test.each(['minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'] as const)(
  "A %s's times lie in it, before 1970 too",
  (grain) => {
    const calendar = { grain, firstStep: 0, stepCount: 1 };
    for (const instant of [START + 12_345_678, Date.parse('1931-12-31T23:59:59Z')]) {
      const step = stepOf(calendar, instant);
      const [written, whole] = [spanOf(timesOf(calendar, step)), spanOfSteps(calendar, step)];
      expect(written.from).toBe(whole.from);
      expect(whole.to - written.to).toBeLessThan(1000);
      expect(
        [whole.from - 1, whole.from, whole.to, whole.to + 1].map((own) => stepOf(calendar, own) - step),
      ).toEqual([-1, 0, 0, 1]);
    }
  },
);
