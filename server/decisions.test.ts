import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { join } from 'node:path';
import { runCli } from '../cli/testing/run-cli.js';
import { backUp } from '../jobs/backup/back-up.js';
import { restore, withBackup } from '../jobs/backup/restore.js';
import { endRun, takeLease, updateRun } from '../jobs/lease.js';
import { linesIn } from '../jobs/model-registry.js';
import { openInference } from '../jobs/open-inference.js';
import { newRun, type TrainingRun } from '../jobs/runs.js';
import { taskStep } from '../jobs/task-step.js';
import { declareTasks, taskShelf } from '../knowledge/decisions/declared-tasks.js';
import {
  addPatient,
  amount,
  dateOf,
  episode,
  generateWard,
  relapseTask,
  therapyTask,
  workUp,
} from '../knowledge/decisions/testing/ward.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import type { Forecast, Task } from '../schema/types.generated.js';
import { openStore } from '../store/open-store.js';
import type { Store } from '../store/store.js';
import { describeEachStore } from '../testing/stores.js';
import { startTestApi, type TestApi } from './testing/test-api.js';

const PARTS = '{ object { id } }';
const PROGNOSIS = 'prognosis { risk isExtrapolated curve { days survival } }';
const FORECAST = `query ($task: ID!, $entity: ID!, $asOf: String) {
  forecast(task: $task, entity: $entity, asOf: $asOf) {
    status asOf eventAt lastRecordedAt ${PROGNOSIS}
    decisions { parts ${PARTS} probability }
    options { parts ${PARTS} ${PROGNOSIS} isSupported chosenCount similarCount }
    influences { predicate { id } object { id } value { text } recordedAt effect }
    similar(first: 10) { entity { id } similarity at decided ${PARTS} eventAt }
  }
}`;
const named = (parts: Forecast['decisions'][number]['parts']) =>
  parts.map(({ object }) => object!.id).join(' ');
const ward = generateWard();

async function runNightlyTasks(store: Store, modelsFolder: string) {
  const run = (await takeLease(store, (transaction) => newRun(transaction, 'train', 'schedule')))!;
  await taskStep({ store, modelsFolder, run });
  return store.write(async (transaction) => endRun(transaction, await updateRun(transaction, run.id)));
}

describeEachStore('Forecasts', (openEmpty) => {
  let api: TestApi;
  let site: { store: Store; modelsFolder: string };
  let training: Awaited<ReturnType<typeof runCli>>;
  let nextNight: TrainingRun;
  const serve = async (own: typeof site) =>
    startTestApi(own.store, await openInference(own.store, { ...own, onError: () => {} }));
  const forecast = async (task: string, entity: string, day?: number, server = api) =>
    (
      await server.ask<{ forecast: Forecast }>(FORECAST, {
        task,
        entity,
        asOf: day === undefined ? undefined : dateOf(day),
      })
    ).forecast;
  const both = async (entity: string, day: number, server = api) => [
    await forecast('therapy', entity, day, server),
    await forecast('relapse', entity, day, server),
  ];

  beforeAll(async () => {
    const { store, home, env, openAnother } = await openEmpty();
    site = { store, modelsFolder: join(home, 'models') };
    await importGraph(store, ward, 'test');
    const hopeless = {
      ...relapseTask,
      name: 'a-rare-one',
      target: { endpoint: [{ predicate: 'relapsed', values: [7] }], horizonDays: 5 },
    };
    await declareTasks(site, [therapyTask, relapseTask, hopeless]);
    training = await runCli(env, 'train');
    nextNight = await runNightlyTasks(store, site.modelsFolder);
    await addPatient(store, 'ann', 35, workUp('ann', ['fever', 'rash'], 85));
    await addPatient(store, 'bob', 80, workUp('bob', ['rash', 'fever'], 15));
    api = await serve({ ...site, store: await openAnother() });
  });
  afterAll(() => api.close());

  test('each task is a line, and one with too few events says so and holds back no other', async () => {
    expect(training).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('No model of task-a-rare-one: there are too few events'),
    });
    const { tasks } = await api.ask<{ tasks: Task[] }>(
      '{ tasks { name kind problem model { method entities scores { method logLoss auc } } } }',
    );
    expect(tasks).toMatchObject([
      { name: 'a-rare-one', model: null, problem: expect.stringContaining('too few events: 0') },
      { name: 'relapse', kind: 'ENDPOINT', problem: null, model: { entities: 120 } },
      { name: 'therapy', kind: 'DECISION', model: { method: 'RECURRENT' } },
    ]);
    const [baseline, ...learned] = tasks[1].model!.scores;
    expect(Math.max(...learned.map(({ logLoss }) => logLoss))).toBeLessThan(baseline.logLoss);
    expect(nextNight.lines.map(({ line }) => line)).toEqual(['task-a-rare-one']);
  });

  test('a joint decision follows the order of the signs and the age', async () => {
    const [ann, bob] = [await forecast('therapy', 'ann'), await forecast('therapy', 'bob')];
    expect([ann, bob].map(({ decisions }) => named(decisions[0].parts))).toEqual([
      'surgery curative',
      'drug palliative',
    ]);
    expect(ann.decisions[0].probability).toBeGreaterThan(0.8);
    expect(ann.decisions.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 1);
    expect(ann.similar.map(({ decided }) => named(decided))).toEqual(Array(10).fill('surgery curative'));
    expect(ann).toMatchObject({ prognosis: null, options: [], lastRecordedAt: dateOf(20) });
  });

  test('with no history, the static facts still tell what they can', async () => {
    const { decisions, lastRecordedAt } = await forecast('therapy', 'ann', -1);
    expect(
      decisions
        .slice(0, 2)
        .map(({ parts }) => named(parts))
        .sort(),
    ).toEqual(['drug curative', 'surgery curative']);
    expect(decisions[0].probability).toBeLessThan(0.75);
    expect(lastRecordedAt).toBeNull();
  });

  test('the risk follows the marker, which is named as what moved it', async () => {
    const [ann, bob] = [await forecast('relapse', 'ann', 20), await forecast('relapse', 'bob', 20)];
    // The true risks are 0.63 and 0.12.
    expect(ann.prognosis!.risk).toBeGreaterThan(0.45);
    expect(bob.prognosis!.risk).toBeLessThan(0.25);
    expect(bob.influences[0]).toMatchObject({
      predicate: { id: 'marker' },
      value: { text: '15' },
      recordedAt: dateOf(20),
    });
    expect(bob.influences[0].effect).toBeLessThan(-0.1);
    const survivals = ann.prognosis!.curve.map(({ survival }) => survival);
    expect(survivals).toEqual(survivals.toSorted((a, b) => b - a));
    expect(ann.prognosis!.curve[0]).toEqual({ days: 0, survival: 1 });
    expect(ann.prognosis!.curve.find(({ days }) => days === 100)!.survival).toBeCloseTo(
      1 - ann.prognosis!.risk,
    );
    expect([ann, await forecast('relapse', 'ann')].map(({ prognosis }) => prognosis!.isExtrapolated)).toEqual(
      [false, true],
    );
  });

  test('an option is unsupported if similar patients seldom got it, or had not by then', async () => {
    const supported = async (entity: string, day: number) =>
      (await forecast('relapse', entity, day)).options
        .filter(({ isSupported }) => isSupported)
        .map(({ parts }) => named(parts));
    const { options } = await forecast('relapse', 'ann', 20);
    expect(new Set(options.map(({ prognosis }) => prognosis.risk)).size).toBe(4);
    expect(await supported('ann', 20)).toEqual(expect.arrayContaining(['surgery curative', 'drug curative']));
    expect(await supported('ann', 20)).not.toContain('drug palliative');
    expect(await supported('ann', 19)).toEqual([]);
    // Nobody had a second therapy.
    await addPatient(site.store, 'eve', 35, [
      ...workUp('eve', ['fever', 'rash'], 85),
      episode('eve', 'therapy', 'surgery', 20),
    ]);
    expect(await supported('eve', 20)).toContain('surgery curative');
    expect(await supported('eve', 60)).toEqual([]);
  });

  test('changing the future changes nothing that is said of the past', async () => {
    const asked = [
      ['ann', 10],
      ['ann', 20],
      ['p1', 10],
      ['p1', 20],
    ] as const;
    const answers = () => Promise.all(asked.map(([entity, day]) => both(entity, day)));
    const [before, later] = [await answers(), await both('ann', 25)];
    const provenance = { source: 'test', writtenAt: new Date().toISOString() };
    await site.store.write(async (transaction) => {
      await transaction.removeEpisodes(ward.episodes.filter(({ predicate }) => predicate === 'relapsed'));
      for (const id of ['ann', 'p1']) {
        const future = [
          episode(id, 'marker', amount(2), 21),
          episode(id, 'therapy', 'drug', 21),
          episode(id, 'relapsed', amount(1), 30),
        ];
        await transaction.addEpisodes([...future, { ...future[0], start: '2020', end: '2020' }], provenance);
        await transaction.add(
          [{ subject: id, predicate: 'relapsed', object: amount(1), status: 'stored' }],
          provenance,
        );
      }
    });
    expect(await answers()).toEqual(before);
    expect(await both('ann', 25)).not.toEqual(later);
    expect(await forecast('relapse', 'ann', 30)).toMatchObject({
      status: 'HAPPENED',
      eventAt: dateOf(30),
      prognosis: null,
    });

    const times = before
      .flat()
      .flatMap(({ asOf, similar }) => similar.flatMap(({ at, eventAt }) => [at <= asOf, eventAt === null]));
    expect(new Set(times)).toEqual(new Set([true]));
    expect(
      before[2][0].similar.filter(({ entity, decided }) => entity.id === 'p1' || decided.length > 0),
    ).toEqual([]);
  });

  test("a patient's past is not predicted by weights that learned from their future", async () => {
    const age = ward.facts.find(({ subject }) => subject === 'p2')!.object as { text: string };
    const past = ward.episodes.filter(({ subject, start }) => subject === 'p2' && start <= dateOf(20));
    await addPatient(
      site.store,
      'twin',
      Number(age.text),
      past.map((own) => ({ ...own, subject: 'twin' })),
    );
    const risks = (day: number) =>
      Promise.all(['p2', 'twin'].map(async (id) => (await forecast('relapse', id, day)).prognosis!.risk));
    expect(new Set(await risks(20)).size).toBe(2);
    expect(new Set(await risks(500)).size).toBe(1);
  });

  test('says why there is no forecast, and refuses what is malformed', async () => {
    const statuses = [
      await forecast('therapy', 'nobody'),
      await forecast('therapy', 'fever'),
      await forecast('a-rare-one', 'ann'),
    ];
    expect(statuses.map(({ status }) => status)).toEqual(['UNKNOWN_ENTITY', 'WRONG_TYPE', 'NO_MODEL']);
    expect((await api.refusal(FORECAST, { task: 'other', entity: 'ann' })).message).toContain(
      'The tasks are a-rare-one, relapse, therapy',
    );
    expect((await api.refusal(FORECAST, { task: 'therapy', entity: 'ann', asOf: 'soon' })).message).toContain(
      'asOf: "soon" is not a time',
    );
    expect(
      (await api.refusal('{ forecast(task: "relapse", entity: "bob") { prognosis { risk(days: -1) } } }'))
        .message,
    ).toContain('days must be from 0');
    expect(
      await api.ask(
        '{ bob: entity(id: "bob") { forecasts { status } } rash: entity(id: "rash") { forecasts { status } } }',
      ),
    ).toEqual({
      bob: { forecasts: [{ status: 'NO_MODEL' }, { status: 'OK' }, { status: 'OK' }] },
      rash: { forecasts: [] },
    });
  });

  test('a backup restores the tasks and their models', async () => {
    const path = join(site.modelsFolder, '..', 'backup');
    await backUp(site, path);
    const other = {
      store: await openStore({ kind: 'sqlite', path: `${path}.db` }),
      modelsFolder: `${path}-models`,
    };
    await withBackup(path, (entries) => restore(other, entries));
    const server = await serve(other);
    try {
      expect(await both('bob', 20, server)).toEqual(await both('bob', 20));
    } finally {
      await server.close();
      await other.store.close();
    }
  });

  test('an erased entity is neither a similar patient nor an option, even if its id returns', async () => {
    const [{ entity }] = (await forecast('therapy', 'bob')).similar;
    await api.ask('mutation ($ids: [ID!]!) { eraseEntities(ids: $ids) { __typename } }', {
      ids: [entity.id, 'surgery'],
    });
    await addPatient(site.store, entity.id, 80, []);
    expect(JSON.stringify(await both('bob', 20))).not.toMatch(new RegExp(`"${entity.id}"|surgery`));
    expect((await forecast('therapy', 'bob')).decisions).toHaveLength(2);
  });

  test('a changed task is not answered by its old model, and a removed one loses its line', async () => {
    await declareTasks(site, [{ ...therapyTask, label: 'Therapy' }]);
    expect((await forecast('therapy', 'bob')).status).toBe('OK');
    await declareTasks(site, [{ ...therapyTask, static: [] }]);
    expect((await forecast('therapy', 'bob')).status).toBe('NO_MODEL');
    await site.store.write((transaction) => transaction.clearNotes(taskShelf));
    await runNightlyTasks(site.store, site.modelsFolder);
    expect((await linesIn(site.modelsFolder)).join()).not.toContain('task-');
  });

  test('a task whose model the gate refuses says so', async () => {
    const blind = { ...therapyTask, static: [], sequence: [] };
    await declareTasks(site, [blind]);
    await runNightlyTasks(site.store, site.modelsFolder);
    expect(await api.ask('{ tasks { problem model { method } } }')).toEqual({
      tasks: [{ problem: expect.stringContaining('of the baseline'), model: null }],
    });
  });
});
