import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { learnEncoding } from '../../ml/decisions/encoding.js';
import { featuriser } from '../../ml/decisions/features.js';
import { LATENT_DIMENSIONS, learnLatentFactors } from '../../ml/decisions/latent-factors.js';
import type { Run } from '../../ml/run.js';
import { startTeam } from '../../ml/start-team.js';
import type { Triple } from '../../store/records.js';
import { emptyDatabases } from '../../testing/stores.js';
import { importGraph } from '../importing/import-graph.js';
import { type Cohort, cohortOf } from './cohort.js';
import { declareTasks, listTasks, noteProblem } from './declared-tasks.js';
import { scanRecords } from './scan-records.js';
import { TaskVocabulary } from './task-vocabulary.js';
import { parseTask } from './task.js';
import {
  addPatient,
  amount,
  dateOf,
  episode,
  generateWard,
  relapseTask,
  therapyTask,
} from './testing/ward.js';
import { dayOfTime, textOf, timelineOf } from './timeline.js';

const openEmpty = emptyDatabases();
const ward = generateWard();
const outcomes = ward.episodes.filter(({ predicate }) => predicate === 'relapsed');
const relapses = outcomes.filter(({ object }) => textOf(object) === '1');
let run: Run;
beforeAll(
  async () => void (run = { team: await startTeam(1), engine: 'wasm', seed: 1, onProgress: () => {} }),
);
afterAll(() => run.team[Symbol.asyncDispose]());

async function cohortFor(declaration: object, changes: Partial<typeof ward> = {}) {
  const { store } = await openEmpty();
  await importGraph(store, { ...ward, ...changes }, 'test');
  const task = parseTask(declaration);
  return cohortOf(task, (await scanRecords(store, [task]))[0]);
}

async function latentOf({ inputs, cases, background }: Cohort) {
  const encoding = learnEncoding(inputs, cases);
  return { encoding, factors: (await learnLatentFactors(run, encoding, cases, background!))! };
}

test.each([
  [{ name: 'Two words' }, 'name: expected up to 60 small letters'],
  [{ sequences: [] }, 'Unrecognized key: "sequences"'],
  [{ target: { endpoint: ['relapsed'] } }, 'target.horizonDays'],
  [{ target: {} }, 'target.decision'],
  [{ static: ['therapy'] }, '"therapy" is part of the target'],
  [{ background: ['intention'] }, '"intention" is part of the target'],
  [{ target: { decision: ['therapy', 'therapy'] } }, '"therapy" is a part of the decision twice'],
  [{ static: ['marker'] }, '"marker" is under both static and sequence'],
])('The declaration %j is refused', (change, message) => {
  expect(() => parseTask({ ...therapyTask, ...change })).toThrow(message);
});

test.each([
  [{ entityType: 'Person' }, 'no entity has the type "Person"'],
  [{ static: ['height'] }, 'the predicate "height" is missing: no entity of type "Patient" has a fact of it'],
  [{ static: [], sequence: ['age'] }, 'has an episode of it, only timeless facts'],
  [{ static: ['shows'], sequence: [] }, '"shows" has episodes, so its timeless facts may tell the future'],
  [{ background: ['age'] }, '"age" is missing from the background'],
  [
    { target: { endpoint: [{ predicate: 'relapsed', values: [2] }], horizonDays: 9 } },
    'too few events: 0 of the entities',
  ],
  [
    { start: 'relapsed' },
    'too few events: 0 of the entities of type "Patient" have a decision at or after "relapsed"',
  ],
])('The task %j has nothing to learn from, and says why', async (change, message) => {
  await expect(cohortFor({ ...therapyTask, ...change })).rejects.toThrow(message);
});

test('An outcome in words needs its events listed, even if some entities lack it', async () => {
  const episodes = ward.episodes
    .filter((own) => own !== outcomes[0])
    .map((own) =>
      outcomes.includes(own) ? { ...own, object: textOf(own.object) === '1' ? 'ill' : 'well' } : own,
    );
  await expect(cohortFor(relapseTask, { episodes })).rejects.toThrow('List those that are events');
  const target = { endpoint: [{ predicate: 'relapsed', values: ['ill'] }], horizonDays: 100 };
  const { cases } = await cohortFor({ ...relapseTask, target }, { episodes });
  expect(cases.filter(({ timeline }) => timeline.event)).toHaveLength(
    relapses.filter((own) => own !== outcomes[0]).length,
  );
});

test('A cohort is refused if only those with the event would be learned from', async () => {
  const task = { ...relapseTask, sequence: [], target: { endpoint: ['relapsed'], horizonDays: 100 } };
  // Those with an earlier record of no relapse are enough to train on.
  const checked = relapses.slice(0, 25).map(({ subject }) => episode(subject, 'relapsed', amount(0), 0));
  await expect(cohortFor(task, { episodes: [...outcomes, ...checked] })).rejects.toThrow(
    `for ${relapses.length - 25} entities the event comes with their first episode`,
  );

  const episodes = ward.episodes.filter((own) => !outcomes.includes(own) || relapses.includes(own));
  const started = { ...task, start: 'marker' };
  await expect(cohortFor(started, { episodes })).rejects.toThrow(
    `${120 - relapses.length} entities without the event have no episode after their start`,
  );
  expect((await cohortFor(started)).cases).toHaveLength(120);
});

test('Erasing an entity deletes a task that names it, but not one with a number that is spelled like it', async () => {
  const { store } = await openEmpty();
  await addPatient(store, '1', 50, [
    episode('1', 'relapsed', amount(1), 9),
    episode('1', 'shows', 'rash', 0),
  ]);
  const taskOf = (predicate: string, value: string | number) => ({
    name: predicate,
    entityType: 'Patient',
    target: { endpoint: [{ predicate, values: [value] }], horizonDays: 9 },
  });
  for (const task of await declareTasks({ store }, [taskOf('relapsed', 1), taskOf('shows', 'rash')]))
    await noteProblem({ store }, task, 'too few');
  await store.write((transaction) => transaction.erase(['1', 'rash']));
  expect((await listTasks(store)).map(({ task }) => task.name)).toEqual(['relapsed']);
});

test.each([
  ['whether the event happens', relapseTask, outcomes.map(({ subject, object }) => ({ subject, object }))],
  [
    'whether the event happens',
    relapseTask,
    relapses.map(({ subject }) => ({ subject, object: `note-${subject}` })),
  ],
  [
    'when the event happens',
    relapseTask,
    outcomes.map(({ subject, start }) => ({ subject, object: amount(Math.round(dayOfTime(start) / 7)) })),
  ],
  [
    'the decision',
    therapyTask,
    ward.episodes
      .filter(({ predicate }) => predicate === 'therapy')
      .map(({ subject, object }) => ({ subject, object })),
  ],
])('A timeless fact that tells %s is refused unless it is trusted', async (told, task, copies) => {
  const facts = copies.map((copy): Triple => ({ ...copy, predicate: 'copy' }));
  await expect(cohortFor({ ...task, static: ['copy'] }, { facts })).rejects.toThrow(`"copy" tells ${told}`);
  expect((await cohortFor({ ...task, static: ['copy'], trusted: ['copy'] }, { facts })).cases).toHaveLength(
    120,
  );
});

test('The latent factors are the same whatever was decided, found later or came of it, but not whatever was known', async () => {
  const task = { ...relapseTask, background: ['kindOf'] };
  const facts = [...ward.facts, { subject: 'fever', predicate: 'kindOf', object: 'sign' }];
  const { factors } = await latentOf(await cohortFor(task, { facts }));
  const swapped = (day: number) =>
    ward.episodes.map((own, at) =>
      own.start === dateOf(day)
        ? { ...own, object: ward.episodes[(at + 6) % ward.episodes.length].object }
        : own,
    );
  const futures = [
    swapped(10),
    swapped(20),
    ward.episodes.map((own) =>
      outcomes.includes(own) ? episode(own.subject, 'relapsed', amount(1), 33) : own,
    ),
  ];
  const hindsight = outcomes.map(({ subject, object }) => ({
    subject,
    predicate: 'kindOf',
    object: `outcome-${textOf(object)}`,
  }));
  for (const episodes of futures)
    expect(
      (await latentOf(await cohortFor(task, { facts: [...facts, ...hindsight], episodes }))).factors,
    ).toEqual(factors);
  expect((await latentOf(await cohortFor(task, { facts, episodes: swapped(0) }))).factors).not.toEqual(
    factors,
  );
});

test('A sign that no patient has had takes after its kind in the background', async () => {
  const kinds = ['hot', 'itchy'];
  const facts = Array.from({ length: 40 }, (_, at) => ({
    subject: `sign${at}`,
    predicate: 'kindOf',
    object: kinds[at % 2],
  }));
  const episodes = ward.episodes.map((own, at) =>
    own.predicate === 'shows' ? { ...own, object: `sign${at % 19}` } : own,
  );
  const cohort = await cohortFor({ ...therapyTask, static: [], background: ['kindOf'] }, { facts, episodes });
  const { encoding, factors } = await latentOf(cohort);
  function vectorOf(sign: number) {
    const steps = [{ day: 0, isDecision: false, entries: [{ predicate: 'shows', object: `sign${sign}` }] }];
    return featuriser(encoding, factors)
      .rowsOf(cohort.vocabulary.historyOf({ facts: [], steps }))
      .slice(-LATENT_DIMENSIONS);
  }
  const likeness = (sign: number, others: number[]) =>
    others.reduce(
      (sum, other) => sum + vectorOf(sign).reduce((dot, value, at) => dot + value * vectorOf(other)[at], 0),
      0,
    );
  const [hot, itchy] = [0, 1].map((first) => Array.from({ length: 9 }, (_, at) => first + 2 * at));
  expect(likeness(38, hot)).toBeGreaterThan(likeness(38, itchy));
  expect(likeness(39, itchy)).toBeGreaterThan(likeness(39, hot));
});

test('A decision is also learned from a while after a step, but never from after the next', async () => {
  const moments = (await cohortFor(therapyTask)).cases.flatMap((own) => own.moments);
  const waits = moments.flatMap(({ step, quietDays }) => (quietDays ? [{ step, quietDays }] : []));
  expect(new Set(waits.map(({ step }) => step))).toEqual(new Set([1, 2]));
  expect(Math.max(...waits.map(({ quietDays }) => quietDays))).toBeLessThan(10);
});

test('A timeless date is unknown to the visits of its own day, since it may be that of a later death', () => {
  const inputs = [{ predicate: 'died', kind: 'date' as const, isTimeless: true }];
  const vocabulary = new TaskVocabulary({ inputs, symbols: [], options: [] });
  const scale = { mean: 0, deviation: 1, isBinary: false };
  const { rowsOf } = featuriser({ inputs: [{ ...inputs[0], scale, symbols: [] }], typicalGap: 1 });
  function rowAt(visit: string, died: string) {
    const facts = [{ predicate: 'died', object: { text: died, datatype: 'date' } }];
    return rowsOf(
      vocabulary.historyOf({ facts, steps: [{ day: dayOfTime(visit), isDecision: false, entries: [] }] }),
    );
  }
  expect(rowAt('2020-03-01T09:00:00Z', '2020-03-01')).toEqual(rowAt('2020-03-01T09:00:00Z', '2030-01-01'));
  expect(rowAt('2020-03-02T09:00:00Z', '2020-03-01')).not.toEqual(
    rowAt('2020-03-02T09:00:00Z', '2030-01-01'),
  );
});

test('A timeline puts findings before the decision of their day, and waits for the end of a vague time', () => {
  const episodes = [
    episode('a', 'therapy', 'drug', 5),
    episode('a', 'shows', 'rash', 5),
    { ...episode('a', 'shows', 'fever', 0), start: '2020-01' },
  ];
  const stepsBy = (day: number) =>
    timelineOf(parseTask(therapyTask), { facts: [], episodes }, dayOfTime(dateOf(day))).steps.map(
      ({ entries }) => entries.map(({ object }) => object),
    );
  expect(stepsBy(4)).toEqual([[]]);
  expect(stepsBy(29)).toEqual([[], ['rash'], ['drug']]);
  expect(stepsBy(30)).toEqual([[], ['rash'], ['drug'], ['fever']]);
});
