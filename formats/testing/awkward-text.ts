import fc from 'fast-check';
import type { Literal, Triple } from '../../store/records.js';

const fragments = [
  ...'\t\n\r ",;|\\\'=+-@#a7é😀\u00a0\u2028\ufeff',
  ...[
    '""',
    '^^id',
    '^^integer',
    '@fr',
    '\\t',
    '\\u0041',
    'subject',
    'predicate',
    'object',
    'id',
    'label',
    'type',
  ],
];

/** Text made of everything that means something to a reader or a spreadsheet. */
export const awkwardText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...fragments), minLength: 1, maxLength: 5 }),
  fc.string({ unit: fc.constantFrom(...fragments), maxLength: 3 }).map((text) => `"${text}"`),
  fc.constantFrom('subject', 'predicate', 'object', 's', 'p', 'o', '"42"^^integer', '"a"@fr', '007', '7'),
);

const literal = fc.oneof(
  awkwardText.map((text): Literal => ({ text, datatype: 'string' })),
  awkwardText.map((text): Literal => ({ text, datatype: 'string', language: 'fr' })),
  awkwardText.map((text): Literal => ({ text, datatype: 'https://example.org/a,b;c' })),
  fc.integer().map((number): Literal => ({ text: String(number), datatype: 'integer' })),
  fc.constant<Literal>({ text: '', datatype: 'string' }),
);

export const awkwardTriple: fc.Arbitrary<Triple> = fc.record(
  { subject: awkwardText, predicate: awkwardText, object: fc.oneof(awkwardText, literal) },
  { noNullPrototype: true },
);
