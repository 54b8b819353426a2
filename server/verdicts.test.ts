import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { recordFindings } from '../knowledge/review/record-findings.js';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Mutation, Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import {
  age,
  asthma,
  blue,
  cough,
  DECIDE,
  findings,
  influenza,
  marysFear,
  marysFever,
  measles,
  openReviewDesk,
  UNDO,
  verdict,
  type ReviewDesk,
} from './testing/review-desk.js';
import { startTestApi, useTestApi, type TestApi } from './testing/test-api.js';

describeEachStore('verdicts', (openEmpty) => {
  let api: TestApi;
  let desk: ReviewDesk;
  let database: Awaited<ReturnType<typeof openEmpty>>;
  useTestApi(
    async () => (database = await openEmpty()),
    async (started) => (desk = await openReviewDesk((api = started))),
  );
  const codeOf = async (...verdicts: object[]) => (await api.refusal(DECIDE, { verdicts })).code;

  test('each acts at once, and who, when, why and the model version are recorded', async () => {
    const start = new Date().toISOString();
    await desk.decide(
      { ...verdict('REPLACE', asthma, influenza), comment: 'See the notes' },
      verdict('WRONG', age),
      verdict('RIGHT', blue),
      verdict('UNSURE', marysFear),
      verdict('REJECT', cough),
    );
    expect(await desk.check(asthma, influenza, age, blue, marysFear, cough)).toEqual([
      'jack hasDisease asthma REFUTED steward:Ann',
      'jack hasDisease influenza STORED steward:Ann',
      'jack age 34 REFUTED steward:Ann',
      'jack likes blue STORED seed',
      'mary fears cold STORED seed',
      'jack hasSymptom cough REFUTED steward:Ann',
    ]);
    expect([await desk.flags(), await desk.flags('status: UNSURE'), await desk.suggestions()]).toEqual([
      [],
      ['cold'],
      [],
    ]);

    const { auditTrail } = await api.ask<Query>(`{ auditTrail(entity: "influenza") { nodes {
      at action steward comment modelVersion probability undone fact { origin } replacement { object { id } }
    } } }`);
    expect(auditTrail.nodes).toEqual([
      {
        at: expect.any(String),
        action: 'REPLACE',
        steward: 'Ann',
        comment: 'See the notes',
        modelVersion: 'v1',
        probability: 0.9,
        undone: false,
        fact: { origin: 'REFUTED' },
        replacement: { object: { id: 'influenza' } },
      },
    ]);
    expect(auditTrail.nodes[0].at >= start).toBe(true);
  });

  test('the examples in the manual run', async () => {
    const examples = readFileSync('docs/reviewing.md', 'utf8').match(/(?<=```graphql\n)[^`]+/g)!;
    for (const query of examples) expect(await api.ask(query)).toBeDefined();
  });

  test('an accepted prediction remembers where it came from', async () => {
    await desk.decide(verdict('ACCEPT', influenza));
    api.predictor = tablePredictor({ rows: [], version: 'v2' });
    const { check } = await api.ask<Query>(
      'query ($triples: [TripleInput!]!) { check(triples: $triples) { origin sources { name } verdict { action probability modelVersion } } }',
      { triples: [influenza] },
    );
    expect(check).toEqual([
      {
        origin: 'STORED',
        sources: [{ name: 'prediction' }],
        verdict: { action: 'ACCEPT', probability: 0.8, modelVersion: 'v1' },
      },
    ]);
  });

  test('they survive a re-import, a scan by a new model and a restart', async () => {
    await desk.decide(verdict('WRONG', asthma), verdict('RIGHT', blue), verdict('UNSURE', age));
    await desk.decide(verdict('ACCEPT', influenza), verdict('REJECT', cough));
    expect(await desk.importFile('again', [blue, asthma, cough])).toEqual([
      { line: 2, problem: expect.stringMatching(/^Conflict: .*"asthma" is refuted/) },
      { line: 3, problem: expect.stringMatching(/^Conflict: .*"cough" is refuted/) },
    ]);
    const doubts = [...findings.doubts, { triple: influenza, errorProbability: 0.3 }];
    const restarted = await startTestApi(await database.openAnother());
    try {
      expect(await recordFindings(restarted.store, { ...findings, doubts, modelVersion: 'v2' })).toEqual({
        flags: 1,
        suggestions: 0,
      });
      expect((await restarted.refusal(DECIDE, { verdicts: [verdict('WRONG', blue)] })).code).toBe('CONFLICT');
    } finally {
      await restarted.close();
    }
    expect([await desk.flags(), await desk.flags('status: UNSURE')]).toEqual([['cold'], ['34']]);
  });

  test('of two stewards who decide one item at once, the second gets a conflict', async () => {
    for (const [about, ...kinds] of [
      [asthma, 'WRONG', 'RIGHT'],
      [blue, 'RIGHT', 'RIGHT'],
      [age, 'UNSURE', 'UNSURE'],
      [cough, 'ACCEPT', 'REJECT'],
    ] as const) {
      const replies = await Promise.all(
        kinds.map((kind) => api.send(DECIDE, { verdicts: [verdict(kind, about)] })),
      );
      expect(replies.flatMap(({ errors = [] }) => errors)).toMatchObject([
        { message: expect.stringContaining('already decided by "Ann"'), extensions: { code: 'CONFLICT' } },
      ]);
    }
    expect(await desk.decide(verdict('WRONG', age))).toHaveLength(1);
  });

  test('one bad verdict stops the whole batch', async () => {
    const before = await desk.state();
    const good = verdict('WRONG', blue);
    for (const bad of [
      good,
      verdict('WRONG', influenza),
      verdict('RIGHT', measles),
      verdict('ACCEPT', asthma),
      verdict('ACCEPT', triple('nobody', 'hasDisease', 'cold')),
      verdict('REPLACE', asthma, measles),
    ])
      expect(await codeOf(good, bad)).toBe('CONFLICT');
    for (const bad of [
      verdict('REPLACE', asthma),
      verdict('REPLACE', asthma, asthma),
      verdict('REPLACE', asthma, triple('jack', 'hasDisease', '')),
      verdict('WRONG', asthma, influenza),
    ])
      expect(await codeOf(good, bad)).toBe('BAD_USER_INPUT');
    expect(await codeOf({ ...good, comment: 'x'.repeat(5000) })).toBe('LIMIT_EXCEEDED');
    expect((await api.refusal(DECIDE, { verdicts: [good], steward: ' ' })).code).toBe('BAD_USER_INPUT');
    expect(await desk.state()).toEqual(before);
    expect(await api.ask('{ auditTrail { nodes { id } } }')).toEqual({ auditTrail: { nodes: [] } });
  });

  test('undoing any verdicts restores the exact state', async () => {
    await desk.importFile('second', [asthma, blue]);
    const stored = fc.constantFrom(asthma, blue, age, marysFear, marysFever);
    const predicted = fc.constantFrom(influenza, cough, triple('jack', 'hasDisease', 'cold'));
    const anyVerdict = fc.oneof(
      fc.tuple(fc.constantFrom('WRONG', 'RIGHT', 'UNSURE'), stored),
      fc.tuple(fc.constantFrom('ACCEPT', 'REJECT'), predicted),
      fc.tuple(fc.constant('REPLACE'), stored, fc.oneof(stored, predicted)),
    );
    const batches = fc.array(fc.array(anyVerdict, { minLength: 1, maxLength: 2 }), {
      minLength: 1,
      maxLength: 4,
    });
    let applied = 0;
    await fc.assert(
      fc.asyncProperty(batches, async (drawn) => {
        const history: { ids: string[]; state: unknown }[] = [];
        for (const batch of drawn) {
          const state = await desk.state();
          const verdicts = batch.map(([kind, about, other]) => verdict(kind, about, other));
          const { data } = await api.send<Mutation>(DECIDE, { verdicts });
          history.unshift({ ids: data?.decide.map(({ id }) => id) ?? [], state });
        }
        for (const { ids, state } of history) {
          await desk.undo(ids);
          expect(await desk.state()).toEqual(state);
          applied += ids.length;
        }
      }),
      { seed: 4, numRuns: 20, endOnFailure: true },
    );
    expect(applied).toBeGreaterThan(30);
  });

  test('an undo works once, after a scan too, and never loses what came since', async () => {
    const [wrong, accept, right, alsoWrong] = await desk.decide(
      verdict('WRONG', asthma),
      verdict('ACCEPT', influenza),
      verdict('RIGHT', marysFear),
      verdict('WRONG', blue),
    );
    await recordFindings(api.store, { modelVersion: 'v2', doubts: [], suggestions: [] });
    await desk.importFile('lab', [influenza]);
    await api.state([blue], 'refuted');
    await api.ask('mutation ($triples: [TripleInput!]!) { removeFacts(triples: $triples) { origin } }', {
      triples: [marysFear],
    });
    for (const changed of [right, alsoWrong, wrong])
      expect((await api.refusal(UNDO, { ids: [wrong, changed] })).code).toBe('CONFLICT');

    await desk.undo([wrong, accept]);
    expect(await desk.check(asthma, influenza)).toEqual([
      'jack hasDisease asthma STORED seed',
      'jack hasDisease influenza STORED lab.tsv',
    ]);
    expect(await desk.flags()).toEqual(['asthma']);
    expect((await api.refusal(UNDO, { ids: [wrong] })).code).toBe('CONFLICT');
    expect((await api.refusal(UNDO, { ids: ['99'] })).code).toBe('BAD_USER_INPUT');
  });

  test('the audit trail keeps undone verdicts and removals, and pages and filters', async () => {
    await desk.undo(await desk.decide(verdict('RIGHT', blue)));
    await api.ask(
      `mutation ($gone: [TripleInput!]!, $false: [FactInput!]!) {
        removeFacts(triples: $gone) { origin }
        refuteFacts(facts: $false, replaceStored: true, steward: "Bob") { origin }
      }`,
      { gone: [marysFear, marysFear, cough], false: [asthma, influenza] },
    );
    async function trail(args: string) {
      const { auditTrail } = await api.ask<Query>(`{ auditTrail(${args}) {
        nodes { id action steward undoes undone predicate { id } } pageInfo { endCursor } } }`);
      const lines = auditTrail.nodes.map(({ id, action, predicate, steward, undoes, undone }) =>
        [id, action, predicate?.id, steward, undoes, undone && 'undone'].filter(Boolean).join(' '),
      );
      return { lines, after: auditTrail.pageInfo.endCursor };
    }
    const { lines, after } = await trail('first: 2');
    expect(lines).toEqual(['4 REFUTE hasDisease Bob', '3 REMOVE fears']);
    expect((await trail(`after: "${after}"`)).lines).toEqual([
      '2 UNDO likes Bob 1',
      '1 RIGHT likes Ann undone',
    ]);
    expect((await trail('steward: "Bob", action: UNDO')).lines).toEqual(['2 UNDO likes Bob 1']);
  });
});
