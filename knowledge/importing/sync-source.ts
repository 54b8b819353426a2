import { isUnconfirmed } from '../../store/fills.js';
import { entitiesOf } from '../../store/ids-of.js';
import type { ForeignItem, NodeName } from '../../store/neo4j/read-foreign-graph.js';
import type { Triple } from '../../store/records.js';
import { importShelf } from '../../store/shelves.js';
import { Spool } from '../../store/sqlite/spool.js';
import type { Store, Transaction } from '../../store/store.js';
import { readTombstones, recogniser, type Tombstone, watchErasures } from '../../store/tombstones.js';
import { parseTripleKey, tripleKey } from '../../store/triple-key.js';
import { type Deed, recordDeeds } from '../review/audit.js';
import { editDossiers, standingRuling } from '../review/dossier.js';
import { withoutSources } from '../review/provenance.js';
import { checkFact } from './import-facts.js';
import { type GraphRecord, importRecords } from './import-records.js';
import type { Tally } from './import-rows.js';
import { importIdOf, listSources, passwordVariable, type Source } from './sources.js';

export interface SyncReport extends Tally {
  /** Facts that the source no longer has. Those that another source also gave stay in the graph. Confirmed ones do not count. */
  withdrawn: number;
  /** Nodes without a key, and relationships with an end that was not chosen. */
  leftOut: Record<'node' | 'relationship', number>;
}

export interface SyncOptions {
  /** Hears how many nodes and relationships have been read. */
  onRead?: (name: string, done: number) => void;
  onRejected?: (name: string, problem: string) => void;
  onSynced?: (name: string, report: SyncReport) => void;
}

/** A triple's key, and whether it is the store or the source that has it. */
type Sighting = [key: string, isStored: boolean];

const LABEL_PROPERTIES = ['label', 'name', 'title'];
const WITHDRAWN_AT_ONCE = 2000;

/** Brings in every source again. It throws for those that failed only once it has tried all. */
export async function syncSources(store: Store, options: SyncOptions = {}): Promise<void> {
  const failures: Error[] = [];
  for (const source of await listSources(store))
    await syncSource(store, source, options).catch((error: Error) => failures.push(error));
  if (failures.length === 1) throw failures[0];
  if (failures.length > 1)
    throw new AggregateError(failures, failures.map(({ message }) => message).join('; '));
}

/** Adds what the source has and withdraws what it had. A source that cannot be read to its end changes nothing. */
export async function syncSource(store: Store, source: Source, options: SyncOptions = {}): Promise<void> {
  const importId = importIdOf(source);
  const [earlier] = await store.notes(importShelf, [importId]);
  if (earlier?.revertedFacts)
    throw new Error(`The import ${importId} was reverted. Restore it, or remove the source "${source.name}"`);

  using sightings = new Spool<Sighting>(([key]) => key);
  const leftOut = { node: 0, relationship: 0 };
  const erasedMeanwhile = await watchErasures(store);
  // The source may still have what was erased here, and must not bring it back each night.
  const isErased = recogniser(await readTombstones(store));
  async function* batches() {
    let read = 0;
    for await (const items of readSource(source)) {
      options.onRead?.(source.name, (read += items.length));
      for (const item of items) if ('leftOut' in item) leftOut[item.leftOut]++;
      const records = items
        .flatMap((item) => recordsOf(item, source))
        .filter((record) => !endsOf(record).some(isErased));
      const facts = earlier ? records.filter((record) => 'subject' in record).map(checkFact) : [];
      sightings.add(
        facts.flatMap((fact): Sighting[] => (fact instanceof Error ? [] : [[tripleKey(fact), false]])),
      );
      yield records.map((record) => ({ line: 0, record }));
    }
  }
  const tally = await importRecords(
    store,
    { batches: batches(), onRejected: ({ problem }) => options.onRejected?.(source.name, problem) },
    { status: 'stored', source: source.name, importId },
  );
  await eraseAgain(store, await erasedMeanwhile(store));
  const withdrawn = earlier ? await withdrawUnseen(store, source, sightings) : 0;
  options.onSynced?.(source.name, { ...tally, leftOut, withdrawn });
}

async function* readSource(source: Source): AsyncGenerator<ForeignItem[]> {
  const { name, uri, nodes } = source;
  const password = process.env[passwordVariable(source)];
  if (!password) throw new Error(`Set ${passwordVariable(source)} to the password of the source "${name}"`);
  const { readForeignGraph } = await import('../../store/neo4j/read-foreign-graph.js');
  const unmatched = new Set(nodes);
  try {
    for await (const items of readForeignGraph({ ...source, password }, nodes)) {
      for (const item of items) if ('node' in item) unmatched.delete(nodes[item.node.choice]);
      yield items;
    }
  } catch (cause) {
    throw new Error(`Cannot read the source "${name}" at ${uri}: ${(cause as Error).message}`, { cause });
  }
  // A misspelled label, or a source in the middle of a reload, must not empty the graph.
  const [choice] = unmatched;
  if (choice)
    throw new Error(
      `In the source "${name}", ${choice.label ?? '*'}=${choice.key} names no node, so nothing was changed. Check the label and the key`,
    );
}

function recordsOf(item: ForeignItem, { nodes, omit, bareIds }: Source): GraphRecord[] {
  const idOf = ({ choice, key }: NodeName) =>
    nodes[choice].label && !bareIds ? `${nodes[choice].label}:${key}` : key;
  if ('leftOut' in item) return [];
  if ('from' in item) return [{ subject: idOf(item.from), predicate: item.type, object: idOf(item.to) }];

  const id = idOf(item.node);
  const properties = new Map(item.properties.filter(([name]) => !omit.includes(name)));
  const labelProperty = LABEL_PROPERTIES.find((name) => properties.get(name)?.length === 1);
  const labels = labelProperty ? [{ id, label: properties.get(labelProperty)![0].text }] : [];
  const values = [...properties].filter(
    ([name]) => name !== labelProperty && name !== nodes[item.node.choice].key,
  );
  return [
    ...item.labels.map((type) => ({ id, type })),
    ...labels,
    ...values.flatMap(([predicate, literals]) =>
      literals.map((object) => ({ subject: id, predicate, object })),
    ),
  ];
}

function endsOf(record: GraphRecord): string[] {
  return 'id' in record ? [record.id] : [...entitiesOf([record])];
}

/** What was erased while the source was being read has come back with it. */
async function eraseAgain(store: Store, tombstones: Tombstone[]): Promise<void> {
  if (tombstones.length === 0) return;
  const isErased = recogniser(tombstones);
  const ids: string[] = [];
  for await (const entities of store.allEntities())
    ids.push(...entities.map(({ id }) => id).filter(isErased));
  if (ids.length > 0) await store.write((transaction) => transaction.erase(ids));
}

/** The source's sightings were added first, so a stored triple that it still has comes right after one of them. */
async function withdrawUnseen(store: Store, source: Source, sightings: Spool<Sighting>): Promise<number> {
  for await (const statements of store.allStatements(importIdOf(source)))
    sightings.add(statements.map((statement) => [tripleKey(statement), true]));

  let withdrawn = 0;
  let previous: string | undefined;
  for await (const batch of sightings.sorted()) {
    const unseen = batch.filter(
      ([key, isStored], at) => isStored && key !== (batch[at - 1]?.[0] ?? previous),
    );
    previous = batch.at(-1)![0];
    while (unseen.length > 0) {
      const triples = unseen.splice(0, WITHDRAWN_AT_ONCE).map(([key]) => parseTripleKey(key));
      withdrawn += await store.write((transaction) => withdraw(transaction, source, triples));
    }
  }
  return withdrawn;
}

/** Takes back the source's word, but not where a confirmed fact rests on it. Counts the triples that lost it. */
function withdraw(transaction: Transaction, source: Source, triples: Triple[]): Promise<number> {
  const importId = importIdOf(source);
  const deed = {
    action: 'remove',
    importId,
    comment: `The source ${source.name} no longer gives it`,
  } as const;
  return editDossiers(transaction, triples, async (dossiers) => {
    const removals: Deed[] = [];
    let count = 0;
    for (const triple of triples) {
      const { statement, ruling } = dossiers.get(triple);
      const given = statement?.provenance.filter((entry) => entry.importId === importId);
      if (!given?.length) continue;
      const rest = withoutSources(statement!, given);
      const isConfirmed = standingRuling(ruling, statement!.status)?.holds === 'true';
      if (isConfirmed && (!rest || isUnconfirmed(rest))) continue;
      dossiers.update(triple, { statement: rest });
      count++;
      // A property may have been omitted because it is secret, and the trail is for good.
      const { predicate } = triple;
      if (!rest)
        removals.push(source.omit.includes(predicate) ? { ...deed, predicate } : { ...deed, triple });
    }
    await recordDeeds(transaction, removals);
    return count;
  });
}
