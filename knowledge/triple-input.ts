import type { Triple } from '../store/records.js';
import { datatypeOfJson, LiteralError, parseLiteral } from './literals.js';
import { Refusal } from './refusal.js';
import { checkBatchSize } from './sizes.js';

type Value = string | number | boolean;

export interface ValueInput {
  value?: Value;
  datatype?: string;
  language?: string;
}

/** A triple as a caller writes it, with either an object or a value. */
export interface TripleInput extends ValueInput {
  subject: string;
  predicate: string;
  object?: string;
}

export function parseTriples(inputs: readonly TripleInput[]): Triple[] {
  checkBatchSize(inputs.length);
  return inputs.map((input, index) => ({
    subject: input.subject,
    predicate: input.predicate,
    object: parseObject(input, `Input at index ${index}`),
  }));
}

/** `place` starts the message of a refusal. */
export function parseObject(input: Omit<TripleInput, 'subject' | 'predicate'>, place: string) {
  try {
    return objectOf(input);
  } catch (error) {
    if (!(error instanceof LiteralError)) throw error;
    throw new Refusal('bad-input', `${place}: ${error.message}.`);
  }
}

function objectOf({ object, value, datatype, language }: Partial<TripleInput>): Triple['object'] {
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
