import { expect, test } from '@jest/globals';
import { LiteralError, parseLiteral } from './literals.js';

test.each([
  ['string', ' 007 ', ' 007 '],
  ['integer', '+007', '7'],
  ['integer', '-0', '0'],
  ['integer', '42.0', '42'],
  ['integer', '9007199254740993', '9007199254740993'],
  ['decimal', '-.50', '-0.5'],
  ['decimal', '37,5', '37.5'],
  ['decimal', '100', '100'],
  ['double', '1.50E3', '1500'],
  ['double', '+INF', 'INF'],
  ['boolean', 'TRUE', 'true'],
  ['boolean', '0', 'false'],
  ['date', '2020/1/31', '2020-01-31'],
  ['date', '01.02.2020', '2020-02-01'],
  ['date', '1/31/2020', '2020-01-31'],
  ['date', '31/01/2020', '2020-01-31'],
  ['date', '29-Feb-2020', '2020-02-29'],
  ['date', 'March 5, 2020', '2020-03-05'],
  ['dateTime', '2020-01-31 9:30', '2020-01-31T09:30:00'],
  ['dateTime', '2020-01-31T09:30:05.250+00:00', '2020-01-31T09:30:05.25Z'],
])('the %s %j is stored as %j, which is stable', (datatype, written, text) => {
  expect(parseLiteral({ text: written, datatype })).toEqual({ text, datatype });
  expect(parseLiteral({ text, datatype })).toEqual({ text, datatype });
});

test.each([
  ['integer', ''],
  ['integer', '4.5'],
  ['integer', '1.000'],
  ['decimal', '1,234'],
  ['decimal', '.'],
  ['double', '0x10'],
  ['double', '1e999'],
  ['boolean', 'maybe'],
  ['date', '2021-02-29'],
  ['date', '2021-13-01'],
  ['date', '01/02/2020'],
  ['date', '1 Foo 2020'],
  ['dateTime', '2020-01-31'],
  ['dateTime', '2020-01-31T25:00'],
])('refuses the %s %j, and names it', (datatype, text) => {
  expect(() => parseLiteral({ text, datatype })).toThrow(`"${text}" is not a valid ${datatype}`);
});

test.each([
  [undefined, 'string'],
  ['Integer', 'integer'],
  ['xsd:integer', 'integer'],
  ['<http://www.w3.org/2001/XMLSchema#integer>', 'integer'],
  ['xsd:gYear', 'http://www.w3.org/2001/XMLSchema#gYear'],
  ['<https://example.org/metres>', 'https://example.org/metres'],
])('the datatype %j means %j', (written, datatype) => {
  expect(parseLiteral({ text: '1999', datatype: written }).datatype).toBe(datatype);
});

test('a language tag is kept in lower case', () => {
  expect(parseLiteral({ text: 'Olá', language: 'pt-BR' })).toEqual({
    text: 'Olá',
    datatype: 'string',
    language: 'pt-br',
  });
});

test.each([{ datatype: 'constructor' }, { language: 'not a tag' }, { datatype: 'integer', language: 'en' }])(
  'refuses %j',
  (annotation) => {
    expect(() => parseLiteral({ text: '1', ...annotation })).toThrow(LiteralError);
  },
);
