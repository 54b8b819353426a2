import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';

// npm runs every script, test and benchmark in the project's root.
const pom = resolve('scripts', 'neo4j.pom.xml');

/** Named after the pom, so that another version gets its own folder. */
function jarFolder(): string {
  const digest = createHash('sha256').update(readFileSync(pom)).digest('hex');
  return resolve(join('.cache', `neo4j-${digest.slice(0, 8)}`));
}

/** Whether a server could start without downloading anything. */
export function isNeo4jInstalled(): boolean {
  return existsSync(jarFolder()) && spawnSync('java', ['-version']).status === 0;
}

/** The folder of Neo4j's jars, which Maven fills the first time. */
export function fetchNeo4jJars(): string {
  const folder = jarFolder();
  if (existsSync(folder)) return folder;
  console.error('Fetching Neo4j with Maven. This happens once.');
  const partial = `${folder}.partial`;
  const { status, error } = spawnSync(
    'mvn',
    [
      '--batch-mode',
      '--quiet',
      '--file',
      pom,
      'dependency:copy-dependencies',
      `-DoutputDirectory=${partial}`,
    ],
    { stdio: ['ignore', 2, 2] },
  );
  if (status !== 0)
    throw new Error('Could not fetch Neo4j. It needs Maven, and Java 17 or 21.', { cause: error });
  renameSync(partial, folder);
  return folder;
}
