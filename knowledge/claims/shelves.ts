import { hash } from 'node:crypto';
import { ownerKey, type Profile, type Report } from '../../ml/fusion/items.js';
import type { Triple } from '../../store/records.js';
import { tripleTags } from '../../store/shelves.js';
import type { Shelf } from '../../store/store.js';
import { literalKey, tripleKey } from '../../store/triple-key.js';

/** A triple, and each source's latest word for it. */
export interface Claim {
  triple: Triple;
  reports: Report[];
}

/** A claim that has been open, as it was last fused while it was. */
export interface QueuedClaim {
  triple: Triple;
  probability: number;
  /** The scorer cannot give it again once the triple is stored or refuted. */
  prior?: number;
  sources: string[];
  /** The triple is neither stored nor refuted. */
  isWaiting: boolean;
}

/** Why a triple was filled in. It outlasts the fact, so that a fill which someone took back is not made again. */
export interface Fill {
  triple: Triple;
  batch: string;
  probability: number;
  modelVersion?: string;
  /** None for a prediction. */
  claimedBy: string[];
  /** The fact is stored and unconfirmed. */
  isWaiting: boolean;
}

const keyOf = ({ triple }: { triple: Triple }) => tripleKey(triple);

/** Claims that share it may be rivals. */
export const itemKey = ({ subject, predicate }: Triple) => JSON.stringify([subject, predicate]);

export const valueOf = ({ object }: Triple) =>
  typeof object === 'string' ? JSON.stringify(object) : literalKey(object);

/** The id that `valueOf` gave this value for; undefined for a literal. */
export const entityOf = (value?: string) =>
  value?.startsWith('"') ? (JSON.parse(value) as string) : undefined;

/** Rivals share a rank, so that the index of ranks finds them. */
export const itemRank = (triple: Triple) => parseInt(hash('sha256', itemKey(triple)).slice(0, 12), 16);

export const claimShelf: Shelf<Claim> = {
  name: 'claims',
  keyOf,
  rankOf: ({ triple }) => itemRank(triple),
  tagsOf: ({ triple }) => ({ entity: tripleTags(triple).entity }),
};

/** Those that no longer wait sink to the bottom, where a page need not pass over them. */
const SETTLED = -1;

/** The likeliest first. */
export const queueShelf: Shelf<QueuedClaim> = {
  name: 'claim queue',
  keyOf,
  rankOf: ({ probability, isWaiting }) => (isWaiting ? probability : SETTLED),
  tagsOf: ({ triple, sources, isWaiting }) => ({
    ...tripleTags(triple),
    source: sources,
    isWaiting: String(isWaiting),
  }),
};

/** The least sure first. */
export const fillShelf: Shelf<Fill> = {
  name: 'fills',
  keyOf,
  rankOf: ({ probability, isWaiting }) => (isWaiting ? 1 - probability : SETTLED),
  tagsOf: ({ triple, batch, isWaiting }) => ({ ...tripleTags(triple), batch, isWaiting: String(isWaiting) }),
};

export const profileShelf: Shelf<Profile> = {
  name: 'claim profiles',
  keyOf: ownerKey,
  rankOf: ({ claims }) => claims,
  tagsOf({ source, predicate, value }) {
    if (value !== undefined) return { entity: entityOf(value) };
    return { source, predicate, of: source === undefined ? undefined : 'source' };
  },
};

/** Other writers and requests get a turn between batches. */
export const BATCH_SIZE = 5000;
