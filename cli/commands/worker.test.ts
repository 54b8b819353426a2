import { expect, test } from '@jest/globals';
import { clubs } from '../../examples/clubs.js';
import { listRuns } from '../../jobs/runs.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { Triple } from '../../store/records.js';
import { describeOnNeo4j } from '../../testing/neo4j.js';
import { emptyDatabases } from '../../testing/stores.js';
import { LIGHT_TRAINING, runInBackground, serveInBackground, until } from '../testing/background.js';
import { runCli } from '../testing/run-cli.js';

const EVERY_SECOND = '* * * * * *';
const odd = { subject: 'p3', predicate: 'knows', object: 'club9' };
const graph = { entities: [], predicates: [], facts: [...clubs(60), odd] };

describeOnNeo4j('Two servers and a worker on Neo4j', (neo4j) => {
  const openEmpty = emptyDatabases(neo4j);

  test('share writes, models and verdicts, and retrain only after a change', async () => {
    const database = await openEmpty();
    const { store } = database;
    const env = { ...database.env, NEO4J_URI: database.env.NEO4J_URI.replace('bolt:', 'neo4j:') };
    await importGraph(store, graph, 'clubs');
    await using one = await serveInBackground(env, '--no-worker');
    await using other = await serveInBackground(env, '--no-worker');

    /** Runs a worker until it has trained and then found nothing more to do. Both servers are asked all the while. */
    async function night(): Promise<string> {
      const last = (await listRuns(store, 1)).at(0)?.id ?? 0;
      await using _ = runInBackground(
        { ...env, ...LIGHT_TRAINING, SURMISE_SCHEDULE: EVERY_SECOND },
        'worker',
      );
      const ended = await until(async () => {
        await Promise.all([one.version(), other.version()]);
        const runs = (await listRuns(store, 9)).filter((run) => run.id > last && run.finishedAt).reverse();
        return runs.length >= 2 ? runs : undefined;
      });
      expect(ended.slice(0, 2)).toMatchObject([
        { trigger: 'schedule', status: 'promoted', reasons: [] },
        { trigger: 'schedule', status: 'skipped' },
      ]);
      const version = ended[0].version!;
      for (const server of [one, other]) await until(async () => (await server.version()) === version);
      return version;
    }
    async function isFlagged({ subject, object }: Triple) {
      const query = 'query ($subject: ID) { flags(entity: $subject) { nodes { fact { object { id } } } } }';
      type Flags = { flags: { nodes: { fact: { object: { id: string } } }[] } };
      const { flags } = await other.ask<Flags>(query, { subject });
      return flags.nodes.some(({ fact }) => fact.object.id === object);
    }

    const first = await night();
    const clubOfNewcomer =
      '{ facts(subject: "new", predicate: "memberOf", first: 1) { nodes { object { id } } } }';
    expect(await other.ask(clubOfNewcomer)).toEqual({ facts: { nodes: [] } });
    await one.ask('mutation ($facts: [FactInput!]!) { addFacts(facts: $facts) { origin } }', {
      facts: ['p10', 'p11', 'p12'].flatMap((friend) => [
        { subject: 'new', predicate: 'knows', object: friend },
        { subject: friend, predicate: 'knows', object: 'new' },
      ]),
    });
    expect(await other.ask(clubOfNewcomer)).toEqual({ facts: { nodes: [{ object: { id: 'club2' } }] } });

    expect(await isFlagged(odd)).toBe(true);
    await one.ask(
      'mutation ($odd: TripleInput!) { decide(verdicts: [{ triple: $odd, verdict: RIGHT }], steward: "Ada") { id } }',
      { odd },
    );
    await importGraph(store, graph, 'clubs');
    expect(await night()).not.toBe(first);
    expect(await isFlagged(odd)).toBe(false);

    await one.ask('mutation { rollBackModel { version } }');
    await until(async () => (await other.version()) === first);
  });
});

test.each([
  ['SURMISE_SCHEDULE', 'nightly'],
  ['SURMISE_SCHEDULE', '0 3 31 2 *'],
  ['SURMISE_TIME_ZONE', 'Mars/Olympus'],
])('The worker refuses %s=%s', async (name, value) => {
  const { status, stderr } = await runCli({ [name]: value }, 'worker');
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${name} must be`)]);
});
