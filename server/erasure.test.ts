import { expect, test } from '@jest/globals';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCli } from '../cli/testing/run-cli.js';
import { suggestionShelf } from '../knowledge/review/dossier.js';
import { recordFindings } from '../knowledge/review/record-findings.js';
import { triple } from '../knowledge/testing/table-predictor.js';
import type { Mutation, Query } from '../schema/types.generated.js';
import type { Store } from '../store/store.js';
import { describeEachStore, emptyDatabases } from '../testing/stores.js';
import * as review from './testing/review-desk.js';
import { startTestApi, type TestApi, useTestApi } from './testing/test-api.js';

const { asthma, blue, cough, findings, marysFear, marysFever, openReviewDesk, UNDO, verdict } = review;
const ERASE = `mutation ($ids: [ID!]!) {
  eraseEntities(ids: $ids, steward: "Ann", comment: "Request 12, from JACK") { id found facts }
}`;
const TRAIL = '{ auditTrail { nodes { action steward comment redacted fact { subject { id } } } } }';
const [knowsJack, knowsJill] = ['jack', 'newJill'].map((id) => triple('mary', 'knows', id));

/** Puts Jack in every kind of note. */
async function busyDesk(api: TestApi) {
  const desk = await openReviewDesk(api);
  await api.state([knowsJack]);
  const verdicts = await desk.decide(
    { ...verdict('WRONG', asthma), comment: 'He grew out of it' },
    verdict('ACCEPT', cough),
    verdict('REPLACE', knowsJack, knowsJill),
    { ...verdict('RIGHT', marysFear), comment: 'Jack’s fear too, but no hijack' },
  );
  await desk.undo([verdicts[1]]);
  await desk.importFile('ward', [triple('jack', 'inWard', 'west'), triple('mary', 'inWard', 'west')]);
  await api.ask('mutation { revertImport(id: "ward", steward: "Ann") { id } }');
  await desk.importFile('lab', [blue, marysFever]);
  return { ...desk, verdicts };
}

async function dumpOf(store: Store): Promise<string> {
  let text = '';
  for await (const part of store.dump()) text += JSON.stringify(part);
  return text;
}

describeEachStore('Erasing an entity', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => (api = started));

  test('leaves no word of it, and keeps the rest', async () => {
    const desk = await busyDesk(api);
    expect(await dumpOf(api.store)).toMatch(/\bjack\b/);
    expect((await api.ask<Mutation>(ERASE, { ids: ['jack', 'nobody', 'jack'] })).eraseEntities).toEqual([
      { id: 'jack', found: true, facts: 6 },
      { id: 'nobody', found: false, facts: 0 },
    ]);
    // A scan that began before the erasure ends after it.
    await recordFindings(api.store, findings);
    expect(await dumpOf(api.store)).not.toMatch(/\bjack\b|grew out/i);

    const redacted = (action: string, steward = 'Ann') => ({
      action,
      steward,
      comment: null,
      redacted: true,
      fact: null,
    });
    expect((await api.ask<Query>(TRAIL)).auditTrail.nodes).toMatchObject([
      { action: 'ERASE', steward: 'Ann', comment: 'Request 12, from [erased]', redacted: false },
      { action: 'REVERT_IMPORT' },
      redacted('UNDO', 'Bob'),
      { action: 'RIGHT', comment: '[erased]’s fear too, but no hijack', fact: { subject: { id: 'mary' } } },
      ...['REPLACE', 'ACCEPT', 'WRONG'].map((action) => redacted(action)),
    ]);
    expect(await api.refusal(UNDO, { ids: [desk.verdicts[0]] })).toMatchObject({ code: 'CONFLICT' });
    await desk.undo([desk.verdicts[3]]);
    await desk.decide(verdict('WRONG', knowsJill));

    const { imports } = await api.ask<Query>('{ imports { nodes { id facts revertedFacts } } }');
    expect(new Set(imports.nodes)).toEqual(
      new Set([
        { id: 'lab', facts: 1, revertedFacts: 0 },
        { id: 'ward', facts: 0, revertedFacts: 1 },
      ]),
    );
    await api.ask('mutation { restoreImport(id: "ward", steward: "Ann") { id } }');
    expect(await api.store.entities(['jack'])).toEqual([undefined]);
  });

  test('masks an id that only a note named, and not one that nothing named', async () => {
    const desk = await openReviewDesk(api);
    await desk.decide({ ...verdict('RIGHT', marysFear), comment: 'Zed said so' });
    const suggestion = { triple: triple('zed', 'fears', 'cold'), probability: 0.9, modelVersion: 'v1' };
    await api.store.write((transaction) => transaction.putNotes(suggestionShelf, [suggestion]));
    await api.ask(ERASE, { ids: ['zed', 'said'] });
    expect((await api.ask<Query>(TRAIL)).auditTrail.nodes.at(-1)).toMatchObject({
      comment: '[erased] said so',
    });
  });

  test('erases none if one id is bad', async () => {
    await openReviewDesk(api);
    const before = await dumpOf(api.store);
    expect((await api.refusal(ERASE, { ids: ['jack', ''] })).message).toMatch(/empty/);
    expect(await dumpOf(api.store)).toBe(before);
  });
});

const openSqlite = emptyDatabases();

test('surmise erase leaves no byte of it in the SQLite files, beside a running server', async () => {
  const { store, home, env } = await openSqlite();
  const api = await startTestApi(store);
  await busyDesk(api).finally(() => api.close());
  const bytes = async () =>
    (await Promise.all((await readdir(home)).map((name) => readFile(join(home, name), 'latin1')))).join();
  expect(await bytes()).toMatch(/"jack"/);

  const { status, stdout, stderr } = await runCli(env, 'erase', 'jack', 'Mary');
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'Erased jack and 6 facts\n' });
  expect(stderr).toContain('No entity has the id "Mary"');
  expect(await bytes()).not.toMatch(/(?<!hi)jack|grew out/i);
});
