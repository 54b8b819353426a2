import { afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCli } from '../cli/testing/run-cli.js';
import { backUp } from '../jobs/backup/back-up.js';
import { restore, withBackup } from '../jobs/backup/restore.js';
import { loadCurrentVersion, publishVersion } from '../jobs/model-registry.js';
import { openInference } from '../jobs/open-inference.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { mean } from '../ml/evaluate/mean.js';
import { describeEachStore, emptyDatabases, type TestDatabase } from '../testing/stores.js';
import { clinic, SOURCE, trainedClinic } from '../testing/trained-clinic.js';
import { DECIDE, UNDO } from './testing/review-desk.js';
import { startTestApi, type TestApi } from './testing/test-api.js';

interface Answer {
  subject: { id: string };
  predicate: { id: string };
  object: { id: string; types: string[] };
  origin: string;
  probability: number;
  provisional: boolean;
}
const ANSWER = 'subject { id } predicate { id } object { id types } origin probability provisional';

let trainedFolder: string;
beforeAll(async () => {
  trainedFolder = (await trainedClinic()).modelsFolder;
});

describeEachStore('A server with a model of the clinic', (openEmpty) => {
  const openSqlite = emptyDatabases();
  let database: TestDatabase;
  let api: TestApi;
  let modelsFolder: string;
  let errors: string[];

  async function start() {
    const store = await database.openAnother();
    api = await startTestApi(
      store,
      await openInference(store, { modelsFolder, onError: ({ message }) => errors.push(message) }),
    );
  }
  beforeEach(async () => {
    database = await openEmpty();
    modelsFolder = join(database.home, 'models');
    errors = [];
    await importGraph(database.store, clinic, SOURCE);
    await cp(trainedFolder, modelsFolder, { recursive: true });
    await start();
  });
  afterEach(() => api.close());

  async function facts(pattern: string, first = 300) {
    const query = `{ facts(${pattern}, first: ${first}) { outcome nodes { ${ANSWER} } } }`;
    return (await api.ask<{ facts: { outcome: string; nodes: Answer[] } }>(query)).facts;
  }
  const diseasesOf = async (patient: string) =>
    (await facts(`subject: "${patient}", predicate: "hasDisease"`)).nodes;
  const chanceOf = async (patient: string, disease: string) =>
    (await diseasesOf(patient)).find(({ object }) => object.id === disease)!.probability;
  const write = (mutation: string, list: object[]) =>
    api.ask(`mutation ($list: [FactInput!]!) { ${mutation}(facts: $list) { origin } }`, { list });
  const symptoms = (subject: string, ...ids: string[]) =>
    ids.map((object) => ({ subject, predicate: 'hasSymptom', object }));
  const version = async () =>
    (await api.ask<{ model: { version: string } }>('{ model { version } }')).model.version;

  test('masks an erased entity in a version that knew it, even if its id comes back', async () => {
    const everything = async () =>
      JSON.stringify([
        await facts('subject: "jack"'),
        await api.ask(`{
          facts(subject: "jack", predicate: "hasDisease") { nodes { evidence { summary } } }
          model { report { predicates { rules { summary } } } }
          search(text: "influenza") { id }
        }`),
        (await (await openInference(database.store, { modelsFolder, onError: () => {} })).current())!.report,
      ]);
    expect((await everything()).match(/influenza/gi)!.length).toBeGreaterThan(3);
    await api.ask('mutation { eraseEntities(ids: ["influenza"]) { found } }');
    expect(await everything()).not.toMatch(/influenza/i);
    expect(await diseasesOf('jack')).not.toHaveLength(0);

    await database.store.write((transaction) =>
      transaction.describeEntities([{ id: 'influenza', types: ['Disease'] }]),
    );
    await write('addFacts', [{ subject: 'newcomer', predicate: 'hasDisease', object: 'influenza' }]);
    expect(await chanceOf('jack', 'influenza')).toBeLessThan(0.2);
    expect(
      JSON.stringify(await api.ask('{ model { report { predicates { rules { summary } } } } }')),
    ).not.toMatch(/influenza/i);
  });

  test('keeps an erased entity out of the version that "surmise models rollback" returns to', async () => {
    const first = await version();
    const everything = async () =>
      JSON.stringify(
        await api.ask(`{
          facts(subject: "jack", predicate: "hasDisease", first: 300) { nodes { object { id } evidence { summary } } }
          model { report { predicates { rules { summary } } } }
        }`),
      );
    expect(await everything()).toMatch(/influenza/i);
    await publishVersion(modelsFolder, { ...(await loadCurrentVersion(trainedFolder)), version: 'next' });
    while ((await version()) !== 'next');
    await api.ask('mutation { eraseEntities(ids: ["influenza"]) { found } }');

    expect(await runCli(database.env, 'models', 'rollback')).toMatchObject({ stdout: `Serving ${first}\n` });
    while ((await version()) !== first);
    // A masked id starts with a NUL.
    expect(await everything()).not.toMatch(/influenza|\\u0000/i);
    expect(await diseasesOf('jack')).not.toHaveLength(0);
    const triple = { subject: 'jack', predicate: 'hasDisease', object: 'influenza' };
    expect(
      await api.ask('query ($triple: TripleInput!) { check(triples: [$triple]) { outcome } }', { triple }),
    ).toEqual({ check: [{ outcome: 'UNKNOWN_ENTITY' }] });
  });

  test('gives the same answers and verdicts after a backup has been through SQLite and back', async () => {
    await api.ask('mutation { eraseEntities(ids: ["chills"]) { found } }');
    const triple = {
      subject: 'jack',
      predicate: 'hasDisease',
      object: (await diseasesOf('jack'))[1].object.id,
    };
    await api.ask(DECIDE, { verdicts: [{ triple, verdict: 'REJECT', comment: 'Ruled out' }] });
    const answers = () =>
      api.ask(`{
        model { version }
        facts(subject: "jack", origin: [STORED, REFUTED, PREDICTED], first: 100) {
          nodes { ${ANSWER} evidence { summary } sources { name writtenAt } verdict { id steward comment } }
        }
      }`);
    const before = await answers();

    const between = await openSqlite();
    const file = join(between.home, 'backup');
    const elsewhere = { store: between.store, modelsFolder: join(between.home, 'models') };
    await backUp({ store: database.store, modelsFolder }, file);
    await withBackup(file, (entries) => restore(elsewhere, entries));
    await backUp(elsewhere, file);
    await api.close();
    database = await openEmpty();
    modelsFolder = join(database.home, 'models');
    await withBackup(file, (entries) => restore({ store: database.store, modelsFolder }, entries));
    await start();
    expect(await answers()).toEqual(before);
    await api.ask(UNDO, { ids: ['2'] });
    expect(await chanceOf('jack', triple.object)).toBeGreaterThan(0);
  });

  test('lists only diseases for Jack, each once, with influenza well ahead', async () => {
    const answers = await diseasesOf('jack');
    const probabilities = answers.map(({ probability }) => probability);
    expect(answers[0]).toMatchObject({
      object: { id: 'influenza' },
      origin: 'PREDICTED',
      provisional: false,
    });
    expect(probabilities[0]).toBeGreaterThan(0.5);
    expect(probabilities[2]).toBeLessThan(0.2);
    expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
    expect(answers.map(({ object }) => object.id).sort()).toEqual(
      clinic.entities
        .filter(({ types }) => types[0] === 'Disease')
        .map(({ id }) => id)
        .sort(),
    );
  });

  test('finds most of the diagnoses that were hidden, and is about as sure as it is right', async () => {
    const hidden = clinic.hidden.filter(({ predicate }) => predicate === 'hasDisease');
    let [right, expected] = [0, 0];
    for (const { subject, object } of hidden) {
      const best = (await diseasesOf(subject)).find(({ origin }) => origin === 'PREDICTED')!;
      right += Number(best.object.id === object) / hidden.length;
      expected += best.probability / hidden.length;
    }
    expect(right).toBeGreaterThan(0.75);
    expect(Math.abs(expected - right)).toBeLessThan(0.2);
  });

  test('gives a triple one probability by every route, for trained and for new entities', async () => {
    await write('addFacts', symptoms('jill', 'fever', 'rash'));
    for (const subject of ['jack', 'jill']) {
      for (const { predicate, object, probability } of (
        await facts(`subject: "${subject}", origin: [PREDICTED]`, 8)
      ).nodes) {
        const triple = `subject: "${subject}", predicate: "${predicate.id}", object: "${object.id}"`;
        const { check } = await api.ask<{ check: Answer[] }>(
          `{ check(triples: [{ ${triple} }]) { probability } }`,
        );
        const fromObject = await facts(
          `predicate: "${predicate.id}", object: "${object.id}", origin: [PREDICTED]`,
        );
        const linking = await facts(`subject: "${subject}", object: "${object.id}"`);
        const others = [
          check[0],
          linking.nodes.find((answer) => answer.predicate.id === predicate.id)!,
          ...fromObject.nodes.filter((answer) => answer.subject.id === subject),
        ];
        for (const other of others) expect(other.probability).toBeCloseTo(probability, 6);
      }
    }
    const patients = await facts('predicate: "hasDisease", object: "influenza", origin: [PREDICTED]');
    expect(patients.nodes.find(({ subject }) => subject.id === 'jack')?.probability).toBeCloseTo(
      await chanceOf('jack', 'influenza'),
      6,
    );
  });

  test('diagnoses a patient added a moment ago, and says that it is provisional', async () => {
    await write('addFacts', symptoms('jill', 'sneezing', 'itchyEyes', 'runnyNose'));
    const [best] = await diseasesOf('jill');
    expect(best).toMatchObject({ object: { id: 'hayFever' }, provisional: true });
    expect(best.probability).toBeGreaterThan(0.4);
  });

  test("moves Jack's ranking when he gains telling symptoms, and back when they are removed", async () => {
    const [before, asthma] = [await diseasesOf('jack'), await chanceOf('jack', 'asthma')];
    const list = symptoms('jack', 'wheezing', 'breathlessness');
    await write('addFacts', list);
    expect(await chanceOf('jack', 'asthma')).toBeGreaterThan(3 * asthma);
    await api.ask('mutation ($list: [TripleInput!]!) { removeFacts(triples: $list) { origin } }', { list });
    expect(await diseasesOf('jack')).toEqual(before);
  });

  test('drops a disease that was ruled out, at once', async () => {
    await write('refuteFacts', [{ subject: 'jack', predicate: 'hasDisease', object: 'influenza' }]);
    expect((await diseasesOf('jack')).map(({ object }) => object.id)).not.toContain('influenza');
  });

  test('tells a child from an old man on a disease of the old', async () => {
    for (const value of [8, 80]) {
      await write('addFacts', [
        ...symptoms(`aged${value}`, 'fever', 'cough', 'muscleAche', 'chills'),
        { subject: `aged${value}`, predicate: 'age', value },
      ]);
    }
    expect(await chanceOf('aged80', 'pneumonia')).toBeGreaterThan(
      0.2 + (await chanceOf('aged8', 'pneumonia')),
    );
  });

  test('supposes just what writing the same facts would predict, and writes nothing', async () => {
    type Supposed = { entity: { id: string }; probability: number; before: number | null; rules: object[] };
    async function whatIf(args: string) {
      const query = `{ whatIf(${args}, predicate: "hasDisease", first: 300) {
        outcome ignored nodes { entity { id } probability before rules(first: 1) { summary } } } }`;
      return (await api.ask<{ whatIf: { outcome: string; ignored: number[]; nodes: Supposed[] } }>(query))
        .whatIf;
    }
    const chances = (nodes: { probability: number }[]) =>
      nodes.map(({ probability }) => probability.toFixed(6));
    const [before, position] = [await facts('subject: "jack"'), await database.store.logPosition()];
    const asthma = await chanceOf('jack', 'asthma');

    const described = await whatIf(`types: ["Patient"], assume: [{ predicate: "hasSymptom", object: "fever" },
      { predicate: "age", value: 80 }, { predicate: "age", value: "old" }, { predicate: "hasSymptom", object: "cough" }]`);
    const changed = await whatIf(`entity: "jack", assume: [{ predicate: "hasSymptom", object: "wheezing" },
      { predicate: "hasSymptom", object: "chills", truth: UNKNOWN }, { predicate: "age", value: 8 },
      { predicate: "hasDisease", object: "influenza", truth: FALSE }]`);
    expect(described).toMatchObject({ outcome: 'OK', ignored: [2] });
    expect(described.nodes[0]).toMatchObject({ before: null, rules: [{ summary: expect.any(String) }] });
    expect(changed.nodes.find(({ entity }) => entity.id === 'asthma')!.before).toBeCloseTo(asthma, 6);
    expect(await whatIf('assume: []')).toMatchObject({ outcome: 'NO_FACTS', nodes: [] });
    expect(await whatIf('entity: "nobody", assume: []')).toMatchObject({ outcome: 'UNKNOWN_ENTITY' });
    expect(
      (await api.refusal('{ whatIf(assume: [{ predicate: "hasSymptom", object: "fevr" }]) { outcome } }'))
        .message,
    ).toContain('"fevr"');
    expect(await database.store.logPosition()).toBe(position);
    expect(await facts('subject: "jack"')).toEqual(before);

    const age = clinic.facts.find(({ subject, predicate }) => subject === 'jack' && predicate === 'age')!;
    const chills = { subject: 'jack', predicate: 'hasSymptom', object: 'chills' };
    await database.store.write((transaction) => transaction.remove([age, chills]));
    await write('addFacts', [
      ...symptoms('jack', 'wheezing'),
      { subject: 'jack', predicate: 'age', value: 8 },
    ]);
    await write('refuteFacts', [{ subject: 'jack', predicate: 'hasDisease', object: 'influenza' }]);
    expect(chances(await diseasesOf('jack'))).toEqual(chances(changed.nodes));
  });

  test('supposes of a described entity what it predicts once that is stored', async () => {
    const { whatIf } = await api.ask<{ whatIf: { nodes: { probability: number }[] } }>(`{
      whatIf(types: ["Patient"], assume: [{ predicate: "hasSymptom", object: "rash" }, { predicate: "age", value: 6 }],
        predicate: "hasDisease", first: 1) { nodes { probability } } }`);
    await api.ask('mutation { describeEntities(entities: [{ id: "jill", types: ["Patient"] }]) { id } }');
    await write('addFacts', [...symptoms('jill', 'rash'), { subject: 'jill', predicate: 'age', value: 6 }]);
    expect(whatIf.nodes[0].probability).toBeCloseTo((await diseasesOf('jill'))[0].probability, 6);
  });

  test('finds patients like Jack by the cosine of their vectors, and drugs for what he likely has', async () => {
    type Near = { id: string; types: string[]; vector: number[] };
    const { entity, ask } = await api.ask<{
      entity: Near & { similar: { entity: Near; similarity: number }[] };
      ask: { nodes: { score: number; chain: { fact: Answer }[] }[] };
    }>(`{
      entity(id: "jack") { vector similar { similarity entity { id types vector } } }
      ask(target: "drug", first: 1, where: [
        { subject: { id: "jack" }, predicate: "hasDisease", object: { variable: "disease" } }
        { subject: { variable: "drug" }, predicate: "treats", object: { variable: "disease" } }
      ]) { nodes { score chain { fact { ${ANSWER} } } } }
    }`);
    const dot = (a: Near, b: Near) => a.vector.reduce((sum, value, i) => sum + value * b.vector[i], 0);
    for (const { entity: other, similarity } of entity.similar) {
      expect(other.types).toEqual(['Patient']);
      expect(similarity).toBeCloseTo(
        dot(entity, other) / Math.sqrt(dot(entity, entity) * dot(other, other)),
        4,
      );
    }
    const symptomsOf = (id: string) =>
      clinic.facts.flatMap(({ subject, predicate, object }) =>
        subject === id && predicate === 'hasSymptom' ? object : [],
      );
    const shared = (ids: string[]) =>
      mean(ids.map((id) => symptomsOf(id).filter((symptom) => symptomsOf('jack').includes(symptom)).length));
    const alike = entity.similar.map(({ entity: { id } }) => id);
    const patients = clinic.entities.filter(({ types }) => types[0] === 'Patient').map(({ id }) => id);
    expect(alike).not.toContain('jack');
    expect(shared(alike)).toBeGreaterThan(1.5 * shared(patients));
    expect(ask.nodes[0].score).toBeCloseTo(await chanceOf('jack', 'influenza'), 6);
    expect(ask.nodes[0].chain.map(({ fact }) => fact.origin)).toEqual(['PREDICTED', 'STORED']);
  });

  test('explains with counts that are true of the graph, and with facts that exist now', async () => {
    const query = `{ check(triples: [{ subject: "jack", predicate: "hasDisease", object: "influenza" }]) {
      evidence(first: 20) { summary facts { origin subject { id } object { id } } } } }`;
    const evidence = async () =>
      (await api.ask<{ check: { evidence: { summary: string; facts: Answer[] }[] }[] }>(query)).check[0]
        .evidence;
    const subjectsOf = (wanted: string, id?: string) =>
      new Set(
        clinic.facts
          .filter(({ predicate, object }) => predicate === wanted && (id ?? object) === object)
          .map(({ subject }) => subject),
      );
    const [diagnosed, withFlu] = [subjectsOf('hasDisease'), subjectsOf('hasDisease', 'influenza')];
    const cases = [...subjectsOf('hasSymptom', 'chills')].filter((id) => diagnosed.has(id));
    const summary = `${cases.filter((id) => withFlu.has(id)).length} of ${cases.length} patients with symptom Chills have disease Influenza.`;
    expect(await evidence()).toContainEqual({
      summary,
      facts: [{ origin: 'STORED', subject: { id: 'jack' }, object: { id: 'chills' } }],
    });

    await api.ask(
      'mutation { removeFacts(triples: [{ subject: "jack", predicate: "hasSymptom", object: "chills" }]) { origin } }',
    );
    expect(JSON.stringify(await evidence())).not.toMatch(/chills/i);
  });

  test('abstains on pure noise, and reports what it found out about the other predicates', async () => {
    expect(await facts('subject: "jack", predicate: "favouriteColour"')).toEqual({
      outcome: 'UNLEARNED_PREDICATE',
      nodes: [],
    });
    await api.ask('mutation { describeEntities(entities: [{ id: "joan", types: ["Patient"] }]) { id } }');
    expect((await facts('subject: "joan", predicate: "hasDisease"')).outcome).toBe('NO_FACTS');

    const { predicates } = (await loadCurrentVersion(modelsFolder)).report;
    const reportOf = (id: string) => predicates.find(({ predicate }) => predicate === id)!;
    expect(predicates.filter(({ abstains }) => abstains)).toEqual([reportOf('favouriteColour')]);
    expect(reportOf('parentOf').twins).toMatchObject([{ predicate: 'childOf', kind: 'inverse' }]);
    expect(reportOf('siblingOf').twins).toMatchObject([{ kind: 'symmetric' }]);
    expect(reportOf('hasDisease').mrr).toBeGreaterThan(2 * reportOf('hasDisease').popularityMrr);
    expect(reportOf('hasDisease').coverage).toBeCloseTo(0.9, 1);
  });

  test('flags a doubtful fact as it is written, and not a likely one', async () => {
    await write(
      'addFacts',
      ['paracetamol', 'influenza'].map((object) => ({ subject: 'jack', predicate: 'hasDisease', object })),
    );
    await write('addFacts', [{ subject: 'jack', predicate: 'age', value: 340 }]);
    const { flags } = await api.ask<{ flags: { nodes: { objection: string }[] } }>(
      '{ flags { nodes { objection } } }',
    );
    expect(flags.nodes.map(({ objection }) => objection).sort()).toEqual(['OUTLIER', 'WRONG_TYPE']);
  });

  test('answers the same after a restart, ties among newcomers included', async () => {
    for (const id of ['zoe', 'amy', 'max'])
      await write('addFacts', [
        ...symptoms(id, 'fever', 'chills'),
        { subject: id, predicate: 'age', value: 30 },
      ]);
    await write('refuteFacts', symptoms('jack', 'rash'));
    const answers = () =>
      Promise.all([
        facts('predicate: "hasDisease", object: "influenza"'),
        facts('subject: "amy"', 50),
        facts('subject: "jack"', 50),
      ]);
    const before = await answers();
    await api.close();
    await start();
    expect(await answers()).toEqual(before);
  });

  test('takes up a new version while it runs, but keeps the old one if the new is corrupt', async () => {
    const first = await version();
    await writeFile(join(modelsFolder, 'broken.safetensors'), 'not a model');
    await writeFile(join(modelsFolder, 'current'), 'broken');
    while (errors.length === 0) expect(await version()).toBe(first);
    expect(errors).toEqual([expect.stringContaining('broken.safetensors')]);
    expect(await version()).toBe(first);

    await publishVersion(modelsFolder, { ...(await loadCurrentVersion(trainedFolder)), version: 'next' });
    while ((await version()) !== 'next') expect((await diseasesOf('jack'))[0].object.id).toBe('influenza');
  });
});
