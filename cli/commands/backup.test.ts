import { expect, test } from '@jest/globals';
import { join } from 'node:path';
import { openReviewDesk, asthma, verdict } from '../../server/testing/review-desk.js';
import { startTestApi } from '../../server/testing/test-api.js';
import type { Store } from '../../store/store.js';
import { describeOnNeo4j } from '../../testing/neo4j.js';
import { describeEachStore, emptyDatabases, type OpenEmpty } from '../../testing/stores.js';
import { runCli } from '../testing/run-cli.js';

const HOLDINGS = '11 entities, 9 facts and 10 notes';
const EVERYTHING = `{
  facts(origin: [STORED, REFUTED], first: 100) {
    nodes { subject { id label types } predicate { id label } object { id } value { text } origin sources { name writtenAt } verdict { id } }
  }
  flags { nodes { id errorProbability } }
  suggestions { nodes { id probability } }
  auditTrail { nodes { id at action steward } }
}`;

async function answersOf(store: Store) {
  const api = await startTestApi(store);
  return api.ask(EVERYTHING).finally(() => api.close());
}

async function reviewedClinic(open: OpenEmpty) {
  const database = await open();
  const api = await startTestApi(database.store);
  await (await openReviewDesk(api)).decide(verdict('WRONG', asthma)).finally(() => api.close());
  return database;
}

describeEachStore('surmise backup and restore', (openEmpty) => {
  const openSqlite = emptyDatabases();

  test('carry the facts, the queues and the verdicts to a new machine', async () => {
    const old = await reviewedClinic(openSqlite);
    const file = join(old.home, 'clinic.backup');
    expect(await runCli(old.env, 'backup', file)).toMatchObject({
      status: 0,
      stdout: `Backed up ${HOLDINGS} to ${file}\n`,
    });
    const { env, store } = await openEmpty();
    expect((await runCli(env, 'restore', '--check', file)).stdout).toContain(
      `is sound, and holds ${HOLDINGS}`,
    );
    expect(await runCli(env, 'restore', file)).toMatchObject({ status: 0, stdout: `Restored ${HOLDINGS}\n` });
    expect(await answersOf(store)).toEqual(await answersOf(old.store));
  });
});

describeOnNeo4j('surmise move on Neo4j', (server) => {
  const [openSqlite, openNeo4j] = [emptyDatabases(), emptyDatabases(server)];

  test('copies everything once, and leaves SQLite as it was', async () => {
    const [old, { env, store }] = [await reviewedClinic(openSqlite), await openNeo4j()];
    const before = await answersOf(old.store);
    expect((await runCli(old.env, 'move')).stderr).toContain('Set NEO4J_URI');
    expect((await runCli(env, 'move')).stderr).toContain('no graph to move');
    const both = { ...env, ...old.env };
    expect((await runCli(both, 'move')).stdout).toContain(`Copied ${HOLDINGS} to Neo4j`);
    expect(await runCli(both, 'move')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not empty'),
    });
    for (const one of [store, old.store]) expect(await answersOf(one)).toEqual(before);
  });
});
