import { afterAll, afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '../cli/testing/run-cli.js';
import { generateCafes } from '../examples/cafes.js';
import { openInference } from '../jobs/open-inference.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import type { Inference } from '../knowledge/inference/predictor.js';
import { consolidate } from '../knowledge/memory/timeless-facts.js';
import { suggestionShelf } from '../knowledge/review/dossier.js';
import { revertImport } from '../knowledge/review/imports.js';
import { recordFindings } from '../knowledge/review/record-findings.js';
import { mean } from '../ml/evaluate/mean.js';
import type { Episode } from '../store/records.js';
import type { Store } from '../store/store.js';
import { describeEachStore, emptyDatabases } from '../testing/stores.js';
import { DECIDE } from './testing/review-desk.js';
import { startTestApi, type TestApi } from './testing/test-api.js';

interface Node {
  subject: { id: string };
  predicate: { id: string };
  object: { id: string } | null;
  start: string;
  origin: string;
  probability: number;
}
const TRIPLE = 'subject { id } predicate { id } object { id }';
const NODE = `${TRIPLE} start origin probability`;
const lineOf = (node: Omit<Node, 'start' | 'origin' | 'probability'>) =>
  `${node.subject.id} ${node.predicate.id} ${node.object?.id}`;

const { episodes, missing } = generateCafes();
const fill = (store: Store, some: Episode[]) =>
  importGraph(store, { entities: [], predicates: [], facts: [], episodes: some }, 'cafes');
const openSqlite = emptyDatabases();
let trainedFolder: string;

beforeAll(async () => {
  const { store, env, home } = await openSqlite();
  await fill(store, episodes);
  const { status, stdout, stderr } = await runCli({ ...env, SURMISE_ENGINE: 'wasm' }, 'train');
  if (status !== 0 || !stdout.includes('episodes')) throw new Error(stdout + stderr);
  trainedFolder = await mkdtemp(join(tmpdir(), 'surmise-test-'));
  await cp(join(home, 'models'), trainedFolder, { recursive: true });
});
afterAll(() => rm(trainedFolder, { recursive: true }));

test('Too few episodes train nothing, and say so', async () => {
  const { store, env } = await openSqlite();
  await fill(store, episodes.slice(0, 40));
  const { status, stderr } = await runCli(env, 'train');
  expect(status).toBe(1);
  expect(stderr).toMatch(/too few episodes to learn from: \d+ between entities/);
});

test('A scan of a graph with only episodes consolidates them, and their model goes when they do', async () => {
  const { store, env, home } = await openSqlite();
  await fill(store, episodes);
  await cp(trainedFolder, join(home, 'models'), { recursive: true });
  const { status, stdout } = await runCli(env, 'scan');
  expect(status).toBe(0);
  expect(stdout).toMatch(/[1-9]\d+ suggest/);

  const inference = await openInference(store, { modelsFolder: join(home, 'models'), onError: () => {} });
  await revertImport({ store, inference }, 'cafes', { steward: 'ana' });
  await runCli(env, 'train');
  expect(await inference.memory!()).toBeUndefined();
  expect(await store.notePage(suggestionShelf, { limit: 1 })).toEqual([]);
});

describeEachStore("A server with a model of the cafés' episodes", (openEmpty) => {
  let api: TestApi;
  let inference: Inference;
  async function start(store: Store, modelsFolder = trainedFolder) {
    inference = await openInference(store, { modelsFolder, onError: () => {} });
    api = await startTestApi(store, inference);
  }
  beforeEach(async () => {
    const { store } = await openEmpty();
    await fill(store, episodes);
    await start(store);
  });
  afterEach(() => api.close());

  interface Page<Own = Node> {
    outcome: string;
    nodes: Own[];
    pageInfo: { hasNextPage: boolean; endCursor: string };
  }
  const ask = async <Own = Node>(field: string, node = NODE) =>
    (
      await api.ask<{ page: Page<Own> }>(
        `{ page: ${field} { outcome nodes { ${node} } pageInfo { hasNextPage endCursor } } }`,
      )
    ).page;
  const write = (mutation: string, ...list: object[]) =>
    api.ask(`mutation ($list: [EpisodeInput!]!) { ${mutation}(episodes: $list) { origin } }`, { list });
  const chanceOf = async (field: string, line: string) =>
    (await ask(field)).nodes.find((node) => lineOf(node) === line && node.origin === 'PREDICTED')
      ?.probability ?? 0;

  test('fills in who, and when, with one probability by every route', async () => {
    const lost = missing.filter(({ predicate }) => predicate === 'pays').slice(0, 12) as (Episode & {
      object: string;
    })[];
    const results = [];
    for (const { subject, object, start: time } of lost) {
      const [best] = (await ask(`episodesAt(time: "${time}", subject: "${subject}", predicate: "pays")`))
        .nodes;
      const line = `${subject} pays ${object}`;
      const when = await ask(
        `whenHeld(subject: "${subject}", predicate: "pays", object: "${object}", origin: [PREDICTED], first: 200)`,
      );
      const place = when.nodes.findIndex((node) => node.start === time);
      const chance = await chanceOf(`episodesAt(time: "${time}", object: "${object}", first: 100)`, line);
      expect(chance).toBeCloseTo(when.nodes[place].probability, 4);
      results.push({
        who: Number(lineOf(best) === line),
        when: Number(place < 4),
        chance,
        usual: when.nodes[50].probability,
      });
    }
    expect(mean(results.map(({ who }) => who))).toBeGreaterThan(0.9);
    expect(mean(results.map(({ when }) => when))).toBeGreaterThan(0.8);
    expect(mean(results.map(({ chance }) => chance))).toBeGreaterThan(0.6);
    expect(mean(results.map(({ usual }) => usual))).toBeLessThan(0.02);
    expect(await api.ask('{ memory { grain start end } }')).toEqual({
      memory: { grain: 'DAY', start: '2024-01-01', end: '2024-04-21' },
    });
  });

  test('lists stored episodes, literals and intervals among them, then predictions, page by page', async () => {
    const question = 'episodesAt(time: "2024-02", subject: "cafe0"';
    const { nodes } = await ask(`${question}, first: 40)`);
    const stored = nodes.filter(({ origin }) => origin === 'STORED');
    expect(stored.map(lineOf)).toEqual(
      expect.arrayContaining(['cafe0 buysFrom bakery0', 'cafe0 spends undefined']),
    );
    const chances = nodes.slice(stored.length).map(({ probability }) => probability);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(nodes.slice(stored.length).map(lineOf)).not.toContain('cafe0 buysFrom bakery0');
    const paged: Node[] = [];
    for (let after = 'null'; paged.length < 40;) {
      const page = await ask(`${question}, first: 10, after: ${after})`);
      paged.push(...page.nodes);
      after = `"${page.pageInfo.endCursor}"`;
    }
    expect(paged).toEqual(nodes);
  });

  test('forecasts by rhythm and by sequence, shows why, and reads nothing after `since`', async () => {
    const evidence = `${NODE} evidence { summary episodes { start } }`;
    type Explained = Node & { evidence: { summary: string; episodes: { start: string }[] }[] };
    const [order] = (
      await ask<Explained>('nextEpisodes(subject: "cafe3", predicate: "ordersFrom", periods: 7)', evidence)
    ).nodes;
    expect([lineOf(order), order.start]).toEqual(['cafe3 ordersFrom bakery3', '2024-04-25']);
    expect(order.probability).toBeGreaterThan(0.5);
    expect(order.evidence.map(({ summary }) => summary)).toContainEqual(
      expect.stringMatching(
        /^In \d+ of \d+ cases where A orders from B and 7 days go by, it then happens again\.$/,
      ),
    );

    const since =
      'nextEpisodes(subject: "cafe3", since: "2024-03-20", periods: 3, origin: [PREDICTED], predicate: "attends")';
    const before = await ask(since);
    const attends = (time: string) => ({ subject: 'cafe3', predicate: 'attends', object: 'fair', time });
    await write('addEpisodes', attends('2024-03-24'), {
      subject: 'cafe3',
      predicate: 'pays',
      object: 'fair',
      time: '2024-03-21',
    });
    expect(await ask(since)).toEqual(before);
    await write('addEpisodes', attends('2024-03-20'));
    expect(await ask(since)).not.toEqual(before);
  });

  test('counts a new episode at once, of a new entity too, until the last one of its day is removed', async () => {
    const delivery = { subject: 'bakery1', predicate: 'deliversTo', object: 'newCafe' };
    const question = 'episodesAt(time: "2024-04-22", subject: "newCafe", predicate: "pays")';
    const order = { subject: 'newCafe', predicate: 'ordersFrom', object: 'bakery1', time: '2024-04-20' };
    await write('addEpisodes', order);
    const before = await ask(question);
    const [morning, noon] = ['08:00', '12:00'].map((hour) => ({ ...delivery, time: `2024-04-22 ${hour}` }));
    await write('addEpisodes', morning, noon);
    const { nodes } = await ask<Node & { evidence: object[] }>(question, `${NODE} evidence { summary }`);
    expect(lineOf(nodes[0])).toBe('newCafe pays bakery1');
    expect(nodes[0].probability).toBeGreaterThan(10 * nodes[1].probability);
    expect(nodes[0].evidence[0]).toEqual({
      summary: expect.stringMatching(/cases where B delivers to A, A pays B in the same day\.$/),
    });

    const live = await ask(question);
    await api.close();
    await start(api.store);
    expect(await ask(question)).toEqual(live);
    await write('removeEpisodes', morning);
    expect(await ask(question)).toEqual(live);
    await write('removeEpisodes', noon);
    expect(await ask(question)).toEqual(before);
  });

  test('recalls a moment from its vector, and finds the moments like it', async () => {
    const { moment } = await api.ask<{ moment: { recall: Node[]; similar: { start: string }[] } }>(
      `{ moment(time: "25 Feb 2024") { recall(first: 10) { ${NODE} } similar(first: 6, apart: 3) { start } } }`,
    );
    expect(moment.recall.filter(({ origin }) => origin === 'STORED').length).toBeGreaterThan(6);
    // It was a Sunday with a fair.
    const days = moment.similar.map(({ start: day }) => day);
    expect(days).toContain('2024-01-21');
    expect(days.filter((day) => new Date(day).getUTCDay() === 0).length).toBeGreaterThan(4);
    expect(await api.ask('{ moment(time: "1999") { start } }')).toEqual({ moment: null });
  });

  test('marginalises time out: the sum keeps what ended, and starts minus ends does not', async () => {
    const scores = { open: [] as number[], ended: [] as number[] };
    for (const { subject, object, end } of episodes.filter(({ predicate }) => predicate === 'buysFrom')) {
      const field = (by: string) =>
        `timelessFacts(subject: "${subject}", predicate: "buysFrom", by: ${by}) { fact { object { id } } score probability }`;
      const found = await api.ask<Record<string, { fact: Node; score: number; probability: number }[]>>(
        `{ sum: ${field('SUM')} current: ${field('STARTS_MINUS_ENDS')} }`,
      );
      const bySum = found.sum.toSorted((a, b) => b.score - a.score).slice(0, 2);
      expect(bySum.map(({ fact }) => fact.object?.id)).toContain(object);
      const { score, probability } = found.current.find(({ fact }) => fact.object?.id === object)!;
      expect(probability > 0.5).toBe(end === null);
      scores[end === null ? 'open' : 'ended'].push(score);
    }
    const inOrder = scores.open.flatMap((open) => scores.ended.map((ended) => Number(open > ended)));
    expect(mean(inOrder)).toBeGreaterThan(0.9);
  });

  test('takes an interval to hold from its start to its end, even one in the future', async () => {
    const contract = { subject: 'cafe1', predicate: 'buysFrom', start: '2024-04-21' };
    const cafes = Array.from({ length: 20 }, (_, i) => `cafe${i + 2}`);
    await write(
      'addEpisodes',
      { ...contract, object: 'bakery2', end: '2999-12-31' },
      { ...contract, object: 'bakery3', start: '2999-01-01' },
      { ...contract, object: 'bakery4', end: '2024-06-01' },
      ...[...cafes, 'fair'].map((object) => ({ ...contract, object })),
    );
    const { timelessFacts } = await api.ask<{ timelessFacts: { fact: Node; probability: number }[] }>(
      '{ timelessFacts(subject: "cafe1", predicate: "buysFrom", first: 50) { fact { object { id } } probability } }',
    );
    const held = timelessFacts.filter(({ probability }) => probability > 0.5);
    expect(held.map(({ fact }) => fact.object?.id).sort()).toEqual(
      ['bakery1', 'bakery2', ...cafes, 'fair'].sort(),
    );
  });

  test('catches up with a large removal in few trips, and then recalls with the probabilities of other routes', async () => {
    await inference.memory!();
    const late = episodes.filter(({ start: day }) => day >= '2024-02-25');
    await write('removeEpisodes', ...late.filter(({ object }) => typeof object === 'string'));
    const trips = jest.spyOn(api.store, 'episodePages');
    await inference.memory!();
    expect(trips.mock.calls.length).toBeLessThan(10);

    const { moment } = await api.ask<{ moment: { recall: Node[] } }>(
      `{ moment(time: "2024-02-25") { recall(first: 1) { ${NODE} } } }`,
    );
    const [recalled] = moment.recall;
    const question = `episodesAt(time: "2024-02-25", subject: "${recalled.subject.id}", first: 200)`;
    expect(await chanceOf(question, lineOf(recalled))).toBeCloseTo(recalled.probability, 6);
  });

  test('lists what starts next without reading the intervals that began before', async () => {
    const trips = jest.spyOn(api.store, 'episodePages');
    const next = (filter: string) => ask(`nextEpisodes(${filter} origin: [STORED], first: 100)`);
    expect((await next('predicate: "buysFrom"')).nodes).toEqual([]);
    expect((await Promise.all(trips.mock.results.map(({ value }) => value))).flat(2)).toEqual([]);
    const starting = episodes.filter(({ start: day }) => day === '2024-02-25');
    expect((await next('since: "2024-02-24"')).nodes).toHaveLength(starting.length);
    expect((await next('since: "9999"')).nodes).toEqual([]);
  });

  test("consolidates into the stewards' queue, beside a scan's suggestions, and never offers a rejected fact again", async () => {
    type Offer = { fact: Node; consolidated: boolean; episodes: Node[] };
    const sleep = async () => consolidate(api.store, (await inference.memory!())!);
    const offers = async () =>
      (
        await api.ask<{ suggestions: Page<Offer> }>(
          `{ suggestions(entity: "cafe2", first: 50) { nodes { fact { ${TRIPLE} } consolidated episodes { start } } } }`,
        )
      ).suggestions.nodes;
    const [former, current] = episodes
      .filter((own) => own.subject === 'cafe2' && own.predicate === 'buysFrom')
      .map(({ object }) => object as string);
    await sleep();
    const scanned = {
      subject: 'cafe2',
      predicate: 'pays',
      object: 'fair',
      probability: 0.6,
      provisional: false,
    };
    await recordFindings(api.store, { modelVersion: 'v1', doubts: [], suggestions: [scanned] });
    const lines = (await offers()).map(({ fact }) => lineOf(fact));
    expect(lines).toEqual(expect.arrayContaining([`cafe2 buysFrom ${current}`, 'cafe2 pays fair']));
    expect(lines).not.toContain(`cafe2 buysFrom ${former}`);
    expect((await offers())[0]).toMatchObject({
      consolidated: true,
      episodes: [{ start: expect.any(String) }],
    });

    await api.ask(DECIDE, {
      verdicts: [{ triple: { subject: 'cafe2', predicate: 'buysFrom', object: current }, verdict: 'REJECT' }],
    });
    await sleep();
    const left = (await offers()).map(({ fact }) => lineOf(fact));
    expect(left.sort()).toEqual(lines.filter((line) => line !== `cafe2 buysFrom ${current}`).sort());
  });

  test('names an erased entity nowhere, and gives its id no vector if it comes back', async () => {
    const everything = async () =>
      JSON.stringify([
        await ask(
          'episodesAt(time: "2024-02-07", subject: "cafe1", first: 100)',
          `${NODE} evidence { summary }`,
        ),
        await ask('nextEpisodes(subject: "cafe1", first: 100)'),
        await api.ask(
          `{ moment(time: "2024-02-07") { recall(first: 200) { ${NODE} } } timelessFacts(subject: "cafe1") { fact { ${TRIPLE} } } }`,
        ),
      ]);
    expect(await everything()).toContain('bakery1');
    await api.ask('mutation { eraseEntities(ids: ["bakery1"]) { __typename } }');
    expect(await everything()).not.toMatch(/bakery1|\\u0000/);
    const masked = JSON.stringify((await inference.memory!())!.entities[1]);
    expect(await api.ask(`{ timelessFacts(subject: ${masked}, predicate: "deliversTo") { score } }`)).toEqual(
      {
        timelessFacts: [],
      },
    );
    await write('addEpisodes', {
      subject: 'bakery1',
      predicate: 'deliversTo',
      object: 'cafe1',
      time: '2024-02-07',
    });
    expect(await api.ask('{ timelessFacts(subject: "bakery1") { score } }')).toEqual({ timelessFacts: [] });
  });

  test('says why it has no predictions, and refuses too much', async () => {
    await api.state([{ subject: 'baker', predicate: 'owns', object: 'bakery0' }]);
    const outcomes = {
      'episodesAt(time: "2024-02-01", subject: "nobody")': 'UNKNOWN_ENTITY',
      'episodesAt(time: "2024-02-01", subject: "baker")': 'NO_FACTS',
      'episodesAt(time: "2024-02-01", subject: "cafe0", predicate: "spends")': 'UNLEARNED_PREDICATE',
      'episodesAt(time: "2024-02-01", predicate: "pays")': 'UNSUPPORTED_QUESTION',
      'episodesAt(time: "2023-02-01", subject: "cafe0")': 'OUTSIDE_RECORD',
      'nextEpisodes(since: "2026", subject: "cafe0")': 'OUTSIDE_RECORD',
    };
    for (const [field, outcome] of Object.entries(outcomes))
      expect([field, (await ask(field)).outcome]).toEqual([field, outcome]);
    expect(await api.refusal('{ episodesAt(time: "2024", subject: "cafe0") { outcome } }')).toMatchObject({
      limit: 'periods',
    });
    expect((await api.refusal('{ nextEpisodes(subject: "cafe0", periods: 0) { outcome } }')).message).toMatch(
      /1 or more/,
    );

    await api.close();
    await start(api.store, join(trainedFolder, 'none'));
    const untrained = await ask('episodesAt(time: "2024-02-01", subject: "cafe0")');
    expect([untrained.outcome, untrained.nodes[0].origin]).toEqual(['NO_MODEL', 'STORED']);
  });
});
