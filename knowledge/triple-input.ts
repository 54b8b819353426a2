import type { Triple } from '../store/records.js';
import { datatypeOfJson, LiteralError, parseLiteral } from './literals.js';
import { Refusal } from './refusal.js';
import { checkBatchSize } from './sizes.js';

type Value = string | number | boolean;

/** A triple as a caller writes it, with either an object or a value. */
export interface TripleInput {
  subject: string;
  predicate: string;
  object?: string;
  value?: Value;
  datatype?: string;
  language?: string;
}

export function parseTriples(inputs: readonly TripleInput[]): Triple[] {
  checkBatchSize(inputs.length);
  return inputs.map((input, index) => {
    try {
      return { subject: input.subject, predicate: input.predicate, object: parseObject(input) };
    } catch (error) {
      if (!(error instanceof LiteralError)) throw error;
      throw new Refusal('bad-input', `Input at index ${index}: ${error.message}.`);
    }
  });
}

function parseObject({ object, value, datatype, language }: TripleInput): Triple['object'] {
  if ((object === undefined) === (value === undefined))
    throw new LiteralError('Give exactly one of object and value');
  if (value === undefined) {
    if (datatype || language)
      throw new LiteralError('A datatype or language goes with a value, not an object');
    return object!;
  }
  const literal = parseLiteral({
    text: String(value),
    datatype: datatype ?? (language ? 'string' : datatypeOfJson(value)),
    language,
  });
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && literal.datatype !== 'double')
    throw new LiteralError(`${value} may have lost digits: give it as a string, with its datatype`);
  return literal;
}
