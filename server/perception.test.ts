import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { detections, outings } from '../examples/outings.js';
import { backUp } from '../jobs/backup/back-up.js';
import { restore, withBackup } from '../jobs/backup/restore.js';
import { endRun, takeLease, updateRun } from '../jobs/lease.js';
import { listVersions } from '../jobs/manage-models.js';
import { openInference } from '../jobs/open-inference.js';
import { newRun } from '../jobs/runs.js';
import { sceneStep } from '../jobs/scene-step.js';
import type { Percept } from '../schema/types.generated.js';
import { describeEachStore, emptyDatabases, type TestDatabase } from '../testing/stores.js';
import { startTestApi, type TestApi, useTestApi } from './testing/test-api.js';

const ADD = 'mutation ($scenes: [SceneInput!]!) { addScenes(scenes: $scenes) }';
const ERASE = 'mutation ($ids: [ID!]!) { eraseEntities(ids: $ids) { found } }';
const PERCEIVE = `query ($scene: DetectionsInput!, $first: Int, $perPair: Int, $minProbability: Float) {
  perceive(scene: $scene, first: $first, perPair: $perPair, minProbability: $minProbability) {
    nodes { subject { class score } predicate object { class score } probability pairProbability predicateProbability timesSeen }
    unknownClasses unknownPredicates outcome
  }
}`;
const REMEMBER = `mutation ($scene: DetectionsInput!, $time: String!, $source: String) {
  rememberScene(scene: $scene, time: $time, source: $source, minProbability: 0.5) {
    episodes { subject { id } predicate { id } object { id } start sources { name } }
  }
}`;

let api: TestApi;
const [child, camel] = detections.regions;
const perceive = async (scene: object, options?: object) =>
  (await api.ask<{ perceive: Percept }>(PERCEIVE, { scene, ...options })).perceive;
const sentences = ({ nodes }: Percept) =>
  nodes.map(({ subject, predicate, object }) => `${subject.class} ${predicate} ${object.class}`);
const ids = async (showing?: string) => {
  const query = 'query ($showing: ID) { scenes(showing: $showing, first: 1000) { nodes { id } } }';
  const { scenes } = await api.ask<{ scenes: { nodes: { id: string }[] } }>(query, { showing });
  return scenes.nodes.map(({ id }) => id).sort();
};

describeEachStore('Scenes', (openEmpty) => {
  useTestApi(openEmpty, (fresh) => (api = fresh));

  test('are added, replaced, found, removed and erased', async () => {
    const scenes = outings(3);
    expect(await api.ask(ADD, { scenes: [...scenes, scenes[0]] })).toEqual({ addScenes: 3 });
    scenes[1].regions[0].entity = 'mia';
    scenes[2].regions[0].class = 'jack';
    expect(await api.ask(ADD, { scenes })).toEqual({ addScenes: 2 });
    expect(await ids('mia')).toEqual(['outing-1']);
    expect(
      await api.ask(
        '{ scene(id: "outing-0") { id regions { class box } relations { subject predicate object } } }',
      ),
    ).toEqual({ scene: scenes[0] });

    await api.ask(ERASE, { ids: ['mia', 'jack'] });
    expect(await ids()).toEqual(['outing-0']);
    expect(await api.ask('mutation { removeScenes(ids: ["outing-0", "outing-1"]) }')).toEqual({
      removeScenes: 1,
    });
    expect(await ids()).toEqual([]);
  });
});

describe('Perception', () => {
  const openEmpty = emptyDatabases();
  let database: TestDatabase;
  const modelsFolder = () => join(database.home, 'models');

  async function start() {
    database = await openEmpty();
    const inference = await openInference(database.store, {
      modelsFolder: modelsFolder(),
      onError: () => {},
    });
    api = await startTestApi(database.store, inference);
  }
  beforeAll(start);
  afterAll(() => api.close());

  async function trainAtNight() {
    const { store } = database;
    const run = (await takeLease(store, (transaction) => newRun(transaction, 'train', 'schedule')))!;
    await sceneStep({ store, run, modelsFolder: modelsFolder(), engine: 'wasm', threads: 1 });
    return store.write(async (transaction) => endRun(transaction, await updateRun(transaction, run.id)));
  }

  test.each([
    [
      { regions: [{ ...child, box: [10, 10, 4, 30] }] },
      'Region 0: The box [10, 10, 4, 30] ends before it starts',
    ],
    [{ regions: [child, { ...camel, box: [1, 2] }] }, 'Region 1: The box is not four numbers'],
    [{ regions: [{ ...child, classes: [] }] }, 'Region 0: It has no class'],
    [{ regions: [{ ...child, classes: [{ id: 'child', score: 95 }] }] }, 'A score is 95'],
    [{ regions: [{ ...child, classes: [...child.classes, ...child.classes] }] }, '"child" has two scores'],
    [{ regions: [child], pairs: [{ subject: 0, object: 1 }] }, 'Pair 0: There is no region 1'],
    [{ regions: [child], pairs: [{ subject: 0, object: 0 }] }, 'both its subject and its object'],
    [{ ...detections, pairs: Array(2).fill({ subject: 0, object: 1 }) }, 'Pair 1: An earlier pair'],
    [{ regions: Array(201).fill(child) }, 'the regions limit of 200'],
    [{ regions: [{ ...child, classes: Array(1001).fill(child.classes[0]) }] }, 'the scores limit of 1,000'],
  ])('refuses bad detections (%#)', async (scene, message) => {
    expect((await api.refusal(PERCEIVE, { scene })).message).toContain(message);
  });

  test('stores no scene if one is bad', async () => {
    const [good, other] = outings(2);
    const stray = { ...other, relations: [{ subject: 0, predicate: 'rides', object: 9 }] };
    expect((await api.refusal(ADD, { scenes: [good, stray] })).message).toContain(
      'Input at index 1: Relation 0: There is no region 9',
    );
    expect((await api.refusal(ADD, { scenes: [good, { ...other, id: good.id }] })).message).toContain(
      'Another scene',
    );
    expect(await ids()).toEqual([]);
  });

  test("with too few scenes says so, and ranks by the detector's own scores", async () => {
    expect((await trainAtNight()).lines).toEqual([]);
    await api.ask(ADD, { scenes: outings(5) });
    expect((await trainAtNight()).lines).toEqual([
      { line: 'scenes', reasons: ['It takes 20 scenes with a relation to learn from, and there are 5'] },
    ]);
    const pairs = [{ subject: 0, object: 1, predicates: [{ id: 'rides', score: 0.5 }] }];
    expect(await perceive({ ...detections, pairs })).toMatchObject({
      outcome: 'NO_MODEL',
      nodes: [{ predicate: 'rides', probability: 0.95 * 0.8 * 0.5 }],
    });
  });

  test('finds the triples of a scene, one of them never seen', async () => {
    await api.ask(ADD, { scenes: outings() });
    expect((await trainAtNight()).status).toBe('promoted');
    const percept = await perceive(detections, { minProbability: 0.3 });
    expect(sentences(percept).sort()).toEqual(['child rides camel', 'child wears hat', 'man pushes bike']);
    const seen = outings().flatMap(({ regions, relations }) =>
      relations.map(
        ({ subject, predicate, object }) => `${regions[subject].class} ${predicate} ${regions[object].class}`,
      ),
    );
    percept.nodes.forEach(({ subject, object, pairProbability, predicateProbability, ...triple }, at) => {
      expect(triple.probability).toBeCloseTo(
        subject.score * object.score * pairProbability * predicateProbability,
      );
      expect(triple.timesSeen).toBe(seen.filter((sentence) => sentence === sentences(percept)[at]).length);
    });
    expect(sentences(await perceive(detections, { perPair: 2, minProbability: 0.1 }))).toContain(
      'child rides horse',
    );
  });

  test('goes by the boxes for an unknown class, and takes scenes with nothing in them', async () => {
    const llama = { ...camel, classes: [{ id: 'llama', score: 1 }] };
    const percept = await perceive({ regions: detections.regions.with(1, llama) }, { first: 3 });
    expect(percept.unknownClasses).toEqual(['llama']);
    expect(sentences(percept)).toContain('child rides llama');
    for (const regions of [[], [child]]) expect((await perceive({ regions })).nodes).toEqual([]);
    const point = { ...child, box: [5, 5, 5, 5] };
    expect((await perceive({ regions: [point, point] })).nodes).toHaveLength(2);
  });

  test("weighs the detector's pairs and predicates", async () => {
    const ask = (id: string) => {
      const pairs = [{ subject: 3, object: 1, score: 1, predicates: [{ id, score: 1 }] }];
      return perceive({ ...detections, pairs, onlyListedPairs: true });
    };
    expect(sentences(await ask('leads'))).toEqual(['man leads camel']);
    expect(await ask('feeds')).toMatchObject({
      nodes: [{ predicate: 'feeds', pairProbability: 1, timesSeen: 0 }],
      unknownPredicates: ['feeds'],
    });
  });

  test('answers the same after a restore, though the graph holds scenes alone', async () => {
    const [before, scenes] = [await perceive(detections), await ids()];
    await backUp({ ...database, modelsFolder: modelsFolder() }, join(database.home, 'backup'));
    const bytes = await readFile(join(database.home, 'backup'));
    await api.close();
    await start();
    await writeFile(join(database.home, 'backup'), bytes);
    await withBackup(join(database.home, 'backup'), (entries) =>
      restore({ ...database, modelsFolder: modelsFolder() }, entries),
    );
    expect([await perceive(detections), await ids()]).toEqual([before, scenes]);
  });

  test('remembers a scene as episodes, which it does not learn from', async () => {
    expect((await api.refusal(REMEMBER, { scene: detections, time: '03/04/2024' })).message).toContain(
      'ambiguous',
    );
    const { rememberScene } = await api.ask<{ rememberScene: { episodes: object[] } }>(REMEMBER, {
      scene: detections,
      time: '4 May 2024',
    });
    expect(rememberScene.episodes).toHaveLength(3);
    expect(rememberScene.episodes).toContainEqual({
      subject: { id: 'mia' },
      predicate: { id: 'rides' },
      object: { id: 'camel' },
      start: '2024-05-04',
      sources: [{ name: 'perception' }],
    });
    expect((await trainAtNight()).status).toBe('skipped');
  });

  test('forgets an erased class at once', async () => {
    await api.ask(ERASE, { ids: ['man'] });
    const { unknownClasses, nodes } = await perceive(detections);
    expect(unknownClasses).toEqual(['man']);
    expect(nodes.find(({ subject }) => subject.class === 'man')?.timesSeen).toBe(0);
    expect(await ids('man')).toEqual([]);
  });

  test('deletes its versions once no scene is left', async () => {
    await api.ask('mutation ($ids: [ID!]!) { removeScenes(ids: $ids) }', { ids: await ids() });
    expect(await listVersions(modelsFolder())).toHaveLength(1);
    await trainAtNight();
    expect(await listVersions(modelsFolder())).toEqual([]);
  });
});
