import { listSources, MAX_SOURCES, type Source, sourceShelf } from '../knowledge/importing/sources.js';
import {
  type SyncOptions,
  type SyncReport,
  syncSource,
  syncSources,
} from '../knowledge/importing/sync-source.js';
import { describeTally, EXIT_ROWS_REJECTED } from './print-tally.js';
import { count, printable, table } from './print.js';
import { withProgress } from './progress.js';
import { withStore } from './settings.js';

/** The source is remembered only once it has been read. */
export function addSource(source: Source): Promise<void> {
  // The address is never repeated, since it may hold a password.
  if (!/^(neo4j|bolt)(\+ss?c?)?:\/\/[^@?/]+\/?$/.test(source.uri))
    throw new Error('The address must look like neo4j://localhost:7687, with no user or password in it');
  return withStore(async (store) => {
    if ((await listSources(store)).filter(({ name }) => name !== source.name).length >= MAX_SOURCES)
      throw new Error(`There may be ${MAX_SOURCES} sources. Remove one first`);
    await syncing((options) => syncSource(store, source, options));
    await store.write((transaction) => transaction.putNotes(sourceShelf, [source]));
  });
}

export function syncAll(): Promise<void> {
  return withStore(async (store) => {
    if ((await listSources(store)).length === 0)
      throw new Error('There are no sources. Add one with "surmise source add"');
    await syncing((options) => syncSources(store, options));
  });
}

function syncing<Result>(work: (options: SyncOptions) => Promise<Result>): Promise<Result> {
  return withProgress(({ report, stop }) =>
    work({
      onRead: (name, done) => report({ stage: `Reading ${name}`, done }),
      onRejected: (name, problem) => (stop(), console.error(printable(`${name}: ${problem}`))),
      onSynced: (name, synced) => (stop(), printReport(name, synced)),
    }),
  );
}

export async function printSources(): Promise<void> {
  const rows = (await withStore(listSources)).map(({ name, uri, nodes }) => [
    name,
    uri,
    nodes.map(({ label = '*', key }) => `${label}=${key}`).join(', '),
  ]);
  console.log(table([['Name', 'Address', 'Nodes'], ...rows]));
}

export function removeSource(name: string): Promise<void> {
  return withStore((store) =>
    store.write(async (transaction) => {
      const [source] = await transaction.notes(sourceShelf, [name]);
      if (!source) throw new Error(`No source is named "${name}". "surmise source list" shows them`);
      await transaction.deleteNotes(sourceShelf, [name]);
    }),
  );
}

function printReport(name: string, { withdrawn, leftOut, ...tally }: SyncReport): void {
  console.log(`${name}: ${describeTally(tally, 'values')}, ${withdrawn} withdrawn`);
  if (leftOut.node + leftOut.relationship > 0)
    console.error(
      `${name}: left out ${count(leftOut.node, 'node')} without a key, and ${count(leftOut.relationship, 'relationship')} with an end that was not taken`,
    );
  if (tally.rejected > 0) process.exitCode = EXIT_ROWS_REJECTED;
}
