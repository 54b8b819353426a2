import { expect, test } from '@jest/globals';
import type { Doubt, Evidence, Objection } from '../knowledge/inference/predictor.js';
import { recordFindings } from '../knowledge/review/record-findings.js';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { line, LINE } from './testing/fact-lines.js';
import {
  age,
  asthma,
  blue,
  cough,
  findings,
  influenza,
  marysFear,
  measles,
  openReviewDesk,
  verdict,
  type ReviewDesk,
} from './testing/review-desk.js';
import { rows } from './testing/small-clinic.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const ADD = 'mutation ($facts: [FactInput!]!) { addFacts(facts: $facts) { origin } }';

describeEachStore('the review queues', (openEmpty) => {
  let api: TestApi;
  let desk: ReviewDesk;
  useTestApi(openEmpty, async (started) => (desk = await openReviewDesk((api = started))));

  test('a scan replaces both, without what is settled or hardly doubted', async () => {
    expect(await desk.flags()).toEqual(['asthma', 'blue', 'cold', '34']);
    expect(await desk.suggestions()).toEqual(['influenza', 'cough']);
    const fewer = { modelVersion: 'v2', doubts: findings.doubts.slice(3), suggestions: [] };
    expect(await recordFindings(api.store, fewer)).toEqual({ flags: 2, suggestions: 0 });
    expect([await desk.flags(), await desk.suggestions()]).toEqual([['cold', '34'], []]);
  });

  test('they filter by predicate, entity and present source', async () => {
    await api.ask(ADD, { facts: [{ ...blue, source: 'survey' }] });
    expect(await desk.flags('predicate: "age"')).toEqual(['34']);
    expect(await desk.flags('entity: "cold"')).toEqual(['cold']);
    expect(await desk.flags('entity: "jack" source: "survey"')).toEqual(['blue']);
    expect(await desk.flags('entity: "mary" source: "survey"')).toEqual([]);
    expect(await desk.suggestions('predicate: "hasSymptom" entity: "jack"')).toEqual(['cough']);
    expect(await desk.suggestions('entity: "mary"')).toEqual([]);
  });

  test('pages join while their items are settled', async () => {
    const links = Array.from({ length: 12 }, (_, index) => triple('jack', 'likes', `c${index}`));
    const suggestions = links.map((link, index) => ({
      ...link,
      probability: 1 - index / 20,
      provisional: false,
    }));
    await api.state(links.map((link) => ({ ...link, subject: 'mary' })));
    await recordFindings(api.store, { ...findings, suggestions });
    const query = `query ($after: String, $entity: ID) { suggestions(first: 2, after: $after, entity: $entity) {
      nodes { fact { object { id } } } pageInfo { hasNextPage endCursor } } }`;
    const first = (await api.ask<Query>(query)).suggestions;
    await api.state(links.slice(1, 10));
    const after = first.pageInfo.endCursor;
    const second = (await api.ask<Query>(query, { after })).suggestions;
    expect([...first.nodes, ...second.nodes].map(({ fact }) => fact.object?.id)).toEqual([
      'c0',
      'c1',
      'c10',
      'c11',
    ]);
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
    expect((await api.refusal(query, { after, entity: 'jack' })).code).toBe('BAD_CURSOR');
  });

  test('a flag has a reason, the likelier value and the evidence for it', async () => {
    const step = { predicate: 'hasSymptom', direction: 'out', refuted: false } as const;
    const condition = { kind: 'link', step, entity: 'fever' } as const;
    const evidence: Evidence = {
      rule: {
        kind: 'constant',
        predicate: 'hasDisease',
        direction: 'out',
        constant: 'influenza',
        condition,
        hits: 31,
        cases: 40,
      },
      statements: [triple('jack', 'hasSymptom', 'fever')],
    };
    const doubt = (objection: Objection): Doubt => ({ objection, replacements: [] });
    const replacements = [influenza, measles, cough].map((link) => ({
      ...link,
      probability: 0.5,
      provisional: false,
    }));
    api.predictor = tablePredictor({
      rows,
      evidence: [[influenza, evidence]],
      doubts: [
        [asthma, 0.9, { objection: { kind: 'rival', rival: influenza, isStored: false }, replacements }],
        [blue, 0.7, doubt({ kind: 'reversed' })],
        [marysFear, 0.6, doubt({ kind: 'wrong-type', end: 'subject' })],
        [age, 0.5, doubt({ kind: 'outlier', low: '1', high: '9' })],
      ],
    });
    const { nodes } = (
      await api.ask<Query>(`{ flags(first: 50) { nodes {
        objection reason rival { ${LINE} } evidence { summary } suggestions(first: 2) { ${LINE} evidence { summary } }
      } } }`)
    ).flags;
    expect(nodes.map(({ objection, reason }) => `${objection} ${reason}`)).toEqual([
      'RIVAL One value is usual, and another is likelier: Jack has disease Influenza.',
      'REVERSED It fits much better the other way round: blue likes Jack.',
      'WRONG_TYPE Entities like Mary are hardly ever the subject of “fears”.',
      'OUTLIER Four in five values of “age” lie between 1 and 9, and this one is 34.',
    ]);
    expect([nodes[0].rival!, ...nodes[0].suggestions].map(line)).toEqual([
      'jack hasDisease influenza 0.8',
      'jack hasDisease influenza 0.8',
      'jack hasDisease measles REFUTED',
    ]);
    expect(nodes[0].evidence).toEqual([
      { summary: '31 of 40 patients with symptom Fever have disease Influenza.' },
    ]);

    api.predictor = undefined;
    expect((await api.ask<Query>('{ flags(first: 1) { nodes { reason } } }')).flags.nodes[0].reason).toMatch(
      /^That Jack has disease asthma looks/,
    );
  });

  test('a new fact is checked as it arrives, and a check that fails leaves the write', async () => {
    const [odd, usual, unchecked] = ['odd', 'usual', 'unchecked'].map((id) => triple('mary', 'likes', id));
    api.predictor = tablePredictor({
      rows,
      doubts: [
        [odd, 0.95],
        [usual, 0.05],
      ],
    });
    await api.ask(ADD, { facts: [odd, usual] });
    expect(await desk.flags('entity: "mary"')).toEqual(['odd', 'cold']);

    api.predictor.errorProbability = () => {
      throw new Error('a damaged model');
    };
    expect(await api.ask(ADD, { facts: [unchecked] })).toEqual({ addFacts: [{ origin: 'STORED' }] });
    expect(await desk.check(unchecked)).toEqual(['mary likes unchecked STORED api']);
    expect(api.log).toEqual([expect.stringContaining('a damaged model')]);
  });

  test('what is fixed elsewhere leaves its queue', async () => {
    await api.ask(
      `mutation ($gone: [TripleInput!]!, $false: [FactInput!]!, $true: [FactInput!]!) {
        removeFacts(triples: $gone) { origin }
        refuteFacts(facts: $false, replaceStored: true) { origin }
        addFacts(facts: $true) { origin }
      }`,
      { gone: [asthma], false: [blue, cough], true: [influenza] },
    );
    expect([await desk.flags(), await desk.suggestions()]).toEqual([['cold', '34'], []]);
    expect(await desk.flags('status: RESOLVED')).toEqual(['asthma', 'blue']);
  });

  test('muting hides a predicate’s flags, through a scan, until it is unmuted', async () => {
    const MUTE = `mutation ($id: ID! = "likes", $muted: Boolean) {
      mutePredicate(predicate: $id, muted: $muted, steward: "Ann") { muted } }`;
    expect(await api.ask(MUTE)).toEqual({ mutePredicate: { muted: true } });
    await recordFindings(api.store, findings);
    expect(await desk.flags()).toEqual(['asthma', 'cold', '34']);
    const { predicates } = await api.ask<Query>('{ predicates { id muted } }');
    expect(predicates.filter(({ muted }) => muted).map(({ id }) => id)).toEqual(['likes']);

    expect(await api.ask(MUTE, { muted: false })).toEqual({ mutePredicate: { muted: false } });
    expect(await desk.flags()).toContain('blue');
    expect((await api.refusal(MUTE, { id: 'lieks' })).code).toBe('BAD_USER_INPUT');
    expect(await api.ask('{ auditTrail(predicate: "likes") { nodes { action } } }')).toEqual({
      auditTrail: { nodes: [{ action: 'UNMUTE' }, { action: 'MUTE' }] },
    });
  });

  test('precision counts the flags that were decided, by predicate and week', async () => {
    const others = ['red', 'green', 'pink', 'unflagged'].map((id) => triple('jack', 'likes', id));
    await api.state(others);
    const doubts = [asthma, blue, ...others.slice(0, 3)].map((fact) => ({
      triple: fact,
      errorProbability: 0.5,
    }));
    await recordFindings(api.store, { ...findings, doubts });
    const [red, green, pink, unflagged] = others;
    await desk.decide(
      verdict('WRONG', blue),
      verdict('RIGHT', red),
      verdict('UNSURE', green),
      verdict('WRONG', unflagged),
    );
    await desk.decide(verdict('REPLACE', pink, influenza), verdict('ACCEPT', cough));
    await desk.undo(await desk.decide(verdict('WRONG', asthma)));

    const { flagPrecision } = await api.ask<Query>(
      '{ flagPrecision { predicate { id } week decided errors precision } }',
    );
    expect(flagPrecision).toMatchObject([
      { predicate: { id: 'likes' }, decided: 3, errors: 2, precision: 2 / 3 },
    ]);
    const monday = new Date(flagPrecision[0].week);
    expect([monday.getUTCDay(), Math.floor((Date.now() - monday.getTime()) / (7 * 86_400_000))]).toEqual([
      1, 0,
    ]);
  });
});
