import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import { describeEachStore, emptyDatabases } from '../../testing/stores.js';
import { runCli, startCli } from '../testing/run-cli.js';

describeEachStore('serve', (openEmpty) => {
  test('answers at the address that it prints, keeps its port, and stops on a signal', async () => {
    const { env, store } = await openEmpty();
    await importGraph(
      store,
      { entities: [{ id: 'jack', label: 'Jack', types: [] }], predicates: [], facts: [] },
      'test',
    );
    const server = startCli(env, 'serve', '--port', '0');
    const closed = once(server, 'close');
    try {
      const printed = String(await Promise.race([once(server.stdout, 'data'), closed]));
      expect(printed).toMatch(/http:\/\/127\.0\.0\.1:[1-9]\d*\/graphql\n$/);
      const url = new URL(printed.slice(printed.indexOf('http')));
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query: '{ entity(id: "jack") { label } }' }),
      });
      expect(await response.json()).toMatchObject({ data: { entity: { label: 'Jack' } } });

      const second = await runCli(env, 'serve', '--port', url.port);
      expect([second.status, second.stderr]).toEqual([1, expect.stringMatching(/^error: .*in use.*\n$/)]);
    } finally {
      server.kill('SIGTERM');
    }
    expect(await closed).toEqual([0, null]);
  });
});

test.each([
  ['--port', '65536'],
  ['--port', 'http'],
  ['--host', ''],
])('serve refuses %s %j', async (option, value) => {
  const { status, stderr } = await runCli({}, 'serve', option, value);
  expect([status, stderr]).toEqual([1, expect.stringContaining(option)]);
});

const openSqlite = emptyDatabases();

test('a crash is one line with no stack trace', async () => {
  const { env, home } = await openSqlite();
  const crash = join(home, 'crash.cjs');
  await writeFile(crash, 'console.log = () => Promise.reject(new Error("Nobody caught this"));');
  const { status, stderr } = await runCli(
    { ...env, NODE_OPTIONS: `--require "${crash}"` },
    'serve',
    '--port',
    '0',
  );
  expect([status, stderr.trimEnd().split('\n').at(-1)]).toEqual([1, 'error: Nobody caught this']);
});
