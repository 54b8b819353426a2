import { auditServer } from 'graphql-http';
import { spawn } from 'node:child_process';
import { json } from 'node:stream/consumers';
import type { Figure } from '../figure.js';
import { emptyWorkspace, serve, STORES, type StoreName } from './rig.js';

const PROPERTY_TEST = 'knowledge/review/random-review.test.ts';

export async function httpAudit(storeName: StoreName): Promise<Figure[]> {
  await using server = await serve(await emptyWorkspace(storeName));
  const musts = (await auditServer({ url: server.url })).filter(({ name }) => name.startsWith('MUST'));
  const passed = musts.filter(({ status }) => status === 'ok');
  return [{ name: 'MUSTs of the graphql-http audit passed', value: passed.length, atLeast: musts.length }];
}

/** The test suite's own property test, which starts a Neo4j of its own. A suite that is skipped fails. */
export async function randomReview(): Promise<Figure[]> {
  const jest = spawn('npm', ['run', '--silent', 'jest', '--', '--runInBand', '--json', PROPERTY_TEST], {
    env: { ...process.env, SURMISE_TEST_STRICT: '1' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const { numPassedTests: value, numTotalTests } = (await json(jest.stdout)) as Record<string, number>;
  const name = 'Stores that agree with the model in memory';
  return [{ name, value, atLeast: Math.max(STORES.length, numTotalTests), note: PROPERTY_TEST }];
}
