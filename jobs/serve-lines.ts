import type { LineVersion, LiveLine } from '../knowledge/inference/lines.js';
import type { NoteReader } from '../store/store.js';
import { erasedSince, lastTombstoneKey, readTombstones } from '../store/tombstones.js';
import { currentVersion, lineFolder, liveVersion, loadLineVersion } from './model-registry.js';

interface Served {
  /** The version that was wanted, and the last erasure, when it was loaded. */
  wanted: string;
  tombstone?: string;
  live: Promise<LiveLine<unknown> | undefined>;
}

/** Gives a function from a line to the version that its folder names, or else the last sound one before that. */
export function serveLines(
  store: Pick<NoteReader, 'notePage'>,
  modelsFolder: string,
  onError: (error: Error) => void,
) {
  const served = new Map<string, Served>();

  async function load(folder: string, before?: LineVersion<unknown>) {
    const live = await liveVersion(folder, (problem) => onError(new Error(problem)));
    if (!live) return undefined;
    const saved = live.version === before?.version ? before : await loadLineVersion(folder, live.version);
    const isErased = erasedSince(await readTombstones(store), saved.lastTombstone) ?? (() => false);
    return { ...saved, isErased };
  }

  return async (line: string): Promise<LiveLine<unknown> | undefined> => {
    const folder = lineFolder(modelsFolder, line);
    const wanted = currentVersion(folder);
    if (wanted === undefined) return void served.delete(line);
    const tombstone = await lastTombstoneKey(store);
    const before = served.get(line);
    if (before?.wanted === wanted && before.tombstone === tombstone) {
      const live = await before.live;
      // A file that could not be read may have been put right since.
      if (live?.version === wanted || live?.version === (await liveVersion(folder))?.version) return live;
    }
    const live = Promise.resolve(before?.live).then((version) => load(folder, version));
    served.set(line, { wanted, tombstone, live });
    live.catch(() => served.delete(line));
    return live;
  };
}
