import { describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { neo4jMigrations } from '../../migrations/neo4j/index.js';
import { describeOnNeo4j } from '../../testing/neo4j.js';
import { emptyDatabases } from '../../testing/stores.js';
import { add, allPages, collect, fact, given, refuted, triple } from '../testing/examples.js';
import { matchFact } from './graph-shape.js';
import { openNeo4jStore } from './open-neo4j-store.js';

describeOnNeo4j('the Neo4j store', (server) => {
  const openEmpty = emptyDatabases(server);
  const setVersion = (version: number) =>
    server.cypher(`MATCH (state:SurmiseState {name: 'schema'}) SET state.version = toInteger($version)`, {
      version,
    });

  test('is an ordinary graph, whose only relationships are the stored facts', async () => {
    const { store } = await openEmpty();
    const age = fact('jack', 'age', { text: '8', datatype: 'integer' });
    await add(store, [fact('jack', 'hasDisease', 'flu'), refuted('jack', 'hasDisease', 'cold'), age]);
    expect(await server.cypher('MATCH (p)-[:hasDisease]->(d) RETURN p.id, d.id')).toEqual([
      { 'p.id': 'jack', 'd.id': 'flu' },
    ]);
    expect(
      await server.cypher('MATCH ()-[r]->(o) RETURN type(r) AS type, o.text AS text ORDER BY type'),
    ).toEqual([
      { type: 'age', text: '8' },
      { type: 'hasDisease', text: null },
    ]);

    await store.write((transaction) => transaction.remove([age]));
    expect(await server.cypher('MATCH (l:Literal) RETURN l')).toEqual([]);
  });

  test('shows each fact written in Cypher at once and once, and passes over foreign nodes', async () => {
    const { store } = await openEmpty();
    await add(store, [fact('jack', 'has', 'flu'), refuted('jack', 'has', 'cold')]);
    await server.cypher(
      `MATCH (jack {id: 'jack'}), (flu {id: 'flu'}), (cold {id: 'cold'})
       CREATE (jack)-[:has]->(flu), (jack)-[:has]->(cold), (jack)-[:has]->(cold), (jack)-[:knows]->(:Entity {id: 'jill'}),
         (jack)-[:has]->(:Car {id: 'van'}), (:Car {id: 'bus'})-[:has]->(flu), (jack)-[:has]->(:Entity {id: 7})`,
    );

    const triples = [
      triple('jack', 'has', 'cold'),
      triple('jack', 'has', 'flu'),
      triple('jack', 'knows', 'jill'),
    ];
    for (const entity of ['jack', undefined]) {
      expect(await allPages(store, { entity, direction: 'out', limit: 2 })).toEqual(triples);
    }
    expect(await allPages(store, { entity: 'flu', direction: 'in', limit: 5 })).toEqual([triples[1]]);
    expect((await store.statements(triples)).map((found) => found?.provenance)).toEqual([[], [given], []]);
    expect((await collect(store.allStatements())).map(({ status }) => status)).toEqual([
      'stored',
      'stored',
      'stored',
    ]);
    expect(await store.predicates()).toEqual([{ id: 'has' }, { id: 'knows' }]);

    await store.write((transaction) => transaction.remove(triples));
    expect(await store.statements(triples)).toEqual([undefined, undefined, undefined]);
  });

  test('looks up a fact of a hub in a few reads, even by a plan made before there were facts', async () => {
    await openEmpty();
    await server.cypher('UNWIND range(0, 1000) AS id CREATE (:Entity {id: toString(id)})');
    await server.cypher('CALL db.prepareForReplanning()');
    const rows = [
      ['0', 'has', '7'],
      ['7', 'has', '0'],
    ];
    const cost = () => server.cost(`UNWIND $rows AS row ${matchFact('Entity')} RETURN r`, { rows });
    await cost();
    await server.cypher(`MATCH (hub:Entity {id: '0'}), (e:Entity) CREATE (hub)-[:has]->(e)-[:has]->(hub)`);
    expect(await cost()).toBeLessThan(50);
  });

  describe('migrations', () => {
    test('run to the same end when several processes race on a new database', async () => {
      const { openAnother } = await openEmpty();
      const indexes = () =>
        server.cypher(`SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'surmise' RETURN *`);
      const expected = await indexes();
      for (const { name } of await server.cypher('SHOW CONSTRAINTS YIELD name')) {
        await server.cypher('DROP CONSTRAINT $name', { name });
      }
      await server.cypher('MATCH (state:SurmiseState) DELETE state');

      await Promise.all([openAnother(), openAnother(), openAnother(), openAnother()]);
      expect(await indexes()).toEqual(expected);
      expect(await server.cypher('MATCH (state:SurmiseState) RETURN state.version AS version')).toEqual([
        { version: neo4jMigrations.length },
      ]);
    });

    test('keep the data when they run again', async () => {
      const { store, openAnother } = await openEmpty();
      await add(store, [fact('jack', 'has', 'flu')]);
      await setVersion(0);
      expect(await collect((await openAnother()).allStatements())).toEqual([fact('jack', 'has', 'flu')]);
    });

    test('refuse a newer database', async () => {
      const { openAnother } = await openEmpty();
      await setVersion(neo4jMigrations.length + 1);
      try {
        await expect(openAnother()).rejects.toMatchObject({ code: 'NEWER_DATABASE' });
      } finally {
        await setVersion(neo4jMigrations.length);
      }
    });
  });

  test.each([
    [{ password: 'not the password' }, 'WRONG_CREDENTIALS', 'NEO4J_PASSWORD'],
    [{ database: 'missing' }, 'UNAVAILABLE', 'NEO4J_DATABASE'],
    [{ uri: 'http://127.0.0.1' }, 'UNAVAILABLE', 'NEO4J_URI'],
  ])('names the setting to check for %j', async (wrong, code, setting) => {
    await expect(openNeo4jStore({ ...server.settings(), ...wrong })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(setting),
    });
  });
});

test.each(['bolt', 'neo4j'])('says in one line that a %s:// database cannot be reached', async (scheme) => {
  const hangsUp = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(hangsUp, 'listening');
  const uri = `${scheme}://127.0.0.1:${(hangsUp.address() as AddressInfo).port}`;
  try {
    await expect(openNeo4jStore({ uri, username: 'neo4j', password: 'password' })).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: `Cannot reach Neo4j at ${uri}. Check that it is running, and that NEO4J_URI is right.`,
    });
  } finally {
    hangsUp.close();
  }
});
