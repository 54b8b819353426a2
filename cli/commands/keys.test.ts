import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { createKey, revokeKey } from '../../knowledge/access/api-keys.js';
import { emptyDatabases } from '../../testing/stores.js';
import { runCli, startCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();

test('a key works on a running server once it is printed, and until it is revoked', async () => {
  const { env } = await openEmpty();
  const server = startCli(env, 'serve', '--port', '0');
  const closed = once(server, 'close');
  try {
    const [url] = /http\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), closed])))!;
    async function statusWith(key: string) {
      const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
      return (await fetch(`${url}?query={viewer{name}}`, { headers })).status;
    }
    expect(await statusWith('none')).toBe(200);
    const key = (await runCli(env, 'keys', 'create', 'Ann Lee', '--role', 'steward')).stdout.trim();
    expect([await statusWith('none'), await statusWith(key)]).toEqual([401, 200]);
    await runCli(env, 'keys', 'revoke', 'Ann Lee');
    expect(await statusWith(key)).toBe(401);
    expect((await runCli(env, 'keys', 'list')).stdout).toMatch(/\nAnn Lee +steward +\S+Z +\S+Z\n$/);
  } finally {
    server.kill('SIGTERM');
    server.stderr.resume();
  }
  expect(await closed).toEqual([0, null]);
});

test('a name is for one key at a time', async () => {
  const { store } = await openEmpty();
  await createKey(store, 'Ann', 'reader');
  await expect(createKey(store, 'Ann', 'admin')).rejects.toThrow('already named "Ann"');
  await expect(revokeKey(store, 'ann')).rejects.toThrow('No key in use is named "ann"');
  for (const name of ['', ' Ann', 'Ann\n', 'a'.repeat(65)])
    await expect(createKey(store, name, 'reader')).rejects.toThrow('1 to 64 printable characters');
  await revokeKey(store, 'Ann');
  expect(await createKey(store, 'Ann', 'admin')).toMatch(/^surmise_[\da-f]{64}$/);
});
