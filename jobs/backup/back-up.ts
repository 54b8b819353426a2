import { type FileHandle, open, realpath, stat } from 'node:fs/promises';
import { claimShelf } from '../../knowledge/claims/shelves.js';
import { sceneShelf } from '../../store/scenes.js';
import type { Store } from '../../store/store.js';
import { lineFolder, linesIn, pathOf, savedVersions, servedVersions } from '../model-registry.js';
import { writeWhole } from '../write-whole.js';
import { chunksOf, encodeBackup, type Entry, formatOf } from './backup-file.js';
import { emptyTally, tallied, type Tally } from './tally.js';

export interface Holdings {
  store: Pick<Store, 'dump' | 'load'>;
  modelsFolder: string;
  onProgress?: (tally: Tally) => void;
}

const OWNER_ONLY = 0o600;
/** Data that creates no entity. */
const STANDALONE = [claimShelf.name, sceneShelf.name];

/** Writes the store and the model versions to a file, which appears whole or not at all. */
export async function backUp(holdings: Holdings, path: string): Promise<Tally> {
  const tally = emptyTally();
  async function* entries() {
    let hasOwnNotes = false;
    for await (const entry of tallied(entriesOf(holdings), tally, holdings.onProgress)) {
      hasOwnNotes ||= entry.kind === 'notes' && entry.items.some(({ shelf }) => STANDALONE.includes(shelf));
      yield entry;
    }
    // Or a job with the wrong settings would replace a good backup by an empty one.
    if (tally.entities === 0 && !hasOwnNotes)
      throw new Error('There is nothing to back up: the graph is empty. Check SURMISE_HOME and NEO4J_URI');
  }
  await writeWhole(await replaceable(path), encodeBackup(entries()), OWNER_ONLY);
  return tally;
}

async function* entriesOf({ store, modelsFolder }: Holdings): AsyncIterable<Entry> {
  const files: { line: string; version: string; file: FileHandle }[] = [];
  const pointers: Entry[] = [];
  try {
    // Opened first, so that no version is newer than the graph, and pruning cannot take one away.
    for (const line of await linesIn(modelsFolder)) {
      const folder = lineFolder(modelsFolder, line);
      const served = servedVersions(folder);
      for (const version of await savedVersions(folder)) {
        const file = await open(pathOf(folder, version)).catch(unlessMissing);
        if (file) files.push({ line, version, file });
      }
      const versions = served.filter((version) => files.some((opened) => opened.version === version));
      pointers.push({ kind: 'served', line, versions });
    }
    yield* store.dump();
    for (const { line, version, file } of files) {
      const { size } = await file.stat();
      yield { kind: 'model', line, version, size, bytes: chunksOf(file, 0, size) };
    }
    yield* pointers;
  } finally {
    for (const { file } of files) await file.close();
  }
}

/** Where to write, past any link. A slip of the hand must not replace the database, or any other file. */
async function replaceable(path: string): Promise<string> {
  const existing = await stat(path).catch(unlessMissing);
  if (!existing) return path;
  if (existing.isFile()) {
    const file = await open(path);
    if ((await formatOf(file).finally(() => file.close())) || existing.size === 0) return realpath(path);
  }
  throw new Error(`${path} is already there, and is not a backup. Give the name of a new file`);
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
