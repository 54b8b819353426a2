// The models folder: one file for each version, and one that says which of them is served. That is the facts'
// line, and each other line has a folder of the same kind inside.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FACTS_LINE, type LineVersion } from '../knowledge/inference/lines.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import { Refusal } from '../knowledge/refusal.js';
import { Arena } from '../ml/compute/arena.js';
import { mean } from '../ml/evaluate/mean.js';
import { packBundle, readBundle, readBundleMembers, verifyBundle } from './bundle.js';
import { PARTIAL, writeWhole } from './write-whole.js';

const POINTER = 'current';
const EXTENSION = '.safetensors';

/** What a version's file says of it in its header, which can be read without loading the model. */
export interface VersionSummary {
  trainedAt: string;
  method: string;
  examples: number;
  /** What the next two are: means over held-out cases, where higher is better. */
  measure: string;
  score: number;
  baseline: number;
  /** Why the gate refused it, if it did. */
  reasons: string[];
}

type Inspection = { summary: VersionSummary; problem?: never } | { summary?: never; problem: string };

export const pathOf = (folder: string, version: string) => join(folder, version + EXTENSION);
const isMissing = (error: unknown) => ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!);

const isLineName = (name: string) => /^[a-z][a-z\d_-]{0,99}$/.test(name);

export function lineFolder(modelsFolder: string, line: string): string {
  if (!isLineName(line)) throw new Refusal('bad-input', `There is no model line ${JSON.stringify(line)}.`);
  return line === FACTS_LINE ? modelsFolder : join(modelsFolder, line);
}

/** The facts' line, and every other that has a saved version. */
export async function linesIn(modelsFolder: string): Promise<string[]> {
  const lines = [FACTS_LINE];
  for (const name of (await filesIn(modelsFolder)).filter(isLineName).sort())
    if ((await savedVersions(join(modelsFolder, name))).length > 0) lines.push(name);
  return lines;
}

/** A name that sorts by time. */
export function newVersionName(): string {
  return `${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}-${randomBytes(2).toString('hex')}`;
}

/**
 * The version to serve, and then those that served before it, latest first. A server asks on every request, and so
 * small a read is quickest done at once.
 */
export function servedVersions(folder: string): string[] {
  try {
    return readFileSync(join(folder, POINTER), 'utf8').match(/\S+/g) ?? [];
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

export function currentVersion(folder: string): string | undefined {
  return servedVersions(folder)[0];
}

export function setServedVersions(folder: string, versions: string[]): Promise<void> {
  return writeWhole(join(folder, POINTER), [...new Set(versions)].map((version) => `${version}\n`).join(''));
}

/** The first of the served versions whose file is sound. */
export async function liveVersion(folder: string, onProblem?: (problem: string) => void) {
  for (const version of servedVersions(folder)) {
    const { summary, problem } = await inspectVersion(folder, version);
    if (summary) return { version, ...summary };
    onProblem?.(problem);
  }
  return undefined;
}

/** Newest first. */
export async function savedVersions(folder: string): Promise<string[]> {
  const files = (await filesIn(folder)).filter((name) => name.endsWith(EXTENSION));
  return files
    .map((name) => name.slice(0, -EXTENSION.length))
    .sort()
    .reverse();
}

/** By path. A file is read through again only if it has changed. */
const inspections = new Map<string, { stamp: string; inspection: Inspection }>();

export async function inspectVersion(folder: string, version: string): Promise<Inspection> {
  const path = pathOf(folder, version);
  try {
    const { size, ctimeMs } = await stat(path);
    const stamp = `${size} ${ctimeMs}`;
    if (inspections.get(path)?.stamp !== stamp) {
      const inspection = await verifyBundle(path).then(
        (summary) => ({ summary: summary as VersionSummary }),
        (error: Error) => {
          // The system's own errors may pass.
          if ((error.cause as NodeJS.ErrnoException | undefined)?.syscall) throw error;
          return { problem: error.message };
        },
      );
      inspections.set(path, { stamp, inspection });
    }
    return inspections.get(path)!.inspection;
  } catch (error) {
    return { problem: isMissing(error) ? `The model in ${path} is missing` : (error as Error).message };
  }
}

export const loadVersion = load<ModelVersion>;
export const loadLineVersion = load<LineVersion<unknown>>;

async function load<Version>(folder: string, version: string): Promise<Version> {
  const arena = new Arena();
  return { ...((await readBundle(pathOf(folder, version), arena)) as Version), arena };
}

/** How a version fared, which takes next to no time or memory to read. */
export async function loadFigures(folder: string, version: string) {
  const figures = await readBundleMembers(pathOf(folder, version), ['version', 'report', 'heldOut']);
  return figures as Pick<ModelVersion, 'version' | 'report' | 'heldOut'>;
}

export async function loadCurrentVersion(folder: string): Promise<ModelVersion> {
  const version = currentVersion(folder);
  if (version === undefined) throw new Error(`There is no model in ${folder} yet. Run "surmise train" first`);
  return loadVersion(folder, version);
}

export function saveVersion(folder: string, model: ModelVersion, reasons: string[] = []): Promise<void> {
  const { trainedAt, factorModel, facts, quality, popularity } = model.report;
  const figures = { measure: 'MRR', score: quality.mrr, baseline: popularity.mrr };
  return save(folder, model, { trainedAt, method: factorModel, examples: facts, ...figures, reasons });
}

export function saveLineVersion(folder: string, model: LineVersion<unknown>, reasons: string[] = []) {
  const { trainedAt, method, examples, heldOut } = model;
  const figures = { measure: heldOut.measure, score: mean(heldOut.model), baseline: mean(heldOut.baseline) };
  return save(folder, model, { trainedAt, method, examples, ...figures, reasons });
}

function save(
  folder: string,
  { arena, ...contents }: ModelVersion | LineVersion<unknown>,
  summary: VersionSummary,
) {
  return writeWhole(pathOf(folder, contents.version), packBundle(contents, arena, summary));
}

/** Saves a version and serves it, with no gate and no lock: for a folder that nothing else writes to. */
export async function publishVersion(folder: string, model: ModelVersion): Promise<void> {
  await saveVersion(folder, model);
  await setServedVersions(folder, [model.version, ...servedVersions(folder)]);
}

export function deleteVersion(folder: string, version: string): Promise<void> {
  inspections.delete(pathOf(folder, version));
  return rm(pathOf(folder, version), { force: true });
}

/** Deletes what a killed trainer left behind. Only the holder of the lease may. */
export async function deletePartialVersions(folder: string): Promise<void> {
  for (const name of await filesIn(folder))
    if (name.includes(EXTENSION) && name.endsWith(PARTIAL)) await rm(join(folder, name), { force: true });
}

function filesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: Error) => (isMissing(error) ? [] : Promise.reject(error)));
}
