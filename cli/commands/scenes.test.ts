import { expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { emptyDatabases } from '../../testing/stores.js';
import { runCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();

test('scenes are imported in either form, exported and removed', async () => {
  const { home, env } = await openEmpty();
  const [man, horse] = [
    { class: 'man', box: [1, 0, 2, 3] },
    { class: 'horse', box: [0, 2, 4, 5] },
  ];
  const relations = [{ subject: 0, predicate: 'rides', object: 1 }];
  const written = { Subject: { Category: 'man', box: ['1', 0, 2, 3] }, Predicate: ' rides', Object: horse };
  const lines = [
    { id: 'a', regions: [man, horse], relations },
    { image: 'a', relationships: [written] },
    { id: 'a', regions: [horse, man], relations },
    { id: 'b', regions: [man], relations },
    { id: 'c', regions: [{ class: 'man', bbox: man.box }], relations: [] },
    { id: null, relations: [] },
    { regions: [man, horse], relations },
    {
      id: 'a',
      objects: [
        { object_id: 1, ...man },
        { object_id: 0, ...horse },
      ],
      relations: [{ subject_id: 1, predicate: 'rides', object_id: 0 }],
    },
    {
      id: 'd',
      regions: [
        { id: 1, ...man },
        { id: 2, ...horse },
      ],
      relations,
    },
  ];
  await writeFile(join(home, 'scenes.jsonl'), lines.map((line) => JSON.stringify(line)).join('\r\n'));

  const { status, stdout, stderr } = await runCli(env, 'scenes', 'import', 'scenes.jsonl');
  expect([status, stdout]).toEqual([
    2,
    'scenes.jsonl: 9 scenes read, 2 added, 2 already present, 4 rejected, 1 skipped\n',
  ]);
  expect(stderr).toMatch(
    /:3: Another scene here has the id "a".*\n.*:4: There is no region 1.*\n.*:5: Expected a region.*\n.*:9: .* none has the id 0/,
  );

  const exported = (await runCli(env, 'scenes', 'export')).stdout.trim().split('\n');
  expect(exported).toHaveLength(2);
  expect(exported).toContain(JSON.stringify(lines[0]));
  expect(await runCli(env, 'scenes', 'remove', 'a', 'b')).toMatchObject({
    status: 1,
    stdout: 'Removed 1 scene\n',
  });
});

test('the example trains with no facts, perceives an unseen triple and remembers it', async () => {
  const example = createRequire(import.meta.url).resolve('#dist/examples/perceive.js');
  const { stdout } = await promisify(execFile)(process.execPath, [example]);
  expect(stdout).toContain('child rides camel, seen 0 times');
  expect(stdout).toContain('2024-05-04T10:30:00Z  mia rides camel');
});
