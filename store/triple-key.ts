import { createHash } from 'node:crypto';
import type { Literal, Triple } from './records.js';

/** Text that two triples share only if they are the same triple. */
export function tripleKey({ subject, predicate, object }: Triple): string {
  return JSON.stringify([subject, predicate, typeof object === 'string' ? object : literalParts(object)]);
}

/** The triple that `tripleKey` was given. */
export function parseTripleKey(key: string): Triple {
  const [subject, predicate, object] = JSON.parse(key) as [string, string, string | string[]];
  return { subject, predicate, object: typeof object === 'string' ? object : literalOf(object) };
}

export function literalKey(literal: Literal): string {
  return JSON.stringify(literalParts(literal));
}

export function parseLiteralKey(key: string): Literal {
  return literalOf(JSON.parse(key) as string[]);
}

/** A stand-in for a key that may be too long to index. */
export function digestOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}

function literalParts({ text, datatype, language }: Literal): string[] {
  return language === undefined ? [text, datatype] : [text, datatype, language];
}

function literalOf([text, datatype, language]: string[]): Literal {
  return language === undefined ? { text, datatype } : { text, datatype, language };
}
