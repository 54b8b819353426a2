import { expect, test } from '@jest/globals';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { claimStep } from '../../jobs/claim-step.js';
import type { Job } from '../../jobs/steps.js';
import { claimShelf } from '../../knowledge/claims/shelves.js';
import { importClaims } from '../../knowledge/claims/write-claims.js';
import { emptyDatabases } from '../../testing/stores.js';
import { runCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();

test('claims are imported from a spreadsheet, listed, filled in, undone and forgotten', async () => {
  const { home, env } = await openEmpty();
  const rows = [
    'Extracted last night',
    'Subject;Predicate;Object;Extractor;Score',
    'ann;knows;bob;letters;0,99',
    'ann;knows;bob;letters;99%',
    'ann;knows;bob;notes;1',
    'ann;knows;cat;;',
    'ann;knows;dan;notes;80',
  ];
  await writeFile(join(home, 'claims.csv'), rows.join('\r\n'));
  const run = async (...args: string[]) => (await runCli(env, ...args)).stdout;

  expect(await runCli(env, 'claims', 'import', 'claims.csv')).toEqual({
    status: 2,
    stdout:
      'claims.csv: 5 rows read, 3 added, 1 already present, 1 rejected\nFused 2 triples from 3 sources: 0 on record, 2 to review\n',
    stderr: expect.stringMatching(
      /^claims.csv:7: Expected a confidence from 0 to 1.*"80"\nwarning: .*not calibrated\n$/,
    ),
  });
  expect(await run('claims', 'list')).toMatch(
    /\n9\d.\d% +ann +knows +bob .* letters, notes\n.* cat .* claims.csv\n$/,
  );

  expect((await runCli(env, 'fill')).stderr).toContain('Filling is off');
  const filled = await run('fill', '--threshold', '0.9');
  expect(filled).toContain('Filled in 1 claim and 0 predictions');
  expect(await run('fill', '--undo', /--undo (\S+)/.exec(filled)![1])).toBe(
    'Removed 1 fact. Confirmed, and kept: 0\n',
  );
  expect(await run('claims', 'forget', 'claims.csv')).toContain(
    'Forgot 1 claim\nFused 1 triple from 2 sources',
  );
});

test('claims come as JSON Lines too', async () => {
  const { store, home, env } = await openEmpty();
  const lines = [
    { subject: 'ann', predicate: 'age', value: 34, extractor: 'letters', score: 0.8 },
    { subject: 'ann', predicate: 'knows', object: 'bob', confidence: 80 },
    { id: 'ann', label: 'Ann' },
  ];
  await writeFile(join(home, 'claims.jsonl'), lines.map((line) => JSON.stringify(line)).join('\n'));
  expect((await runCli(env, 'claims', 'import', 'claims.jsonl', '--no-fuse')).stderr).toMatch(
    /:2: Expected a confidence.*\n.*:3: Expected subject/,
  );
  expect(await store.notePage(claimShelf, { limit: 9 })).toEqual([
    {
      triple: { subject: 'ann', predicate: 'age', object: { text: '34', datatype: 'integer' } },
      reports: [{ source: 'letters', confidence: 0.8 }],
    },
  ]);
});

test('a nightly run fills in nothing until a threshold is set', async () => {
  const { store, home } = await openEmpty();
  const claim = { subject: 'ann', predicate: 'knows', object: 'bob' };
  const batches = [
    ['letters', 'notes'].map((source) => ({ line: 1, record: { ...claim, source, confidence: 1 } })),
  ];
  await importClaims(store, { batches, onRejected: () => {} });
  const job = { store, modelsFolder: home } as Job;

  await claimStep(job);
  expect(await store.statements([claim])).toEqual([undefined]);
  await claimStep({ ...job, fillThreshold: 0.9 });
  expect(await store.statements([claim])).toMatchObject([{ provenance: [{ source: 'automatic fill' }] }]);
});
