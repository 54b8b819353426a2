import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { addEpisodes, removeEpisodes } from '../../knowledge/episodes/write-episodes.js';
import { decide } from '../../knowledge/review/decide.js';
import { removeFacts } from '../../knowledge/write-facts.js';
import { add, fact } from '../../store/testing/examples.js';
import { describeEachStore } from '../../testing/stores.js';
import { runCli } from '../testing/run-cli.js';

describeEachStore('surmise audit', (openEmpty) => {
  test('writes every entry, with labels and comments that stay text in a spreadsheet', async () => {
    const { store, env } = await openEmpty();
    const knowledge = { store, inference: { current: () => Promise.resolve(undefined) } };
    const likes = Array.from({ length: 1000 }, (_, index) => ({
      subject: 'jack',
      predicate: 'likes',
      object: `${index}`,
    }));
    const flu = { subject: 'jack', predicate: 'has', object: 'flu' };
    await add(
      store,
      [flu, ...likes].map(({ subject, predicate, object }) => fact(subject, predicate, object)),
    );
    await store.write((transaction) =>
      transaction.describeEntities([{ id: 'jack', label: '=1+1', types: [] }]),
    );
    const replacement = { subject: 'jack', predicate: 'age', value: 34 };
    await decide(
      knowledge,
      [{ triple: flu, verdict: 'replace', replacement, comment: '\t@a, "b"\né;=1' }],
      '+Ann',
    );
    const bout = [{ ...flu, start: '2020-01-31', end: '2020-02' }];
    await addEpisodes(knowledge, bout);
    await removeEpisodes(knowledge, bout);
    await removeFacts(knowledge, likes);

    const { status, stdout } = await runCli(env, 'audit');
    const rows = parse<Record<string, string>>(stdout, { bom: true, columns: true });
    expect([status, rows.length, rows[0].id, rows[0].action]).toEqual([0, 1002, '1002', 'remove']);
    expect(rows[1000]).toMatchObject({ action: 'remove-episode', start: "'2020-01-31", end: "'2020-02" });
    expect(rows[1001]).toMatchObject({
      action: 'replace',
      steward: "'+Ann",
      comment: `'\t'@a, "b"\né;'=1`,
      'subject label': "'=1+1",
      object: 'flu',
      'replacement object': "'34",
    });
  });
});
