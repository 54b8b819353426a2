import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { outcomeOf, runCli, startCli } from '../cli/testing/run-cli.js';
import type { AnswerPage, FactPage, ScenarioResult, Surmise } from '../index.js';
import { FILL } from '../store/fills.js';
import { openPlants } from '../testing/plants.js';
import { emptyDatabases, type TestDatabase } from '../testing/stores.js';

const ailing = { subject: 'fern', predicate: 'suffersFrom' };
const mites = { ...ailing, object: 'mites' };
const [ailment, remedy] = [{ variable: 'ailment' }, { variable: 'remedy' }];
const cures = { subject: remedy, predicate: 'cures', object: ailment };
const nested = (depth: number): object => (depth === 0 ? cures : { not: nested(depth - 1) });

async function connect(env: Record<string, string>, options?: ClientOptions) {
  const client = new Client({ name: 'test', version: '1' }, options);
  const args = [resolve('dist/cli/main.js'), 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  // From here on the client checks each result against its tool's output schema.
  const { tools } = await client.listTools();

  async function send(name: string, input: object) {
    const result = await client.callTool({ name, arguments: { ...input } });
    return { ...result, text: (result.content[0] as { text: string }).text };
  }
  return {
    tools,
    client,
    async call<Output>(name: string, input: object = {}) {
      const { structuredContent, text } = await send(name, input);
      expect(text).toBe(JSON.stringify(structuredContent));
      return structuredContent as Output;
    },
    async refusal(name: string, input: object) {
      const { isError, text } = await send(name, input);
      expect(isError).toBe(true);
      return text;
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

describe('surmise mcp on SQLite', () => {
  const openEmpty = emptyDatabases();
  let database: TestDatabase;
  let graph: Surmise;
  let mcp: Awaited<ReturnType<typeof connect>>;

  beforeAll(async () => {
    database = await openEmpty();
    graph = await openPlants(database.env);
    await graph.train();
    mcp = await connect(database.env);
  });
  afterAll(() => Promise.all([mcp.client.close(), graph.close()]));

  test('every tool is read-only, has both schemas, and if it gives facts warns of predictions', () => {
    expect(mcp.tools.map(({ name }) => name)).toEqual([
      'search',
      'link_mentions',
      'predicates',
      'facts',
      'check',
      'ask',
      'what_if',
      'explain',
    ]);
    for (const { annotations, inputSchema, outputSchema, description } of mcp.tools) {
      expect(annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
      expect([inputSchema.type, outputSchema?.type]).toEqual(['object', 'object']);
      if (JSON.stringify(outputSchema).includes('probability')) expect(description).toContain('NOT a fact');
    }
    expect(mcp.client.getInstructions()).toContain('missing is not false');
  });

  test('it leads from a name to an explained prediction, as the library does, and writes nothing', async () => {
    const position = await database.store.logPosition();
    expect(await mcp.call('search', { text: 'boston', type: 'Plant' })).toEqual({
      entities: [{ id: 'fern', label: 'Boston fern', types: ['Plant'] }],
    });
    expect(await mcp.call('predicates')).toEqual({ predicates: await graph.predicates() });

    const page = await mcp.call<FactPage>('facts', { ...ailing, first: 1 });
    expect(page.facts).toMatchObject([{ object: { id: 'mites' }, origin: 'predicted' }]);
    const rest = await mcp.call<FactPage>('facts', { ...ailing, first: 9, after: page.next });
    expect([...page.facts, ...rest.facts]).toEqual((await graph.facts(ailing)).facts);

    expect(await mcp.call('check', { triples: [mites, { ...mites, subject: 'Boston fern' }] })).toEqual({
      facts: [page.facts[0], expect.objectContaining({ origin: 'unknown', outcome: 'unknown-entity' })],
    });
    expect(await mcp.call('explain', { ...mites, first: 1 })).toMatchObject({
      fact: page.facts[0],
      evidence: [{ summary: expect.stringContaining('Spider mites'), facts: [{ sources: ['facts.tsv'] }] }],
    });
    expect(await database.store.logPosition()).toBe(position);
  });

  test('link_mentions gives a few candidates for each name, as the library does', async () => {
    const mentions = [{ text: 'pot', type: 'Plant' }, { text: 'spider mites' }, { text: 'xyzzy' }];
    const linked = await graph.linkMentions(mentions);
    expect(linked.map(({ candidates }) => candidates.length)).toEqual([5, 1, 0]);
    expect(await mcp.call('link_mentions', { mentions })).toEqual({ mentions: linked });
  });

  test('ask tells certain answers from likely ones, and gives each chain with its origins', async () => {
    const question = (plant: string, ...more: object[]) => ({
      target: 'remedy',
      where: [{ subject: { id: plant }, predicate: 'suffersFrom', object: ailment }, cures, ...more],
      first: 1,
    });
    expect(await mcp.call('ask', question('pot1'))).toMatchObject({
      answers: [{ entity: { label: 'Repotting' }, certain: true, score: 1 }],
      cutOff: false,
    });

    const page = await mcp.call<AnswerPage>('ask', question('fern'));
    const rest = await mcp.call<AnswerPage>('ask', { ...question('fern'), after: page.next });
    expect([...page.answers, ...rest.answers]).toMatchObject(
      ['neemOil', 'rinsing'].map((id) => ({
        entity: { id },
        certain: false,
        chain: [{ origin: 'predicted' }, { origin: 'stored', sources: ['facts.tsv'] }],
      })),
    );

    await graph.refuteFacts([{ subject: 'rinsing', predicate: 'cures', object: 'mildew' }]);
    const notForMildew = { not: { ...cures, object: { id: 'mildew' } } };
    const { answers } = await mcp.call<AnswerPage>('ask', question('pot2', notForMildew));
    expect(answers).toMatchObject([{ entity: { id: 'rinsing' }, certain: true }]);
    expect(answers[0].chain.map(({ negated }) => negated)).toEqual([undefined, undefined, true]);
  });

  test('what_if predicts for a new entity and for a stored one, and writes nothing', async () => {
    const position = await database.store.logPosition();
    const shows = (object: string, truth?: string) => ({ predicate: 'shows', object, truth });
    const scenario = { predicate: 'suffersFrom', assume: [shows('softStem'), shows('sourSoil')] };
    const likeliest = async (input: object) =>
      (await mcp.call<ScenarioResult>('what_if', input)).predictions[0];
    expect(await likeliest(scenario)).toEqual({
      predicate: { id: 'suffersFrom', label: 'suffers from' },
      entity: { id: 'rootRot', label: 'Root rot', types: ['Ailment'] },
      probability: expect.any(Number),
    });
    const assume = [...scenario.assume, shows('webbing', 'unknown'), shows('speckledLeaves', 'unknown')];
    const { entity, probability, before } = await likeliest({ ...scenario, entity: 'fern', assume });
    expect(entity.id).toBe('rootRot');
    expect(probability).toBeGreaterThan(before! + 0.3);
    expect(await database.store.logPosition()).toBe(position);
  });

  test("it sees others' writes, marks an automatic fill, and hides stewards' names", async () => {
    const [filled, refuted] = ['mildew', 'thirst'].map((object) => ({ ...ailing, subject: 'ivy', object }));
    const provenance = {
      source: FILL.source,
      importId: `${FILL.idPrefix}1`,
      writtenAt: new Date().toISOString(),
    };
    await database.store.write((transaction) =>
      transaction.add([{ ...filled, status: 'stored' }], provenance),
    );
    await graph.refuteFacts([{ ...refuted, source: 'steward:Ada' }]);
    expect(await mcp.call('check', { triples: [filled, refuted] })).toMatchObject({
      facts: [
        { origin: 'stored', unconfirmed: true },
        { origin: 'refuted', sources: ['steward'] },
      ],
    });
  });

  test.each([
    ['facts', { first: 1001 }, /^LIMIT_EXCEEDED: .*first limit of 1,000/],
    ['facts', { first: 1.5 }, /^BAD_USER_INPUT: first must be a whole number/],
    ['facts', { after: 'x' }, /^BAD_CURSOR/],
    ['facts', { subjcet: 'fern' }, /subjcet/],
    ['check', { triples: Array(1001).fill(mites) }, /^LIMIT_EXCEEDED: .*batch/],
    ['check', { triples: [{ ...ailing, value: 'x'.repeat(2_000_000) }] }, /^LIMIT_EXCEEDED: .*body/],
    ['explain', ailing, /^BAD_USER_INPUT: .*exactly one of object and value/],
    ['ask', { target: 'drug', where: [cures] }, /^BAD_USER_INPUT: The variable "drug"/],
    ['ask', { target: 'remedy', where: [nested(12)] }, /^LIMIT_EXCEEDED: .*nesting/],
    ['ask', { target: 'remedy', where: [nested(1500)] }, /nested too deeply/],
    ['what_if', { assume: [{ predicate: 'shows', object: 'Webbing' }] }, /no entity "Webbing"/],
    ['search', {}, /text/],
    ['link_mentions', { mentions: Array(33).fill({ text: 'fern' }) }, /^LIMIT_EXCEEDED: .*mentions/],
    ['link_mentions', { mentions: [], first: -1 }, /^BAD_USER_INPUT: first/],
  ])('%s refuses bad input %#, and says why', async (name, input, message) => {
    expect(await mcp.refusal(name, input)).toMatch(message);
  });

  test('a client of the newer protocol is served too, and a call is stopped at the time limit', async () => {
    const env = { ...database.env, SURMISE_TIME_LIMIT: '0.001' };
    await using hasty = await connect(env, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
    expect(await hasty.refusal('check', { triples: Array(1000).fill(mites) })).toMatch(
      /^LIMIT_EXCEEDED: .*time/,
    );
  });

  test('standard output holds protocol alone, and the end of the input ends the command', async () => {
    const child = startCli(database.env, 'mcp');
    const outcome = outcomeOf(child);
    child.stdin.write('not JSON\n{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n');
    await once(child.stdout, 'readable');
    child.stdin.end();
    const { status, stdout } = await outcome;
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
  });

  test('a folder with no graph is an error, not an empty graph', async () => {
    const home = join(database.home, 'models');
    expect(await runCli({ SURMISE_HOME: home }, 'mcp')).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: There is no graph in ${home}. Set SURMISE_HOME to its folder\n`,
    });
    expect(existsSync(join(home, 'graph.db'))).toBe(false);
  });
});
