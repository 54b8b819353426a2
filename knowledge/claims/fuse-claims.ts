import { fuse } from '../../ml/fusion/fuse.js';
import { ownerKey } from '../../ml/fusion/items.js';
import { learnProfiles } from '../../ml/fusion/learn-profiles.js';
import type { ValueCounts } from '../../ml/fusion/one-value.js';
import { batchesOf } from '../../store/groups.js';
import { readShelf } from '../../store/read-shelf.js';
import { recogniser, watchErasures } from '../../store/tombstones.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Knowledge } from '../knowledge.js';
import { rulingShelf, standingRuling } from '../review/dossier.js';
import { addPriors, byItem, type Case, itemOf } from './cases.js';
import { queueEntry, updateQueue } from './queues.js';
import {
  BATCH_SIZE,
  claimShelf,
  entityOf,
  itemKey,
  profileShelf,
  type QueuedClaim,
  queueShelf,
} from './shelves.js';

export interface FusionSummary {
  triples: number;
  sources: number;
  /** Those that the graph or a verdict settles, from which the sources' reliability is learned. */
  settled: number;
  queued: number;
}

/** Learns every source's reliability afresh, and orders the queue by what follows. It holds all claims in memory. */
export async function fuseClaims(knowledge: Knowledge): Promise<FusionSummary> {
  const { store } = knowledge;
  const erasedMeanwhile = await watchErasures(store);
  const cases = new Map<string, Case>();
  for await (const claims of readShelf(store, claimShelf))
    for (const { triple, reports } of claims)
      cases.set(tripleKey(triple), { triple, reports, standing: 'open', isWaiting: true });
  const queue = new Map<string, QueuedClaim>();
  for await (const entries of readShelf(store, queueShelf))
    for (const entry of entries) queue.set(tripleKey(entry.triple), entry);

  const { answered, valueCounts } = await compareWithGraph(knowledge, cases);
  await markVerdicts(knowledge, cases, queue);
  await addPriors(knowledge, [...cases.values()]);

  const groups = byItem([...cases.values()]);
  const items = groups.map((group) => itemOf(group, answered.has(itemKey(group[0].triple))));
  const profiles = items.length > 0 ? learnProfiles(items, valueCounts) : [];
  await store.write(async (transaction) => {
    const isErased = recogniser(await erasedMeanwhile(transaction));
    await transaction.clearNotes(profileShelf);
    await transaction.putNotes(
      profileShelf,
      profiles.filter(({ value }) => !isErased(entityOf(value) ?? '')),
    );
  });

  const byOwner = new Map(profiles.map((profile) => [ownerKey(profile), profile]));
  const fused = fuse(items, (owner) => byOwner.get(ownerKey(owner)));
  const all = groups.flat();
  const updates = all.flatMap((one, index) => {
    if (one.standing === 'open') return { one, entry: queueEntry(one, fused[index].probability) };
    const entry = queue.get(tripleKey(one.triple));
    return entry?.isWaiting ? { one, entry: { ...entry, isWaiting: false } } : [];
  });
  await updateQueue(knowledge, updates);

  return {
    triples: all.length,
    sources: profiles.filter(({ source, predicate }) => source !== undefined && predicate === undefined)
      .length,
    settled: all.filter(({ standing }) => standing !== 'open').length,
    queued: all.filter(({ isWaiting }) => isWaiting).length,
  };
}

/** Gives the cases their standing, and counts the stored values of the predicates that are claimed. */
async function compareWithGraph({ store }: Knowledge, cases: Map<string, Case>) {
  const values = new Map<string, Map<string, number>>();
  for (const { triple } of cases.values())
    if (!values.has(triple.predicate)) values.set(triple.predicate, new Map());
  for await (const statements of cases.size > 0 ? store.allStatements() : [])
    for (const statement of statements) {
      const counts = values.get(statement.predicate);
      if (!counts) continue;
      const claimed = cases.get(tripleKey(statement));
      if (claimed) claimed.isWaiting = false;
      // Sources would otherwise earn trust by agreeing with what was filled in on their own word.
      if (statement.isUnconfirmed) continue;
      if (claimed) claimed.standing = statement.status;
      if (statement.status === 'stored')
        counts.set(statement.subject, (counts.get(statement.subject) ?? 0) + 1);
    }

  const valueCounts = new Map<string, ValueCounts>();
  for (const [predicate, counts] of values)
    valueCounts.set(predicate, {
      subjects: counts.size,
      withOne: [...counts.values()].filter((count) => count === 1).length,
    });
  const answered = new Set<string>();
  for (const { triple } of cases.values())
    if (values.get(triple.predicate)!.has(triple.subject)) answered.add(itemKey(triple));
  return { answered, valueCounts };
}

/** A verdict on a claim that was once open can teach the worth of the prior too, since its prior was kept. */
async function markVerdicts({ store }: Knowledge, cases: Map<string, Case>, queue: Map<string, QueuedClaim>) {
  const settled = [...queue.keys()].filter((key) => (cases.get(key)?.standing ?? 'open') !== 'open');
  for (const keys of batchesOf(settled, BATCH_SIZE))
    for (const [index, ruling] of (await store.notes(rulingShelf, keys)).entries()) {
      const one = cases.get(keys[index])!;
      const holds = standingRuling(ruling, one.standing)?.holds;
      if (holds === undefined || holds === 'unsure') continue;
      one.standing = holds === 'true' ? 'accepted' : 'rejected';
      one.prior = queue.get(keys[index])!.prior;
    }
}
