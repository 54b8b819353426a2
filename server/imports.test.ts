import { expect, test } from '@jest/globals';
import { recordFindings } from '../knowledge/review/record-findings.js';
import { triple } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { describeEachStore } from '../testing/stores.js';
import { line, LINE } from './testing/fact-lines.js';
import {
  asthma,
  cough,
  findings,
  influenza,
  openReviewDesk,
  verdict,
  type ReviewDesk,
} from './testing/review-desk.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const change = (field: string) =>
  `mutation ($id: ID! = "bad") { result: ${field}(id: $id, steward: "Ann") { facts revertedFacts reverted } }`;
const [REVERT, RESTORE] = ['revertImport', 'restoreImport'].map(change);
const weight = triple('jack', 'weight', { text: '800', datatype: 'integer' });

describeEachStore('imports', (openEmpty) => {
  let api: TestApi;
  let desk: ReviewDesk;
  useTestApi(openEmpty, async (started) => (desk = await openReviewDesk((api = started))));

  test('one is previewed, reverted and restored, leaving what others also gave', async () => {
    await desk.importFile('bad', [asthma, influenza, cough, weight]);
    await desk.importFile('good', [influenza]);
    const doubts = [asthma, weight].map((fact, index) => ({
      triple: fact,
      errorProbability: 0.9 - index / 10,
    }));
    await recordFindings(api.store, { ...findings, doubts });
    const before = await desk.state();

    const { imports, previewRevert } = await api.ask<Query>(`{
      imports { nodes { source facts } }
      previewRevert(id: "bad") { removed kept sample { ${LINE} } }
    }`);
    expect(imports.nodes).toEqual([
      { source: 'good.tsv', facts: 1 },
      { source: 'bad.tsv', facts: 4 },
    ]);
    expect({ ...previewRevert, sample: previewRevert.sample.map(line).sort() }).toEqual({
      removed: 2,
      kept: 2,
      sample: ['jack hasSymptom cough STORED', 'jack weight 800 STORED'],
    });
    expect(await desk.state()).toEqual(before);

    expect(await api.ask(REVERT)).toEqual({ result: { facts: 0, revertedFacts: 4, reverted: true } });
    expect(await desk.check(asthma, influenza, cough, weight)).toEqual([
      'jack hasDisease asthma STORED seed',
      'jack hasDisease influenza STORED good.tsv',
      'jack hasSymptom cough 0.5',
      'jack weight 800 UNKNOWN',
    ]);
    expect([await desk.flags(), await desk.flags('source: "bad.tsv"')]).toEqual([['asthma'], []]);
    expect((await api.refusal(REVERT)).code).toBe('CONFLICT');

    await api.ask(RESTORE);
    expect(await desk.state()).toEqual(before);
    expect((await api.refusal(RESTORE)).code).toBe('CONFLICT');
    expect(await api.ask('{ auditTrail { nodes { action importId } } }')).toEqual({
      auditTrail: {
        nodes: ['RESTORE_IMPORT', 'REVERT_IMPORT'].map((action) => ({ action, importId: 'bad' })),
      },
    });
    for (const query of [REVERT, RESTORE])
      expect((await api.refusal(query, { id: 'none' })).code).toBe('BAD_USER_INPUT');
  });

  test('restoring brings back nothing that has been refuted since, and nothing twice', async () => {
    await desk.importFile('bad', [influenza, cough]);
    await api.ask(REVERT);
    await desk.importFile('bad', [influenza, cough]);
    expect(await api.ask(REVERT)).toMatchObject({ result: { revertedFacts: 2 } });
    await desk.decide(verdict('REJECT', cough));
    expect(await api.ask(RESTORE)).toEqual({ result: { facts: 1, revertedFacts: 0, reverted: false } });
    expect(await desk.check(influenza, cough)).toEqual([
      'jack hasDisease influenza STORED bad.tsv',
      'jack hasSymptom cough REFUTED steward:Ann',
    ]);
  });

  test('a large one goes in batches', async () => {
    await desk.importFile(
      'bad',
      Array.from({ length: 2100 }, (_, index) => triple(`p${index % 50}`, 'likes', `c${index % 43}`)),
    );
    expect(await api.ask(REVERT)).toMatchObject({ result: { facts: 0, revertedFacts: 2100 } });
    expect(await api.ask(RESTORE)).toMatchObject({ result: { facts: 2100, revertedFacts: 0 } });
    expect(api.calls.filter((call) => call === 'write')).toHaveLength(4);
  });
});
