import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { neo4jEnvironment, startNeo4j } from '../../scripts/neo4j-server.js';
import { fileOf, linksOf } from '../data.js';
import { type Figure, mean } from '../figure.js';
import { ask } from '../graphql-client.js';
import { Workspace } from '../workspace.js';
import { throughput } from './throughput.js';

const SET = 'hetionet-core';
/** From a compound to the genes that it binds, and from those to the compounds that bind them. */
const PREDICATE = 'binds';
const CONNECTIONS = 32;
/** In each round every contender has one turn. The first rounds warm up Node and Java, and are not counted. */
const ROUNDS = { warming: 4, counted: 4, seconds: 3 };
const ANSWERS_COMPARED = 100;

const PEER = fileURLToPath(new URL('neo4j-graphql.js', import.meta.url));

function ourQuery(hops: number): string {
  const page = (direction: string, end: string) =>
    `facts(predicate: "${PREDICATE}", direction: ${direction}, origin: [STORED], first: 10) { nodes { ${end} } }`;
  const second = hops === 2 ? page('IN', 'subject { id label }') : '';
  return `query ($id: ID!) { entity(id: $id) { id label ${page('OUT', `object { id label ${second} }`)} } }`;
}

function peerQuery(hops: number, page: string): string {
  const second = hops === 2 ? `subjects(${page}) { id label }` : '';
  return `query ($id: ID!) { entities(where: { id: { eq: $id } }) { id label objects(${page}) { id label ${second} } } }`;
}

export async function storedFactsAgainstNeo4jGraphql(): Promise<Figure[]> {
  const links = linksOf(SET, 'train').filter(({ predicate }) => predicate === PREDICATE);
  const ids = [...new Set(links.map(({ subject }) => subject))];
  const neo4j = await startNeo4j();
  const env = neo4jEnvironment(neo4j.settings);
  const workspace = new Workspace(env);
  await workspace.run('import', fileOf(SET, 'train'), '--labels', fileOf(SET, 'labels'));
  const server = await workspace.serve();
  const peer = spawn(process.execPath, [PEER, PREDICATE], {
    env: { ...env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [printed] = (await Promise.race([once(peer.stdout, 'data'), once(peer, 'close')])) as unknown[];
    if (peer.exitCode !== null) throw new Error('The server of @neo4j/graphql did not start');
    const urls = { ours: server.url, peer: String(printed).trim() };
    return [...(await race('One hop', 1, urls, ids)), ...(await race('Two hops', 2, urls, ids))];
  } finally {
    peer.kill();
    await server.stop();
    await neo4j.stop();
  }
}

async function race(name: string, hops: number, urls: { ours: string; peer: string }, ids: string[]) {
  const contenders = [
    { url: urls.ours, query: ourQuery(hops) },
    { url: urls.peer, query: peerQuery(hops, 'limit: 10, sort: [{ id: ASC }]') },
    // Less work than ours, and other answers: whichever ten Neo4j meets first.
    { url: urls.peer, query: peerQuery(hops, 'limit: 10') },
  ];
  for (const id of ids.slice(0, ANSWERS_COMPARED)) {
    const answers = await Promise.all(
      contenders.slice(0, 2).map(({ url, query }) => ask(url, query, { id })),
    );
    deepStrictEqual(textsIn(answers[0]), textsIn(answers[1]));
  }

  const rates = contenders.map((): number[] => []);
  for (let round = 0; round < ROUNDS.warming + ROUNDS.counted; round++)
    for (const [index, { url, query }] of contenders.entries()) {
      const bodies = ids.map((id) => ({ query, variables: { id } }));
      rates[index].push(await throughput(url, bodies, CONNECTIONS, ROUNDS.seconds));
    }
  const [ours, peer, unsorted] = rates.map((all) => mean(all.slice(ROUNDS.warming)));
  const over = (other: number) => ({
    value: ours / other,
    note: `${Math.round(ours)} against ${Math.round(other)} a second`,
  });
  return [
    { name: `${name}: our throughput over @neo4j/graphql's`, ...over(peer), atLeast: 2 },
    { name: `${name}: the same, if it gives any ten and not the first ten`, ...over(unsorted) },
  ];
}

/** The ids and labels of an answer, in order, whatever they are wrapped in. */
function textsIn(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [value];
}
