// What an operator can do with model versions. Each change holds the store's write lock, which all machines share.
import { Refusal } from '../knowledge/refusal.js';
import type { Store } from '../store/store.js';
import {
  deleteVersion,
  inspectVersion,
  liveVersion,
  savedVersions,
  servedVersions,
  setServedVersions,
  type VersionSummary,
} from './model-registry.js';

export const VERSIONS_KEPT = 5;

export interface Registry {
  store: Pick<Store, 'write'>;
  modelsFolder: string;
}

export interface ListedVersion extends Partial<VersionSummary> {
  version: string;
  state: 'live' | 'previous' | 'refused' | 'set-aside' | 'unreadable';
  /** Why it was refused, or cannot be read. */
  reasons: string[];
}

/** Newest first. */
export async function listVersions(folder: string): Promise<ListedVersion[]> {
  const [served, live] = [servedVersions(folder), await liveVersion(folder)];
  const listed: ListedVersion[] = [];
  for (const version of await savedVersions(folder)) {
    const { summary, problem } = await inspectVersion(folder, version);
    if (!summary) listed.push({ version, state: 'unreadable', reasons: [problem] });
    else if (version === live?.version) listed.push({ version, state: 'live', ...summary });
    else if (served.includes(version)) listed.push({ version, state: 'previous', ...summary });
    else listed.push({ version, state: summary.reasons.length > 0 ? 'refused' : 'set-aside', ...summary });
  }
  return listed;
}

/** Serves a saved version, whatever the gate made of it. */
export async function promoteVersion(registry: Registry, version: string): Promise<ListedVersion> {
  const { store, modelsFolder } = registry;
  await checkSaved(modelsFolder, version);
  const { summary, problem } = await inspectVersion(modelsFolder, version);
  if (!summary) throw new Refusal('bad-input', problem);
  await store.write(async () => {
    await checkSaved(modelsFolder, version);
    await setServedVersions(modelsFolder, [version, ...servedVersions(modelsFolder)]);
  });
  return { version, state: 'live', ...summary };
}

/** Serves the sound version that served before the current one. Another rollback goes further back. */
export async function rollBack({ store, modelsFolder }: Registry): Promise<ListedVersion> {
  const served = servedVersions(modelsFolder);
  for (const [place, version] of served.entries()) {
    const { summary } = await inspectVersion(modelsFolder, version);
    if (place === 0 || !summary) continue;
    const wanted = served.slice(place);
    await store.write(async () => {
      // The second is for a transaction that runs again.
      if (![served.join(), wanted.join()].includes(servedVersions(modelsFolder).join()))
        throw new Refusal('conflict', 'The model versions have just changed. Look at them again.');
      await setServedVersions(modelsFolder, wanted);
    });
    return { version, state: 'live', ...summary };
  }
  throw new Refusal('conflict', 'There is no earlier model version to roll back to.');
}

/** Deletes all but `keep` versions, and names those deleted. No run of refusals pushes out the way back. */
export async function pruneVersions({ store, modelsFolder }: Registry, keep = VERSIONS_KEPT) {
  if (!Number.isInteger(keep) || keep < 1)
    throw new Refusal('bad-input', `Cannot keep ${keep} versions. The live one stays, so give 1 or more.`);
  // The files are read through before the lock is taken.
  await listVersions(modelsFolder);
  return store.write(async () => {
    const listed = await listVersions(modelsFolder);
    const sound = listed.filter(({ state }) => state !== 'unreadable').map(({ version }) => version);
    const all = listed.map(({ version }) => version);
    const served = servedVersions(modelsFolder);
    const waysBack = served.filter((version) => sound.includes(version));
    const byWorth = new Set([...waysBack.slice(0, 2), ...sound.slice(0, 1), ...waysBack, ...sound, ...all]);
    const doomed = [...byWorth].slice(keep);
    // Deleting first makes room on a full disk. A name without its file is passed over.
    for (const version of doomed) await deleteVersion(modelsFolder, version);
    const left = served.filter((version) => all.includes(version) && !doomed.includes(version));
    if (left.length < served.length) await setServedVersions(modelsFolder, left);
    return doomed;
  });
}

async function checkSaved(folder: string, version: string): Promise<void> {
  if (!(await savedVersions(folder)).includes(version))
    throw new Refusal('bad-input', `There is no model version ${JSON.stringify(version)}.`);
}
