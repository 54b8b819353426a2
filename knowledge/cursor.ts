import { hash } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from './refusal.js';

/** A triple, as a cursor holds it. */
export const tripleShape = z.object({
  subject: z.string(),
  predicate: z.string(),
  object: z.union([
    z.string(),
    z.object({ text: z.string(), datatype: z.string(), language: z.string().optional() }),
  ]),
});

/** A cursor is a position in a list, with a checksum that ties it to the filters of that list. */
export function writeCursor(filters: unknown[], position: object): string {
  const payload = Buffer.from(JSON.stringify(position)).toString('base64url');
  return `${payload}.${checksum(filters, payload)}`;
}

export function readCursor<Position>(
  filters: unknown[],
  cursor: string,
  shape: z.ZodType<Position>,
): Position {
  try {
    const [payload, sum] = cursor.split('.');
    z.literal(checksum(filters, payload)).parse(sum);
    return shape.parse(JSON.parse(Buffer.from(payload, 'base64url').toString()));
  } catch {
    throw new Refusal(
      'bad-cursor',
      'after is not a cursor of this list. Pass the endCursor of the page before, with the same filters.',
    );
  }
}

/** A place among predictions means nothing in another version's. */
export function checkSameModel(ofCursor: string | undefined, live: string | undefined): void {
  if (ofCursor !== live)
    throw new Refusal(
      'cursor-expired',
      'The model has changed since this cursor. Start from the first page.',
    );
}

function checksum(filters: unknown[], payload: string): string {
  return hash('sha256', JSON.stringify([filters, payload]), 'base64url').slice(0, 12);
}
