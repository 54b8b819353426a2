import type { Literal } from '../store/records.js';

export class LiteralError extends Error {}

interface Datatype {
  expected: string;
  /** The one spelling of the value, or undefined if the text is no such value. */
  canonical: (text: string) => string | undefined;
  /** Values that XML Schema allows and `canonical` has no spelling for. */
  alsoValid?: RegExp;
}

const XSD = 'http://www.w3.org/2001/XMLSchema#';
const IRI = /^[a-z][a-z\d+.-]*:[^\s<>"]+$/i;
const LANGUAGE_TAG = /^[a-z]{1,8}(-[a-z\d]{1,8})*$/;

const FAR_YEAR = /(-\d{4,}|[1-9]\d{4,})/.source;
const MONTH_AND_DAY = /-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/.source;
const TIME = /T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?/.source;
const ZONE = /(Z|[+-](0\d|1[0-4]):[0-5]\d)/.source;

const datatypes: Record<string, Datatype> = {
  string: { expected: 'text', canonical: (text) => text },
  integer: { expected: 'a whole number such as 42', canonical: (text) => integer(text.trim()) },
  decimal: {
    expected: 'a number such as 1234.5, with no mark for thousands',
    canonical: (text) => decimal(text.trim()),
  },
  double: { expected: 'a number such as 1.5e3', canonical: (text) => double(text.trim()) },
  boolean: { expected: 'true or false', canonical: (text) => boolean(text.trim()) },
  date: {
    expected: 'an unambiguous one such as 2020-01-31',
    canonical: (text) => date(text.trim()),
    alsoValid: new RegExp(`^(${FAR_YEAR}${MONTH_AND_DAY}${ZONE}?|\\d{4}${MONTH_AND_DAY}${ZONE})$`),
  },
  dateTime: {
    expected: 'a time such as 2020-01-31T09:30:00Z',
    canonical: (text) => dateTime(text.trim()),
    alsoValid: new RegExp(`^(${FAR_YEAR}${MONTH_AND_DAY}${TIME}|\\d{4}${MONTH_AND_DAY}T24:00:00)${ZONE}?$`),
  },
};
const datatypeNames = new Map(Object.keys(datatypes).map((name) => [name.toLowerCase(), name]));

/** Validates a literal and gives its canonical form, so that equal values make one fact. */
export function parseLiteral(input: {
  text: string;
  datatype?: string | null;
  language?: string | null;
}): Literal {
  const datatype = parseDatatype(input.datatype || 'string');
  if (input.language) {
    const language = input.language.toLowerCase().replaceAll('_', '-');
    if (!LANGUAGE_TAG.test(language))
      throw new LiteralError(`${JSON.stringify(input.language)} is not a language tag such as en or pt-BR`);
    if (datatype !== 'string') throw new LiteralError(`Only a string can have a language, not ${datatype}`);
    return { text: input.text, datatype, language };
  }
  if (!Object.hasOwn(datatypes, datatype)) return { text: input.text, datatype };
  const { canonical, expected } = datatypes[datatype];
  const text = canonical(input.text);
  // Such as a date with a zone, or before the year 0. Under its IRI nothing takes it for a date that sorts as text.
  if (text === undefined && datatypes[datatype].alsoValid?.test(input.text))
    return { text: input.text, datatype: XSD + datatype };
  if (text === undefined)
    throw new LiteralError(`${JSON.stringify(input.text)} is not a valid ${datatype}: expected ${expected}`);
  return { text, datatype };
}

/** The one spelling of a value of a datatype that has a short name; undefined if the text is no such value. */
export function canonicalText(text: string, datatype: string): string | undefined {
  return datatypes[datatype].canonical(text);
}

export function parseDatatype(written: string): string {
  const iri = written.replace(/^<(.*)>$/, '$1').replace(/^xsd:/, XSD);
  const name = datatypeNames.get(iri.replace(XSD, '').toLowerCase());
  if (name) return name;
  if (IRI.test(iri)) return iri;
  const names = Object.keys(datatypes).join(', ');
  throw new LiteralError(`Unknown datatype ${JSON.stringify(written)}: expected ${names} or an IRI`);
}

/** JSON has no dates, so they are told from other strings by their ISO 8601 form. */
export function datatypeOfJson(value: string | number | boolean): string {
  if (typeof value === 'boolean') return 'boolean';
  if (typeof value === 'number') {
    if (String(value).includes('e')) return 'double';
    return Number.isInteger(value) ? 'integer' : 'decimal';
  }
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return 'date';
  return /^\d{4}-\d\d-\d\dT\d\d:[\d:.]+(Z|[+-][\d:]+)?$/.test(value) ? 'dateTime' : 'string';
}

/** A decimal comma is taken unless it could as well mark thousands, as in 1,234. */
function withDecimalPoint(text: string): string {
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(text) ? text : text.replace(',', '.');
}

function withoutTrailingZeros(digits: string): string {
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(0, end);
}

// Digits stay text throughout, because a JavaScript number rounds above 2^53.
function decimal(text: string): string | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(withDecimalPoint(text));
  if (!match) return undefined;
  const whole = match[2].replace(/^0+/, '') || '0';
  const fraction = withoutTrailingZeros(match[3] ?? '');
  const magnitude = fraction ? `${whole}.${fraction}` : whole;
  return match[1] === '-' && magnitude !== '0' ? `-${magnitude}` : magnitude;
}

function integer(text: string): string | undefined {
  // 42.0 is how data frames save whole numbers, but 1.000 may mean a thousand.
  return /^[+-]?\d+([.,]00?)?$/.test(text) ? decimal(text) : undefined;
}

function double(text: string): string | undefined {
  if (text === 'NaN') return text;
  if (/^[+-]?INF$/.test(text)) return text.replace('+', '');
  const pointed = withDecimalPoint(text);
  const wellFormed = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(pointed);
  return wellFormed && Number.isFinite(Number(pointed)) ? String(Number(pointed)) : undefined;
}

function boolean(text: string): string | undefined {
  if (/^(true|yes|1)$/i.test(text)) return 'true';
  return /^(false|no|0)$/i.test(text) ? 'false' : undefined;
}

const MONTHS = 'january february march april may june july august september october november december';
const DATE_SPELLINGS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
  /^(?<day>\d\d?)[ -](?<month>[a-z]{3,9})[ -](?<year>\d{4})$/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})$/,
  // With slashes, only a day above 12 tells which comes first.
  /^(?<day>1[3-9]|[23]\d)\/(?<month>\d\d?)\/(?<year>\d{4})$/,
  /^(?<month>\d\d?)\/(?<day>1[3-9]|[23]\d)\/(?<year>\d{4})$/,
];

function date(text: string): string | undefined {
  const parts = DATE_SPELLINGS.map((spelling) => spelling.exec(text.toLowerCase())?.groups).find(Boolean);
  if (!parts) return undefined;
  const month =
    Number(parts.month) || MONTHS.split(' ').findIndex((name) => name.startsWith(parts.month)) + 1;
  const iso = `${parts.year}-${String(month).padStart(2, '0')}-${parts.day.padStart(2, '0')}`;
  // Date rolls 30 February over into March.
  return new Date(iso).getUTCDate() === Number(parts.day) ? iso : undefined;
}

const DATE_TIME =
  /^(.{8,20}?)[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;

function dateTime(text: string): string | undefined {
  const [, day = '', hour, minute, second = '00', digits = '', zone = ''] = DATE_TIME.exec(text) ?? [];
  const isoDay = date(day);
  if (!isoDay) return undefined;
  const fraction = withoutTrailingZeros(digits);
  const time = `${hour.padStart(2, '0')}:${minute}:${second}${fraction && `.${fraction}`}`;
  return `${isoDay}T${time}${zone.replace(/[+-]00:00/, 'Z')}`;
}
