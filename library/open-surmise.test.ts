import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openSurmise, Refusal } from '../index.js';
import { listRuns } from '../jobs/runs.js';
import { openPlants } from '../testing/plants.js';
import { describeEachStore, emptyDatabases } from '../testing/stores.js';

const named = (id: string, label = id) => ({ id, label });
const ailing = { subject: 'fern', predicate: 'suffersFrom' };

afterEach(() => void jest.restoreAllMocks());

describeEachStore('the library', (openEmpty) => {
  test('trains in the store that it was given, answers with the new model, and leaves the process alone', async () => {
    const { env, store } = await openEmpty();
    const printed = (['log', 'warn', 'error'] as const).map((method) => jest.spyOn(console, method));
    const listened = jest.spyOn(process, 'on');
    // The trainer would fail on this, if it got the environment's settings.
    jest.replaceProperty(process, 'env', { ...process.env, SURMISE_COVERAGE: 'nonsense' });
    await using graph = await openPlants(env);
    expect(await graph.facts(ailing)).toEqual({ facts: [], outcome: 'no-model' });

    const stages: string[] = [];
    const { lines, quality } = await graph.train({ onProgress: ({ stage }) => stages.push(stage) });
    expect(quality?.mrr).toBeGreaterThan(0.5);
    expect(stages).toContain('Reading the graph');
    expect(await listRuns(store, 9)).toMatchObject([{ status: 'promoted', version: lines[0].version }]);

    const [likeliest] = (await graph.facts(ailing)).facts;
    expect(likeliest).toStrictEqual({
      subject: named('fern', 'Boston fern'),
      predicate: named('suffersFrom', 'suffers from'),
      object: named('mites', 'Spider mites'),
      origin: 'predicted',
      probability: expect.any(Number),
    });
    const explained = await graph.explain({ ...ailing, object: 'mites' }, { first: 1 });
    expect(explained).toMatchObject({ fact: likeliest, evidence: [{ facts: [{ origin: 'stored' }] }] });
    const reranked = await graph.rerank({ ...ailing, candidates: ['cactus', 'thirst', 'mites'] });
    expect(reranked.map(({ object }) => object?.id)).toEqual(['mites', 'thirst', 'cactus']);
    expect(await graph.similar('fern', { first: 1 })).toEqual([
      { entity: expect.objectContaining({ types: ['Plant'] }), similarity: expect.any(Number) },
    ]);

    await graph.addFacts([{ subject: 'ivy', predicate: 'shows', object: 'softStem' }]);
    expect((await graph.facts({ ...ailing, subject: 'ivy' })).facts[0]).toMatchObject({
      object: { id: 'rootRot' },
      provisional: true,
    });
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();
    expect(listened.mock.calls.filter(([event]) => /^SIG/.test(String(event)))).toEqual([]);
  });
});

describe('the library on SQLite', () => {
  const openEmpty = emptyDatabases();

  test('writes, pages and searches', async () => {
    await using graph = await openSurmise({ home: (await openEmpty()).home });
    const age = { subject: 'ivy', predicate: 'age', value: 3 };
    const [dry, wet] = ['dry', 'wet'].map((object) => ({ subject: 'ivy', predicate: 'is', object }));
    await graph.describeEntities([{ id: 'ivy', label: 'English ivy' }]);
    expect(await graph.addFacts([{ ...age, source: 'tag' }, dry])).toMatchObject([
      { subject: { label: 'English ivy' }, value: { text: '3', datatype: 'integer' }, sources: ['tag'] },
      { object: named('dry'), origin: 'stored' },
    ]);
    await graph.refuteFacts([wet]);
    expect(await graph.search('english')).toEqual([{ id: 'ivy', label: 'English ivy', types: [] }]);
    expect(await graph.predicates()).toEqual([named('age'), named('is')]);

    const first = await graph.facts({ subject: 'ivy', first: 1 });
    const second = await graph.facts({ subject: 'ivy', first: 1, after: first.next });
    expect([...first.facts, ...second.facts].map(({ predicate }) => predicate.id)).toEqual(['age', 'is']);
    expect(second.next).toBeUndefined();

    await graph.describeEntities([{ id: 'ivy', aliases: ['Hedera'] }]);
    expect(await graph.linkMentions([{ text: 'hedera' }])).toEqual([
      { text: 'hedera', candidates: [{ entity: { ...named('ivy', 'English ivy'), types: [] }, score: 1 }] },
    ]);

    await graph.removeFacts([dry]);
    expect((await graph.check([age, wet, dry])).map(({ origin }) => origin)).toEqual([
      'stored',
      'refuted',
      'unknown',
    ]);
    await expect(graph.addFacts([wet])).rejects.toBeInstanceOf(Refusal);
    await expect(graph.facts({ first: 1001 })).rejects.toMatchObject({ code: 'limit-exceeded' });
  });

  test('an import reports its bad rows and ignored columns, and keeps the rest', async () => {
    const { home } = await openEmpty();
    const path = join(home, 'facts.csv');
    await writeFile(path, 'subject,predicate,object,note\na,p,b,x\n,p,c,y\n');
    const [onWarning, onRejected] = [jest.fn(), jest.fn()];
    await using graph = await openSurmise({ home, onWarning });
    expect(await graph.import(path, { onRejected })).toEqual([
      { path, added: 1, present: 0, skipped: 0, rejected: 1 },
    ]);
    expect(onRejected.mock.calls).toEqual([[{ path, line: 3, problem: expect.stringContaining('subject') }]]);
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining('"note"')]]);
    await expect(graph.train()).rejects.toThrow('too small');
  });

  test('closing stops a training, lets a write finish, and refuses later calls', async () => {
    const { env, store } = await openEmpty();
    const graph = await openPlants(env);
    const fact = { subject: 'ivy', predicate: 'shows', object: 'softStem' };
    const calls = Promise.allSettled([graph.train(), graph.addFacts([fact])]);
    await graph.close();
    expect(await calls).toMatchObject([
      { reason: { message: 'The graph has been closed' } },
      { status: 'fulfilled' },
    ]);
    expect(await listRuns(store, 9)).toMatchObject([{ status: 'failed' }]);
    expect(await store.statements([fact])).toMatchObject([{ status: 'stored' }]);
    await expect(graph.search('ivy')).rejects.toThrow('closed');
    await graph.close();
  });

  test('a bad setting is named, and nothing is created', async () => {
    const home = join((await openEmpty()).home, 'new');
    await expect(openSurmise({ home, settings: { SURMISE_THREADS: '0' } })).rejects.toThrow(
      'SURMISE_THREADS',
    );
    expect(existsSync(home)).toBe(false);
  });
});
