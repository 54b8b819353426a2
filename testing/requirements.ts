import { describe, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isNeo4jInstalled } from '../scripts/neo4j-jars.js';

const requirements = {
  neo4j: {
    isMet: isNeo4jInstalled,
    remedy: 'Neo4j: install Java and Maven, then run `npm run neo4j -- --fetch-only`',
  },
  chromium: {
    isMet: () => chromiumPath() !== undefined,
    remedy: 'Chromium: put `chromium` on the PATH',
  },
  curl: {
    isMet: () => spawnSync('curl', ['--version']).status === 0,
    remedy: 'curl: put `curl` on the PATH',
  },
  'tfjs-node': {
    // It can import and still throw on every operation, so try one.
    isMet: () =>
      spawnSync(process.execPath, ['-e', `require('@tensorflow/tfjs-node').scalar(1).neg()`]).status === 0,
    remedy: 'tfjs-node: run `scripts/install-tfjs-node.sh`',
  },
};

/** A suite that needs more than Node. Without that it is skipped by name, or fails if SURMISE_TEST_STRICT is 1. */
export function describeIf(requirement: keyof typeof requirements, title: string, suite: () => void): void {
  const { isMet, remedy } = requirements[requirement];
  if (isMet()) return describe(title, suite);

  if (process.env.SURMISE_TEST_STRICT === '1') {
    test(title, () => {
      throw new Error(`This suite needs ${remedy}.`);
    });
  } else {
    process.stderr.write(`SKIP "${title}" needs ${remedy}.\n`);
    describe.skip(title, suite);
  }
}

export function chromiumPath(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}
