import { expect, test } from '@jest/globals';
import { emptyDatabases, type OpenEmpty } from '../../testing/stores.js';
import type { Part } from '../dump.js';
import { PARTS_PER_TRANSACTION } from '../load.js';
import { openStoreToLoad } from '../open-store.js';
import { importShelf } from '../shelves.js';
import type { Shelf, Store } from '../store.js';
import { readTombstones, recogniser } from '../tombstones.js';
import { add, awkwardIds, awkwardLiterals, collect, fact, given, refuted } from './examples.js';

interface Memo {
  key: string;
  about?: string;
  subject?: string;
  text?: string;
}

const memos: Shelf<Memo> = {
  name: 'memos',
  keyOf: ({ key }) => key,
  rankOf: ({ key }) => key.length / 3,
  tagsOf: ({ about }) => ({ entity: about }),
};
const keys: Shelf<string> = { name: 'keys', keyOf: (key) => key };

export function custodySuite(openEmpty: OpenEmpty): void {
  const openSqlite = emptyDatabases();

  test('gives all that it holds to a SQLite store, and takes it back', async () => {
    const { store } = await openEmpty();
    await fill(store);
    const held = await contentsOf(store);
    const { store: copy } = await openSqlite();
    await copy.load(store.dump());
    expect(await contentsOf(copy)).toEqual(held);

    const { store: again } = await openEmpty();
    await again.load(copy.dump());
    expect(await contentsOf(again)).toEqual(held);
    expect(await again.changesSince(0)).toBeUndefined();
  });

  test('dumps one moment, whatever is written meanwhile', async () => {
    const { store, openAnother } = await openEmpty();
    await add(store, [fact('a', 'p', 'b')]);
    const other = await openAnother();
    let write: Promise<unknown> | undefined;
    const parts: Part[] = [];
    for await (const part of store.dump()) {
      parts.push(part);
      write ??= add(other, [fact('late', 'p', 'b')]);
      await Promise.race([write, new Promise((resolve) => setTimeout(resolve, 100))]);
    }
    await write;
    expect(JSON.stringify(parts)).not.toContain('late');
    expect(await collect(store.allStatements())).toHaveLength(2);
  });

  test('loads only into an empty store, but for the notes that are spared', async () => {
    const [{ store }, { store: source }] = [await openEmpty(), await openSqlite()];
    await add(source, [fact('a', 'p', 'b')]);
    await store.write((transaction) => transaction.putNotes(keys, ['mine']));
    await expect(store.load(source.dump())).rejects.toMatchObject({ code: 'NOT_EMPTY' });
    await store.load(source.dump(), [keys.name]);
    await expect(store.load(source.dump(), [keys.name])).rejects.toMatchObject({ code: 'NOT_EMPTY' });
    expect(await store.notes(keys, ['mine'])).toEqual(['mine']);
    expect(await collect(store.allStatements())).toEqual([fact('a', 'p', 'b')]);
  });

  test('is unusable after a load that was cut short, until another replaces it', async () => {
    const [{ store, settings, openAnother }, { store: source }] = [await openEmpty(), await openSqlite()];
    await add(source, [fact('a', 'p', 'b')]);
    async function* cutShort(): AsyncIterable<Part> {
      yield { kind: 'statements', provenance: [given], items: [fact('stale', 'q', 'b')] };
      // Enough parts for one transaction, so that Neo4j commits something. SQLite loads all in one.
      for (let part = 0; part < PARTS_PER_TRANSACTION; part++) yield { kind: 'entities', items: [] };
      await Promise.reject(new Error('Cut short'));
    }
    await expect(store.load(cutShort())).rejects.toThrow('Cut short');
    expect(await collect(store.allStatements())).toHaveLength(settings.kind === 'neo4j' ? 1 : 0);
    await expect(openAnother()).rejects.toThrow(/restore or a move .* has not finished/);
    await expect(add(store, [fact('c', 'p', 'd')])).rejects.toThrow(/has not finished/);

    const reopened = await openStoreToLoad(settings);
    await reopened.load(source.dump()).finally(() => reopened.close());
    expect(await contentsOf(await openAnother())).toEqual(await contentsOf(source));
  });

  test('finds each of several entities that only one note names, and counts that note once', async () => {
    const { store } = await openEmpty();
    const results = await store.write(async (transaction) => {
      await transaction.putNotes(memos, [
        { key: 'both', about: 'a', subject: 'b\\' },
        { key: 'alike', subject: 'b\\"' },
      ]);
      return transaction.erase(['a', 'b\\']);
    });
    expect(results).toEqual([
      { found: true, statements: 0, episodes: 0, notes: ['memos'] },
      { found: true, statements: 0, episodes: 0, notes: [] },
    ]);
    expect(await store.notePage(memos, { limit: 9 })).toMatchObject([{ key: 'alike' }]);
  });

  test('erases an entity, its statements, the notes about it and the log, and nothing else', async () => {
    const { store } = await openEmpty();
    const [id, kept] = ['a"b', [fact('a', 'p', 'c'), fact('c', 'p', { text: 'a"b', datatype: 'string' })]];
    const doomed = [fact(id, 'p', id), fact('c', 'p', id), refuted(id, 'p', 'c'), refuted('a', 'p', id)];
    await add(store, [...kept, ...doomed, fact(id, 'q', awkwardLiterals[0])], { ...given, importId: 'file' });
    const unrelated = [
      { key: 'other', about: 'a', subject: 'a' },
      { key: 'quoting', text: JSON.stringify({ subject: id }) },
    ];
    const results = await store.write(async (transaction) => {
      await transaction.putNotes(memos, [
        { key: 'tagged', about: id },
        { key: 'triple', subject: id },
        ...unrelated,
      ]);
      await transaction.describeEntities([{ id, label: 'Secret', types: ['patient'] }]);
      return transaction.erase([id, 'nobody']);
    });

    expect(results).toEqual([
      { found: true, statements: 5, episodes: 0, notes: ['memos', 'memos'] },
      { found: false, statements: 0, episodes: 0, notes: [] },
    ]);
    expect(new Set(await collect(store.allStatements()))).toEqual(new Set(kept));
    expect(await store.entities([id])).toEqual([undefined]);
    expect(new Set(await store.notePage(memos, { limit: 9 }))).toEqual(new Set(unrelated));
    expect(await store.notes(importShelf, ['file'])).toMatchObject([{ facts: 2 }]);
    const position = await store.logPosition();
    for (const start of [0, position - 1]) expect(await store.changesSince(start)).toBeUndefined();
    expect([id, 'a'].map(recogniser(await readTombstones(store)))).toEqual([true, false]);

    await add(store, [fact('a', 'p', 'd')]);
    expect(await store.changesSince(position)).toHaveLength(1);
  });
}

async function fill(store: Store): Promise<void> {
  const links = awkwardIds.map((id, index) => fact(id, awkwardIds[index % 20], awkwardIds.at(index - 1)!));
  const values = awkwardLiterals.flatMap((literal) => [
    fact('7', 'is', literal),
    refuted('007', 'is', literal),
  ]);
  await add(store, [...links, ...values, refuted('a', 'p', 'b')], { ...given, importId: 'first' });
  await add(store, [links[0], values[1]], { ...given, source: 'second' });
  await store.write(async (transaction) => {
    await transaction.describeEntities([{ id: 'alone', label: 'Alone', types: ['z', 'a'] }]);
    await transaction.describePredicates([{ id: 'is', label: 'is' }, { id: 'unused' }]);
    await transaction.putNotes(
      memos,
      awkwardIds.map((key) => ({ key, about: key })),
    );
  });
}

/** Read the way that users read, and not by the dump under test. */
async function contentsOf(store: Store) {
  const statements = await store.statements(await collect(store.allStatements()));
  return {
    statements: new Set(statements),
    entities: new Set(await collect(store.allEntities())),
    predicates: await store.predicates(),
    memos: await store.notePage(memos, { limit: 100 }),
    tagged: await store.notePage(memos, { having: { entity: '007' }, limit: 100 }),
    imports: await store.notePage(importShelf, { limit: 100 }),
    position: await store.logPosition(),
  };
}
