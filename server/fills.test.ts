import { expect, test } from '@jest/globals';
import { readSnapshot } from '../knowledge/inference/snapshot.js';
import { recordFindings } from '../knowledge/review/record-findings.js';
import { type Row, tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import type { Mutation, Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { born, claimsBy, type ClaimsDesk, openClaimsDesk } from './testing/claims-desk.js';
import { DECIDE, UNDO, verdict } from './testing/review-desk.js';
import { type TestApi, useTestApi } from './testing/test-api.js';

const [ann, bob, cat] = [born('ann', 'paris'), born('bob', 'rome'), born('cat', 'oslo')];
const REPORT =
  'batch claims predictions heldBack expectedErrors sample { probability fact { subject { id } } }';

describeEachStore('automatic filling', (openEmpty) => {
  let api: TestApi;
  let desk: ClaimsDesk;
  useTestApi(openEmpty, async (started) => {
    desk = await openClaimsDesk((api = started));
    await desk.add(claimsBy(ann, 'registry', 'gossip'), claimsBy(bob, 'registry'), claimsBy(cat, 'gossip'));
  });

  const fill = async (args = '') =>
    (await api.ask<Mutation>(`mutation { fill(threshold: 0.9 ${args}) { ${REPORT} } }`)).fill;
  const revert = (id: unknown) =>
    api.ask('mutation ($id: ID!) { revertImport(id: $id, steward: "Ann") { id } }', { id });
  const decide = async (...verdicts: object[]) =>
    (await api.ask<Mutation>(DECIDE, { verdicts })).decide.map(({ id }) => id);
  const trainedOn = async () => (await readSnapshot(api.store)).stored.subjects.length;
  async function logged(change: () => Promise<unknown>) {
    const position = await api.store.logPosition();
    await change();
    return (await api.store.changesSince(position))!.map(({ kind }) => kind).join(' ');
  }

  test('a batch is previewed, stored with its provenance, and undone for good', async () => {
    const { previewFill } = await api.ask<Query>(`{ previewFill(threshold: 0.9) { ${REPORT} } }`);
    expect(previewFill).toMatchObject({ batch: null, claims: 2, predictions: 0, heldBack: 0 });
    expect(await desk.queue('fills')).toEqual([]);

    const { batch, ...report } = await fill();
    expect({ ...report, batch: null }).toEqual(previewFill);
    const { facts, auditTrail } = await api.ask<Query>(`{
      facts(subject: "bob") { nodes { origin unconfirmed sources { name importId } fill { batch claimedBy } } }
      auditTrail { nodes { action importId probability } }
    }`);
    expect(facts.nodes).toEqual([
      {
        origin: 'STORED',
        unconfirmed: true,
        sources: [{ name: 'automatic fill', importId: batch }],
        fill: { batch, claimedBy: ['registry'] },
      },
    ]);
    expect(auditTrail.nodes).toEqual([{ action: 'FILL', importId: batch, probability: 0.9 }]);
    expect((await desk.queue('fills')).sort()).toEqual(['ann paris', 'bob rome']);
    expect((await desk.queue('claims'))[0]).toBe('cat oslo');

    await decide(verdict('ACCEPT', ann));
    await revert(batch);
    expect([await desk.queue('fills'), (await desk.queue('claims'))[0]]).toEqual([[], 'bob rome']);
    expect((await desk.check(ann)).fact.origin).toBe('STORED');
    expect(await fill()).toMatchObject({ batch: null, claims: 0, heldBack: 1 });
    expect(await fill('again: true')).toMatchObject({ claims: 1, heldBack: 0 });
  });

  test('nothing is learned from a fill until someone vouches for it', async () => {
    await desk.fuse();
    const records = await desk.records();
    expect(await logged(fill)).toBe('filled filled');
    await desk.fuse();
    expect([await trainedOn(), await desk.records()]).toEqual([40, records]);

    let ids: string[] = [];
    expect(await logged(async () => (ids = await decide(verdict('RIGHT', ann))))).toBe('removed stored');
    await desk.fuse();
    expect([await trainedOn(), (await desk.records())[1].agreed]).toEqual([41, 41]);
    expect(await logged(() => api.ask(UNDO, { ids }))).toBe('removed filled');
    expect([await trainedOn(), (await desk.queue('fills')).length]).toEqual([40, 2]);

    expect(await logged(() => api.state([bob]))).toBe('stored');
    await decide(verdict('REJECT', ann));
    expect([await trainedOn(), await desk.queue('fills')]).toEqual([41, []]);
  });

  test('a source that borrows the name of automatic filling states facts like any other', async () => {
    await api.ask(
      'mutation { addFacts(facts: [{subject: "a", predicate: "b", object: "c", source: "automatic fill"}]) { origin } }',
    );
    expect(await trainedOn()).toBe(41);
  });

  test('a second value is never filled in beside the first', async () => {
    await fill();
    await api.ask('mutation ($claims: [ClaimInput!]!) { withdrawClaims(claims: $claims) }', {
      claims: claimsBy(bob, 'registry'),
    });
    const [{ probability }] = await desk.add(claimsBy(born('bob', 'bern'), 'registry'));
    expect(probability).toBeGreaterThan(0.9);
    expect(await fill()).toMatchObject({ claims: 0, heldBack: 1 });
  });

  test('a second value is not predicted in either, where nobody claims the predicate', async () => {
    await api.state(Array.from({ length: 10 }, (_, at) => triple(`person ${at}`, 'diedIn', 'city 0')));
    async function night(object: string) {
      const link = { subject: 'person 20', predicate: 'diedIn', object };
      api.predictor = tablePredictor({ rows: [[link.subject, link.predicate, object, 0.95]] });
      const suggestions = [{ ...link, probability: 0.95, provisional: false }];
      await recordFindings(api.store, { modelVersion: 'v1', doubts: [], suggestions });
      return fill();
    }
    expect(await night('city 1')).toMatchObject({ predictions: 1, heldBack: 0 });
    expect(await night('city 2')).toMatchObject({ predictions: 0, heldBack: 1 });
  });

  test('a suggestion is filled only if the live model still agrees, and no source speaks against it', async () => {
    const rows: Row[] = [
      ['person 1', 'knows', 'person 0', 0.95],
      ['person 2', 'knows', 'person 0', 0.6],
      ['person 3', 'knows', 'person 0', 0.95],
    ];
    api.predictor = tablePredictor({ rows });
    const suggestions = rows.map(([subject, predicate, object]) => {
      return { subject, predicate, object, probability: 0.95, provisional: false };
    });
    await recordFindings(api.store, { modelVersion: 'v1', doubts: [], suggestions });
    await desk.add([
      { subject: 'person 3', predicate: 'knows', object: 'person 0', source: 'registry', confidence: 0.001 },
    ]);
    expect(await fill()).toMatchObject({ predictions: 1 });
    expect(await desk.queue('fills', 'predicate: "knows"')).toEqual(['person 1 person 0']);
    expect(await api.refusal('mutation { fill(threshold: 0.5) { batch } }')).toMatchObject({
      message: 'The threshold must be above 0.5 and at most 1, not 0.5.',
    });
  });
});
