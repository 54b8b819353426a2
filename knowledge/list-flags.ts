import { z } from 'zod';
import type { Flag } from '../store/records.js';
import { tripleKey } from '../store/triple-key.js';
import { readCursor, tripleShape, writeCursor } from './cursor.js';
import type { Knowledge } from './knowledge.js';
import { checkPageSize } from './sizes.js';

export type { Flag };

export interface FlagQuery {
  status: Flag['status'];
  predicate?: string;
  first: number;
  after?: string;
}

export interface FlagPage {
  flags: Flag[];
  endCursor?: string;
  hasNextPage: boolean;
}

const positionShape = z.object({ triple: tripleShape, errorProbability: z.number() });

/** One page of flags, most doubtful first. */
export async function listFlags({ store }: Knowledge, query: FlagQuery): Promise<FlagPage> {
  const { status, predicate } = query;
  const first = checkPageSize(query.first);
  const filters = ['flags', status, predicate];
  const after = query.after === undefined ? undefined : readCursor(filters, query.after, positionShape);
  const found = await store.flags({ status, predicate, after, limit: first + 1 });
  const flags = found.slice(0, first);
  const last = flags.at(-1);
  return {
    flags,
    endCursor: last ? writeCursor(filters, positionShape.parse(last)) : query.after,
    hasNextPage: found.length > first,
  };
}

export function flagId({ triple }: Flag): string {
  return Buffer.from(tripleKey(triple)).toString('base64url');
}
