import { beforeEach, expect, test } from '@jest/globals';
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createKey, listKeys, revokeKey } from '../../knowledge/access/api-keys.js';
import { claimShelf } from '../../knowledge/claims/shelves.js';
import type { Part } from '../../store/dump.js';
import { add, collect, fact } from '../../store/testing/examples.js';
import { emptyDatabases, type OpenEmpty } from '../../testing/stores.js';
import { pathOf, servedVersions, setServedVersions } from '../model-registry.js';
import { requestRun } from '../runs.js';
import { backUp } from './back-up.js';
import { restore, withBackup } from './restore.js';

const [openSource, openTarget] = [emptyDatabases(), emptyDatabases()];
const machine = async (open: OpenEmpty) => {
  const { store, home } = await open();
  return { store, home, modelsFolder: join(home, 'models') };
};
let source: Awaited<ReturnType<typeof machine>>;
let target: typeof source;
let file: string;
const restoreIt = () => withBackup(file, (entries) => restore(target, entries));

beforeEach(async () => {
  [source, target] = [await machine(openSource), await machine(openTarget)];
  file = join(source.home, 'backups', 'monday');
  await add(source.store, [fact('a', 'p', 'b')]);
});

test('carries a graph of several blocks, every model file and the way back, for its owner alone', async () => {
  const facts = Array.from({ length: 1500 }, (_, i) =>
    fact(`s${i}`, 'p', { text: 'é\n'.repeat(500), datatype: 'string' }),
  );
  await add(source.store, facts);
  const models = { v1: randomBytes(2 ** 21 + 1), v2: Buffer.alloc(0), v3: randomBytes(9) };
  await mkdir(source.modelsFolder);
  for (const [version, bytes] of Object.entries(models))
    await writeFile(pathOf(source.modelsFolder, version), bytes);
  await setServedVersions(source.modelsFolder, ['v1', 'pruned', 'v3']);

  const tally = { entities: 1502, facts: 1501, episodes: 0, notes: 0, models: 3 };
  expect(await backUp(source, file)).toEqual(tally);
  expect((await stat(file)).mode & 0o077).toBe(0);
  expect(await restoreIt()).toEqual(tally);
  expect(await collect(target.store.allStatements())).toEqual(await collect(source.store.allStatements()));
  expect(servedVersions(target.modelsFolder)).toEqual(['v1', 'v3']);
  for (const [version, bytes] of Object.entries(models))
    expect(bytes.equals(await readFile(pathOf(target.modelsFolder, version)))).toBe(true);
});

test('refuses a file that is cut short or changed at any byte, before it writes anything', async () => {
  await backUp(source, file);
  const whole = await readFile(file);
  const damaged = Array.from(whole, (byte, at) => [whole.subarray(0, at), whole.with(at, byte ^ 4)]).flat();
  for (const bytes of [...damaged, Buffer.concat([whole, whole])]) {
    await writeFile(file, bytes);
    await expect(restoreIt()).rejects.toThrow(/is not a file that|has format 5|cut short or damaged/);
  }
  expect(await target.store.logPosition()).toBe(0);
  await add(target.store, [fact('still', 'takes', 'writes')]);
});

test('leaves a store that is in use, and its models, alone', async () => {
  await backUp(source, file);
  await add(target.store, [fact('x', 'p', 'y')]);
  await setServedVersions(target.modelsFolder, ['mine']);
  await expect(restoreIt()).rejects.toThrow('not empty');
  expect(await collect(target.store.allStatements())).toEqual([fact('x', 'p', 'y')]);
  expect(servedVersions(target.modelsFolder)).toEqual(['mine']);
});

test('restores into a store that has only been set up, and keeps the keys of both', async () => {
  await createKey(source.store, 'ops', 'reader');
  await backUp(source, file);
  await createKey(target.store, 'ops', 'admin');
  await requestRun(target.store);
  await restoreIt();
  const inUse = async () =>
    (await listKeys(target.store)).flatMap(({ role, revokedAt }) => (revokedAt ? [] : role));
  expect((await inUse()).sort()).toEqual(['admin', 'reader']);
  await revokeKey(target.store, 'ops');
  expect(await inUse()).toEqual([]);
});

test('replaces only a backup, and only by one that is whole and not empty', async () => {
  await backUp(source, file);
  const good = await readFile(file);
  async function* dump(): AsyncIterable<Part> {
    yield* source.store.dump();
    throw new Error('The store went away');
  }
  await expect(backUp({ ...source, store: { ...source.store, dump } }, file)).rejects.toThrow('went away');
  await expect(backUp(target, file)).rejects.toThrow('nothing to back up');
  for (const other of [join(source.home, 'graph.db'), source.home])
    await expect(backUp(source, other)).rejects.toThrow('is not a backup');
  expect(await readFile(file)).toEqual(good);
  expect(await readdir(join(source.home, 'backups'))).toEqual(['monday']);

  await add(source.store, [fact('a', 'p', 'c')]);
  await backUp(source, file);
  expect(await restoreIt()).toMatchObject({ facts: 2 });
});

test('takes a store that has claims and no fact yet', async () => {
  const claim = { triple: { subject: 'a', predicate: 'p', object: 'b' }, reports: [{ source: 'letters' }] };
  await target.store.write((transaction) => transaction.putNotes(claimShelf, [claim]));
  expect(await backUp(target, file)).toMatchObject({ entities: 0, notes: 1 });
});
