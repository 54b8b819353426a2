import { setImmediate as nextTurn } from 'node:timers/promises';
import { batchesOf, groupBy } from '../../store/groups.js';
import type { Episode, Flag, Import, SourcedStatement, Triple } from '../../store/records.js';
import { importShelf } from '../../store/shelves.js';
import type { NoteReader, Shelf, Transaction } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { EPISODES_WITHDRAWN, restoreEpisodes, withdrawEpisodes } from '../episodes/withdrawals.js';
import { statedFact, type Fact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { recordDeeds, type Signature } from './audit.js';
import { editDossiers, type Dossier } from './dossier.js';
import { listNotes, type Page, type Paging } from './list-notes.js';
import { mergedSources, sourcesIn, withoutSources } from './provenance.js';

export interface RevertPreview {
  removed: number;
  kept: number;
  removedEpisodes: number;
  keptEpisodes: number;
  /** The first of the facts that would be removed. */
  sample: Fact[];
}

/** An import's word for one triple, set aside until it is restored. */
interface Withdrawal {
  /** With that import's provenance alone. */
  statement: SourcedStatement;
  flagStatus?: Flag['status'];
  /** Counts up, so that a batch of them is found without sorting all. */
  position: number;
}

/** Each batch is a transaction, so other writers get their turns and a run that is killed can be repeated. */
const BATCH_SIZE = 2000;
const SAMPLE_SIZE = 1000;
const WITHDRAWN = 'withdrawn ';

const withdrawalShelf = (id: string): Shelf<Withdrawal> => ({
  name: WITHDRAWN + id,
  keyOf: ({ statement }) => tripleKey(statement),
  rankOf: ({ position }) => position,
});

/** Newest first. */
export function listImports(knowledge: Knowledge, { first, after }: Paging): Promise<Page<Import>> {
  return listNotes(knowledge, importShelf, { first, after });
}

export async function previewRevert({ store }: Knowledge, id: string): Promise<RevertPreview> {
  const { episodes } = await findImport(store, id);
  const preview: RevertPreview = { removed: 0, kept: 0, removedEpisodes: 0, keptEpisodes: 0, sample: [] };
  for await (const triples of store.allStatements(id))
    for (const statement of await store.statements(triples)) {
      if (!statement) continue;
      if (withoutSources(statement, sourcesIn(statement, id))) preview.kept++;
      else if (preview.removed++ < SAMPLE_SIZE) preview.sample.push(statedFact(statement));
    }
  for await (const batch of episodes ? store.allEpisodes(id) : [])
    for (const episode of batch)
      preview[withoutSources(episode, sourcesIn(episode, id)) ? 'keptEpisodes' : 'removedEpisodes']++;
  return preview;
}

/** Takes an import out of the provenance of every statement and episode, and removes those that are left with none. */
export async function revertImport({ store }: Knowledge, id: string, signature: Signature): Promise<Import> {
  const known = await findImport(store, id);
  // Read to the end first: Neo4j may skip relationships in a scan that runs beside their neighbours' deletion.
  const triples = await batched<Triple>(store.allStatements(id));
  const episodes = known.episodes ? await batched(store.allEpisodes(id)) : [];

  for (let batch = 0; batch < Math.max(triples.length, episodes.length, 1); batch++) {
    await store.write(async (transaction) => {
      const found =
        (await withdraw(transaction, id, triples[batch] ?? [])) +
        (await setEpisodesAside(transaction, id, episodes[batch] ?? []));
      if (batch > 0) return;
      if (found === 0)
        throw new Refusal('conflict', `Import ${JSON.stringify(id)} has nothing left to revert.`);
      await recordDeeds(transaction, [{ ...signature, action: 'revert-import', importId: id }]);
    });
    await nextTurn();
  }
  return findImport(store, id);
}

/** Gives back what `revertImport` took, except to triples that now have the other status. */
export async function restoreImport({ store }: Knowledge, id: string, signature: Signature): Promise<Import> {
  const shelf = withdrawalShelf(id);
  for (let batch = 0, found = BATCH_SIZE; found === BATCH_SIZE; batch++) {
    found = await store.write(async (transaction) => {
      const withdrawals = await transaction.notePage(shelf, { limit: BATCH_SIZE });
      await countWithdrawals(transaction, id, -withdrawals.length);
      const episodes = await restoreEpisodes(transaction, id, BATCH_SIZE);
      if (episodes > 0) await countWithdrawals(transaction, id, -episodes, 'revertedEpisodes');
      if (batch === 0) {
        if (withdrawals.length + episodes === 0)
          throw new Refusal('conflict', `Import ${JSON.stringify(id)} is not reverted.`);
        await recordDeeds(transaction, [{ ...signature, action: 'restore-import', importId: id }]);
      }
      const triples = withdrawals.map(({ statement }) => statement);
      await editDossiers(transaction, triples, (dossiers) => {
        for (const withdrawal of withdrawals)
          dossiers.update(withdrawal.statement, restored(withdrawal, dossiers.get(withdrawal.statement)));
      });
      await transaction.deleteNotes(shelf, triples.map(tripleKey));
      return Math.max(withdrawals.length, episodes);
    });
    await nextTurn();
  }
  return findImport(store, id);
}

/** Keeps the imports' counts right, given the shelf of each note that an erasure deleted. */
export async function forgetWithdrawals(transaction: Transaction, shelves: string[]): Promise<void> {
  for (const { items } of groupBy(shelves, String)) {
    const [name, change] = [items[0], -items.length];
    if (name.startsWith(WITHDRAWN)) await countWithdrawals(transaction, name.slice(WITHDRAWN.length), change);
    if (name.startsWith(EPISODES_WITHDRAWN))
      await countWithdrawals(transaction, name.slice(EPISODES_WITHDRAWN.length), change, 'revertedEpisodes');
  }
}

async function batched<Item>(scan: AsyncIterable<Item[]>): Promise<Item[][]> {
  const found: Item[][] = [];
  for await (const items of scan) found.push(items);
  return batchesOf(found.flat(), BATCH_SIZE);
}

async function setEpisodesAside(transaction: Transaction, id: string, episodes: Episode[]): Promise<number> {
  if (episodes.length === 0) return 0;
  const { revertedEpisodes = 0 } = await findImport(transaction, id);
  const { found, added } = await withdrawEpisodes(transaction, id, episodes, revertedEpisodes);
  await countWithdrawals(transaction, id, added, 'revertedEpisodes');
  return found;
}

/** Counts the triples that still had the import's word. */
async function withdraw(transaction: Transaction, id: string, triples: Triple[]): Promise<number> {
  const shelf = withdrawalShelf(id);
  const { revertedFacts } = await findImport(transaction, id);
  const withdrawals = await editDossiers(transaction, triples, (dossiers) =>
    triples.flatMap((triple, index): Withdrawal[] => {
      const { statement, flag } = dossiers.get(triple);
      const provenance = statement ? sourcesIn(statement, id) : [];
      if (!statement || provenance.length === 0) return [];
      dossiers.update(triple, { statement: withoutSources(statement, provenance) });
      return [
        {
          statement: { ...statement, provenance },
          flagStatus: flag?.status,
          position: revertedFacts + index,
        },
      ];
    }),
  );
  // Some are there already if the file was imported again after an earlier reversion.
  const earlier = await transaction.notes(
    shelf,
    withdrawals.map((withdrawal) => shelf.keyOf(withdrawal)),
  );
  await transaction.putNotes(shelf, withdrawals);
  await countWithdrawals(transaction, id, earlier.filter((withdrawal) => !withdrawal).length);
  return withdrawals.length;
}

function restored(withdrawal: Withdrawal, { statement, flag }: Dossier): Partial<Dossier> {
  const { status, provenance } = withdrawal.statement;
  if (!statement)
    return {
      statement: withdrawal.statement,
      flag: flag && { ...flag, status: withdrawal.flagStatus ?? flag.status },
    };
  if (statement.status !== status) return {};
  return { statement: { ...statement, provenance: mergedSources(statement.provenance, provenance) } };
}

async function countWithdrawals(
  transaction: Transaction,
  id: string,
  change: number,
  count: 'revertedFacts' | 'revertedEpisodes' = 'revertedFacts',
): Promise<void> {
  const known = await findImport(transaction, id);
  await transaction.putNotes(importShelf, [{ ...known, [count]: (known[count] ?? 0) + change }]);
}

async function findImport(reader: NoteReader, id: string): Promise<Import> {
  const [found] = await reader.notes(importShelf, [id]);
  if (found) return found;
  throw new Refusal('bad-input', `No import has the id ${JSON.stringify(id)}. imports lists them.`);
}
