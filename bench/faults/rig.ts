import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { clubs } from '../../examples/clubs.js';
import { publishVersion } from '../../jobs/model-registry.js';
import { train } from '../../jobs/train.js';
import { once as lazily } from '../../knowledge/once.js';
import { neo4jEnvironment, startNeo4j } from '../../scripts/neo4j-server.js';
import { Connection } from '../../store/neo4j/connection.js';
import type { Triple } from '../../store/records.js';
import { MAIN, Workspace } from '../workspace.js';

export const STORES = ['SQLite', 'Neo4j'] as const;
export type StoreName = (typeof STORES)[number];
export type Server = Awaited<ReturnType<typeof serve>>;

const PATIENCE_MS = 300_000;

export const sharedNeo4j = lazily(() => startNeo4j({ quickStart: true }));

/** Two models of the clubs, which give different probabilities. The second is live. */
const trained = lazily(async () => {
  const workspace = await new Workspace().add(clubs());
  await workspace.withStore(async (store, { engine, modelsFolder }) => {
    for (const seed of [1, 2]) await publishVersion(modelsFolder, await train(store, { engine, seed }));
  });
  return workspace.settings.modelsFolder;
});

export async function emptyWorkspace(store: StoreName): Promise<Workspace> {
  const variables = { SURMISE_LOG_LEVEL: 'warn', SURMISE_RATE_LIMIT: '1000000' };
  if (store === 'SQLite') return new Workspace(variables);
  const { settings } = await sharedNeo4j();
  const connection = new Connection(settings);
  await connection.transaction((run) => run('MATCH (n) WHERE NOT n:SurmiseState DETACH DELETE n'));
  await connection.close();
  const routed = { ...settings, uri: settings.uri.replace('bolt:', 'neo4j:') };
  return new Workspace({ ...variables, ...neo4jEnvironment(routed) });
}

export async function trainedWorkspace(store: StoreName): Promise<Workspace> {
  const [workspace, models] = await Promise.all([emptyWorkspace(store), trained()]);
  await cp(models, workspace.settings.modelsFolder, { recursive: true });
  return workspace.add(clubs());
}

/** A `surmise` process that may be killed, and ends with this one at the latest. `launcher` goes before it. */
export function start({ environment }: Workspace, args: string[], launcher: string[] = []) {
  const [program, ...rest] = [...launcher, process.execPath, MAIN, ...args];
  const child = spawn(program, rest, { env: { ...environment, PATH: process.env.PATH } });
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  const closed = once(child, 'close').finally(() => process.off('exit', kill));
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  child.stdout.resume();
  return { child, closed, log: () => log, kill: () => (kill(), closed) };
}

export async function serve(workspace: Workspace, launcher?: string[]) {
  const server = start(workspace, ['serve', '--port', '0'], launcher);
  const printed = await Promise.race([once(server.child.stdout, 'data'), server.closed]);
  const url = /http\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`The server did not start: ${server.log()}`);
  return { ...server, url, [Symbol.asyncDispose]: async () => void (await server.kill()) };
}

export const isAlive = ({ exitCode, signalCode }: ChildProcess) => exitCode === null && signalCode === null;

/** Asks again and again, until it gets something. */
export async function until<Value>(what: string, ask: () => Value | Promise<Value>) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const value = await ask();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

export async function writeFacts({ settings }: Workspace, name: string, facts: Triple[]): Promise<string> {
  const path = join(settings.home, name);
  await writeFile(
    path,
    facts.map((fact) => `${fact.subject}\t${fact.predicate}\t${fact.object as string}\n`),
  );
  return path;
}
