import { afterAll, describe, expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sqliteMigrations } from '../../migrations/sqlite/index.js';
import { emptyDatabases } from '../../testing/stores.js';
import { retainedChanges } from '../change-log.js';
import { add, collect, fact, given } from '../testing/examples.js';
import { Connection } from './connection.js';
import { migrate } from './migrate.js';
import { openSqliteStore } from './open-sqlite-store.js';

const connections: Connection[] = [];
afterAll(() => connections.forEach((connection) => connection.close()));
const openEmpty = emptyDatabases();
const flu = fact('jack', 'has', 'flu');

function connectTo(home: string): Connection {
  connections.push(new Connection(join(home, 'graph.db')));
  return connections.at(-1)!;
}

test('makes its folder for its owner alone', async () => {
  const folder = join((await openEmpty()).home, 'new');
  await (await openSqliteStore(join(folder, 'graph.db'))).close();
  expect((await stat(folder)).mode & 0o077).toBe(0);
});

test('opens and reads while another connection writes, and waits its turn without blocking', async () => {
  const { store, openAnother } = await openEmpty();
  let waiting: Promise<unknown> | undefined;
  await store.write(async (transaction) => {
    await transaction.add([flu], given);
    const another = await openAnother();
    waiting = add(another, [flu]);
    await sleep(20);
    expect(await another.statements([flu])).toEqual([undefined]);
  });
  expect(await waiting).toEqual(['stored']);
});

test('deletes the log records that no follower can use', async () => {
  const { store, home } = await openEmpty();
  const types = Array.from({ length: retainedChanges + 1 }, (_, index) => String(index));
  await add(store, [flu]);
  await store.write((transaction) => transaction.describeEntities([{ id: 'jack', types }]));
  await add(store, [fact('jill', 'has', 'flu')]);
  const ends = connectTo(home).sql('SELECT end_position FROM change_log').pluck().all();
  expect(ends).toEqual([retainedChanges + 2, retainedChanges + 3]);
});

test('keeps its indexes through a bulk write, which readers see whole or not at all', async () => {
  const { store, home } = await openEmpty();
  const indexes = () =>
    connectTo(home).sql(`SELECT sql FROM sqlite_schema WHERE type = 'index' ORDER BY 1`).all();
  const before = indexes();
  const inBulk = (end: () => void) =>
    store.writeInBulk(1_000_000, async (write) => {
      await write((transaction) => transaction.add([flu], given));
      expect([await store.statements([flu]), indexes()]).toEqual([[undefined], before]);
      end();
    });
  await expect(
    inBulk(() => {
      throw new Error('cut short');
    }),
  ).rejects.toThrow('cut short');
  await inBulk(() => {});
  expect([await store.statements([flu]), indexes()]).toMatchObject([[flu], before]);
});

test('names a file that is not a database', async () => {
  const path = join((await openEmpty()).home, 'notes.txt');
  await writeFile(path, 'Not a database. '.repeat(100));
  await expect(openSqliteStore(path)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining(path),
  });
});

describe('migrations', () => {
  test('run once when processes race to create and write a database', async () => {
    const path = join((await openEmpty()).home, 'new', 'graph.db');
    const script = `
      import { openStore } from '#dist/store/open-store.js';
      const store = await openStore({ kind: 'sqlite', path: process.argv[1] });
      for (let index = 0; index < 20; index++) {
        const fact = { subject: 'patient' + index, predicate: 'has', object: 'flu', status: 'stored' };
        await store.write((transaction) => transaction.add([fact], ${JSON.stringify(given)}));
      }
      await store.close();`;
    await Promise.all(
      [1, 2, 3, 4].map(() =>
        promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, path]),
      ),
    );
    const store = await openSqliteStore(path);
    expect(await store.changesSince(0)).toHaveLength(20);
    await store.close();
  });

  test('run only those that are new, all or nothing, and keep the data', async () => {
    const { store, home } = await openEmpty();
    await add(store, [flu]);
    const connection = connectTo(home);
    const next = [...sqliteMigrations, 'CREATE TABLE jottings (text TEXT)'];
    await expect(migrate(connection, [...next, 'NOT SQL'])).rejects.toMatchObject({
      message: expect.stringContaining('syntax error'),
    });
    await migrate(connection, next);
    await migrate(connection, next);
    expect(connection.sql('SELECT * FROM jottings').all()).toEqual([]);
    expect(await collect(store.allStatements())).toEqual([flu]);
  });

  test('refuse a newer database', async () => {
    const { home, openAnother } = await openEmpty();
    connectTo(home).execute(`PRAGMA user_version = ${sqliteMigrations.length + 1}`);
    await expect(openAnother()).rejects.toMatchObject({ code: 'NEWER_DATABASE' });
  });
});
