import { expect, jest, test } from '@jest/globals';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCli } from '../cli/testing/run-cli.js';
import { keepDirectoryCurrent } from '../knowledge/search/directory.js';
import { search as searchIn } from '../knowledge/search/search.js';
import { triple } from '../knowledge/testing/table-predictor.js';
import type { Query } from '../schema/types.generated.js';
import { largestLogged } from '../store/change-log.js';
import { describeEachStore, type TestDatabase } from '../testing/stores.js';
import { useTestApi, type TestApi } from './testing/test-api.js';

const entities = [
  ['p1', 'Jack Smith', 'Patient'],
  ['p2', 'Jack', 'Patient'],
  ['p3', 'Ann Jackson', 'Doctor'],
  ['p4', 'Zoë Løken-Strauß', 'Patient'],
  ['jack', 'A lifting tool', 'Tool'],
  ['d2', 'Back pain', 'Disease'],
  ['https://example.org/people/Q42', 'Douglas Adams', 'Author'],
  ['d1', 'Crohn’s disease', 'Disease'],
  ['/m/0_x', '%', 'Sign'],
].map(([id, label, type]) => ({ id, label, types: [type] }));
const inference = { current: () => Promise.resolve(undefined) };
const DESCRIBE = 'mutation ($entities: [EntityInput!]!) { describeEntities(entities: $entities) { id } }';
const SEARCH =
  'query ($text: String!, $type: ID, $first: Int) { search(text: $text, type: $type, first: $first) { id } }';

describeEachStore('search', (openEmpty) => {
  let api: TestApi;
  let database: TestDatabase;
  useTestApi(
    async () => (database = await openEmpty()),
    (started) => (api = started).ask(DESCRIBE, { entities }),
  );
  const search = async (text: string, args?: object) =>
    (await api.ask<Query>(SEARCH, { text, ...args })).search.map(({ id }) => id).join(' ');

  test('finds word prefixes in any order, case and accents, with exact matches first', async () => {
    expect(await search('jack')).toBe('jack p2 p1 p3');
    expect(await search(' JACK', { type: 'Patient', first: 1 })).toBe('p2');
    expect(await search('smi ja')).toBe('p1');
    expect(await search('strauss zoe loken')).toBe('p4');
    expect(await search("crohn's")).toBe('d1');
    expect(await search('/m/0_x')).toBe('/m/0_x');
    expect(await search('ack')).toBe('');
    expect([await search('q42'), await search('people')]).toEqual(['https://example.org/people/Q42', '']);
    expect(await search('jack', { first: 0 })).toBe('');
  });

  test('forgives a typo, but takes no name for one', async () => {
    expect(await search('jakc smith')).toBe('p1');
    expect(await search('crhons', { type: 'Disease' })).toBe('d1');
    expect(await search('jack', { type: 'Disease' })).toBe('');
    expect(await search('jack', { type: 'Unheard of' })).toBe('');
  });

  test('takes any text as text', async () => {
    expect(await search('%')).toBe('/m/0_x');
    for (const text of ['', ' ', '*', '.*', '_', '"', "' OR 1=1 --", '\\', '\0', '\ud800', 'label:jack~'])
      expect(await search(text)).toBe('');
    expect((await api.refusal(SEARCH, { text: 'a '.repeat(2000) })).code).toBe('LIMIT_EXCEEDED');
  });

  test('sees a new label at once', async () => {
    await api.ask(DESCRIBE, { entities: [{ id: 'p1', label: 'John Smith' }] });
    expect([await search('jack smith'), await search('john')]).toEqual(['', 'p1']);
  });

  test('finds an alias from a mutation for as long as its fact is stored', async () => {
    const described = { entities: [{ id: 'd1', label: 'Crohn', aliases: ['Regional enteritis', '555'] }] };
    expect(await search('enteritis')).toBe('');
    await api.ask(DESCRIBE, described);
    expect([await search('enteritis'), await search('555')]).toEqual(['d1', 'd1']);
    const { entity } = await api.ask<Query>('{ entity(id: "d1") { aliases } }');
    expect(entity?.aliases).toEqual(['555', 'Regional enteritis']);

    await api.ask(`mutation {
      refuteFacts(facts: { subject: "d1", predicate: "alias", value: "Regional enteritis" }, replaceStored: true) { origin }
    }`);
    expect(await search('enteritis')).toBe('');
    described.entities[0].label = 'Unwritten';
    expect((await api.refusal(DESCRIBE, described)).code).toBe('CONFLICT');
    expect(await search('unwritten')).toBe('');
  });

  test('finds the aliases that another process imports, also after a restart', async () => {
    await writeFile(join(database.home, 'aliases.csv'), 'ID;Synonym\np1;Smitty\np1;Big J\n');
    await writeFile(
      join(database.home, 'cities.ttl'),
      `<urn:x:1> <http://www.w3.org/2000/01/rdf-schema#label> "Munich"@en, "München"@de;
         <http://www.w3.org/2004/02/skos/core#altLabel> "Minga"; <urn:x:motto> "Weltstadt".`,
    );
    expect(await search('smitty')).toBe('');
    expect(await runCli(database.env, 'import', 'cities.ttl', '--aliases', 'aliases.csv')).toMatchObject({
      status: 0,
    });
    const store = await database.openAnother();
    const restarted = { store, inference };
    const expected = { smitty: 'p1', 'big j': 'p1', munchen: 'urn:x:1', minga: 'urn:x:1', weltstadt: '' };
    for (const [text, id] of Object.entries(expected)) {
      expect(await search(text)).toBe(id);
      expect((await searchIn(restarted, { text, first: 10 })).join(' ')).toBe(id);
    }
  });

  test('follows every way in which an entity comes and goes', async () => {
    expect(await search('new')).toBe('');
    const other = await database.openAnother();
    const provenance = { source: 'test', writtenAt: '2020-01-01T00:00:00Z' };
    await other.write(async (transaction) => {
      await transaction.describeEntities([
        { id: 'new/bare', types: [] },
        { id: 'p3', types: ['Patient'] },
      ]);
      await transaction.add([{ ...triple('p1', 'has', 'new/refuted'), status: 'refuted' }], provenance);
      await transaction.addEpisodes(
        [{ ...triple('new/episode', 'saw', 'p3'), start: '2020', end: null }],
        provenance,
      );
    });
    expect((await search('new')).split(' ').sort()).toEqual(['new/bare', 'new/episode', 'new/refuted']);
    expect(await search('ann', { type: 'Patient' })).toBe('p3');

    await other.write((transaction) => transaction.erase(['p1', 'jack']));
    expect(await search('jack')).toBe('p2 p3');
  });

  test('can be kept current between searches, even through an erasure', async () => {
    const store = await database.openAnother();
    const stop = keepDirectoryCurrent(store, 5);
    await searchIn({ store, inference }, { text: '', first: 1 });
    const allEntities = store.allEntities.bind(store);
    const readAfresh = new Promise<void>((resolve) => {
      jest.spyOn(store, 'allEntities').mockImplementation(() => (resolve(), allEntities()));
    });
    await api.store.write((transaction) => transaction.erase(['p4']));
    await expect(readAfresh.finally(stop)).resolves.toBeUndefined();
    expect(await searchIn({ store, inference }, { text: 'zoe', first: 1 })).toEqual([]);
  });

  test('sees a write that is too large for the log', async () => {
    expect(await search('giant')).toBe('');
    const types = Array.from({ length: largestLogged }, (_, at) => String(at));
    await api.store.write((transaction) =>
      transaction.describeEntities([{ id: 'g', label: 'Giant', types }]),
    );
    expect(await Promise.all([search('giant'), search('giant', { type: '7' })])).toEqual(['g', 'g']);
  });
});
