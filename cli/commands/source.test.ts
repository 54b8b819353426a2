import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { setTimeout as sleep } from 'node:timers/promises';
import { findRun, isOver, requestRun } from '../../jobs/runs.js';
import { listSources } from '../../knowledge/importing/sources.js';
import { syncSource } from '../../knowledge/importing/sync-source.js';
import { listAudit } from '../../knowledge/review/audit.js';
import { decide } from '../../knowledge/review/decide.js';
import { undo } from '../../knowledge/review/undo.js';
import { collect } from '../../store/testing/examples.js';
import { describeOnNeo4j } from '../../testing/neo4j.js';
import { emptyDatabases } from '../../testing/stores.js';
import { graphOf } from '../testing/graph-of.js';
import { outcomeOf, runCli, startCli } from '../testing/run-cli.js';

describeOnNeo4j('another graph as a source', (server) => {
  const openEmpty = emptyDatabases();
  const contents = () =>
    server.cypher('MATCH (n) OPTIONAL MATCH (n)-[r]->() RETURN n, r ORDER BY elementId(n), elementId(r)');

  beforeEach(async () => {
    await server.empty();
    await server.cypher(`
      CREATE (jack:Person:Staff {no: 9007199254740993, name: 'Jack', born: date('1984-01-31'), tags: ['a', 'b'], pin: 1}),
        (jill:Person {no: 2, weight: 61.5}), (keyless:Person {name: 'Nobody'}),
        (lab:\`Lab \`\`A\`\`\` {code: 2}), (bare {uid: 'x'}),
        (jack)-[:\`works at.\`\`\`]->(lab), (jack)-[:\`works at.\`\`\`]->(lab),
        (jill)-[:KNOWS]->(jack), (jill)-[:KNOWS]->(bare), (keyless)-[:KNOWS]->(jack)`);
  });

  afterEach(() => void delete process.env.SURMISE_SOURCE_CRM_PASSWORD);

  async function start() {
    const { store, env } = await openEmpty();
    const { uri, password } = server.settings();
    const surmise = (...args: string[]) => runCli({ ...env, SURMISE_SOURCE_CRM_PASSWORD: password }, ...args);
    const nodes = ['Person=no', 'Lab `A`=code', '*=uid'].flatMap((choice) => ['--node', choice]);
    const added = await surmise('source', 'add', 'crm', uri, ...nodes, '--omit', 'pin');
    const facts = async () =>
      (await collect(store.allStatements()))
        .map(({ subject, predicate, object }) =>
          [
            subject,
            predicate,
            typeof object === 'string' ? object : `${object.text}^^${object.datatype}`,
          ].join(' '),
        )
        .sort();
    return { store, env, surmise, added, facts };
  }

  test('is read by the chosen labels and keys, and left unchanged', async () => {
    const before = await contents();
    const { store, added, facts } = await start();
    expect(added).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('without a key, and 1 relationship with an end'),
    });
    expect(await facts()).toEqual([
      'Person:2 KNOWS Person:9007199254740993',
      'Person:2 KNOWS x',
      'Person:2 weight 61.5^^double',
      'Person:9007199254740993 born 1984-01-31^^date',
      'Person:9007199254740993 tags a^^string',
      'Person:9007199254740993 tags b^^string',
      'Person:9007199254740993 works at.` Lab `A`:2',
    ]);
    const [jack] = await store.entities(['Person:9007199254740993']);
    expect([jack?.label, jack?.types.toSorted()]).toEqual(['Jack', ['Person', 'Staff']]);
    expect(await contents()).toEqual(before);
  });

  test("is followed as it changes, but for others' facts and erased entities", async () => {
    const { store, surmise, facts } = await start();
    await store.write(async (transaction) => {
      const known = { subject: 'Person:2', predicate: 'KNOWS', object: 'x', status: 'stored' } as const;
      await transaction.add([known], { source: 'api', writtenAt: new Date().toISOString() });
      await transaction.erase(['Person:9007199254740993']);
    });
    await server.cypher(`MATCH (jill {no: 2})-[r]->({uid: 'x'}) DELETE r SET jill.weight = 60`);
    expect((await surmise('source', 'sync')).stdout).toContain(
      '1 added, 2 already present, 0 rejected, 2 withdrawn',
    );
    expect(await facts()).toEqual(['Person:2 KNOWS x', 'Person:2 weight 60^^integer']);
    expect(await store.entities(['Person:9007199254740993'])).toEqual([undefined]);
  });

  test('takes away no confirmed fact, records what it takes, and yields to an erasure meanwhile', async () => {
    const { store, facts } = await start();
    const knowledge = { store, inference: { current: () => Promise.resolve(undefined) } };
    const known = { subject: 'Person:2', predicate: 'KNOWS', object: 'x' };
    const [verdict] = await decide(knowledge, [{ triple: known, verdict: 'right' }], 'Ann');
    await server.cypher(`MATCH (jill {no: 2})-[r]->({uid: 'x'}) DELETE r`);
    const source = { ...(await listSources(store))[0], omit: ['pin', 'weight'] };
    const removals = async () => (await listAudit({ store }, { action: 'remove', first: 9 })).nodes;

    process.env.SURMISE_SOURCE_CRM_PASSWORD = server.settings().password;
    let erasure: Promise<unknown> | undefined;
    await syncSource(store, source, {
      onRead: () =>
        void (erasure ??= store.write((transaction) => transaction.erase(['Person:9007199254740993']))),
    });
    await erasure;
    expect(await facts()).toEqual(['Person:2 KNOWS x']);
    expect(await removals()).toMatchObject([{ predicate: 'weight', importId: 'neo4j:crm' }]);
    expect(JSON.stringify(await removals())).not.toContain('61.5');

    await undo(knowledge, [verdict.id], { steward: 'Ann' });
    await syncSource(store, source);
    expect([await facts(), (await removals())[0].triple]).toEqual([[], known]);
  });

  test('is read again before a run trains', async () => {
    const { store, env, facts } = await start();
    await server.cypher('MATCH (jill {no: 2}) SET jill.height = 170');
    const { id } = await requestRun(store);
    const worker = startCli({ ...env, SURMISE_SOURCE_CRM_PASSWORD: server.settings().password }, 'worker');
    const ended = outcomeOf(worker);
    while (!isOver((await findRun(store, id))!)) await sleep(100);
    worker.kill();
    await ended;
    expect(await facts()).toContain('Person:2 height 170^^integer');
  });

  test('changes nothing if it cannot be read, or a label has gone', async () => {
    const { store, env, surmise } = await start();
    const before = await graphOf(store);
    expect((await runCli(env, 'source', 'sync')).stderr).toContain('Set SURMISE_SOURCE_CRM_PASSWORD');
    await server.cypher('MATCH (n:Person) DETACH DELETE n');
    expect(await surmise('source', 'sync')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Person=no names no node'),
    });
    expect(await graphOf(store)).toEqual(before);
    await surmise('source', 'remove', 'crm');
    expect((await surmise('source', 'list')).stdout).not.toContain('crm');
  });
});
