import { randomUUID } from 'node:crypto';
import type { Backend, Eventually, Purger, Reader, Writer } from './backend.js';
import { appendGap } from './change-log.js';
import type { Part } from './dump.js';
import { toRecord } from './episodes/keys.js';
import { groupBy } from './groups.js';
import { predicatesOf } from './ids-of.js';
import { findNotes, noteDigest, putNotes } from './notes.js';
import { StoreError } from './store-error.js';
import type { NoteReader, Shelf } from './store.js';

const KEY = 'unfinished';
/** Its one note, the token of a load, is there from that load's first transaction to its last. */
const loadShelf: Shelf<string> = { name: 'load', keyOf: () => KEY };

const ITEMS_PER_TRANSACTION = 50_000;
/** Each list of provenance is a trip to the database, and Neo4j times a transaction out. */
export const PARTS_PER_TRANSACTION = 2000;

/** Part of a graph must not pass for the whole, nor take writes that a rerun of the load would wipe. */
export async function refuseUnfinishedLoad(reader: Pick<NoteReader, 'notes'>): Promise<void> {
  if ((await reader.notes(loadShelf, [KEY]))[0] === undefined) return;
  throw new StoreError(
    'UNAVAILABLE',
    'A restore or a move into this store has not finished. Wait for it, or run it again if it was stopped.',
  );
}

export async function load(
  backend: Pick<Backend, 'write' | 'bulk'>,
  parts: AsyncIterable<Part>,
  spared: readonly string[],
): Promise<void> {
  const token = randomUUID();
  const kept = [...spared, loadShelf.name];
  const write = <Result>(work: (writer: Writer, purger: Purger) => Eventually<Result>, database = backend) =>
    database.write(async (writer, purger) => {
      if ((await tokenIn(writer)) === token) return work(writer, purger);
      throw new StoreError('BUSY', 'Another restore or move has taken this store over. Let it finish.');
    });

  let hasRemains = await backend.write(async (writer, purger) => {
    const isEmpty = await purger.isEmpty(kept);
    if (!isEmpty && (await tokenIn(writer)) === undefined)
      throw new StoreError(
        'NOT_EMPTY',
        'The store is not empty, so nothing was changed. Use a new SURMISE_HOME or an empty Neo4j database.',
      );
    await putNotes(writer, loadShelf, [token]);
    return !isEmpty;
  });
  while (hasRemains) hasRemains = await write((_, purger) => purger.wipeSome(kept));

  let position = 0;
  async function saveAll(saveBatch: (batch: Part[]) => Promise<void>) {
    for await (const batch of inBatches(parts)) {
      position = batch.find((part) => part.kind === 'log')?.position ?? position;
      await saveBatch(batch);
    }
  }
  if (backend.bulk) await write((writer) => saveAll((batch) => save(writer, batch)), backend.bulk);
  else await saveAll((batch) => write((writer) => save(writer, batch)));
  await write(async (writer) => {
    await writer.deleteNotes([noteDigest(loadShelf, KEY)]);
    await appendGap(writer, position);
  });
}

async function tokenIn(reader: Pick<Reader, 'notes'>): Promise<string | undefined> {
  return (await findNotes(reader, loadShelf, [KEY]))[0];
}

async function* inBatches(parts: AsyncIterable<Part>): AsyncIterable<Part[]> {
  let [batch, size] = [[] as Part[], 0];
  for await (const part of parts) {
    batch.push(part);
    if ('items' in part) size += part.items.length;
    if (size < ITEMS_PER_TRANSACTION && batch.length < PARTS_PER_TRANSACTION) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

async function save(writer: Writer, parts: Part[]): Promise<void> {
  const ofKind = <Kind extends Part['kind']>(kind: Kind) =>
    parts.filter((part): part is Extract<Part, { kind: Kind }> => part.kind === kind);
  await writer.putPredicates(ofKind('predicates').flatMap(({ items }) => items));
  await writer.putEntities(ofKind('entities').flatMap(({ items }) => items));
  await writer.putNotes(ofKind('notes').flatMap(({ items }) => items));

  // Writes in Cypher do not wait for a dump, so a statement may name what came too late to be listed.
  await writer.putPredicates(predicatesOf(ofKind('statements').flatMap(({ items }) => items)));
  for (const { items: same } of groupBy(ofKind('statements'), ({ provenance }) =>
    JSON.stringify(provenance),
  )) {
    const statements = same.flatMap(({ items }) => items);
    await writer.insert(statements, same[0].provenance);
  }
  for (const { items: same } of groupBy(ofKind('episodes'), ({ provenance }) => JSON.stringify(provenance))) {
    const records = same.flatMap(({ items }) => items.map((item) => toRecord(item, item.isSuperseded)));
    await writer.insertEpisodes(records, same[0].provenance);
  }
}
