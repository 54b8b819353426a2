// What an operator can do with model versions. Each change holds the store's write lock, which all machines share.
import { rm } from 'node:fs/promises';
import { FACTS_LINE } from '../knowledge/inference/lines.js';
import { Refusal } from '../knowledge/refusal.js';
import type { Store } from '../store/store.js';
import {
  deleteVersion,
  inspectVersion,
  lineFolder,
  linesIn,
  liveVersion,
  savedVersions,
  servedVersions,
  setServedVersions,
  type VersionSummary,
} from './model-registry.js';

const VERSIONS_KEPT = 5;

export interface Registry {
  store: Pick<Store, 'write'>;
  modelsFolder: string;
}

export interface ListedVersion extends Partial<VersionSummary> {
  line: string;
  version: string;
  state: 'live' | 'previous' | 'refused' | 'set-aside' | 'unreadable';
  /** Why it was refused, or cannot be read. */
  reasons: string[];
}

/** Line by line, and newest first. */
export async function listVersions(modelsFolder: string): Promise<ListedVersion[]> {
  const lines = await linesIn(modelsFolder);
  return (await Promise.all(lines.map((line) => listLine(modelsFolder, line)))).flat();
}

async function listLine(modelsFolder: string, line: string): Promise<ListedVersion[]> {
  const folder = lineFolder(modelsFolder, line);
  const [served, live] = [servedVersions(folder), await liveVersion(folder)];
  function stateOf(version: string, { reasons }: VersionSummary): ListedVersion['state'] {
    if (version === live?.version) return 'live';
    if (served.includes(version)) return 'previous';
    return reasons.length > 0 ? 'refused' : 'set-aside';
  }
  const listed: ListedVersion[] = [];
  for (const version of await savedVersions(folder)) {
    const { summary, problem } = await inspectVersion(folder, version);
    if (summary) listed.push({ line, version, state: stateOf(version, summary), ...summary });
    else listed.push({ line, version, state: 'unreadable', reasons: [problem] });
  }
  return listed;
}

/** Serves a saved version in its line, whatever the gate made of it. */
export async function promoteVersion(registry: Registry, version: string): Promise<ListedVersion> {
  const { store, modelsFolder } = registry;
  const line = await lineOf(modelsFolder, version);
  const folder = lineFolder(modelsFolder, line);
  const { summary, problem } = await inspectVersion(folder, version);
  if (!summary) throw new Refusal('bad-input', problem);
  await store.write(async () => {
    // It may have been pruned since.
    await lineOf(modelsFolder, version);
    await setServedVersions(folder, [version, ...servedVersions(folder)]);
  });
  return { line, version, state: 'live', ...summary };
}

/** Serves the sound version that served before the current one. Another rollback goes further back. */
export async function rollBack({ store, modelsFolder }: Registry, line = FACTS_LINE): Promise<ListedVersion> {
  const folder = lineFolder(modelsFolder, line);
  const served = servedVersions(folder);
  for (const [place, version] of served.entries()) {
    const { summary } = await inspectVersion(folder, version);
    if (place === 0 || !summary) continue;
    const wanted = served.slice(place);
    await store.write(async () => {
      // The second is for a transaction that runs again.
      if (![served.join(), wanted.join()].includes(servedVersions(folder).join()))
        throw new Refusal('conflict', 'The model versions have just changed. Look at them again.');
      await setServedVersions(folder, wanted);
    });
    return { line, version, state: 'live', ...summary };
  }
  throw new Refusal('conflict', `There is no earlier version of ${line} to roll back to.`);
}

/** Deletes all but `keep` versions of each line, and names those deleted. No run of refusals pushes out the way back. */
export async function pruneVersions({ store, modelsFolder }: Registry, keep = VERSIONS_KEPT) {
  if (!Number.isInteger(keep) || keep < 1)
    throw new Refusal('bad-input', `Cannot keep ${keep} versions. The live one stays, so give 1 or more.`);
  // The files are read through before the lock is taken.
  await listVersions(modelsFolder);
  return store.write(async () => {
    const deleted: string[] = [];
    for (const line of await linesIn(modelsFolder))
      deleted.push(...(await pruneLine(modelsFolder, line, keep)));
    return deleted;
  });
}

async function pruneLine(modelsFolder: string, line: string, keep: number): Promise<string[]> {
  const folder = lineFolder(modelsFolder, line);
  const listed = await listLine(modelsFolder, line);
  const sound = listed.filter(({ state }) => state !== 'unreadable').map(({ version }) => version);
  const all = listed.map(({ version }) => version);
  const served = servedVersions(folder);
  const waysBack = served.filter((version) => sound.includes(version));
  const byWorth = new Set([...waysBack.slice(0, 2), ...sound.slice(0, 1), ...waysBack, ...sound, ...all]);
  const doomed = [...byWorth].slice(keep);
  // Deleting first makes room on a full disk. A name without its file is passed over.
  for (const version of doomed) await deleteVersion(folder, version);
  const left = served.filter((version) => all.includes(version) && !doomed.includes(version));
  if (left.length < served.length) await setServedVersions(folder, left);
  return doomed;
}

/** Deletes every version of a line whose subject is gone, such as a task that is no longer declared. */
export async function deleteLine({ store, modelsFolder }: Registry, line: string): Promise<void> {
  await store.write(() => rm(lineFolder(modelsFolder, line), { recursive: true, force: true }));
}

async function lineOf(modelsFolder: string, version: string): Promise<string> {
  for (const line of await linesIn(modelsFolder))
    if ((await savedVersions(lineFolder(modelsFolder, line))).includes(version)) return line;
  throw new Refusal('bad-input', `There is no model version ${JSON.stringify(version)}.`);
}
