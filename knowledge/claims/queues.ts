import { ownerKey, type Profile, type Report } from '../../ml/fusion/items.js';
import { isFill, isUnconfirmed } from '../../store/fills.js';
import { batchesOf } from '../../store/groups.js';
import type { Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Fact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { listNotes, type Page, type Paging } from '../review/list-notes.js';
import { assessClaims, type Assessment } from './assess.js';
import type { Case } from './cases.js';
import {
  BATCH_SIZE,
  claimShelf,
  type Fill,
  fillShelf,
  profileShelf,
  type QueuedClaim,
  queueShelf,
} from './shelves.js';

interface Query extends Paging {
  predicate?: string;
  entity?: string;
}

/** One page of the claims that are neither stored nor refuted, likeliest first. */
export async function listClaims(
  knowledge: Knowledge,
  { predicate, entity, source, first, after }: Query & { source?: string },
): Promise<Page<Assessment>> {
  const { nodes, pageInfo } = await listNotes(knowledge, queueShelf, {
    having: { predicate, entity, source, isWaiting: 'true' },
    async sift(entries) {
      const statements = await knowledge.store.statements(triplesOf(entries));
      return entries.filter((_, index) => !statements[index]);
    },
    first,
    after,
  });
  const assessments = await assessClaims(knowledge, triplesOf(nodes));
  return { nodes: assessments.filter((assessment) => assessment !== undefined), pageInfo };
}

/** One page of the unconfirmed fills, the least sure first. */
export function listFills(
  knowledge: Knowledge,
  { predicate, entity, batch, first, after }: Query & { batch?: string },
): Promise<Page<Fill>> {
  return listNotes(knowledge, fillShelf, {
    having: { predicate, entity, batch, isWaiting: 'true' },
    async sift(fills) {
      const statements = await knowledge.store.statements(triplesOf(fills));
      return fills.filter((_, index) => isUnconfirmed(statements[index]));
    },
    first,
    after,
  });
}

export async function fillOf({ store }: Knowledge, fact: Fact): Promise<Fill | undefined> {
  return fact.provenance?.some(isFill) ? (await store.notes(fillShelf, [tripleKey(fact)]))[0] : undefined;
}

/** One page of the sources' records, over all predicates and for each. The busiest are first. */
export function listSourceRecords(
  knowledge: Pick<Knowledge, 'store'>,
  { source, predicate, first, after }: Paging & { source?: string; predicate?: string },
): Promise<Page<Profile>> {
  return listNotes(knowledge, profileShelf, { having: { source, predicate, of: 'source' }, first, after });
}

export async function sourceRecord({ store }: Knowledge, source: string, predicate: string) {
  return (await store.notes(profileShelf, [ownerKey({ side: 'sources', source, predicate })]))[0];
}

export function queueEntry({ triple, reports, prior, isWaiting }: Case, probability: number): QueuedClaim {
  return { triple, probability, prior, sources: reports.map(({ source }) => source), isWaiting };
}

/** Passes over a claim that has changed since it was fused: it has a newer entry, or was withdrawn or erased. */
export async function updateQueue(
  { store }: Knowledge,
  updates: { one: Case; entry: QueuedClaim }[],
): Promise<void> {
  for (const batch of batchesOf(updates, BATCH_SIZE))
    await store.write(async (transaction) => {
      const claims = await transaction.notes(
        claimShelf,
        batch.map(({ one }) => tripleKey(one.triple)),
      );
      await transaction.putNotes(
        queueShelf,
        batch.flatMap(({ one, entry }, index) => (areSame(one.reports, claims[index]?.reports) ? entry : [])),
      );
    });
}

function areSame(reports: Report[], others: Report[] = []): boolean {
  return (
    reports.length === others.length &&
    reports.every(
      ({ source, confidence }, at) => source === others[at].source && confidence === others[at].confidence,
    )
  );
}

const triplesOf = (notes: { triple: Triple }[]) => notes.map(({ triple }) => triple);
