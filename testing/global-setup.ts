import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { constants, getPriority, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';

/** With one, most of the suites that run at a time would be waiting for it. */
const MAX_SERVERS = 2;

export default async function setUp({ maxWorkers }: { maxWorkers: number }): Promise<void> {
  // Suites empty the database that they use, so it must never be the one that a developer's shell points at.
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('NEO4J_') || name === 'SURMISE_HOME') delete process.env[name];
  }
  process.env.SURMISE_TEST_NEO4J_TURNS = String(await offerNeo4jTurns());

  const shared = mkdtempSync(join(tmpdir(), 'surmise-tests-'));
  process.on('exit', () => rmSync(shared, { recursive: true, force: true }));
  process.env.SURMISE_TEST_SHARED_FOLDER = shared;

  // Trainers run at this priority. Other suites would starve them, even while they hold a turn on Neo4j.
  if (maxWorkers > 1) setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

/**
 * Community has one database, so suites take turns: a suite connects to the port that this gives, is told a server's
 * variables when its turn comes, and disconnects when it is done. A server starts when a suite finds none free.
 */
async function offerNeo4jTurns(): Promise<number> {
  const waiting: Socket[] = [];
  const free: string[] = [];
  let started = 0;

  async function giveTurns(variables: string) {
    for (let suite; (suite = waiting.shift());) {
      if (suite.destroyed) continue;
      suite.write(variables);
      await once(suite, 'close').catch(() => undefined);
    }
    free.push(variables);
  }
  const turns = createServer((suite) => {
    waiting.push(suite.on('error', () => {}).resume());
    if (free.length > 0) void giveTurns(free.pop()!);
    else if (started++ < MAX_SERVERS) void startServer().then(giveTurns);
  });
  await once(turns.listen(0, '127.0.0.1').unref(), 'listening');
  return (turns.address() as AddressInfo).port;
}

/** What `npm run neo4j` prints: its variables, or else why it failed. */
async function startServer(): Promise<string> {
  const script = spawn(process.execPath, ['dist/scripts/neo4j.js', '--quick-start']);
  process.on('exit', () => script.kill());
  let errors = '';
  script.stderr.on('data', (chunk) => (errors += chunk));
  const printed = await Promise.race([
    once(script.stdout, 'data').then(String),
    once(script, 'close').then(() => `It ended early.\n${errors}`),
  ]);
  for (const handle of [script, script.stdin, script.stdout, script.stderr]) (handle as Socket).unref();
  return printed;
}
