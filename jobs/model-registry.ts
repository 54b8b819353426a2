import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import { Arena } from '../ml/compute/arena.js';
import { packBundle, readBundle } from './bundle.js';

const POINTER = 'current';
const EXTENSION = '.safetensors';
const VERSIONS_KEPT = 5;

/** A name that sorts by time. */
export function newVersionName(): string {
  return `${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}-${randomBytes(2).toString('hex')}`;
}

/** The version to serve. A server asks on every request, and so small a read is quickest done at once. */
export function currentVersion(folder: string): string | undefined {
  try {
    return readFileSync(join(folder, POINTER), 'utf8').trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export async function loadVersion(folder: string, version: string): Promise<ModelVersion> {
  const arena = new Arena();
  const contents = (await readBundle(join(folder, version + EXTENSION), arena)) as Omit<
    ModelVersion,
    'arena'
  >;
  return { ...contents, arena };
}

export async function loadCurrentVersion(folder: string): Promise<ModelVersion> {
  const version = currentVersion(folder);
  if (version === undefined) throw new Error(`There is no model in ${folder} yet. Run "surmise train" first`);
  return loadVersion(folder, version);
}

/** Saves a version, makes it the one to serve, and deletes all but the latest few. */
export async function publishVersion(folder: string, { arena, ...contents }: ModelVersion): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeWhole(join(folder, contents.version + EXTENSION), packBundle(contents, arena));
  await writeWhole(join(folder, POINTER), `${contents.version}\n`);
  const others = (await readdir(folder)).filter(
    (name) => name.endsWith(EXTENSION) && !name.startsWith(contents.version),
  );
  for (const name of others.sort().slice(0, 1 - VERSIONS_KEPT)) await rm(join(folder, name), { force: true });
}

/** No reader ever sees part of the file, even after a crash. */
async function writeWhole(path: string, data: string | Uint8Array[]): Promise<void> {
  const temporary = `${path}.${process.pid}.partial`;
  try {
    await writeFile(temporary, data, { flush: true });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
