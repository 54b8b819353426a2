import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { keyShelf } from '../../knowledge/access/api-keys.js';
import type { Part } from '../../store/dump.js';
import type { Store } from '../../store/store.js';
import { markShelf } from '../marks.js';
import { lineFolder, pathOf, setServedVersions } from '../model-registry.js';
import { runShelf } from '../runs.js';
import { writeWhole } from '../write-whole.js';
import type { Holdings } from './back-up.js';
import { decodeBackup, type Entry } from './backup-file.js';
import { emptyTally, tallied, type Tally } from './tally.js';

/** What setting a new machine up leaves in its store, which still counts as empty. */
const SET_UP_SHELVES = [keyShelf, runShelf, markShelf].map(({ name }) => name);

/** Checks a backup, and gives `work` its entries. Nothing has been touched if the check fails. */
export async function withBackup<Result>(
  path: string,
  work: (entries: AsyncIterable<Entry>) => Promise<Result>,
): Promise<Result> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`There is no file ${path}. Give one that "surmise backup" wrote`);
  const file = await open(path);
  try {
    return await work(await decodeBackup(file, path));
  } finally {
    await file.close();
  }
}

/** Fills an empty store, and the models folder. */
export async function restore(holdings: Holdings, entries: AsyncIterable<Entry>): Promise<Tally> {
  const { store, modelsFolder, onProgress } = holdings;
  const tally = emptyTally();
  // Models are written within the load: after the store is found empty, and before it counts as whole.
  async function* parts(): AsyncIterable<Part> {
    for await (const entry of tallied(entries, tally, onProgress)) {
      if (entry.kind === 'model')
        await writeWhole(pathOf(lineFolder(modelsFolder, entry.line), basename(entry.version)), entry.bytes);
      else if (entry.kind === 'served')
        await setServedVersions(lineFolder(modelsFolder, entry.line), entry.versions);
      else yield entry;
    }
  }
  await store.load(parts(), SET_UP_SHELVES);
  return tally;
}

/** Fills an empty store from another, and leaves that as it is. Model versions suit either. */
export async function copyStore(
  from: Pick<Store, 'dump'>,
  to: Pick<Store, 'load'>,
  onProgress?: Holdings['onProgress'],
): Promise<Tally> {
  const tally = emptyTally();
  await to.load(tallied(from.dump(), tally, onProgress), SET_UP_SHELVES);
  return tally;
}
