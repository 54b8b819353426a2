import type { PageQuery } from '../backend.js';
import type { ListedStatement, Triple } from '../records.js';
import { literalKey } from '../triple-key.js';
import { groupBy } from '../groups.js';

// Pages sort by code point. Neo4j compares by code point or by UTF-16 unit, depending on where each string came from.
// The two agree up to the first character in this range, so Neo4j's order is trusted that far and settled here beyond.
const disputedTail = /[\ud7ff-\uffff].*/s;

/** The earliest place that Neo4j might give to a key. */
function floorOf(key: string): string {
  return key.replace(disputedTail, '\ud7ff');
}

export function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

export const sortExpressions = {
  subject: 's.id',
  predicate: 'type(r)',
  object: 'toString(o.id IS NULL), coalesce(o.id, o.key)',
};

/** The values of `sortExpressions`, joined by a character that none of them holds. */
function sortKey({ subject, predicate, object }: Triple, order: PageQuery['order']): string {
  let key = '';
  for (const part of order) {
    if (part !== order[0]) key += '\0';
    if (part !== 'object') key += part === 'subject' ? subject : predicate;
    else key += typeof object === 'string' ? `false\0${object}` : `true\0${literalKey(object)}`;
  }
  return key;
}

/** Values of `sortExpressions` that every fact of the page exceeds. */
export function lowerBound({ after, order }: PageQuery): string[] {
  return after ? floorOf(sortKey(after, order)).split('\0') : [''];
}

/**
 * The page within the first rows past `lowerBound`; undefined if it takes more rows to be sure of it. Parallel
 * relationships, which Cypher can add, count once.
 */
export function settlePage(
  { order, after, limit }: PageQuery,
  rows: readonly ListedStatement[],
  mayBeMore: boolean,
): ListedStatement[] | undefined {
  const from = after && sortKey(after, order);
  const keys = rows.map((fact) => sortKey(fact, order));
  const isBeyondDoubt = (key: string, index: number) => key !== keys[index - 1] && !disputedTail.test(key);
  if (keys.every(isBeyondDoubt) && !disputedTail.test(from ?? '')) return rows.slice(0, limit);

  const until = mayBeMore ? floorOf(keys[keys.length - 1]) : undefined;
  const keyed = rows.map((fact, index) => ({ fact, key: keys[index] }));
  const certain = groupBy(keyed, ({ key }) => key)
    .map(({ items }) => items.find(({ fact }) => fact.provenance.length > 0) ?? items[0])
    .filter(({ key }) => from === undefined || byCodePoint(key, from) > 0)
    .filter(({ key }) => until === undefined || byCodePoint(key, until) < 0)
    .sort((a, b) => byCodePoint(a.key, b.key));
  return mayBeMore && certain.length < limit ? undefined : certain.slice(0, limit).map(({ fact }) => fact);
}
